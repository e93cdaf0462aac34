"""Holds the Scene, the Display and what is hovered, and says when any of them changes."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, QTimer, Signal

from explorer.controller.background import Background
from explorer.controller.history import History
from explorer.errors import InputError
from explorer.language import phrase
from explorer.model.analysis import Analysis
from explorer.model.display import Display, Option, Value
from explorer.model.revision import pinned, same_columns, same_source
from explorer.model.scene import Scene

_FITTING = phrase("Fitting")


@dataclass(frozen=True)
class Edit:
    """A named, undoable change. `moving` has the ids of the points that it drags."""

    name: str
    change: Callable[[Scene], Scene]
    moving: tuple[int, ...] = ()


@dataclass(frozen=True)
class Hover:
    point: int | None = None
    weight: int | None = None


@dataclass(eq=False)
class Gesture:
    """A run of edits of one name that undo as one. Any other change ends it."""

    origin: Scene
    holds_axes: bool
    name: str | None = None
    moving: tuple[int, ...] = ()


@dataclass(frozen=True)
class Work:
    scene: Scene
    display: Display
    history: History


class Controller(QObject):
    changed = Signal()
    """Time to draw. Many changes in one turn of the event loop give one signal."""
    noticed = Signal(str)
    """Something to tell the user, such as why an edit was refused."""

    def __init__(self, scene: Scene, display: Display, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.newest = Analysis(scene)
        self.analysis: Analysis | None = None
        """What panels draw: `newest`, or an earlier one while a large fit is under way."""
        self.display = display
        self.history = History()
        self.hover = Hover()
        self.selected: int | None = None
        self.gesture: Gesture | None = None
        self.parked: Work | None = None
        """The user's own work, while a lesson has the window."""
        self.background = Background(self)
        self.background.changed.connect(self.redraw)
        self._frame = QTimer(self, singleShot=True, interval=0)
        self._frame.timeout.connect(self.draw_now)
        self._closed = False

    @property
    def scene(self) -> Scene:
        return self.newest.scene

    @property
    def outdated(self) -> bool:
        return self.analysis is not self.newest

    @property
    def dragging_points(self) -> bool:
        return bool(self.gesture and self.gesture.moving)

    def apply(self, edit: Edit) -> bool:
        """Make the edit, or tell the user why not."""
        if self.gesture and self.gesture.name not in (None, edit.name):
            self.end_gesture()
        gesture, before = self.gesture, self.scene
        starting = gesture is not None and gesture.name is None and not self.outdated
        try:
            scene = edit.change(before)
        except InputError as error:
            self.noticed.emit(str(error))
            self.redraw()
            return False
        if scene == before:
            self.redraw()
            return True
        if starting:
            scene = pinned(scene, self.newest)
        if gesture is None or gesture.name is None:
            self.history.record(edit.name, before)
        if gesture:
            gesture.name, gesture.moving = edit.name, edit.moving
        self._replace(scene)
        return True

    def begin_gesture(self, holds_axes: bool = True) -> Gesture:
        self.end_gesture()
        self.gesture = Gesture(self.scene, holds_axes)
        return self.gesture

    def end_gesture(self, gesture: Gesture | None = None) -> None:
        """End the gesture in progress; if one is named, only that one."""
        if self.gesture and gesture in (None, self.gesture):
            moved, self.gesture = self.gesture.moving, None
            if moved:
                self._replace(self.scene)
            self.redraw()

    def cancel_gesture(self) -> None:
        if self.gesture and self.gesture.name:
            self.undo()
            self.history.future.pop()
        self.end_gesture()

    def undo(self) -> None:
        self.end_gesture()
        self._replace(self.history.undo(self.scene))

    def redo(self) -> None:
        self.end_gesture()
        self._replace(self.history.redo(self.scene))

    def take_up(self, work: Work) -> None:
        """Put other work in the window, undo history and all."""
        self.end_gesture()
        self._replace(work.scene)
        self.display, self.history = work.display, work.history

    def park(self) -> None:
        if self.parked is None:
            self.end_gesture()
            self.parked = Work(self.scene, self.display, self.history)
            self.history = History()

    def unpark(self) -> None:
        if self.parked is not None:
            work, self.parked = self.parked, None
            self.take_up(work)

    def show(self, display: Display) -> None:
        self.display = display
        self.redraw()

    def set_option(self, option: Option[Value], value: Value) -> None:
        self.show(self.display.with_option(option, value))

    def set_hover(self, hover: Hover) -> None:
        if hover != self.hover:
            self.hover = hover
            self.redraw()

    def select(self, point: int | None) -> None:
        if point != self.selected:
            self.selected = point
            self.redraw()

    def redraw(self) -> None:
        if not (self._frame.isActive() or self._closed):
            self._frame.start()

    def draw_if_due(self) -> None:
        if self._frame.isActive():
            self.draw_now()

    def draw_now(self) -> None:
        self._frame.stop()
        with self.background.frame():
            self._catch_up()
            self.changed.emit()

    def close(self) -> None:
        self._closed = True
        self._frame.stop()
        self.background.close()

    def _catch_up(self) -> None:
        newest = self.newest
        if not newest.heavy:
            self.analysis = newest
        elif self.outdated:

            def prepared() -> Analysis:
                # A fit that overflows is still drawn: each panel says what is wrong.
                with suppress(InputError):
                    newest.prepare()
                return newest

            self.analysis = (
                self.background.request(_FITTING, newest, prepared).value or self.analysis
            )

    def _replace(self, scene: Scene) -> None:
        before, extents = self.scene, self.display.extents
        new_data = not same_source(scene.data, before.data)
        if new_data or not same_columns(scene, before):
            # A zoom made for other data or other weights would frame nothing.
            kept = {name: box for name, box in extents.items() if name == "fit" and not new_data}
            self.display = replace(self.display, extents=kept)
        if self.selected is not None and (new_data or self.selected not in scene.data):
            self.selected = None
        point, weight = self.hover.point, self.hover.weight
        if (point is not None and point not in scene.data) or (weight or 0) >= max(
            scene.weight_count, 1
        ):
            self.hover = Hover()
        moving = self.gesture.moving if self.gesture else ()
        self.newest = Analysis(scene, self.newest, moving)
        self.redraw()

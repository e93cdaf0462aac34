"""Plays a lesson in the window, with the user's own work parked until it ends."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from explorer.controller.glide import Glide, can_glide
from explorer.controller.playthrough import Playthrough
from explorer.controller.readings import Readings
from explorer.files.lessons import Lesson
from explorer.files.lessons.setups import State
from explorer.language import tr
from explorer.view.lessons.clicker import Clicker
from explorer.view.lessons.dissolve import Dissolve
from explorer.view.lessons.page import Block, blocks_of, references_in
from explorer.view.lessons.pane import Commands, LessonPane
from explorer.view.lessons.prose import Values, spoken
from explorer.view.lessons.ring import Ring

if TYPE_CHECKING:
    from explorer.view.window import MainWindow

_BETWEEN_READINGS = 80
"""Milliseconds. Nobody reads a number faster, and the frames in between are spared the text."""


class Player(QObject):
    left = Signal()
    finished = Signal(str)
    """The last step of the lesson with this id was reached."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.playing: Playthrough | None = None
        self.values: Values = {}
        self._window, self._controller = window, window.controller
        self.pane = LessonPane(window, Commands(self.back, self._onward, self.reset, self.leave))
        self.ring = Ring(window)
        self.glide = Glide(window.controller)
        self._dissolve = Dissolve(window.board)
        self._clicker = Clicker(window, self.back, self.forward)
        self._readings = Readings(window.controller)
        self._said: set[Block] = set()
        """What this step has shown so far, and told to screen readers."""
        self._pause = QTimer(self, singleShot=True, interval=_BETWEEN_READINGS)
        self._pause.timeout.connect(self._update)
        self.pane.resized.connect(window.controller.redraw)
        self.pane.page.chosen.connect(self.choose)
        self.pane.progress.picked.connect(self.go)

    def start(self, lesson: Lesson, index: int = 0) -> None:
        self._window.sweep.play(False)
        if focused := self._window.focusWidget():
            focused.clearFocus()  # A value typed but not yet entered is the user's own work.
        self._controller.park()
        self.playing = Playthrough(lesson, self._controller, self._present)
        self._clicker.listening = True
        self.go(index)
        self.pane.show()
        self.pane.onward.button.setFocus()

    def go(self, index: int) -> None:
        if self.playing:
            self.playing.go(index)

    def back(self) -> None:
        if self.playing:
            self.go(self.playing.index - 1)

    def forward(self) -> None:
        """One press too many on a clicker must not end the lesson."""
        if self.playing and self.playing.at_end and not self.playing.asking:
            self._controller.noticed.emit(tr("That was the last step of this lesson."))
        elif self.playing:
            self.playing.forward()

    def choose(self, number: int) -> None:
        if self.playing:
            self.playing.choose(number)
            self.pane.onward.button.setFocus()

    def reset(self) -> None:
        if self.playing:
            self.playing.reset()

    def focus_target(self) -> None:
        self.ring.follow()
        if target := self.ring.target:
            widget = target.widget
            inner = (
                w for w in widget.findChildren(QWidget) if w.focusPolicy().value and w.isVisible()
            )
            (widget if target.round else next(inner, widget)).setFocus(
                Qt.FocusReason.TabFocusReason
            )

    def leave(self) -> None:
        if self.playing:
            self.stop()
            self.pane.hide()
            self._window.sweep.play(False)
            self._controller.unpark()
            self.left.emit()

    def stop(self) -> None:
        """Stop all motion, and leave the window as it is."""
        self.playing, self._clicker.listening = None, False
        self.glide.stop()
        self._dissolve.stop()
        self._pause.stop()
        self.ring.point_at("")

    def refresh(self) -> None:
        if self.playing is None:
            return
        if self._controller.parked is None:  # Something else has taken the window back.
            self.leave()
            return
        self._dissolve.lift()
        if self._at_rest or not self._said:
            self._update()
        elif not self._pause.isActive():
            self._pause.start()

    @property
    def _at_rest(self) -> bool:
        return self._controller.gesture is None and not self.glide.running

    def _onward(self) -> None:
        if self.playing and self.playing.at_end and not self.playing.asking:
            self.leave()
        else:
            self.forward()

    def _present(self, state: State) -> None:
        controller, playing = self._controller, self.playing
        self._window.sweep.play(False)
        gently = self._window.theme.motion and self.pane.isVisible()
        same_panels = controller.display.visible == state.display.visible
        if gently and not (same_panels and can_glide(controller.scene, state.scene)):
            self._dissolve.cover()
        controller.select(None)
        self.glide.go(state.scene, state.display, gently)
        self._said.clear()
        if playing and playing.at_end:
            self.finished.emit(playing.lesson.document.id)

    def _update(self) -> None:
        if (playing := self.playing) is None:
            return
        stage = playing.stage
        # The success message's numbers are read too, so that they are there when it appears.
        wanted = references_in(blocks_of(stage.step, playing.answer, "met"))
        wanted += [reference for condition in stage.goal for reference in condition.references]
        self.values = self._readings.take(wanted, self._at_rest)
        if not self.glide.running:
            playing.judge(self.values)
        blocks = blocks_of(stage.step, playing.answer, playing.task)
        self.pane.present(playing, blocks, self.values)
        # Moving the ringed thing would give away the answer to a prediction.
        self.ring.point_at("" if playing.asking or playing.task == "met" else stage.step.point)
        if news := [block for block in blocks if block not in self._said]:
            self._said.update(news)
            words = "\n".join(spoken(block.text, self.values) for block in news)
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.pane, words))

"""The steps of a draft, and the buttons that capture, order and delete them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidget, QVBoxLayout, QWidget

from explorer.controller import edits
from explorer.controller.controller import Controller
from explorer.files.lessons.document import in_language
from explorer.files.lessons.draft import DraftStep
from explorer.files.lessons.setups import State
from explorer.language import phrase, tr
from explorer.view.controls.buttons import Button
from explorer.view.controls.flow import Flow


class StepList(QWidget):
    changed = Signal()
    selected = Signal()
    captured = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.steps: list[DraftStep] = []
        self.row = 0
        self._controller = controller
        self._ways_back: list[Callable[[], None]] = []
        """One for each step that was deleted or recaptured."""
        self._list = QListWidget()
        self._list.setObjectName("editor_steps")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(self._select)
        self._list.itemActivated.connect(self._show)
        self._buttons = self._make_buttons()
        column, flow = QVBoxLayout(self), Flow()
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._list)
        column.addLayout(flow)
        flow.setSpacing(6)
        for button in self._buttons:
            flow.addWidget(button)

    @property
    def step(self) -> DraftStep | None:
        return self.steps[self.row] if self.steps else None

    def take_up(self, steps: list[DraftStep]) -> None:
        self.steps, self.row, self._ways_back = steps, 0, []

    def present(self) -> None:
        names = [in_language(step.title) or in_language(step.text) for step in self.steps]
        names = [" ".join(name[:80].split()) or tr("Untitled") for name in names]
        rows = [f"{number}  {name}" for number, name in enumerate(names, 1)]
        with QSignalBlocker(self._list):
            if rows != [self._list.item(row).text() for row in range(self._list.count())]:
                self._list.clear()
                self._list.addItems(rows)
            self._list.setCurrentRow(self.row)
        self._list.setFixedHeight(5 * self.fontMetrics().lineSpacing() + 10)
        self._list.setAccessibleName(tr("Steps"))
        self._list.setToolTip(tr("The lesson's steps. Double-click one to see its scene."))
        for button in self._buttons:
            button.sync()

    def _make_buttons(self) -> list[Button]:
        def button(name: str, label: str, tip: str, press: Callable[[], None]) -> Button:
            return Button(f"editor_{name}", label, tip, press).enabled_when(lambda: self.steps)

        tip = phrase("Add a step that shows the scene and the panels as they are now.")
        return [
            Button("editor_capture", phrase("Capture a step"), tip, self._capture),
            button(
                "recapture",
                phrase("Recapture"),
                phrase("Give this step the present scene, and keep its words."),
                self._recapture,
            ),
            button(
                "show",
                phrase("Show"),
                phrase("Put this step's scene in the window. Undo brings yours back."),
                self._show,
            ),
            button(
                "up", phrase("Earlier"), phrase("Move this step up."), lambda: self._move(-1)
            ).enabled_when(lambda: self.row > 0),
            button(
                "down", phrase("Later"), phrase("Move this step down."), lambda: self._move(1)
            ).enabled_when(lambda: self.row < len(self.steps) - 1),
            button("delete", phrase("Delete"), phrase("Take this step out."), self._delete),
            Button(
                "editor_restore",
                phrase("Restore"),
                phrase("Take back the last Delete or Recapture."),
                lambda: self._ways_back.pop()(),
            ).shown_when(lambda: self._ways_back),
        ]

    def _select(self, row: int) -> None:
        self.row = max(row, 0)
        self.selected.emit()

    def _state(self) -> State:
        return State(self._controller.scene, self._controller.display)

    def _capture(self) -> None:
        self._insert(self.row + 1, DraftStep(self._state()))
        self.captured.emit()

    def _insert(self, row: int, step: DraftStep) -> None:
        self.row = min(row, len(self.steps))
        self.steps.insert(self.row, step)
        self.changed.emit()

    def _recapture(self) -> None:
        step = self.steps[self.row]
        self._ways_back.append(partial(self._set_state, step, step.state))
        self._set_state(step, self._state())
        self._controller.noticed.emit(tr("This step now shows the present scene."))

    def _set_state(self, step: DraftStep, state: State) -> None:
        step.state = state
        self.changed.emit()

    def _show(self) -> None:
        state = self.steps[self.row].state
        self._controller.apply(edits.open_scene(phrase("Show a step's scene"), state.scene))
        self._controller.show(state.display)

    def _move(self, by: int) -> None:
        self._insert(self.row + by, self.steps.pop(self.row))

    def _delete(self) -> None:
        self._ways_back.append(partial(self._insert, self.row, self.steps.pop(self.row)))
        self.row = max(min(self.row, len(self.steps) - 1), 0)
        self.changed.emit()

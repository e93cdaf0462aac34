"""The boxes in which a teacher writes one step. Every keystroke goes straight into the draft."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from explorer.errors import InputError
from explorer.files.lessons.document import MAX_CHOICES
from explorer.files.lessons.draft import DraftStep, lines_of
from explorer.files.lessons.setups import State
from explorer.language import phrase, tr
from explorer.model.quantities import quantities
from explorer.model.quantities.conditions import parse_condition
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.choices import Choice, Count
from explorer.view.controls.control import Binding, Control
from explorer.view.lessons.targets import on_offer
from explorer.view.lessons.text_boxes import TextBox, Writing, plain_label

if TYPE_CHECKING:
    from explorer.view.window import MainWindow

_TEXT_TIP = phrase("Write *emphasis* between stars, and $LaTeX$ between dollar signs.")
_GOAL_TIP = phrase("One comparison to a line, such as zeros == 2 or rss < 1.1 * best_rss.")


class StepForm(QWidget):
    changed = Signal()

    def __init__(self, window: "MainWindow", writing: Writing) -> None:
        super().__init__()
        self._window, self._writing = window, writing
        self._step = DraftStep(self._present_state())
        self._offer: dict[str, str] = {}
        self._problem = plain_label("editor_problem")
        tip = phrase("A few words above the text.")
        self._title = self._box("title", phrase("Step title"), tip, 1)
        self._text = self._box("text", phrase("Text"), _TEXT_TIP, 7)
        self._goal = TextBox("editor_goal", phrase("Goal"), _GOAL_TIP, self._field("goal"), 2)
        self._last_typed_in = self._text
        self._controls = self._step_controls() + self._prediction_controls() + self._task_controls()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for control in self._controls:
            column.addWidget(control)
            if control is self._goal:
                column.addWidget(self._problem)
            if isinstance(control, TextBox) and control.lines > 1:
                control.entered.connect(self._note_focus)

    def present(self, step: DraftStep) -> None:
        if step is not self._step:
            self._step, self._last_typed_in = step, self._text
        self._offer = on_offer(self._window)
        for control in self._controls:
            control.sync()
        self._problem.setText(problem := self._goal_problem())
        self._problem.setVisible(bool(problem))

    def focus_title(self) -> None:
        self._title.focus()

    def _step_controls(self) -> list[Control]:
        tip = phrase("The control or the handle that this step rings.")
        point = Choice(
            "editor_point", phrase("Points at"), tip, self._field("point"), self._targets, letters=8
        )
        tip = phrase("Put a number from the live model where you were last typing.")
        value = Binding(lambda: "", self._insert)
        insert = Choice("editor_insert", phrase("Live number"), tip, value, _numbers, letters=8)
        return [self._title, self._text, insert, point]

    def _prediction_controls(self) -> list[Control]:
        tip = phrase("Ask a question, and keep its answer back until the student has chosen.")
        switch = self._switch("has_prediction", phrase("Ask for a prediction"), tip)
        parts: list[Control] = [
            self._box("question", phrase("Question"), phrase("What to predict."), 2),
            self._box("choices", phrase("Choices"), phrase("One choice to a line."), 3),
            Count(
                "editor_answer",
                phrase("Right choice"),
                phrase("Which line of the choices is right, counted from 1."),
                self._field("answer"),
                (1, MAX_CHOICES),
            ),
            self._box("explanation", phrase("Explanation"), phrase("Shown after the choice."), 3),
            self._switch(
                "hide_fit",
                phrase("Hide the fit until then"),
                phrase("Show only the points until the student has chosen."),
            ),
            self._capture(
                "revealed",
                phrase("Then change to another scene"),
                phrase("Ticking this captures the present scene as the one that the answer shows."),
            ),
        ]
        return [switch, *(part.shown_when(lambda: self._step.has_prediction) for part in parts)]

    def _task_controls(self) -> list[Control]:
        tip = phrase("Set something to do, and have the program notice when it is done.")
        switch = self._switch("has_task", phrase("Set a task"), tip)
        parts: list[Control] = [
            self._box("task", phrase("Task"), phrase("What the student should do."), 2),
            self._goal,
            self._box("success", phrase("On success"), phrase("Shown while the goal is met."), 2),
            self._capture(
                "solved",
                phrase("Keep an example solution"),
                phrase("Ticking this captures the present scene as one that meets the goal."),
            ),
        ]
        return [switch, *(part.shown_when(lambda: self._step.has_task) for part in parts)]

    def _field(self, name: str) -> Binding[Any]:
        def write(value: object) -> None:
            setattr(self._step, name, value)
            self.changed.emit()

        return Binding(lambda: getattr(self._step, name), write)

    def _box(self, name: str, label: str, tip: str, lines: int) -> TextBox:
        words = self._writing.binding(lambda: getattr(self._step, name))
        return TextBox(f"editor_{name}", label, tip, words, lines)

    def _switch(self, name: str, label: str, tip: str) -> Control:
        return Toggle(f"editor_{name}", label, tip, self._field(name))

    def _capture(self, name: str, label: str, tip: str) -> Control:
        kept = self._field(name)
        value: Binding[bool] = Binding(
            lambda: kept.read() is not None,
            lambda on: kept.write(self._present_state() if on else None),
        )
        return Toggle(f"editor_{name}", label, tip, value)

    def _present_state(self) -> State:
        return State(self._window.controller.scene, self._window.controller.display)

    def _targets(self) -> dict[str, str]:
        return {self._step.point: self._step.point} | {"": tr("Nothing")} | self._offer

    def _note_focus(self, box: TextBox) -> None:
        self._last_typed_in = box

    def _insert(self, name: str) -> None:
        if name:
            argument = {int: "[1]", str: "[]", None: ""}[quantities()[name].argument]
            box = self._last_typed_in if self._last_typed_in.isVisible() else self._text
            box.insert(f"{name}{argument} " if box is self._goal else f"{{{name}{argument}}}")

    def _goal_problem(self) -> str:
        try:
            for line in lines_of(self._step.goal) if self._step.has_task else ():
                parse_condition(line)
        except InputError as error:
            return str(error)
        return ""


def _numbers() -> dict[str, str]:
    named = {name: f"{name}: {tr(each.about)}" for name, each in sorted(quantities().items())}
    return {"": tr("Insert…")} | named

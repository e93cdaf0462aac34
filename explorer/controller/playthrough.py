"""A student's way through one lesson: the step, the answers given and the tasks done."""

from collections.abc import Callable, Mapping
from typing import Literal

from explorer.controller.controller import Controller
from explorer.files.lessons.lesson import FIT_HIDDEN, Lesson, Stage
from explorer.files.lessons.setups import State

UNANSWERED, REVEALED = None, 0
"""Besides the number of a choice: the answer is still hidden, or was shown with no choice made."""

TaskState = Literal["open", "met", "done"]
"""A task that is "done" was met earlier, and the student has since moved on."""


class Playthrough:
    """`present` puts a state in the window."""

    def __init__(
        self, lesson: Lesson, controller: Controller, present: Callable[[State], None]
    ) -> None:
        self.lesson = lesson
        self.index = 0
        self._controller, self._present = controller, present
        self._answers: dict[int, int] = {}
        self._done: set[int] = set()
        self._met = False

    @property
    def stage(self) -> Stage:
        return self.lesson.stages[self.index]

    @property
    def at_end(self) -> bool:
        return self.index == len(self.lesson.stages) - 1

    @property
    def answer(self) -> int | None:
        return self._answers.get(self.index, UNANSWERED)

    @property
    def asking(self) -> bool:
        return self.stage.step.prediction is not None and self.answer is UNANSWERED

    @property
    def task(self) -> TaskState:
        return "met" if self._met else "done" if self.index in self._done else "open"

    def go(self, index: int) -> None:
        if 0 <= index < len(self.lesson.stages):
            self.index, self._met = index, False
            self._present(self.stage.asking if self.asking else self.stage.revealed)

    def forward(self) -> None:
        """A clicker cannot choose, so its first press shows the answer."""
        if self.asking:
            self.choose(REVEALED)
        else:
            self.go(self.index + 1)

    def choose(self, answer: int) -> None:
        if not (self.asking and (prediction := self.stage.step.prediction)):
            return
        self._answers[self.index] = answer
        if prediction.reveal:
            self._present(self.stage.revealed)
        elif prediction.hide_fit:
            self._controller.set_option(FIT_HIDDEN, False)
        self._controller.redraw()

    def reset(self) -> None:
        self._answers.pop(self.index, None)
        self._done.discard(self.index)
        self.go(self.index)

    def judge(self, values: Mapping[str, float | None]) -> None:
        """Dragging through the goal shows it met, but only stopping there gets it done."""
        goal = self.stage.goal
        self._met = bool(goal) and not self.asking and all(each.holds(values) for each in goal)
        if self._met and self._controller.gesture is None:
            self._done.add(self.index)

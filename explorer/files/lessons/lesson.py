"""A lesson ready to play: every setup applied, and every condition parsed."""

from dataclasses import dataclass

from explorer.errors import InputError
from explorer.files.lessons.document import LessonDocument, Step, in_language
from explorer.files.lessons.setups import State, applied
from explorer.language import tr
from explorer.model.display import Option
from explorer.model.quantities.conditions import Condition, parse_condition

FIT_HIDDEN = Option("fit.hidden", False)
_MAX_CELLS = 10_000_000


@dataclass(frozen=True)
class Stage:
    """A step, and the states that it can put the window in."""

    step: Step
    opening: State
    revealed: State
    """After its prediction, if it has one. The next step starts from this."""
    solved: State | None
    goal: tuple[Condition, ...]

    @property
    def asking(self) -> State:
        """As it opens, with the fit hidden if that would give the prediction away."""
        if self.step.prediction and self.step.prediction.hide_fit:
            return State(self.opening.scene, self.opening.display.with_option(FIT_HIDDEN, True))
        return self.opening


@dataclass(frozen=True)
class Lesson:
    document: LessonDocument
    stages: tuple[Stage, ...]

    @property
    def title(self) -> str:
        return in_language(self.document.title)


def lesson_of(document: LessonDocument) -> Lesson:
    stages: list[Stage] = []
    cells: dict[int, int] = {}
    for number, step in enumerate(document.steps, 1):
        try:
            stage = _stage(step, stages[-1].revealed if stages else None)
        except InputError as error:
            message = tr("Step {number} of the lesson: {problem}")
            raise InputError(message.format(number=number, problem=error)) from None
        stages.append(stage)
        for state in filter(None, (stage.opening, stage.revealed, stage.solved)):
            cells[id(state.scene.data.base_x)] = state.scene.data.base_x.size
        if sum(cells.values()) > _MAX_CELLS:
            message = tr("The lesson's data is past the limit of {limit:,} cells.")
            raise InputError(message.format(limit=_MAX_CELLS))
    return Lesson(document, tuple(stages))


def _stage(step: Step, before: State | None) -> Stage:
    prediction, task = step.prediction, step.task
    opening = revealed = applied(step.setup, before)
    if prediction:
        if prediction.answer > len(prediction.choices):
            raise InputError(tr("The prediction's answer is not one of its choices."))
        if prediction.reveal:
            revealed = applied(prediction.reveal, opening)
    for claim in (*step.claims, *(prediction.claims if prediction else ())):
        parse_condition(claim)
    solved = applied(task.solution, revealed) if task and task.solution else None
    goal = tuple(map(parse_condition, task.goal)) if task else ()
    return Stage(step, opening, revealed, solved, goal)

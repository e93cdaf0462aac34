"""A lesson ready to play: every setup applied, and every condition parsed."""

from dataclasses import dataclass

from explorer.errors import InputError
from explorer.files.lessons.document import LessonDocument, Setup, Step, in_language
from explorer.files.lessons.setups import State, applied
from explorer.language import tr
from explorer.model.display import Option
from explorer.model.quantities.conditions import Condition, parse_condition

FIT_HIDDEN = Option("fit.hidden", False)
_MAX_CELLS = 10_000_000
_MAX_ENTRIES = 500_000
_MAX_FREEZES = 12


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


class _Allowance:
    """Each setup inherits from the last, so a short file could ask for any amount of work."""

    def __init__(self) -> None:
        self._cells: dict[int, int] = {}
        """By the identity of each table, since steps share one until they draw another."""
        self._entries = self._freezes = 0

    def apply(self, setup: Setup, before: State | None) -> State:
        self._freezes += bool(setup.freeze)
        if self._freezes > _MAX_FREEZES:
            message = tr("A lesson may “freeze” a fit at most {limit} times.")
            raise InputError(message.format(limit=_MAX_FREEZES))
        state = applied(setup, before)
        data, display = state.scene.data, state.display
        self._cells[id(data.base_x)] = data.base_x.size
        if sum(self._cells.values()) > _MAX_CELLS:
            message = tr("The lesson's data is past the limit of {limit:,} cells.")
            raise InputError(message.format(limit=_MAX_CELLS))
        edits = (data.placed, data.removed, state.scene.split.assigned)
        self._entries += sum(map(len, (*edits, display.panels, display.options, display.extents)))
        if self._entries > _MAX_ENTRIES:
            message = tr("The lesson is past the limit of {limit:,} edited points and settings.")
            raise InputError(message.format(limit=_MAX_ENTRIES))
        return state


def lesson_of(document: LessonDocument) -> Lesson:
    stages: list[Stage] = []
    allowance = _Allowance()
    for number, step in enumerate(document.steps, 1):
        try:
            stage = _stage(step, stages[-1].revealed if stages else None, allowance)
        except InputError as error:
            message = tr("Step {number} of the lesson: {problem}")
            raise InputError(message.format(number=number, problem=str(error)[:300])) from None
        stages.append(stage)
    return Lesson(document, tuple(stages))


def _stage(step: Step, before: State | None, allowance: _Allowance) -> Stage:
    prediction, task = step.prediction, step.task
    opening = revealed = allowance.apply(step.setup, before)
    if prediction:
        if prediction.answer > len(prediction.choices):
            raise InputError(tr("The prediction's answer is not one of its choices."))
        if prediction.reveal:
            revealed = allowance.apply(prediction.reveal, opening)
    for claim in (*step.claims, *(prediction.claims if prediction else ())):
        parse_condition(claim)
    solution = task.solution if task else None
    solved = allowance.apply(solution, revealed) if solution else None
    goal = tuple(map(parse_condition, task.goal)) if task else ()
    return Stage(step, opening, revealed, solved, goal)

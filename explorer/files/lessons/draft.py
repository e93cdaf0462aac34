"""A lesson while it is being written: every step stands alone, and may be half finished."""

from dataclasses import dataclass, field
from itertools import zip_longest

from explorer.errors import InputError
from explorer.files.lessons import document as parts
from explorer.files.lessons.document import Text, in_language
from explorer.files.lessons.lesson import Lesson, Stage
from explorer.files.lessons.setups import State, captured
from explorer.language import tr


@dataclass(eq=False)
class DraftStep:
    """The words of a prediction or a task are kept while it is switched off."""

    state: State
    title: Text = field(default_factory=dict)
    text: Text = field(default_factory=dict)
    point: str = ""
    claims: tuple[str, ...] = ()

    has_prediction: bool = False
    question: Text = field(default_factory=dict)
    choices: Text = field(default_factory=dict)
    """One to a line."""
    answer: int = 1
    explanation: Text = field(default_factory=dict)
    hide_fit: bool = False
    revealed: State | None = None
    revealed_claims: tuple[str, ...] = ()

    has_task: bool = False
    task: Text = field(default_factory=dict)
    goal: str = ""
    """One condition to a line."""
    success: Text = field(default_factory=dict)
    solved: State | None = None


@dataclass
class Draft:
    title: Text = field(default_factory=dict)
    summary: Text = field(default_factory=dict)
    steps: list[DraftStep] = field(default_factory=list)
    id: str = ""

    def document(self) -> parts.LessonDocument:
        if not 1 <= len(self.steps) <= parts.MAX_STEPS:
            message = tr("A lesson needs from 1 to {limit} steps. Capture a scene to add one.")
            raise InputError(message.format(limit=parts.MAX_STEPS))
        steps = []
        for number, step in enumerate(self.steps, 1):
            try:
                steps.append(_step(step))
            except InputError as error:
                message = tr("Step {number} of the lesson: {problem}")
                raise InputError(message.format(number=number, problem=error)) from None
        title, summary = _written(self.title), _written(self.summary)
        return parts.LessonDocument(
            parts.FORMAT, parts.VERSION, title, tuple(steps), self.id, summary
        )


def draft_of(lesson: Lesson) -> Draft:
    document = lesson.document
    steps = [_draft_step(stage) for stage in lesson.stages]
    return Draft(dict(document.title), dict(document.summary), steps, document.id)


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _written(text: Text) -> Text:
    if any(len(words) > parts.MAX_LETTERS for words in text.values()):
        message = tr("A text is past the limit of {limit:,} characters.")
        raise InputError(message.format(limit=parts.MAX_LETTERS))
    return {code: words for code, words in text.items() if words}


def _step(step: DraftStep) -> parts.Step:
    return parts.Step(
        _written(step.title),
        captured(step.state),
        _written(step.text),
        step.point,
        step.claims,
        _prediction(step) if step.has_prediction else None,
        _task(step) if step.has_task else None,
    )


def _prediction(step: DraftStep) -> parts.Prediction:
    rows = zip_longest(*map(lines_of, step.choices.values()), fillvalue="")
    choices = tuple(_written(dict(zip(step.choices, row, strict=True))) for row in rows)
    if not 2 <= len(choices) <= parts.MAX_CHOICES:
        message = tr("A prediction needs from 2 to {limit} choices, one to a line.")
        raise InputError(message.format(limit=parts.MAX_CHOICES))
    return parts.Prediction(
        _written(step.question),
        choices,
        step.answer,
        _written(step.explanation),
        step.hide_fit,
        captured(step.revealed) if step.revealed else None,
        step.revealed_claims,
    )


def _task(step: DraftStep) -> parts.Task:
    if not (goal := tuple(lines_of(step.goal))):
        raise InputError(tr("A task needs a goal, such as “zeros == 2”."))
    solution = captured(step.solved) if step.solved else None
    return parts.Task(_written(step.task), goal, _written(step.success), solution)


def _draft_step(stage: Stage) -> DraftStep:
    step = stage.step
    draft = DraftStep(stage.opening, dict(step.title), dict(step.text), step.point, step.claims)
    if prediction := step.prediction:
        codes = dict.fromkeys(code for choice in prediction.choices for code in choice)
        draft.has_prediction, draft.question = True, dict(prediction.question)
        for code in codes:
            # A blank line would shift the choices below it, and so change which one is right.
            lines = (each.get(code) or in_language(each) for each in prediction.choices)
            draft.choices[code] = "\n".join(" ".join(line.split()) or "…" for line in lines)
        draft.answer, draft.explanation = prediction.answer, dict(prediction.explanation)
        draft.hide_fit, draft.revealed_claims = prediction.hide_fit, prediction.claims
        draft.revealed = stage.revealed if prediction.reveal else None
    if task := step.task:
        draft.has_task, draft.task, draft.success = True, dict(task.text), dict(task.success)
        draft.goal, draft.solved = "\n".join(task.goal), stage.solved
    return draft

"""Version 1 of the lesson format, as docs/lesson-format.md describes it."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType, field

from explorer import language
from explorer.files.scenes.document import (
    Count,
    DescentPart,
    FoldsPart,
    GuessPart,
    Part,
    SceneDocument,
    SplitPart,
    Value,
)

FORMAT = "regression-explorer-lesson"
VERSION = 1
SUFFIX = ".lesson"

MAX_BYTES = 20_000_000
MAX_STEPS = 60
MAX_LETTERS = 2000
MAX_TITLE = 120
MAX_CHOICES = 6

_Code = Annotated[str, Meta(max_length=12)]
Text = Annotated[dict[_Code, Annotated[str, Meta(max_length=MAX_LETTERS)]], Meta(max_length=30)]
"""The same words in each language, by its code."""
Title = Annotated[dict[_Code, Annotated[str, Meta(max_length=MAX_TITLE)]], Meta(max_length=30)]
Conditions = Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=20)]
_Point = Annotated[tuple[Value, ...], Meta(min_length=2)]
_Points = Annotated[tuple[_Point, ...], Meta(max_length=1000)]


def in_language(text: Text) -> str:
    """In the language in force, or else in English, or else in whatever there is."""
    wanted = (text.get(language.current()), text.get(language.ENGLISH), *text.values())
    return next((words for words in wanted if words), "")


class Sample(Part, frozen=True):
    size: Annotated[int, Meta(ge=0, le=10_000)] | None = None
    noise: float | None = None
    seed: Count | None = None
    knobs: dict[str, float] = field(default_factory=dict)


class Setup(Part, frozen=True, rename={"lam": "lambda"}):
    """Changes to a scene and its display. Whatever is left out stays as it was."""

    scene: SceneDocument | None = None
    data: str | None = None
    points: _Points | None = None
    sample: Sample | None = None
    move: Annotated[dict[Count, _Point], Meta(max_length=1000)] = field(default_factory=dict)
    add: _Points = ()
    remove: Annotated[tuple[Count, ...], Meta(max_length=1000)] = ()

    basis: str | None = None
    degree: Count | None = None
    width: float | None = None
    penalty: str | None = None
    lam: float | None = None
    l1_ratio: float | None = None
    features: Literal["standard", "raw"] | None = None
    intercept: Literal["free", "penalized", "none"] | None = None

    split: SplitPart | None = None
    folds: FoldsPart | None = None
    picked: Annotated[tuple[Count, ...], Meta(max_length=3)] | None = None
    # For these four null is a value, which clears the setting.
    pair: tuple[Count, Count] | UnsetType | None = UNSET
    guess: GuessPart | UnsetType | None = UNSET
    descent: DescentPart | UnsetType | None = UNSET
    sigma: float | UnsetType | None = UNSET

    panels: tuple[str, ...] | None = None
    options: dict[str, bool | int | float | str] = field(default_factory=dict)
    extents: dict[str, tuple[float, float, float, float]] | None = None
    freeze: bool | None = None


class Prediction(Part, frozen=True):
    question: Text
    choices: Annotated[tuple[Text, ...], Meta(min_length=2, max_length=MAX_CHOICES)]
    answer: Annotated[int, Meta(ge=1)]
    """The right choice, counted from 1."""
    explanation: Text = field(default_factory=dict)
    hide_fit: bool = False
    reveal: Setup | None = None
    claims: Conditions = ()


class Task(Part, frozen=True):
    text: Text
    goal: Annotated[Conditions, Meta(min_length=1)]
    success: Text = field(default_factory=dict)
    solution: Setup | None = None


class Step(Part, frozen=True):
    title: Title = field(default_factory=dict)
    setup: Setup = field(default_factory=Setup)
    text: Text = field(default_factory=dict)
    point: Annotated[str, Meta(max_length=100)] = ""
    claims: Conditions = ()
    prediction: Prediction | None = None
    task: Task | None = None


class LessonDocument(Part, frozen=True):
    format: str
    version: int
    title: Title
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=MAX_STEPS)]
    id: Annotated[str, Meta(max_length=60)] = ""
    summary: Text = field(default_factory=dict)

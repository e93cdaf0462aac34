"""Version 1 of the scene format, as docs/scene-format.md describes it.

These names and defaults are in users' files. They are kept apart from the model's classes so that
a change there cannot change the format.
"""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

FORMAT = "regression-explorer-scene"
VERSION = 1

Count = Annotated[int, Meta(ge=0)]
Value = Annotated[float, Meta(ge=-1e100, le=1e100)]


class Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A misspelt key is refused rather than ignored."""


class ColumnPart(Part, frozen=True):
    values: Raw
    """A list of numbers, left as JSON until its length has been checked."""
    name: str | None = None


class RecipePart(Part, frozen=True):
    name: str
    size: Count = 0
    noise: float = 0.0
    seed: Count = 0
    knobs: dict[str, float] = {}


class DataPart(Part, frozen=True):
    x: Annotated[list[ColumnPart], Meta(min_length=1)]
    y: ColumnPart
    domain: tuple[float, float] | None = None
    title: str = ""
    recipe: RecipePart | None = None
    left_out: Count = 0
    x_is_date: bool = False
    placed: dict[Count, tuple[Value, ...]] = {}
    removed: tuple[Count, ...] = ()
    added: Count = 0


class BasisPart(Part, frozen=True):
    kind: str = "polynomial"
    degree: Count = 1
    width: float = 1.0


class PenaltyPart(Part, frozen=True, rename={"lam": "lambda"}):
    kind: str = "none"
    lam: float = 0.0
    l1_ratio: float = 0.5


class SplitPart(Part, frozen=True):
    validation: float = 0.0
    test: float = 0.0
    seed: Count = 0
    assigned: dict[Count, Literal["train", "validation", "test"]] = {}


class FoldsPart(Part, frozen=True):
    count: int | Literal["loo"] = 5
    seed: Count = 0


class GuessPart(Part, frozen=True):
    offset: float
    weights: tuple[float, ...]


class DescentPart(Part, frozen=True):
    start: GuessPart
    rate: float = 0.5
    steps: Count = 0


class DisplayPart(Part, frozen=True):
    panels: tuple[str, ...] = ("fit", "projection", "contour", "path")
    maximised: str | None = None
    options: dict[str, bool | int | float | str] = {}
    extents: dict[str, tuple[float, float, float, float]] = {}
    frozen_curve: tuple[tuple[float, float], ...] = ()


class Heading(Struct):
    """What is read first, since a newer file may hold anything else."""

    format: str = ""
    version: int = 0


class SceneDocument(Part, frozen=True):
    format: str
    version: int
    data: DataPart
    basis: BasisPart = BasisPart()
    penalty: PenaltyPart = PenaltyPart()
    features: Literal["standard", "raw"] = "standard"
    intercept: Literal["free", "penalized", "none"] = "free"
    split: SplitPart | None = None
    folds: FoldsPart = FoldsPart()
    picked: Annotated[tuple[Count, ...], Meta(max_length=3)] = ()
    pair: tuple[Count, Count] | None = None
    guess: GuessPart | None = None
    descent: DescentPart | None = None
    sigma: float | None = None
    display: DisplayPart | None = None

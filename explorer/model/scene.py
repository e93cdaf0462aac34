"""Frozen values that say what is fitted. Everything else is derived from a Scene."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from explorer.model.dataset import Dataset

Features = Literal["standard", "raw"]
Intercept = Literal["free", "penalized", "none"]
Role = Literal["train", "validation", "test"]


@dataclass(frozen=True)
class Basis:
    kind: str = "polynomial"
    degree: int = 1
    width: float = 1.0
    """A multiple of the basis's own default width, where it has one."""


@dataclass(frozen=True)
class Penalty:
    """λ·(α‖w‖₁ + (1 − α)‖w‖²). `lam` and `l1_ratio` are kept even where `kind` ignores them."""

    kind: str = "none"
    lam: float = 0.0
    l1_ratio: float = 0.5

    @property
    def strength(self) -> float:
        """The λ in force."""
        return 0.0 if self.kind == "none" else self.lam

    @property
    def alpha(self) -> float:
        """The α in force."""
        return {"lasso": 1.0, "elastic-net": self.l1_ratio}.get(self.kind, 0.0)


@dataclass(frozen=True)
class Split:
    """Shares of the base points held out at random, and points that the user moved to a set."""

    validation: float = 0.0
    test: float = 0.0
    seed: int = 0
    assigned: Mapping[int, Role] = field(default_factory=dict)

    @property
    def active(self) -> bool:
        return bool(self.validation or self.test or self.assigned)


@dataclass(frozen=True)
class Folds:
    count: int | Literal["loo"] = 5
    seed: int = 0


@dataclass(frozen=True)
class Guess:
    """A model that was not solved for: the b and w of the objective."""

    offset: float
    weights: tuple[float, ...]


@dataclass(frozen=True)
class Descent:
    """Gradient descent, `steps` steps on from `start`."""

    start: Guess
    rate: float = 0.5
    """As a share of the largest stable rate, so descent diverges above 1."""
    steps: int = 0


@dataclass(frozen=True)
class Scene:
    data: Dataset
    basis: Basis = Basis()
    penalty: Penalty = Penalty()
    features: Features = "standard"
    intercept: Intercept = "free"
    split: Split = field(default_factory=Split)
    folds: Folds = Folds()
    picked: tuple[int, ...] = ()
    """Ids of the projection's three points. Any that are missing are chosen automatically."""
    pair: tuple[int, int] | None = None
    """Indices of the two weights on the contour axes, or None to choose them automatically."""
    guess: Guess | None = None
    """Weights set by hand. A scene has at most one of `guess` and `descent`."""
    descent: Descent | None = None
    sigma: float | None = None
    """The noise level of the likelihood, or None to follow its MLE."""

    @property
    def weight_count(self) -> int:
        """Columns of Z."""
        return self.basis.degree * self.data.predictors + (self.intercept == "penalized")

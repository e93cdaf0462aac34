"""Frozen values that say what is fitted. Everything else is derived from a Scene."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import Literal, cast, get_args

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.bases import BASES
from explorer.model.dataset import Dataset
from explorer.model.expansion import Expansion, expansion_of
from explorer.model.limits import MAX_ROWS, MAX_VALUE, check_design_size
from explorer.model.penalties import PENALTIES

Features = Literal["standard", "raw"]
Intercept = Literal["free", "penalized", "none"]
Role = Literal["train", "validation", "test"]

FEATURES: tuple[Features, ...] = get_args(Features)
INTERCEPTS: tuple[Intercept, ...] = get_args(Intercept)
ROLES: tuple[Role, ...] = get_args(Role)
MAX_LAMBDA = 1e300


def _check_choice(name: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        message = tr("{name} must be one of {choices}, not {value!r}.")
        raise InputError(message.format(name=name, choices=", ".join(choices), value=value))


def _check_number(name: str, value: object, low: float, high: float) -> None:
    is_number = isinstance(value, Real)
    if isinstance(value, bool) or not is_number or not low <= cast(float, value) <= high:
        message = tr("{name} must be a number from {low:g} to {high:g}, not {value}.")
        value = repr(value) if isinstance(value, str) else value
        raise InputError(message.format(name=name, low=low, high=high, value=value))


def _check_whole(name: str, value: object, low: int, high: int) -> None:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        message = tr("{name} must be a whole number from {low:,} to {high:,}, not {value!r}.")
        raise InputError(message.format(name=name, low=low, high=high, value=value))


@dataclass(frozen=True)
class Basis:
    kind: str = "polynomial"
    degree: int = 1
    width: float = 1.0
    """A multiple of the basis's own default width, where it has one."""

    def __post_init__(self) -> None:
        _check_choice(tr("The basis"), self.kind, BASES)
        _check_whole(tr("The degree"), self.degree, 0, BASES[self.kind].max_degree)
        _check_number(tr("The width"), self.width, 1e-3, 1e3)


@dataclass(frozen=True)
class Penalty:
    """λ·(α‖w‖₁ + (1 − α)‖w‖²). `lam` and `l1_ratio` are kept even where `kind` ignores them."""

    kind: str = "none"
    lam: float = 0.0
    l1_ratio: float = 0.5

    def __post_init__(self) -> None:
        _check_choice(tr("The penalty"), self.kind, PENALTIES)
        _check_number(tr("The penalty's lambda (λ)"), self.lam, 0, MAX_LAMBDA)
        _check_number(tr("The L1 ratio"), self.l1_ratio, 0, 1)

    @property
    def strength(self) -> float:
        """The λ in force."""
        return self.lam if PENALTIES[self.kind].has_lambda else 0.0

    @property
    def alpha(self) -> float:
        """The α in force."""
        alpha = PENALTIES[self.kind].alpha
        return self.l1_ratio if alpha is None else alpha


@dataclass(frozen=True)
class Split:
    """Shares of the base points held out at random, and points that the user moved to a set."""

    validation: float = 0.0
    test: float = 0.0
    seed: int = 0
    assigned: Mapping[int, Role] = field(default_factory=dict)

    def __post_init__(self) -> None:
        _check_number(tr("The validation share"), self.validation, 0, 1)
        _check_number(tr("The test share"), self.test, 0, 1)
        _check_whole(tr("The seed"), self.seed, 0, 2**64 - 1)
        if self.validation + self.test >= 1:
            raise InputError(tr("The validation and test shares leave no points to train on."))
        for role in set(self.assigned.values()):
            _check_choice(tr("A point's set"), role, ROLES)

    @property
    def active(self) -> bool:
        return bool(self.validation or self.test or self.assigned)


@dataclass(frozen=True)
class Folds:
    count: int | Literal["loo"] = 5
    seed: int = 0

    def __post_init__(self) -> None:
        if self.count != "loo":
            _check_whole(tr("The number of folds"), self.count, 2, MAX_ROWS)
        _check_whole(tr("The seed"), self.seed, 0, 2**64 - 1)


@dataclass(frozen=True)
class Guess:
    """A model that was not solved for: the b and w of the objective."""

    offset: float
    weights: tuple[float, ...]

    def __post_init__(self) -> None:
        if not all(map(math.isfinite, (self.offset, *self.weights))):
            raise InputError(tr("Weights set by hand must be finite numbers."))


@dataclass(frozen=True)
class Descent:
    """Gradient descent, `steps` steps on from `start`."""

    start: Guess
    rate: float = 0.5
    """As a share of the largest stable rate, so descent diverges above 1."""
    steps: int = 0

    def __post_init__(self) -> None:
        _check_number(tr("The rate of descent"), self.rate, 0, MAX_VALUE)
        _check_whole(tr("The number of steps"), self.steps, 0, 1_000_000)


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

    def __post_init__(self) -> None:
        _check_choice(tr("The features setting"), self.features, FEATURES)
        _check_choice(tr("The intercept setting"), self.intercept, INTERCEPTS)
        if self.sigma is not None:
            _check_number(tr("The noise level σ"), self.sigma, 1e-150, 1e150)
        self._check_design()
        self._check_weights()

    @property
    def expansion(self) -> Expansion:
        basis, data = self.basis, self.data
        has_constant = self.intercept != "none"
        return expansion_of(
            basis.kind, basis.degree, basis.width, data.x_names, data.domain, has_constant
        )

    @property
    def weight_count(self) -> int:
        """Columns of Z."""
        return self.basis.degree * self.data.predictors + (self.intercept == "penalized")

    def weight_index(self, number: int) -> int | None:
        """Of the weight numbered so on screen: from 1, or from 0 with a penalised intercept."""
        index = number - (self.intercept != "penalized")
        return index if 0 <= index < self.weight_count else None

    def _check_design(self) -> None:
        data, basis = self.data, self.basis
        if data.predictors > 1 and basis.kind != "polynomial":
            message = tr("The {basis} basis needs a single predictor, but there are {count}.")
            raise InputError(message.format(basis=basis.kind, count=data.predictors))
        if data.predictors > 1 and basis.degree > 1:
            message = tr("Degree {degree} needs a single predictor, but there are {count}.")
            raise InputError(message.format(degree=basis.degree, count=data.predictors))
        check_design_size(len(data), self.weight_count)
        expansion, (low, high) = self.expansion, data.extent
        expansion.check_reach(low, high)
        expansion.check_powers(max(-low, high), raw=self.features == "raw")

    def _check_weights(self) -> None:
        count = self.weight_count
        if self.guess and self.descent:
            raise InputError(tr("A scene cannot have both weights set by hand and a descent."))
        guess = self.descent.start if self.descent else self.guess
        if guess and len(guess.weights) != count:
            message = tr("{given} weights were set by hand, but the model has {count}.")
            raise InputError(message.format(given=len(guess.weights), count=count))
        if self.pair is not None and len(set(self.pair).intersection(range(count))) != 2:
            message = tr("The pair {pair} is not two different weights of the model's {count}.")
            raise InputError(message.format(pair=self.pair, count=count))

"""Everything derived from a Scene: lazily, in stages, and again only when its inputs change."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple, TypeVar, cast

from explorer.model import split
from explorer.model.blocks import Blocks
from explorer.model.dataset import Points
from explorer.model.fit import Fit
from explorer.model.path import Path
from explorer.model.problem import Problem, problem_from
from explorer.model.scene import Penalty, Role, Scene

Value = TypeVar("Value")
Inputs = Callable[[Scene], object]

_HEAVY_SECONDS = 0.03
_OFTEN_DEPENDENT_DEGREE = 25
_NO_PENALTY = Penalty()


class _Entry(NamedTuple):
    inputs_of: Inputs
    inputs: object
    value: object
    provisional: bool
    """Made during a drag. It is made again on release, to match a fresh fit to the last bit."""


class Analysis:
    """`previous` lends what is still valid, and is not kept. `moving` is the ids being dragged."""

    def __init__(
        self, scene: Scene, previous: "Analysis | None" = None, moving: tuple[int, ...] = ()
    ) -> None:
        self.scene = scene
        self.moving = moving
        # A copy is made in one step, so a worker thread may be filling the original meanwhile.
        inherited = previous._entries.copy() if previous else {}
        self._entries: dict[object, _Entry] = {
            a_stage: entry
            for a_stage, entry in inherited.items()
            if (moving or not entry.provisional) and entry.inputs == entry.inputs_of(scene)
        }
        lends = previous is not None and previous._blocks.serves(scene)
        self._blocks: Blocks = previous._blocks if previous and lends else Blocks(scene)

    @property
    def points(self) -> Points:
        """Every point. This grows with N, so a drag frame should not ask for it."""
        return _points(self)

    @property
    def roles(self) -> split.Roles:
        """For each row of `points`: 0 train, 1 validation, 2 test."""
        return _roles(self)

    def role_of(self, point_id: int) -> Role:
        return split.role_of(self.scene.data, self.scene.split, point_id)

    @property
    def training(self) -> Points:
        return _training(self)

    @property
    def problem(self) -> Problem:
        return _problem(self)

    @property
    def path(self) -> Path:
        """With no penalty, ridge's path."""
        return _path(self)

    @property
    def fit(self) -> Fit:
        """The optimum at the scene's λ."""
        return _fit(self)

    @property
    def least_squares(self) -> Fit:
        """The unpenalised fit; of least norm where it is not unique."""
        return _least_squares(self)

    @property
    def heavy(self) -> bool:
        """Whether `prepare` would take long enough to be felt. A rough count of the work left."""
        scene, seconds = self.scene, 0.0
        columns = scene.weight_count + 2
        rank = min(columns, len(scene.data))
        decomposing = 1e-9 * columns * rank**2 + 1e-7 * columns * rank
        in_decimals = 6e-6 * scene.basis.degree**3 * _takes_decimals(scene)
        if not self.has(_problem):
            rows = self._blocks.rows_to_compress(scene, self.moving)
            seconds += rows * columns * (1.5e-8 + 1e-10 * columns) + decomposing + in_decimals
        if 0 < scene.penalty.alpha < 1:
            if not self.has(_fit):
                seconds += columns * 1e-4 + 3 * decomposing + in_decimals
            if not self.moving and not self.has(_entry_order):
                # It takes a solution at each of 100 λ.
                seconds += rank * 5e-4 + 40 * decomposing + 20 * in_decimals
        elif scene.penalty.alpha == 1 and not self.has(_path):
            seconds += rank * 1e-4 + 3 * decomposing + 3 * in_decimals
        return seconds > _HEAVY_SECONDS

    def prepare(self) -> None:
        """Compute the problem, the path and the fit. Raises InputError if the fit overflows."""
        self.path.lambda_range()
        if not self.moving:
            _entry_order(self)
        _ = self.fit.df, self.fit.unique, self.fit.coefficients, self.fit.budget

    def has(self, a_stage: Callable[["Analysis"], object]) -> bool:
        """Whether a stage is ready, so that asking for it costs nothing."""
        return a_stage in self._entries


def _takes_decimals(scene: Scene) -> bool:
    """Whether the problem is likely to be one of `far_powers`."""
    expansion = scene.expansion
    if scene.features == "raw" and expansion.is_polynomial:
        return expansion.is_far or expansion.degree >= _OFTEN_DEPENDENT_DEGREE
    return bool(expansion.anchor)


Stage = Callable[[Analysis], Value]


def stage(inputs: Inputs) -> Callable[[Stage[Value]], Stage[Value]]:
    """Cache a function of an Analysis for as long as `inputs(scene)` stays equal.

    `inputs` must cover every part of the scene that the function depends on, and be cheap.
    """

    def decorate(compute: Stage[Value]) -> Stage[Value]:
        @wraps(compute)
        def cached(analysis: Analysis) -> Value:
            entry = analysis._entries.get(cached)
            if entry is None:
                value = compute(analysis)
                entry = _Entry(inputs, inputs(analysis.scene), value, bool(analysis.moving))
                analysis._entries[cached] = entry
            return cast(Value, entry.value)

        return cached

    return decorate


def problem_inputs(scene: Scene) -> object:
    """For a stage that depends on the data and the design but not on the penalty."""
    return scene.data, scene.split, scene.basis, scene.features, scene.intercept


def path_inputs(scene: Scene) -> object:
    """For a stage that also depends on the kind of penalty, but not on λ."""
    return problem_inputs(scene), scene.penalty.kind, scene.penalty.alpha


def fit_inputs(scene: Scene) -> object:
    """For a stage that depends on the optimum at λ."""
    return problem_inputs(scene), scene.penalty


@stage(lambda scene: scene.data)
def _points(analysis: Analysis) -> Points:
    return analysis.scene.data.points()


@stage(lambda scene: (len(scene.data.base_y), scene.data.added, scene.data.removed, scene.split))
def _roles(analysis: Analysis) -> split.Roles:
    return split.roles_of(analysis.scene.data, analysis.scene.split)


@stage(lambda scene: (scene.data, scene.split))
def _training(analysis: Analysis) -> Points:
    if not analysis.scene.split.active:
        return analysis.points
    return analysis.points.subset(analysis.roles == split.TRAIN)


@stage(problem_inputs)
def _problem(analysis: Analysis) -> Problem:
    return problem_from(analysis.scene, analysis._blocks.factor(analysis.scene, analysis.moving))


@stage(path_inputs)
def _path(analysis: Analysis) -> Path:
    return analysis.problem.path(analysis.scene.penalty)


@stage(path_inputs)
def _entry_order(analysis: Analysis) -> tuple[int, ...]:
    """The contours choose their pair of weights by it, and keep that pair during a drag."""
    return analysis.path.entry_order


@stage(fit_inputs)
def _fit(analysis: Analysis) -> Fit:
    return analysis.problem.solve(analysis.scene.penalty)


@stage(problem_inputs)
def _least_squares(analysis: Analysis) -> Fit:
    return analysis.problem.solve(_NO_PENALTY)

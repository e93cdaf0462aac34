"""The held-out errors that panels and overlays share, and the options that choose them."""

from explorer.language import phrase
from explorer.model import error_curves
from explorer.model.display import Option
from explorer.model.error_curves import FoldErrors, SplitErrors
from explorer.model.limits import MAX_ROWS
from explorer.model.scene import Scene
from explorer.model.tuning import any_degree_inputs, any_lambda_inputs
from explorer.view.dial import AGAINST, held_top_degree
from explorer.view.layer import Computation, Layer

ERRORS_AGAINST = Option("errors.against", "auto", choices=AGAINST)
TEST_REVEALED = Option("errors.test", False)
FOLDS_AGAINST = Option("folds.against", "auto", choices=AGAINST)
SHOWN_FOLD = Option("folds.shown", 0, bounds=(0, MAX_ROWS))
"""The fold that is held out on screen, from 1; or 0."""

SPLIT_BY_LAMBDA = Computation(
    phrase("Validating each λ"),
    lambda scene, _: any_lambda_inputs(scene),
    lambda analysis, _: error_curves.split_errors_by_lambda(analysis),
)
FOLDS_BY_LAMBDA = Computation(
    phrase("Cross-validating each λ"),
    lambda scene, _: (any_lambda_inputs(scene), scene.folds),
    lambda analysis, _: error_curves.fold_errors_by_lambda(analysis),
)


def degree_inputs(scene: Scene, top: int) -> object:
    return any_degree_inputs(scene), scene.penalty.strength, top


def split_by_degree(layer: Layer) -> Computation[SplitErrors]:
    top = held_top_degree(layer)
    return Computation(
        phrase("Validating each degree"),
        lambda scene, _: degree_inputs(scene, top),
        lambda analysis, _: error_curves.split_errors_by_degree(analysis, top),
    )


def folds_by_degree(layer: Layer) -> Computation[FoldErrors]:
    top = held_top_degree(layer)
    return Computation(
        phrase("Cross-validating each degree"),
        lambda scene, _: (degree_inputs(scene, top), scene.folds),
        lambda analysis, _: error_curves.fold_errors_by_degree(analysis, top),
    )


def usable_folds(layer: Layer) -> int:
    """How many folds there are, or 0 if the points cannot be dealt into them."""
    points, count = layer.analysis.problem.n, layer.scene.folds.count
    count = points if count == "loo" else count
    return count if 2 <= count <= points else 0


def shown_fold(layer: Layer) -> int | None:
    """Counting from 0."""
    fold = layer.display[SHOWN_FOLD]
    return fold - 1 if 0 < fold <= usable_folds(layer) else None

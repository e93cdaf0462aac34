"""How the points are held out, and the error on each set of them."""

from explorer.language import phrase
from explorer.model.analysis import Analysis, fit_inputs
from explorer.model.display import Display
from explorer.model.error_curves import split_errors_by_lambda, split_errors_here
from explorer.model.folding import fold_count
from explorer.model.quantities import Quantity
from explorer.model.rounding import judged_mse
from explorer.model.scene import ROLES, Role
from explorer.model.trial import shown_fit
from explorer.model.tuning import any_lambda_inputs


def _set_size(analysis: Analysis, _: Display, role: Role) -> int | None:
    return int((analysis.roles == ROLES.index(role)).sum()) if role in ROLES else None


def _validated_lambda(analysis: Analysis, _: Display) -> float | None:
    curves = split_errors_by_lambda(analysis)
    return None if curves.best is None else float(curves.settings[curves.best])


QUANTITIES = {
    "set_size": Quantity(
        phrase("The number of points in a set: train, validation or test"),
        _set_size,
        str,
        inputs=lambda scene, _: (scene.data, scene.split),
    ),
    "training_error": Quantity(
        phrase("The mean squared error on the training points"),
        lambda a, _: shown_fit(a).rss / a.problem.n if a.problem.n else None,
        judged=judged_mse,
    ),
    "set_error": Quantity(
        phrase("The mean squared error on a set: train, validation or test"),
        lambda a, _, role: split_errors_here(a).get(role),
        str,
        inputs=lambda scene, _: fit_inputs(scene),
        judged=judged_mse,
    ),
    "validated_lambda": Quantity(
        phrase("The λ with the least error on the validation points"),
        _validated_lambda,
        inputs=lambda scene, _: any_lambda_inputs(scene),
    ),
    "folds": Quantity(
        phrase("The number of folds"), lambda a, _: fold_count(a.scene.folds, a.problem.n)
    ),
}

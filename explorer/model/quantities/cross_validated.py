"""What cross-validation says, with the scene's folds."""

from explorer.language import phrase
from explorer.model.analysis import fit_inputs, path_inputs
from explorer.model.cross_validation import cross_validation, cross_validation_at_lambda
from explorer.model.display import Display
from explorer.model.quantities import Quantity
from explorer.model.scene import Scene


def _along_path(scene: Scene, _: Display) -> object:
    return path_inputs(scene), scene.folds


QUANTITIES = {
    "cv_error": Quantity(
        phrase("The cross-validated mean squared error at this λ"),
        lambda a, _: cross_validation_at_lambda(a).mse[0],
        inputs=lambda scene, _: (fit_inputs(scene), scene.folds),
    ),
    "best_cv_error": Quantity(
        phrase("The least cross-validated error at any λ"),
        lambda a, _: cross_validation(a).mse.min(),
        inputs=_along_path,
    ),
    "lambda_min": Quantity(
        phrase("The λ with the least cross-validated error"),
        lambda a, _: cross_validation(a).lambda_min,
        inputs=_along_path,
    ),
    "lambda_1se": Quantity(
        phrase("The largest λ within one standard error of the best"),
        lambda a, _: cross_validation(a).lambda_1se,
        inputs=_along_path,
    ),
}

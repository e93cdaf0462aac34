"""`explorer.cv`. Like the rest of the Python interface, it imports the model on first use."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, Unpack

if TYPE_CHECKING:
    from explorer.model.cross_validation import CrossValidation
    from explorer.model.inputs import Values
    from explorer.model.options import Options


def cv(
    x: Values,
    y: Values,
    *,
    folds: int | Literal["loo"] = 5,
    seed: int = 0,
    **model: Unpack[Options],
) -> CrossValidation:
    """The cross-validated error on a log grid of λ, or at `lam` alone if it is given.

    The folds are those of scikit-learn's `KFold(folds, shuffle=True, random_state=seed)`, and the
    result's `fold_of` lists them. "loo" leaves out one point at a time.
    """
    from dataclasses import replace

    from explorer.model.analysis import Analysis
    from explorer.model.cross_validation import cross_validation, cross_validation_at_lambda
    from explorer.model.inputs import dataset_from
    from explorer.model.options import with_options
    from explorer.model.scene import Folds

    scene = replace(with_options(dataset_from(x, y), **model), folds=Folds(folds, seed))
    validate = cross_validation if model.get("lam") is None else cross_validation_at_lambda
    return validate(Analysis(scene))

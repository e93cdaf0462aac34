"""See and teach linear regression.

Every function takes x as (N,) or (N, P) and y as (N,): lists, arrays, or pandas columns and
frames. The model's keywords are `basis`, `degree`, `width`, `penalty`, `lam`, `l1_ratio`,
`features` and `intercept`. Bad input raises ValueError.
"""

# Everything is imported on first use, so that `import explorer` loads neither Qt nor numpy.
from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from explorer.interface import cv

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from explorer.model.association import Scan
    from explorer.model.inputs import Values
    from explorer.model.options import Options
    from explorer.model.result import PathResult, Result
    from explorer.model.scene import Scene
    from explorer.view.window import MainWindow

__all__ = ["association_scan", "cv", "fit", "path", "run", "show"]


def fit(x: Values, y: Values, **model: Unpack[Options]) -> Result:
    """Minimise ‖y − b − Zw‖² + λ(α‖w‖₁ + (1 − α)‖w‖²). By default, a straight line."""
    from explorer.model.analysis import Analysis
    from explorer.model.result import Result

    return Result(Analysis(_scene(x, y, model)))


def path(x: Values, y: Values, **model: Unpack[Options]) -> PathResult:
    """The weights at every λ: the lasso's knots, or else a log grid. With no penalty, ridge's."""
    from explorer.model.analysis import Analysis
    from explorer.model.result import PathResult

    return PathResult.of(Analysis(_scene(x, y, model)))


def association_scan(genotypes: ArrayLike, trait: ArrayLike) -> Scan:
    """Test each of the N × M markers against the trait: `naive_p` and `mixed_p` hold the result."""
    from explorer.model import association

    return association.association_scan(genotypes, trait)


def show(x: Values | None = None, y: Values | None = None, **model: Unpack[Options]) -> MainWindow:
    """Open the window and return it at once. With no data it shows the opening scene."""
    from explorer.errors import InputError
    from explorer.files.catalogue import opening_scene
    from explorer.language import tr
    from explorer.model.options import with_options

    scene: Scene | None
    if x is not None and y is not None:
        scene = _scene(x, y, model)
    elif x is None and y is None:
        scene = with_options(opening_scene(), **model) if model else None
    else:
        raise InputError(tr("Give both x and y, or neither."))

    from explorer.view import application

    return application.show(scene)


def run() -> int:
    """Run the event loop until the windows are closed. A script needs this after `show`."""
    from explorer.view import application

    return application.run()


def _scene(x: Values, y: Values, model: Options) -> Scene:
    from explorer.model.inputs import dataset_from
    from explorer.model.options import with_options

    return with_options(dataset_from(x, y), **model)

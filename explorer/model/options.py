"""The model's options as a user gives them, by keyword or on the command line."""

from dataclasses import replace
from typing import TypedDict, Unpack, cast

import numpy as np

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.bases import BASES
from explorer.model.dataset import Dataset
from explorer.model.penalties import PENALTIES
from explorer.model.scene import Basis, Features, Intercept, Penalty, Scene

DEFAULT_LAMBDA = 1.0


class Options(TypedDict, total=False):
    basis: str
    degree: int
    width: float
    penalty: str
    lam: float
    l1_ratio: float
    features: Features
    intercept: Intercept


def with_options(start: Scene | Dataset, **options: Unpack[Options]) -> Scene:
    """The scene with these options in place of its own. One that would do nothing is refused."""
    for name in options.keys() - Options.__optional_keys__:
        message = tr("There is no option {name!r}; the options are {names}.")
        raise InputError(message.format(name=name, names=", ".join(Options.__annotations__)))
    given = cast(Options, {key: _plain(each) for key, each in options.items() if each is not None})
    scene = start if isinstance(start, Scene) else Scene(start, Basis(degree=0))
    old_basis = start.basis if isinstance(start, Scene) else Basis()
    basis, penalty = _basis(old_basis, given), _penalty(scene.penalty, given)
    features = given.get("features", scene.features)
    intercept = given.get("intercept", scene.intercept)
    if (basis, features, intercept) == (scene.basis, scene.features, scene.intercept):
        return replace(scene, penalty=penalty)
    # Weights chosen or set for other columns would mean nothing for these.
    return replace(
        scene,
        basis=basis,
        penalty=penalty,
        features=features,
        intercept=intercept,
        pair=None,
        guess=None,
        descent=None,
    )


def _plain(value: object) -> object:
    """A scene holds Python's own numbers, which any file format can save."""
    return value.item() if isinstance(value, np.generic) else value


def _basis(old: Basis, options: Options) -> Basis:
    kind = Basis(options.get("basis", old.kind)).kind
    if kind != old.kind:
        old = Basis(kind, 1 if kind == "polynomial" else BASES[kind].default_degree)
    if "width" in options and not BASES[kind].has_width:
        raise InputError(tr("The {basis} basis has no width to set.").format(basis=kind))
    return Basis(kind, options.get("degree", old.degree), options.get("width", old.width))


def _penalty(old: Penalty, options: Options) -> Penalty:
    penalty = Penalty(options.get("penalty", old.kind), old.lam, old.l1_ratio)
    kind = PENALTIES[penalty.kind]
    if kind.has_lambda and not PENALTIES[old.kind].has_lambda:
        penalty = replace(penalty, lam=old.lam or DEFAULT_LAMBDA)
    penalty = replace(
        penalty, lam=options.get("lam", penalty.lam), l1_ratio=options.get("l1_ratio", old.l1_ratio)
    )
    if options.get("lam") and not kind.has_lambda:
        message = tr("A lambda of {lam} needs a penalty; choose one of {choices}.")
        choices = ", ".join(name for name, each in PENALTIES.items() if each.has_lambda)
        raise InputError(message.format(lam=penalty.lam, choices=choices))
    if "l1_ratio" in options and kind.alpha not in (None, penalty.l1_ratio):
        message = tr("An L1 ratio needs the elastic-net penalty, not {penalty}.")
        raise InputError(message.format(penalty=penalty.kind))
    return penalty

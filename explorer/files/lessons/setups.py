"""Applies a step's setup to the scene and display that came before."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from msgspec import UNSET

from explorer.errors import InputError
from explorer.files.catalogue import scene_for
from explorer.files.lessons.document import Sample, Setup
from explorer.files.scenes import from_document, to_document
from explorer.files.scenes.document import DisplayPart, GuessPart
from explorer.files.scenes.opening import display_of
from explorer.language import tr
from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.display import Display
from explorer.model.generators import generate, recipe_of
from explorer.model.options import with_options
from explorer.model.revision import revised
from explorer.model.scene import Descent, Folds, Guess, Scene, Split
from explorer.model.trial import shown_fit

_FIRST = Display(options={"hints": False})
"""A lesson says for itself what to drag."""
_MODEL = ("basis", "degree", "width", "penalty", "lam", "l1_ratio", "features", "intercept")


@dataclass(frozen=True)
class State:
    scene: Scene
    display: Display


def captured(state: State) -> Setup:
    """A setup that depends on nothing before it."""
    return Setup(scene=to_document(state.scene, state.display))


def applied(setup: Setup, before: State | None) -> State:
    start = _start(setup, before)
    scene = _with_points(setup, _resampled(setup.sample, start.scene))
    model: dict[str, Any] = {name: getattr(setup, name) for name in _MODEL}
    scene = _with_choices(setup, with_options(scene, **model))
    return State(scene, _display(setup, start))


def _start(setup: Setup, before: State | None) -> State:
    if sum(source is not None for source in (setup.scene, setup.data, setup.points)) > 1:
        raise InputError(tr("A setup may have only one of “scene”, “data” and “points”."))
    if setup.scene is not None:
        return State(*from_document(setup.scene))
    # Zooms and a frozen curve belong to the old data.
    display = replace(before.display, extents={}, frozen_curve=()) if before else _FIRST
    if setup.data is not None:
        return State(scene_for(setup.data[:60]), display)
    if setup.points is not None:
        if len(set(map(len, setup.points))) > 1:
            raise InputError(tr("The points do not all have the same number of values."))
        rows = np.array(setup.points) if setup.points else np.empty((0, 2))
        return State(Scene(Dataset.of(rows[:, :-1], rows[:, -1])), display)
    if before is None:
        raise InputError(tr("The first setup needs one of “scene”, “data” and “points”."))
    return before


def _resampled(sample: Sample | None, scene: Scene) -> Scene:
    if sample is None:
        return scene
    if (recipe := recipe_of(scene.data)) is None:
        raise InputError(tr("Only generated data has a “sample” to change."))
    given = {name: getattr(sample, name) for name in ("size", "noise", "seed")}
    changes = {name: value for name, value in given.items() if value is not None}
    data = generate(replace(recipe, knobs={**recipe.knobs, **sample.knobs}, **changes))
    return revised(scene, data=data, split=replace(scene.split, assigned={}), picked=())


def _with_points(setup: Setup, scene: Scene) -> Scene:
    data = scene.data
    if any(len(point) != data.predictors + 1 for point in (*setup.move.values(), *setup.add)):
        raise InputError(tr("A point needs every x and then y."))
    _check_ids([*setup.move, *setup.remove], data)
    if setup.move or setup.add:
        added = dict(enumerate(setup.add, data.next_id))
        data = replace(data.with_moved(setup.move | added), added=data.added + len(added))
    if setup.remove:
        data = data.without(*setup.remove)
    return replace(scene, data=data, picked=tuple(i for i in scene.picked if i in data))


def _with_choices(setup: Setup, scene: Scene) -> Scene:
    changes: dict[str, Any] = {"pair": setup.pair, "sigma": setup.sigma}
    if (split := setup.split) is not None:
        _check_ids(list(split.assigned), scene.data)
        changes["split"] = Split(split.validation, split.test, split.seed, split.assigned)
    if setup.folds is not None:
        changes["folds"] = Folds(setup.folds.count, setup.folds.seed)
    if setup.picked is not None:
        _check_ids(list(setup.picked), scene.data)
        changes["picked"] = setup.picked
    if setup.guess is not UNSET or setup.descent is not UNSET:
        guess, descent = setup.guess or None, setup.descent or None
        changes["guess"] = guess and _guess(guess)
        changes["descent"] = descent and Descent(_guess(descent.start), descent.rate, descent.steps)
    return replace(scene, **{name: value for name, value in changes.items() if value is not UNSET})


def _guess(part: GuessPart) -> Guess:
    return Guess(part.offset, part.weights)


def _check_ids(ids: list[int], data: Dataset) -> None:
    for point_id in ids:
        if point_id not in data:
            raise InputError(tr("There is no point with the id {id}.").format(id=point_id))


def _display(setup: Setup, start: State) -> Display:
    before = start.display
    frozen = before.frozen_curve if setup.freeze is None else ()
    return display_of(
        DisplayPart(
            before.panels if setup.panels is None else setup.panels,
            before.maximised if setup.panels is None else None,
            {**before.options, **setup.options},
            dict(before.extents) if setup.extents is None else setup.extents,
            _curve(start.scene) if setup.freeze else frozen,
        )
    )


def _curve(scene: Scene) -> tuple[tuple[float, float], ...]:
    analysis = Analysis(scene)
    if scene.data.predictors > 1 or analysis.heavy:
        raise InputError(tr("“freeze” needs a small fit with a single predictor."))
    x = np.linspace(*scene.data.extent, 300)
    return tuple(zip(x.tolist(), shown_fit(analysis).predict(x).tolist(), strict=True))

"""From a document to a Scene and its Display, refusing one that contradicts itself."""

import math
from collections.abc import Iterable
from dataclasses import replace

import msgspec
import numpy as np

from explorer.errors import InputError
from explorer.files.scenes import document as parts
from explorer.language import tr
from explorer.model.arrays import Vector
from explorer.model.dataset import Dataset, Recipe
from explorer.model.display import Display
from explorer.model.limits import check_design_size
from explorer.model.progress import report
from explorer.model.scene import Basis, Descent, Folds, Guess, Penalty, Scene, Split


def from_document(document: parts.SceneDocument) -> tuple[Scene, Display]:
    check_heading(document.format, document.version)
    basis, penalty, descent = document.basis, document.penalty, document.descent
    split = document.split or parts.SplitPart()
    scene = Scene(
        data=_dataset(document.data),
        basis=Basis(basis.kind, basis.degree, basis.width),
        penalty=Penalty(penalty.kind, penalty.lam, penalty.l1_ratio),
        features=document.features,
        intercept=document.intercept,
        split=Split(split.validation, split.test, split.seed, split.assigned),
        folds=Folds(document.folds.count, document.folds.seed),
        picked=document.picked,
        pair=document.pair,
        guess=_guess(document.guess) if document.guess else None,
        descent=Descent(_guess(descent.start), descent.rate, descent.steps) if descent else None,
        sigma=document.sigma,
    )
    _check_ids("picked", scene.picked, scene.data)
    _check_ids("assigned", scene.split.assigned, scene.data)
    return scene, display_of(document.display or parts.DisplayPart())


def check_heading(name: str, version: int) -> None:
    if name != parts.FORMAT or version < 1:
        raise InputError(tr("The file is JSON, but it is not a Regression Explorer scene."))
    if version > parts.VERSION:
        message = tr("The scene is version {}, which needs a newer Regression Explorer.")
        raise InputError(message.format(version))


def _guess(guess: parts.GuessPart) -> Guess:
    return Guess(guess.offset, guess.weights)


def _recipe(recipe: parts.RecipePart) -> Recipe:
    return Recipe(recipe.name, recipe.size, recipe.noise, recipe.seed, recipe.knobs)


def _dataset(part: parts.DataPart) -> Dataset:
    base = _base(part.x, part.y)
    data = replace(
        base,
        domain=part.domain or base.domain,
        title=part.title,
        recipe=_recipe(part.recipe) if part.recipe else None,
        left_out=part.left_out,
        x_is_date=part.x_is_date,
        placed=part.placed,
        removed=tuple(sorted(set(part.removed))),
        added=part.added,
    )
    _check_ids("placed", data.placed, data)
    if sum(point_id >= len(base) for point_id in data.placed) != data.added:
        raise InputError(tr("In the scene, every added point needs an entry in “placed”."))
    if any(len(point) != data.predictors + 1 for point in data.placed.values()):
        raise InputError(tr("In the scene, a point in “placed” needs every x and then y."))
    if data.x_is_date and data.predictors > 1:
        raise InputError(tr("In the scene, “x_is_date” needs a single x."))
    return data


def _base(x: list[parts.ColumnPart], y: parts.ColumnPart) -> Dataset:
    columns = [*x, y]
    check_design_size(0, len(x))
    check_design_size(max(bytes(column.values).count(b",") + 1 for column in columns), len(x))
    default_names = ["x"] if len(x) == 1 else [f"x{j + 1}" for j in range(len(x))]
    names = [
        default if column.name is None else column.name
        for column, default in zip(columns, [*default_names, "y"], strict=True)
    ]
    arrays: list[Vector] = []
    for column, name in zip(columns, names, strict=True):
        report(len(arrays) / len(columns))
        try:
            arrays.append(np.array(msgspec.json.decode(column.values, type=list[float])))
        except msgspec.MsgspecError as error:
            message = tr("In the scene, column “{name}” is not a list of numbers ({detail}).")
            raise InputError(message.format(name=name, detail=error)) from None
    if len(set(map(len, arrays))) > 1:
        raise InputError(tr("In the scene, the columns are not all of one length."))
    return Dataset.of(np.column_stack(arrays[:-1]), arrays[-1], names[:-1], names[-1])


def display_of(part: parts.DisplayPart) -> Display:
    for left, right, bottom, top in part.extents.values():
        if not (0 < right - left < math.inf and 0 < top - bottom < math.inf):
            raise InputError(tr("In the scene, “extents” must run left to right and upwards."))
    if len(set(part.panels)) < len(part.panels):
        raise InputError(tr("In the scene, “panels” names a panel twice."))
    return Display(part.panels, part.maximised, part.options, part.extents, part.frozen_curve)


def _check_ids(key: str, ids: Iterable[int], data: Dataset) -> None:
    if (highest := max(ids, default=-1)) >= data.next_id:
        message = tr("In the scene, “{key}” names point {id}, which does not exist.")
        raise InputError(message.format(key=key, id=highest))

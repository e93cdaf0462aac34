"""From a Scene and its Display to a document."""

import msgspec

from explorer.files.scenes import document as parts
from explorer.model.arrays import Vector
from explorer.model.dataset import Dataset, Recipe
from explorer.model.display import Display
from explorer.model.limits import check_file_size
from explorer.model.progress import report
from explorer.model.scene import Descent, Guess, Scene


def to_document(scene: Scene, display: Display) -> parts.SceneDocument:
    basis, penalty, split = scene.basis, scene.penalty, scene.split
    return parts.SceneDocument(
        format=parts.FORMAT,
        version=parts.VERSION,
        data=_data(scene.data),
        basis=parts.BasisPart(basis.kind, basis.degree, basis.width),
        penalty=parts.PenaltyPart(penalty.kind, penalty.lam, penalty.l1_ratio),
        features=scene.features,
        intercept=scene.intercept,
        split=parts.SplitPart(
            split.validation, split.test, split.seed, {int(i): r for i, r in split.assigned.items()}
        ),
        folds=parts.FoldsPart(scene.folds.count, scene.folds.seed),
        picked=scene.picked,
        pair=scene.pair,
        guess=_guess(scene.guess) if scene.guess else None,
        descent=_descent(scene.descent) if scene.descent else None,
        sigma=scene.sigma,
        display=parts.DisplayPart(
            display.panels,
            display.maximised,
            dict(display.options),
            dict(display.extents),
            display.frozen_curve,
        ),
    )


def _guess(guess: Guess) -> parts.GuessPart:
    return parts.GuessPart(guess.offset, guess.weights)


def _descent(descent: Descent) -> parts.DescentPart:
    return parts.DescentPart(_guess(descent.start), descent.rate, descent.steps)


def _recipe(recipe: Recipe) -> parts.RecipePart:
    return parts.RecipePart(recipe.name, recipe.size, recipe.noise, recipe.seed, {**recipe.knobs})


def _data(data: Dataset) -> parts.DataPart:
    *x, y = _columns([*data.base_x.T, data.base_y], [*data.x_names, data.y_name])
    return parts.DataPart(
        x=x,
        y=y,
        domain=data.domain,
        # A file's name may hold bytes that are not text.
        title=data.title.encode(errors="replace").decode(),
        recipe=_recipe(data.recipe) if data.recipe else None,
        left_out=data.left_out,
        x_is_date=data.x_is_date,
        placed={int(point_id): point for point_id, point in data.placed.items()},
        removed=data.removed,
        added=data.added,
    )


def _columns(columns: list[Vector], names: list[str]) -> list[parts.ColumnPart]:
    """Each number gets the shortest spelling that reads back to the same bits."""
    written: list[parts.ColumnPart] = []
    size = 0
    for values, name in zip(columns, names, strict=True):
        report(len(written) / len(columns))
        text = msgspec.json.encode(values.tolist())
        size += len(text)
        check_file_size(size)
        written.append(parts.ColumnPart(msgspec.Raw(text), name))
    return written

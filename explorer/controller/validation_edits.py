"""The edits of the split and the folds, and those that tune or set up a model."""

from dataclasses import replace

import numpy as np

from explorer.controller import edits
from explorer.controller.controller import Edit
from explorer.language import phrase
from explorer.model.dataset import Dataset
from explorer.model.double_descent import USUAL_POINTS, is_known_curve
from explorer.model.generators import default_recipe, generate, recipe_of
from explorer.model.revision import revised
from explorer.model.scene import ROLES, Basis, Role, Scene, Split
from explorer.model.split import role_of, roles_of

_SEEDS = 2**32
_FIRST_SEED = 128
"""On the opening scene, its validation and test errors are least near the median λ of all seeds."""


def hold_out() -> Edit:
    """The usual shares, with the usual seed unless the scene has one of its own."""
    return Edit(
        phrase("Hold out points"),
        lambda scene: _dealt(scene, Split(0.25, 0.15, scene.split.seed or _FIRST_SEED)),
    )


def set_share(role: Role, share: float) -> Edit:
    def apply(scene: Scene) -> Scene:
        split = scene.split
        shares = (share, split.test) if role == "validation" else (split.validation, share)
        return _dealt(scene, Split(*shares, split.seed, split.assigned))

    return Edit(phrase("Change the split"), apply)


def set_split_seed(seed: int) -> Edit:
    """Points that were moved to a set by hand are dealt again too."""
    return Edit(
        phrase("Shuffle the split"),
        lambda scene: _dealt(scene, replace(scene.split, seed=seed % _SEEDS, assigned={})),
    )


def train_on_all() -> Edit:
    return Edit(
        phrase("Train on every point"), lambda s: revised(s, split=Split(seed=s.split.seed))
    )


def assign_point(point_id: int, role: Role) -> Edit:
    def apply(scene: Scene) -> Scene:
        if point_id not in scene.data:
            return scene
        assigned = {key: value for key, value in scene.split.assigned.items() if key != point_id}
        split = replace(scene.split, assigned=assigned)
        if role_of(scene.data, split, point_id) != role:
            split = replace(split, assigned={**assigned, point_id: role})
        return revised(scene, split=split)

    return Edit(phrase("Move a point to another set"), apply)


def set_folds(count: int | str) -> Edit:
    return edits.adjust(phrase("Change the folds"), "folds", count=count)


def set_fold_seed(seed: int) -> Edit:
    return edits.adjust(phrase("Shuffle the folds"), "folds", seed=seed % _SEEDS)


def set_degree(degree: int) -> Edit:
    return edits.adjust(phrase("Change the degree"), "basis", degree=degree)


def set_degree_and_lambda(degree: int, lam: float) -> Edit:
    return Edit(
        phrase("Change the degree and λ"),
        lambda scene: edits.set_lambda(lam).change(set_degree(degree).change(scene)),
    )


def set_up_bias_variance() -> Edit:
    scene = Scene(generate(default_recipe("sine")), Basis(degree=5))
    return edits.open_scene(phrase("Set up bias and variance"), scene)


def set_up_double_descent() -> Edit:
    """A generated curve is kept, with its noise. Any other data gives way to the sine."""

    def apply(scene: Scene) -> Scene:
        recipe = (is_known_curve(scene) and recipe_of(scene.data)) or default_recipe("sine")
        return Scene(generate(replace(recipe, size=USUAL_POINTS)), Basis("legendre", 5))

    return Edit(phrase("Set up double descent"), apply)


def _dealt(scene: Scene, split: Split) -> Scene:
    """Shares reach only the points that were loaded, so those added by hand are dealt here."""
    data, loaded = scene.data, len(scene.data.base_y)
    added = np.setdiff1d(np.arange(loaded, data.next_id), data.removed)
    blank = np.zeros(len(added))
    roles = roles_of(Dataset.of(blank, blank), replace(split, assigned={}))
    assigned = {key: role for key, role in split.assigned.items() if key < loaded}
    assigned |= {int(key): ROLES[role] for key, role in zip(added, roles, strict=True) if role}
    return revised(scene, split=replace(split, assigned=assigned))

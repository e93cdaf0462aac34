"""The controls that choose the data."""

from dataclasses import replace
from typing import Any

from explorer.controller import edits
from explorer.controller.controller import Controller, Edit
from explorer.files.catalogue import CATALOGUE, scene_for
from explorer.language import phrase, tr
from explorer.model.dataset import Dataset, Recipe
from explorer.model.generators import GENERATORS, MAX_NOISE, recipe_of
from explorer.model.limits import MAX_ROWS
from explorer.model.penalties import PENALTIES
from explorer.model.scene import Scene
from explorer.view.controls.buttons import Button, Popup
from explorer.view.controls.choices import Choice, Count
from explorer.view.controls.control import Binding, Control
from explorer.view.controls.slider import Slider

_OWN = ""


def data_controls(controller: Controller) -> list[Control]:
    def current() -> str:
        data = controller.scene.data
        listed = data.recipe and data.recipe.name in CATALOGUE and not _is_drawn(data)
        return data.recipe.name if data.recipe and listed else _OWN

    def titles() -> dict[str, str]:
        data = controller.scene.data
        title = tr("Your points") if _is_drawn(data) or not data.title else data.title[:60]
        own = {} if current() else {_OWN: title}
        return own | {name: tr(entry.title) for name, entry in CATALOGUE.items()}

    tip = phrase("The points to fit. Undo brings back the ones that you had.")
    choice = Binding(current, lambda name: choose_data(controller, name))
    return [
        Choice("dataset_combo", phrase("Data"), tip, choice, titles, letters=11),
        _generator_popup(controller),
    ]


def choose_data(controller: Controller, name: str) -> None:
    """The model carries over from one curve to the next; other data brings a model to suit."""
    if name == _OWN:
        return
    before, suited = controller.scene, scene_for(name)
    if (
        before.data.predictors == suited.data.predictors == 1
        and _is_canvas(suited)
        and _is_canvas(before)
    ):
        controller.apply(Edit(phrase("Change the data"), lambda s: edits.with_data(s, suited.data)))
        return
    controller.apply(edits.open_scene(phrase("Change the data"), suited))
    if (before.basis, before.penalty.kind) != (suited.basis, suited.penalty.kind):
        text = tr("The model is set to suit this data: degree {degree}, penalty “{penalty}”.")
        penalty = tr(PENALTIES[suited.penalty.kind].title)
        controller.noticed.emit(text.format(degree=suited.basis.degree, penalty=penalty))


def change_recipe(controller: Controller, **changes: Any) -> None:
    if recipe := recipe_of(controller.scene.data):
        controller.apply(edits.regenerate(replace(recipe, **changes)))


def is_noisy_curve(name: str) -> bool:
    return name in CATALOGUE and CATALOGUE[name].group == CATALOGUE["sine"].group


def _is_drawn(data: Dataset) -> bool:
    """Points put on the empty canvas by hand."""
    return len(data) > 0 and not len(data.base_y)


def _is_canvas(scene: Scene) -> bool:
    """A noisy curve or the empty canvas: these share their scales, so a model suits them all."""
    recipe = scene.data.recipe
    return recipe is None or is_noisy_curve(recipe.name) or not len(scene.data.base_y)


def _generator_popup(controller: Controller) -> Control:
    def recipe() -> Recipe:
        return recipe_of(controller.scene.data) or Recipe("line")

    def noise_bounds() -> tuple[float, float]:
        return 0.0, min(5 * GENERATORS[recipe().name].noise, MAX_NOISE)

    size = Count(
        "size_spin",
        phrase("Points"),
        phrase("How many points to generate."),
        Binding(lambda: recipe().size, lambda size: change_recipe(controller, size=size)),
        lambda: (GENERATORS[recipe().name].least_size, MAX_ROWS),
    )
    noise = Slider(
        "noise_slider",
        phrase("Noise"),
        phrase("The standard deviation of the noise added to the true function."),
        Binding(lambda: recipe().noise, lambda noise: change_recipe(controller, noise=noise)),
        noise_bounds,
        controller,
        open_ended=True,
    )
    resample = Button(
        "resample_button",
        phrase("Resample"),
        phrase("Draw fresh points from the same source."),
        lambda: change_recipe(controller, seed=recipe().seed + 1),
    )
    tip = phrase("Size, noise and a fresh draw, for generated data.")
    popup = Popup("sample_button", phrase("Sample…"), tip, [size, noise, resample])
    return popup.enabled_when(lambda: recipe_of(controller.scene.data))

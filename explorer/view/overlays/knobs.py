"""Puts the settings that a generated data set has of its own beside the fit panel's title."""

from explorer.model.generators import GENERATORS, Knob, recipe_of
from explorer.view.controls.buttons import Toggle
from explorer.view.controls.control import Binding, Control
from explorer.view.controls.slider import Slider
from explorer.view.data_controls import change_recipe, is_noisy_curve
from explorer.view.panel import Overlay


class Knobs(Overlay):
    panel = "fit"
    order = 1

    def controls(self) -> list[Control]:
        return self._controls(of_curves=False)

    def settings(self) -> list[Control]:
        """A noisy curve's knob is seldom the point, so it stays off the first screen."""
        return self._controls(of_curves=True)

    def _controls(self, of_curves: bool) -> list[Control]:
        names = [name for name in GENERATORS if is_noisy_curve(name) == of_curves]
        return [self._control(name, knob) for name in names for knob in GENERATORS[name].knobs]

    def _control(self, generator: str, knob: Knob) -> Control:
        def read() -> float:
            recipe = recipe_of(self.scene.data)
            return recipe.knobs.get(knob.key, knob.default) if recipe else knob.default

        def write(value: float) -> None:
            if recipe := recipe_of(self.controller.scene.data):
                change_recipe(self.controller, knobs={**recipe.knobs, knob.key: float(value)})

        def applies() -> bool:
            recipe = self.scene.data.recipe
            return bool(recipe and recipe.name == generator and recipe_of(self.scene.data))

        if knob.kind == "switch":
            switch = Binding(lambda: bool(read()), write)
            return Toggle(f"{knob.key}_check", knob.title, knob.tip, switch).shown_when(applies)
        return Slider(
            f"{knob.key}_slider",
            knob.title,
            knob.tip,
            Binding(read, write),
            (knob.low, knob.high),
            self.controller,
            whole=knob.kind == "whole",
        ).shown_when(applies)

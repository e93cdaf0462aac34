"""An axis of degree or λ along which the model can be set, and the errors plotted over it."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from explorer.controller import edits, validation_edits
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.arrays import Vector
from explorer.model.display import Option
from explorer.model.scene import Scene
from explorer.model.tuning import has_lambda, top_degree
from explorer.view.controls.choices import Choice
from explorer.view.controls.control import Binding, Control
from explorer.view.drawing.axes import Axes, Axis, Scale, View
from explorer.view.drawing.marks import Backdrop, Dots, Grip, Label, Line, Mark, Place, sticks
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.layer import Layer

AGAINST = ("auto", "degree", "lambda")
_TITLES = {"degree": phrase("against degree"), "lambda": phrase("against λ")}
_TINY = 1e-300


def resting_scene(layer: Layer) -> Scene:
    """The scene as it was before the gesture in progress."""
    gesture = layer.controller.gesture
    return gesture.origin if gesture else layer.scene


def held_top_degree(layer: Layer) -> int:
    """A drag to a low degree must not shorten the curve under the pointer."""
    return max(top_degree(resting_scene(layer)), top_degree(layer.scene))


def by_degree(layer: Layer, against: Option[str]) -> bool:
    """Left to itself, a panel tunes λ where there is a penalty, or no degree to choose."""
    if layer.display[against] == "auto":
        return not has_lambda(layer.scene) and layer.scene.data.predictors == 1
    return layer.display[against] == "degree"


def against_choice(layer: Layer, against: Option[str]) -> Control:
    value = Binding(
        lambda: "degree" if by_degree(layer, against) else "lambda", layer.option(against).write
    )
    tip = phrase("Vary the degree at the present λ, or λ at the present degree.")
    name = f"{against.key.replace('.', '_')}_combo"
    return Choice(name, phrase("Axis"), tip, value, _TITLES).unlabelled()


def check_tunable(layer: Layer, degrees: bool) -> None:
    problem = layer.analysis.problem
    if not problem.n:
        raise InputError(tr("There are no training points to fit."))
    if not (degrees or layer.scene.weight_count):
        raise InputError(tr("At degree 0 there are no weights, so λ changes nothing."))


def logs(values: ArrayLike) -> Vector:
    """Places on a log axis. Zero goes far below any frame."""
    return np.asarray(np.log10(np.maximum(values, _TINY)))


def error_span(
    main: Vector, *others: Vector, depth: float = 1.5, height: float = 1.0
) -> tuple[float, float]:
    """Frames the valley of `main`, which starts at the simplest model, in logarithms.

    Errors that explode or vanish leave the frame rather than flatten the rest: it reaches `depth`
    powers of ten below the valley and `height` above the simplest model.
    """
    if not main.any():
        raise InputError(tr("Every model here predicts the held-out points exactly."))
    values = logs(np.concatenate([main, *others]))
    first = logs(max(curve[0] for curve in (main, *others)) or main.max())
    low = max(values.min(), logs(main[main > 0].min()) - depth)
    high = max(min(values.max(), first + height), logs(main[main > 0].min()))
    room = max(high - low, 0.5)
    return math.floor(8 * (low - 0.12 * room)) / 8, math.ceil(8 * (high + 0.16 * room)) / 8


def set_by_backdrop(
    layer: Layer, go: Callable[[Place], object], step: Callable[..., object]
) -> Mark:
    """Clicks and drags go to the pointer. Arrow keys, which start no gesture, `step` by signs."""

    def drag(start: Place, to: Place) -> None:
        if layer.controller.gesture:
            go(to)
        else:
            step(*np.sign(np.subtract(to, start)).astype(int).tolist())

    return Backdrop("tune", click=go, drag=drag)


@dataclass(frozen=True, eq=False)
class Dial:
    """`settings` run from the simplest model: degrees upwards, or λ downwards."""

    layer: Layer
    degrees: bool
    settings: Vector
    log_degrees: bool = False

    @property
    def x(self) -> Vector:
        return self.place(self.settings)

    @property
    def value(self) -> float:
        scene = self.layer.scene
        return scene.basis.degree if self.degrees else scene.penalty.strength

    @property
    def here(self) -> float:
        """A setting that is off the axis stands at its end, so that it can be reached."""
        return float(np.clip(self.place(self.value), self.x.min(), self.x.max()))

    def place(self, settings: ArrayLike) -> Vector:
        linear = self.degrees and not self.log_degrees
        return np.asarray(settings, dtype=np.float64) if linear else logs(settings)

    def name(self, value: float) -> str:
        return tr("degree {}").format(round(value)) if self.degrees else f"λ = {number(value)}"

    def axes(self, heights: tuple[float, float], label: str) -> Axes:
        low, high = self.x.min(), self.x.max()
        if not self.degrees:
            low, high = math.floor(2 * low) / 2, math.ceil(2 * high) / 2
        room = 0.03 * ((high - low) or 1)
        scale = Scale.WHOLE if self.degrees and not self.log_degrees else Scale.LOG
        across = Axis(tr("degree") if self.degrees else "λ", scale)
        extent = (float(low - room), float(high + room), *heights)
        return Axes(extent, across, Axis(label, Scale.LOG))

    def apply(self, value: float) -> None:
        edit = (
            validation_edits.set_degree(round(value)) if self.degrees else edits.set_lambda(value)
        )
        self.layer.controller.apply(edit)

    def setting_at(self, x: float) -> float:
        x = float(np.clip(x, self.x.min(), self.x.max()))
        if self.degrees:
            return round(10**x if self.log_degrees else x)
        return float(f"{10**x:.3g}")

    def stepped(self, sign: int) -> float:
        if self.degrees:
            return float(np.clip(self.value + sign, self.settings[0], self.settings[-1]))
        return self.setting_at(self.here + sign * float(np.ptp(self.x)) / 50)

    def handle(self, view: View) -> Iterator[Mark]:
        """The upright line at the model's setting. It, or the plot behind it, can be dragged."""

        def go(to: Place) -> None:
            self.apply(self.setting_at(to[0]))

        def step(across: int, _: int) -> None:
            if across:
                self.apply(self.stepped(across))

        name, ink = ("degree", Ink.FIT) if self.degrees else ("lambda", Ink.PENALTY)
        ends, top = sticks([self.here], *view.extent[2:]), (self.here, view.at(0, 0.96)[1])
        on_axis = self.here == self.place(self.value)
        yield Line(name, *ends, ink, width=2.2, dash="solid" if on_axis else "dashed")
        yield Dots(f"{name} handle", *top, ink, size=13, shape="square")
        yield Label(name, f" {self.name(self.value)} ", top, ink, bold=True)
        yield Grip(name, *ends, outline=True, drag=lambda _, to: go(to))
        yield set_by_backdrop(self.layer, go, step)

    def spot(self, index: int, errors: Vector, view: View) -> Place:
        """A place on a curve. An error of 0 stands at the foot of the plot, to be in reach."""
        y = logs(errors[index]) if errors[index] else view.extent[2]
        return float(self.x[index]), float(y)

    def curve_label(self, text: str, y: Vector, view: View, ink: Ink, below: bool = False) -> Label:
        """Near the complex end, where the curves have parted, but inside the frame."""
        seen = np.flatnonzero((y > view.at(0, 0.08)[1]) & (y < view.at(0, 0.84)[1]))
        at = seen[round(0.9 * (len(seen) - 1))] if len(seen) else 0
        place = (float(self.x[at]), float(y[at]))
        return Label(text, text, place, ink, side="below" if below else "above", bold=True)


def is_framed(view: View) -> bool:
    """False if a result arrived after `axes` had found none, which leaves the units as pixels."""
    return view.extent != (0, view.width, 0, view.height)

"""Training, validation and test error against the degree or λ."""

from collections.abc import Iterator

from explorer.controller import validation_edits
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.analysis import fit_inputs
from explorer.model.arrays import Vector
from explorer.model.error_curves import SplitErrors, split_errors_here
from explorer.model.rounding import judged_mse
from explorer.model.scene import ROLES, Role
from explorer.model.tuning import rounding_margin
from explorer.view.controls.buttons import Button, Popup, Toggle
from explorer.view.controls.choices import Count
from explorer.view.controls.control import Control
from explorer.view.controls.slider import Slider
from explorer.view.dial import (
    Dial,
    against_choice,
    by_degree,
    check_tunable,
    error_span,
    is_framed,
    logs,
)
from explorer.view.drawing.axes import Axes, View
from explorer.view.drawing.marks import Caption, Dots, Line, Mark, Side
from explorer.view.drawing.numbers import number
from explorer.view.held_out_errors import (
    ERRORS_AGAINST,
    SPLIT_BY_LAMBDA,
    TEST_REVEALED,
    split_by_degree,
)
from explorer.view.invitation import invitation
from explorer.view.layer import Computation
from explorer.view.panel import Panel
from explorer.view.point_sets import hold_out
from explorer.view.points import ROLE_STYLES
from explorer.view.recommendations import recommendation

_NAMES = {"train": phrase("training"), "validation": phrase("validation"), "test": phrase("test")}
_HERE = Computation(
    phrase("Scoring the fit"),
    lambda scene, _: fit_inputs(scene),
    lambda analysis, _: split_errors_here(analysis),
)
_LEAST_POINTS = 3


class ErrorsPanel(Panel):
    description = phrase(
        "The error on the training points and on held-out ones. Click or drag to set the model."
    )

    def controls(self) -> list[Control]:
        split = Button(
            "hold_out_button",
            phrase("Hold out points"),
            phrase("Keep 25% of the points for validation and 15% for the test."),
            self._hold_out,
        )
        reveal = Toggle(
            TEST_REVEALED.key,
            phrase("Reveal test"),
            phrase("Show the test error. Choose the model first, or it is no longer a fair test."),
            self.option(TEST_REVEALED),
        )
        tip = phrase("How many points are held out, and which.")
        return [
            split.shown_when(lambda: not self._is_split()),
            against_choice(self, ERRORS_AGAINST).shown_when(self._is_split),
            Popup("split_button", phrase("Split…"), tip, self._split_controls()),
            reveal.shown_when(self._is_split),
        ]

    def axes(self) -> Axes:
        if not self._is_split() or (curves := self._curves()) is None:
            return Axes()
        shown = self._shown(curves)
        judge = shown.get("validation", shown["train"])
        heights = error_span(judge, *shown.values())
        return self._dial(curves).axes(heights, tr("mean squared error"))

    def marks(self, view: View) -> Iterator[Mark]:
        if not self._is_split():
            if len(self.scene.data) < _LEAST_POINTS:
                raise InputError(tr("Holding points out needs at least 3 of them."))
            why = tr("Every point trains the model, so none is left to judge it fairly.")
            yield from invitation(view, why, tr("Hold out some points"), self._hold_out)
            return
        curves, here = self._curves(), self.latest(_HERE)
        if curves is None or not is_framed(view):
            return
        dial = self._dial(curves)
        yield from dial.handle(view)
        shown = self._shown(curves)
        for role, errors in shown.items():
            (_, ink, shape), y = ROLE_STYLES[ROLES.index(role)], logs(errors)
            yield Line(
                role, dial.x, y, ink, width=2.4, dash="dashed" if role == "test" else "solid"
            )
            if dial.degrees:
                yield Dots(role, dial.x, y, ink, size=6, shape=shape)
            if here and role in here:
                yield Dots(f"{role} now", dial.here, logs(here[role]), ink, size=11, shape=shape)
            # Of two held-out curves, the lower is named underneath.
            lower = any(errors[-1] < other[-1] for key, other in shown.items() if key != "train")
            yield dial.curve_label(tr(_NAMES[role]), y, view, ink, below=role == "train" or lower)
        if curves.best is not None:
            best = float(curves.settings[curves.best])
            at = dial.spot(curves.best, curves.mse["validation"], view)
            text = tr("best: {}").format(dial.name(best))
            across, up = (view.em * size for size in view.pixel)
            # Above the trough, towards the flexible end, the name is clear of the curves.
            side: Side = "right" if dial.degrees else "left"
            beside = (at[0] + (-across if dial.degrees else across), at[1] + 1.7 * up)
            named_at = beside if view.holds(*beside) else None
            yield from recommendation("best", text, at, lambda: dial.apply(best), side, named_at)
        if here and here.keys() == curves.mse.keys():
            yield Caption(self._caption(dial, curves, here))

    def _is_split(self) -> bool:
        return self.analysis.problem.n < len(self.scene.data)

    def _hold_out(self) -> None:
        hold_out(self.controller)

    def _curves(self) -> SplitErrors | None:
        degrees = by_degree(self, ERRORS_AGAINST)
        check_tunable(self, degrees)
        return self.latest(split_by_degree(self) if degrees else SPLIT_BY_LAMBDA)

    def _dial(self, curves: SplitErrors) -> Dial:
        return Dial(self, by_degree(self, ERRORS_AGAINST), curves.settings)

    def _shown(self, curves: SplitErrors) -> dict[Role, Vector]:
        """Nothing that is drawn or framed may come from the test set until it is revealed."""
        revealed = self.display[TEST_REVEALED]
        return {role: mse for role, mse in curves.mse.items() if revealed or role != "test"}

    def _caption(self, dial: Dial, curves: SplitErrors, here: dict[Role, float]) -> str:
        problem = self.analysis.problem
        figures = {role: number(judged_mse(error, problem)) for role, error in here.items()}
        if self.display[TEST_REVEALED]:
            if "test" not in here:
                return tr("There are no test points. Raise the test share under Split.")
            text = tr("Test error {test}, training {train}. Tune on it and it stops being a test.")
        elif curves.best is None:
            return tr("There are no validation points. Raise the validation share under Split.")
        elif _is_close(here["validation"], curves.mse["validation"]):
            text = tr("Training {train}, validation {validation}: about as low as validation gets.")
        elif (dial.value < curves.settings[curves.best]) == dial.degrees:
            text = tr("Training {train}, validation {validation}. A more flexible fit does better.")
        else:
            text = tr("Training {train}, validation {validation}. A simpler fit does better.")
        return text.format(**figures)

    def _split_controls(self) -> list[Control]:
        def share(role: Role, label: str, tip: str, most: float) -> Control:
            value = self.setting(
                lambda scene: 100.0 * getattr(scene.split, role),
                lambda percent: validation_edits.set_share(role, percent / 100),
            )
            name = f"{role}_share_slider"
            return Slider(name, label, tip, value, (0, most), self.controller, whole=True)

        apply = self.controller.apply
        return [
            share(
                "validation",
                phrase("Validation %"),
                phrase("The share of the points that is kept for choosing the model."),
                55,
            ),
            share(
                "test",
                phrase("Test %"),
                phrase("The share of the points that is kept for judging the final choice."),
                40,
            ),
            Count(
                "split_seed_spin",
                phrase("Seed"),
                phrase("The same seed always holds out the same points."),
                self.setting(lambda s: s.split.seed % 2**31, validation_edits.set_split_seed),
                (0, 2**31 - 1),
            ),
            Button(
                "shuffle_split_button",
                phrase("Shuffle"),
                phrase("Hold out other points, in the same shares."),
                lambda: apply(validation_edits.set_split_seed(self.scene.split.seed + 1)),
            ),
            Button(
                "train_on_all_button",
                phrase("Train on every point"),
                phrase("Put every point back in the training set."),
                lambda: apply(validation_edits.train_on_all()),
            ),
        ]


def _is_close(error: float, curve: Vector) -> bool:
    return bool(error <= 1.1 * curve.min() + rounding_margin(curve))

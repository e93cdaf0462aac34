"""On the contours: a dot that sets the weights, and the trail of descent."""

import math
from collections.abc import Iterator

import numpy as np

from explorer.controller import trial_edits
from explorer.language import tr
from explorer.model.arrays import Matrix
from explorer.model.by_hand import lies_on, on_slice, onto_floor
from explorer.model.descent import Journey, journey_of
from explorer.model.geometry.contours import OFFSET, Slice, loss_slice
from explorer.model.rounding import judged_rss
from explorer.model.scene import Guess
from explorer.model.trial import shown_fit
from explorer.view.controls.control import Control
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import (
    Arrow,
    Backdrop,
    Caption,
    Dots,
    Grip,
    Label,
    Line,
    Mark,
    Place,
)
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink
from explorer.view.hand import by_hand, can_solve, solve_button
from explorer.view.panel import Overlay

_SNAP_PIXELS = 7


class ContourDot(Overlay):
    panel = "contour"
    order = 30

    def controls(self) -> list[Control]:
        def wanted() -> bool:
            return can_solve(self.controller) and not {"fit", "weights"} & {*self.display.visible}

        return [solve_button(self.controller, "contour_solve_button").shown_when(wanted)]

    def marks(self, view: View) -> Iterator[Mark]:
        if not self.analysis.problem.n:
            return
        if self.scene.descent or "descent" in self.display.panels:
            yield from self._descent(loss_slice(self.analysis), view)
        elif by_hand(self) or "valley" in self.display.visible:
            yield from self._guess(loss_slice(self.analysis), view)

    def _guess(self, cut: Slice, view: View) -> Iterator[Mark]:
        fit = shown_fit(self.analysis)
        ((x, y),) = _on_screen(cut, cut.place(fit)[None]).tolist()

        def drag(_: int, to: Place) -> None:
            self.controller.apply(trial_edits.set_guess(_guess_at(cut, to, view)))

        yield Grip("guess", x, y, drag=drag)
        if fit.solved:
            yield Dots("guess handle", x, y, Ink.GUESS, size=21, shape="diamond", hollow=True)
        elif len(cut.parameters) == 2 and not lies_on(cut, fit):
            yield Dots("guess", x, y, Ink.GUESS, size=14, shape="diamond", hollow=True)
            yield Label("guess", tr("shadow of your fit"), (x, y), Ink.GUESS, side="above")
            yield Caption(tr("Your fit is off this slice. Drag its shadow to bring it on."))
        elif len(cut.parameters) == 2:
            if len(cut.d):
                across, up = cut.ellipses(cut.height(np.array([[x, y]])), view.extent)
                yield Line("your contour", across, up, Ink.GUESS, width=1.4, strength=0.7)
            yield Dots("guess", x, y, Ink.GUESS, size=14, shape="diamond")
            text = tr("yours: RSS {}").format(number(judged_rss(fit.rss, fit.problem), 4))
            yield Label("guess", text, (x, y), Ink.GUESS, side="above", bold=True)

    def _descent(self, cut: Slice, view: View) -> Iterator[Mark]:
        start, journey = trial_edits.pending_descent(self.analysis).start, journey_of(self.analysis)
        axes = list(cut.parameters)
        first = journey.places[0] if journey else np.array([*start.weights, start.offset])
        ((x, y),) = _on_screen(cut, first[None, axes]).tolist()

        def move(to: Place) -> None:
            self.controller.apply(trial_edits.set_start(_guess_at(cut, to, view)))

        def restart(at: Place) -> None:
            self.controller.apply(trial_edits.restart(_guess_at(cut, at, view)))

        yield Dots("start", x, y, Ink.GUESS, size=15, shape="diamond", hollow=True)
        yield Label("start", tr("start"), (x, y), Ink.GUESS, side="below")
        yield Grip("start", x, y, drag=lambda _, to: move(to))
        yield Backdrop("start here", click=restart)
        if journey is None:
            yield Caption(tr("Click anywhere, or drag the start, to choose where descent begins."))
            return
        across, up = _on_screen(cut, journey.places[:, axes]).T
        yield Line("descent trail", across, up, Ink.GUESS, width=1.6)
        yield Dots("descent steps", across[1:40], up[1:40], Ink.GUESS, size=5)
        if len(axes) == 2:
            yield Dots("descent", across[-1], up[-1], Ink.GUESS, size=13, shape="diamond")
        yield from self._gradient(cut, journey, (float(across[-1]), float(up[-1])), view)
        if cut.holds_others:
            text = tr("All {count} weights move, so the trail is only a shadow on this slice.")
            yield Caption(text.format(count=self.scene.weight_count))
        elif len(axes) == 2 and not self.scene.penalty.strength:
            yield Caption(
                tr("The gradient crosses the contour squarely. Each step goes against it.")
            )

    def _gradient(self, cut: Slice, journey: Journey, at: Place, view: View) -> Iterator[Mark]:
        """In its true direction, and as long as the step that it causes where that can be seen."""
        gradient = np.append(journey.gradient[list(cut.parameters)], 0.0)[:2]
        if journey.arrived or not (gradient.any() and view.holds(*at) and self.scene.descent):
            return
        size = math.hypot(*gradient)
        step = size * journey.run.bowl.step_size(self.scene.descent.rate) / view.pixel[0]
        length = min(max(step, 2.5 * view.em), 5 * view.em) * view.pixel[0]
        x, y = (at + gradient / size * length).tolist()
        penalty = self.scene.penalty
        name = "−2Xᵀe" if OFFSET in cut.parameters else "−2Zᵀe"
        if penalty.strength and penalty.alpha < 1:
            name += " + 2λ(1 − α)w" if penalty.alpha else " + 2λw"
        yield Arrow("gradient", at, (x, y), Ink.TEXT, width=2)
        yield Label("gradient", name, (x, y), Ink.TEXT, side="right" if x > at[0] else "left")


def _on_screen(cut: Slice, places: Matrix) -> Matrix:
    """With one parameter, the picture is of the RSS against it."""
    return places if len(cut.parameters) == 2 else np.column_stack([places, cut.rss(places)])


def _guess_at(cut: Slice, at: Place, view: View) -> Guess:
    """It snaps to the floor of a valley, which a hand could never follow exactly."""
    place = np.array(at[: len(cut.parameters)])
    if len(place) == 2 and len(cut.d) == 1:
        floor = onto_floor(cut, place)
        if math.dist(floor, place) < _SNAP_PIXELS * view.pixel[0]:
            place = floor
    return on_slice(cut, place)

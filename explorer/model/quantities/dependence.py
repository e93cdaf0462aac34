"""The valley that dependent columns make. All of these are undefined where there is none."""

from collections.abc import Callable

from explorer.language import phrase
from explorer.model.analysis import Analysis
from explorer.model.display import Display, Option
from explorer.model.fit import Fit
from explorer.model.quantities import Quantity
from explorer.model.valley import Valley, jiggled, throws, typical_size, valley_of

JIGGLE_SIZE = Option("valley.jiggle_size", 0.05, bounds=(0.001, 0.5))
JIGGLE_SEED = Option("valley.jiggle_seed", 0, bounds=(0, 9999))


def _least_norm(analysis: Analysis, _: Display) -> float | None:
    valley = valley_of(analysis)
    return valley.least_norm if valley else None


def _throw(about: str, fit_in: Callable[[Valley], Fit]) -> Quantity:
    def measure(analysis: Analysis, display: Display) -> float | None:
        if (valley := valley_of(analysis)) is None:
            return None
        x, moved = jiggled(analysis, display[JIGGLE_SIZE], display[JIGGLE_SEED])
        return typical_size(throws(fit_in(valley), x, moved))

    return Quantity(about, measure)


QUANTITIES = {
    "least_norm": Quantity(phrase("The least ‖w‖ that gives the same predictions"), _least_norm),
    "throw": _throw(phrase("How far jiggling x moves ŷ"), lambda valley: valley.fit),
    "least_norm_throw": _throw(
        phrase("How far jiggling x moves ŷ at the least norm"), lambda valley: valley.at(0.0)
    ),
}

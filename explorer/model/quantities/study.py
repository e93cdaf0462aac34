"""The simulated association study that a display asks for, and what its two scans find.

The association package is imported only when it is used, since scipy.special is slow to load.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from explorer.language import phrase
from explorer.model.analysis import Analysis
from explorer.model.display import Display, Option
from explorer.model.quantities import Quantity

if TYPE_CHECKING:
    from explorer.model.association.simulation import Simulation
    from explorer.model.association.study import Findings, Study

_BOUNDS = {
    "people": (30, 1_500),
    "markers": (200, 20_000),
    "populations": (1, 5),
    "drift": (0.0, 0.2),
    "gap": (0.0, 5.0),
    "causal": (0, 20),
    "seed": (0, 999_999),
}


@cache
def study_option(setting: str) -> Option[Any]:
    from explorer.model.association.simulation import Simulation

    return Option(f"study.{setting}", getattr(Simulation(), setting), bounds=_BOUNDS[setting])


def simulation_of(display: Display) -> "Simulation":
    from explorer.model.association.simulation import Simulation

    return Simulation(**{setting: display[study_option(setting)] for setting in _BOUNDS})


@lru_cache(maxsize=1)
def _study(settings: "Simulation") -> "Study":
    from explorer.model.association.study import run_study

    return run_study(settings)


def _of_study(
    about: str, read: Callable[..., float | None], argument: type[str] | None = None
) -> Quantity:
    def measure(_: Analysis, display: Display, *arguments: str) -> float | None:
        return read(_study(simulation_of(display)), *arguments)

    return Quantity(about, measure, argument, lambda _, display: simulation_of(display))


def _of_scan(about: str, read: "Callable[[Findings], float | None]") -> Quantity:
    def of_named(study: "Study", scan: str) -> float | None:
        found = {"naive": study.naive, "mixed": study.mixed}.get(scan)
        return read(found) if found else None

    return _of_study(about, of_named, str)


QUANTITIES = {
    "study": Quantity(
        phrase("A setting of the simulated study, such as people or markers"),
        lambda _, display, name: display[study_option(name)] if name in _BOUNDS else None,
        str,
    ),
    "related_within": _of_study(
        phrase("The mean relatedness within a population"), lambda study: study.within
    ),
    "related_between": _of_study(
        phrase("The mean relatedness between populations"), lambda study: study.between
    ),
    "recovered": _of_study(
        phrase("The share of people whom two components place with their own population"),
        lambda study: study.recovered,
    ),
    "true_hits": _of_scan(
        phrase("How many causal markers a scan finds: naive or mixed"),
        lambda found: int(found.true_hits.sum()),
    ),
    "false_hits": _of_scan(
        phrase("How many false hits a scan has: naive or mixed"),
        lambda found: int(found.false_hits.sum()),
    ),
    "inflation": _of_scan(
        phrase("The inflation factor of a scan: naive or mixed"), lambda found: found.inflation
    ),
}

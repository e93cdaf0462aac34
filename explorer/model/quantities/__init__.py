"""Named numbers that a lesson can quote or test.

Each module of this package may have a table `QUANTITIES`, so adding a topic is adding a file.
"""

import importlib
import math
import pkgutil
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.problem import Problem
from explorer.model.scene import Scene

REFERENCE = r"[a-z][a-z0-9_]{0,40}(?:\[[A-Za-z0-9_.-]{1,40}\])?"
"""How a quantity is written: `rss`, or with an argument, `weight[2]`."""


@dataclass(frozen=True)
class Quantity:
    """`measure` takes the Analysis, the Display and the argument, if there is one.

    Where the number is undefined it returns None or raises InputError.
    """

    about: str
    """A phrase, for the lesson editor."""
    measure: Callable[..., float | None]
    argument: type[int] | type[str] | None = None
    inputs: Callable[[Scene, Display], object] | None = None
    """Marks one that can outlast a frame. It is measured on a thread, again when this changes."""
    judged: Callable[[float, Problem], float] | None = None
    """For one that an exact fit leaves as rounding error: its rule from `rounding`."""


@cache
def quantities() -> Mapping[str, Quantity]:
    found: dict[str, Quantity] = {}
    for module in pkgutil.iter_modules(__path__, f"{__name__}."):
        table = getattr(importlib.import_module(module.name), "QUANTITIES", {})
        if twice := found.keys() & table.keys():
            raise ValueError(f"{module.name} defines {sorted(twice)} a second time")
        found |= table
    return found


def resolve(reference: str) -> tuple[Quantity, tuple[int | str, ...]]:
    """The quantity that is meant, and its arguments."""
    name, _, argument = reference.removesuffix("]").partition("[")
    quantity = quantities().get(name) if re.fullmatch(REFERENCE, reference) else None
    if quantity is None:
        raise InputError(tr("There is no quantity called “{name}”.").format(name=name[:60]))
    if quantity.argument is None and argument:
        raise InputError(tr("The quantity “{name}” takes nothing in brackets.").format(name=name))
    if quantity.argument is int and not argument.isdigit():
        message = tr("The quantity “{name}” needs a whole number in brackets, as in {name}[1].")
        raise InputError(message.format(name=name))
    if quantity.argument is str and not argument:
        raise InputError(tr("The quantity “{name}” needs a name in brackets.").format(name=name))
    return quantity, (quantity.argument(argument),) if quantity.argument else ()


def measure(reference: str, analysis: Analysis, display: Display) -> float | None:
    """None where it is undefined, as the third weight is when there are two."""
    quantity, arguments = resolve(reference)
    try:
        value = quantity.measure(analysis, display, *arguments)
    except InputError:
        return None
    if value is None or math.isnan(value):
        return None
    return quantity.judged(float(value), analysis.problem) if quantity.judged else float(value)

"""Comparisons of quantities, such as `zeros == 2` or `rss < 1.05 * best_rss`."""

import math
import operator
import re
from collections.abc import Mapping
from dataclasses import dataclass

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.quantities import REFERENCE, resolve

_ORDERS = {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt}
_SIZE = r"(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,2})?"
_CONDITION = re.compile(
    rf"(?P<left>{REFERENCE}) ?(?P<relation><=|>=|==|!=|<|>) ?"
    rf"(?:(?:(?P<factor>-?{_SIZE}) ?\* ?)?(?P<right>{REFERENCE})|(?P<number>-?{_SIZE}))"
    rf"(?: ?(?:\+-|±) ?(?P<slack>{_SIZE}))?",
    re.ASCII,
)


@dataclass(frozen=True)
class Condition:
    """`left` against `factor` times `right`, or against `factor` alone."""

    left: str
    relation: str
    factor: float
    right: str | None = None
    slack: float = 0.0

    @property
    def references(self) -> tuple[str, ...]:
        return (self.left, self.right) if self.right else (self.left,)

    def holds(self, values: Mapping[str, float | None]) -> bool:
        """Nothing is true of a quantity that is undefined or not yet known."""
        left, right = values.get(self.left), values.get(self.right) if self.right else 1.0
        if left is None or right is None:
            return False
        right *= self.factor
        if self.relation in _ORDERS:
            return bool(_ORDERS[self.relation](left, right))
        # The tolerance is relative, so only an exact zero equals 0.
        equal = math.isclose(left, right, rel_tol=1e-9, abs_tol=self.slack)
        return equal == (self.relation == "==")


def parse_condition(text: str) -> Condition:
    found = _CONDITION.fullmatch(" ".join(text[:200].split()))
    if found is None or (found["slack"] and found["relation"] in _ORDERS):
        message = tr("“{text}” is not a comparison such as “zeros == 2” or “rss < 1.1 * best_rss”.")
        raise InputError(message.format(text=text[:80]))
    factor, slack = float(found["number"] or found["factor"] or 1), float(found["slack"] or 0)
    condition = Condition(found["left"], found["relation"], factor, found["right"], slack)
    for reference in condition.references:
        resolve(reference)
    return condition

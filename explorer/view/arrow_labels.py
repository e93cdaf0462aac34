"""Keeps a short label clear of arrows that start at the origin."""

from functools import lru_cache

import numpy as np

from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Place, Side

# In ems from its anchor, for a label such as "y(A)".
_LABEL_CENTRES = {"right": (1.5, 0), "left": (-1.5, 0), "below": (0, -1.15), "above": (0, 1.15)}
_LABEL_REACH = (1.1, 0.7)


def clear_side(at: Place, tips: list[Place], view: View) -> Side:
    """Where a short label at `at` is least crossed by the arrows from the origin to `tips`."""
    quarter_em = view.em * view.pixel[0] / 4
    return _least_crossed(*((x // quarter_em / 4, y // quarter_em / 4) for x, y in (at, *tips)))


@lru_cache(maxsize=256)
def _least_crossed(at: Place, *tips: Place) -> Side:
    """In ems, rounded so that the answer is nearly always known from the last frame."""
    ems = np.linspace(0, 1, 60)[:, None, None] * np.array(tips) - at
    outward: Side = "right" if at[0] > 0 else "left"
    sides: tuple[Side, ...] = (outward, "below", "above")
    crossings = [(abs(ems - _LABEL_CENTRES[s]) < _LABEL_REACH).all(axis=-1).sum() for s in sides]
    return sides[int(np.argmin(crossings))]

"""Marks for a setting that held-out error recommends: the same in every panel, a click to apply."""

from collections.abc import Callable, Iterator
from typing import Literal

from explorer.view.drawing.marks import Dots, Grip, Label, Mark, Place, Side
from explorer.view.drawing.theme import Ink

Kind = Literal["best", "one standard error"]


def recommendation(
    kind: Kind,
    text: str,
    at: Place,
    apply: Callable[[], object],
    side: Side = "below",
    named_at: Place | None = None,
) -> Iterator[Mark]:
    """`named_at` puts the text somewhere other than beside the diamond."""
    if kind == "best":
        yield Dots(kind, *at, Ink.TEXT, size=13, shape="diamond")
    else:
        yield Dots(kind, *at, Ink.TEXT, size=15, shape="diamond", hollow=True)
    # Spaces keep the words clear of the diamond, which is wider than a point.
    padded = {"right": f"  {text}", "left": f"{text}  "}.get(side, f" {text} ")
    yield Label(kind, text if named_at else padded, named_at or at, Ink.TEXT, side=side)
    yield Grip(kind, *at, click=lambda _: apply())

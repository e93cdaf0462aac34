"""What weights and fits are called and coloured, the same in every panel."""

from explorer.model.bases.kind import subscript
from explorer.model.design import Design
from explorer.model.fit import Fit
from explorer.model.geometry.contours import OFFSET
from explorer.view.drawing.theme import Colour, Ink

POINT_LETTERS = "ABC"


def weight_number(design: Design, index: int) -> int:
    """Weights count from 1, so that w₂ goes with x² whether or not a w₀ comes before."""
    return index + (design.intercept != "penalized")


def weight_name(design: Design, index: int) -> str:
    if index == OFFSET:
        return "b"
    return f"w{subscript(weight_number(design, index))} ({design.labels[index]})"


def weight_colour(design: Design, index: int) -> Colour:
    return Ink.MUTED if index == OFFSET else weight_number(design, index) - 1


def fit_colour(fit: Fit) -> Colour:
    return Ink.FIT if fit.solved else Ink.GUESS

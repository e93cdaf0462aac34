"""How a picture of any size in pixels is laid out, so that more pixels only make it sharper."""

import math
from dataclasses import dataclass

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.limits import check_picture_size

Size = tuple[int, int]

# The roomiest and the tightest that a picture is laid out at.
_ONE_PANEL = ((800, 500), (560, 380))
_SEVERAL = ((1280, 800), (960, 600))
_MOST_OBLONG = 5


@dataclass(frozen=True)
class Page:
    pixels: Size
    width: int
    height: int
    """The size that is laid out, in the units of a window."""

    @classmethod
    def of(cls, pixels: Size, panels: int) -> "Page":
        check_size(pixels)
        roomy, tight = _ONE_PANEL if panels == 1 else _SEVERAL
        # A sliver is left empty at its ends.
        width, height = (min(side, _MOST_OBLONG * min(pixels)) for side in pixels)
        # A small picture gives up room before it gives up the size of its text.
        scale = max(
            math.sqrt(width * height / math.prod(roomy)),
            min(1.0, math.sqrt(width * height / math.prod(tight))),
        )
        scale = min(scale, width / (0.8 * tight[0]), height / (0.8 * tight[1]))
        return cls(pixels, round(width / scale), round(height / scale))

    @property
    def scale(self) -> float:
        return min(self.pixels[0] / self.width, self.pixels[1] / self.height)

    @property
    def corner(self) -> tuple[int, int]:
        """Where the layout starts, in pixels."""
        across, down = self.pixels
        return (
            round((across - self.scale * self.width) / 2),
            round((down - self.scale * self.height) / 2),
        )


def check_size(pixels: Size) -> None:
    if min(pixels) < 1:
        raise InputError(tr("A picture must be at least one pixel wide and one high."))
    check_picture_size(*pixels)

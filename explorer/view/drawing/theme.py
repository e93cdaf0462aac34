"""What each colour means, and how large things are drawn."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QFontMetricsF

from explorer.language import phrase

FONT_FAMILY = "Inter"
BODY_PIXELS = 13


class Ink(Enum):
    GROUND = auto()
    CHROME = auto()
    GRID = auto()
    FAINT = auto()
    MUTED = auto()
    TEXT = auto()
    DATA = auto()
    FIT = auto()
    RESIDUAL = auto()
    PENALTY = auto()
    TRUTH = auto()
    GUESS = auto()
    """Weights set by hand or by descent."""
    VALIDATION = auto()
    TEST = auto()
    HIGHLIGHT = auto()

    # Enum's own is written in Python, and every pen and label is looked up by its ink.
    __hash__ = object.__hash__


Colour = Ink | int
"""An Ink, or the index of a weight."""


@dataclass(frozen=True)
class Palette:
    title: str
    inks: str
    """One colour for each Ink, in order."""
    weights: str


# Hues follow Okabe and Ito's colour-blind-safe set; the weights' follow Paul Tol's muted scheme.
PALETTES = {
    "light": Palette(
        phrase("Light"),
        "ffffff f4f5f7 eceef1 aab1bb 5d6673 1c232e 27303d 0b6bc2 d55e00 00876a b07c00 b8378f "
        "7a4fd0 8a5a2b ffc933",
        "332288 c2566b 2b9488 8a8a22 aa4499 4a8fc0 882255 117733 9c6b30 66708a",
    ),
    "dark": Palette(
        phrase("Dark"),
        "161a21 20252e 272d37 5c6675 a3adbb eef1f5 e3e8ef 5ab0ff ff9552 35d0a5 f0c040 f080c8 "
        "b79bff d9a877 ffd75e",
        "a79bff f08fa0 62d0c2 cfcf5e e08ad2 88ccee e0709f 5fc47f d9a566 aab4cc",
    ),
    "contrast": Palette(
        phrase("High contrast"),
        "ffffff ffffff d5d5d5 666666 1a1a1a 000000 000000 0040c0 ad3900 005c45 755000 96006a "
        "5218b8 5e3510 ffc400",
        "24147a a02a44 00665c 5c5c00 86207a 15598c 660033 005a1e 73440a 3b4560",
    ),
}


class Theme(NamedTuple):
    """A tuple, since it keys every cache of pens and text, and tuples hash quickly."""

    palette: str = "light"
    text_scale: float = 1.0
    mark_scale: float = 1.0
    """Multiplies line widths and point sizes."""
    motion: bool = True

    @property
    def em(self) -> int:
        """The height of body text in pixels, and the unit of all spacing."""
        return round(BODY_PIXELS * self.text_scale)

    def colour(self, colour: Colour, strength: float = 1.0) -> QColor:
        """An opaque colour. Below full strength it is mixed with the ground."""
        return _colour(self.palette, colour, round(strength, 2))

    def wash(self, colour: Colour, opacity: float) -> QColor:
        return _wash(self.palette, colour, opacity)

    def font(self, size: float = 1.0, bold: bool = False) -> QFont:
        return _font(max(1, round(self.em * size)), bold)[0]

    def metrics(self, size: float = 1.0, bold: bool = False) -> QFontMetricsF:
        return _font(max(1, round(self.em * size)), bold)[1]


@lru_cache(maxsize=4096)
def _colour(name: str, colour: Colour, strength: float) -> QColor:
    inks, weights = PALETTES[name].inks.split(), PALETTES[name].weights.split()
    code = inks[colour.value - 1] if isinstance(colour, Ink) else weights[colour % len(weights)]
    channels = zip(bytes.fromhex(code), bytes.fromhex(inks[0]), strict=True)
    return QColor(*(round(ground + (ink - ground) * strength) for ink, ground in channels))


@lru_cache(maxsize=256)
def _wash(name: str, colour: Colour, opacity: float) -> QColor:
    wash = QColor(_colour(name, colour, 1.0))
    wash.setAlphaF(opacity)
    return wash


@lru_cache(maxsize=256)
def _font(pixels: int, bold: bool) -> tuple[QFont, QFontMetricsF]:
    font = QFont(FONT_FAMILY)
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    # Unhinted text is as wide in an export as on screen.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Coloured fringes suit one screen's pixels, not a projector or a picture file.
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font, QFontMetricsF(font)

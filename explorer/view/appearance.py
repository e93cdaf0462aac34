"""How the user wants things to look, and the theme that this gives in a window of some size."""

from dataclasses import dataclass
from typing import Self

from explorer.view.drawing.theme import BODY_PIXELS, PALETTES, Theme
from explorer.view.preferences import preferences

TEXT_SIZES = (85, 100, 115, 130, 150, 175, 200, 250, 300)
"""In per cent."""
# The width and height of a window in ems: when presenting, and the least that four panels need.
_PRESENTING_EMS = (63, 48)
_LEAST_EMS = (58, 43)


@dataclass(frozen=True)
class Appearance:
    palette: str = "light"
    text_size: int = 100
    motion: bool = True

    @classmethod
    def remembered(cls) -> Self:
        """The file can be edited by hand, so a value that makes no sense is ignored."""
        kept = preferences()
        palette, size = str(kept.value("theme")), str(kept.value("text_size"))
        return cls(
            palette if palette in PALETTES else cls.palette,
            int(size) if size in map(str, TEXT_SIZES) else cls.text_size,
            str(kept.value("motion")).lower() != "false",
        )

    def remember(self) -> None:
        kept = preferences()
        kept.setValue("theme", self.palette)
        kept.setValue("text_size", self.text_size)
        kept.setValue("motion", self.motion)

    def theme(self, width: int, height: int, presenting: bool) -> Theme:
        """Text grows no further than the window has room for, so that nothing clips."""

        def em_to_fit(ems: tuple[int, int]) -> int:
            return max(BODY_PIXELS, min(width // ems[0], height // ems[1]))

        usual = em_to_fit(_PRESENTING_EMS) if presenting else BODY_PIXELS
        scale = min(round(usual * self.text_size / 100), em_to_fit(_LEAST_EMS)) / BODY_PIXELS
        return Theme(self.palette, scale, scale * (1.15 if presenting else 1.0), self.motion)

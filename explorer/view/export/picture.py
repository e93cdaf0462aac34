"""A layout or one panel with its titles and captions, ready for any paint device."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPaintDevice, QPainter

from explorer.controller.controller import Controller
from explorer.language import tr
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.view.board import known_panels
from explorer.view.chrome import load_fonts
from explorer.view.drawing.painter import paint_live, paint_still
from explorer.view.drawing.sheet import Sheet
from explorer.view.drawing.theme import Ink, Theme
from explorer.view.export.heading import heading_height, paint_heading, paint_line_of_text
from explorer.view.export.page import Page, Size
from explorer.view.layouts import cells
from explorer.view.options import HINTS, PICKING
from explorer.view.panels import PANELS, make_panel

_TITLE_HEIGHT = 2.2
_ASIDE_SHARE = 0.29
Aside = Callable[[QPainter, QRect, Theme], None]
"""Paints words, such as a lesson's, into a box beside the panels."""


@dataclass(frozen=True)
class _Part:
    title: str
    box: QRect
    sheet: Sheet


class Picture:
    """It has a controller of its own, so the window's work neither moves it nor is moved by it."""

    def __init__(
        self,
        analysis: Analysis,
        display: Display,
        pixels: Size,
        theme: Theme,
        panel: str | None = None,
        aside: Aside | None = None,
    ) -> None:
        load_fonts()
        self.theme = theme
        self.names = (panel,) if panel else known_panels(display)
        self.page = page = Page.of(pixels, len(self.names) + bool(aside))
        self._aside = aside
        self._aside_box, self._board = _divided(page, _ASIDE_SHARE if aside else 0.0)
        display = display.with_option(HINTS, False).with_option(PICKING, 0)
        self._shown = replace(display, panels=self.names, maximised=None)
        self.controller = Controller(analysis.scene, display)
        # Stages that the window has already computed are lent, not computed again.
        self.controller.newest = Analysis(analysis.scene, analysis)
        self._panels = [make_panel(name, self.controller) for name in self.names]
        # Background work is kept only while each frame asks for it.
        self.controller.changed.connect(self._parts)
        self.controller.redraw()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.controller.close()
        self.controller.deleteLater()

    def ready(self) -> bool:
        """Start any background work that the picture needs, and say if it can be painted now."""
        self.controller.draw_if_due()
        return not self.controller.background.busy

    def paint(self, device: QPaintDevice, zoom: float = 1.0) -> None:
        """This waits for whatever is not ready. `zoom` shrinks the picture to a preview."""
        controller, theme, page = self.controller, self.theme, self.page
        with controller.background.blocking():
            if controller.outdated:
                controller.draw_now()
            parts = self._parts()
            with QPainter(device) as painter:
                painter.scale(zoom, zoom)
                # A PDF's page is rounded to whole points.
                bleed = QRect(0, 0, *page.pixels).adjusted(0, 0, 2, 2)
                painter.fillRect(bleed, theme.colour(Ink.GROUND))
                painter.translate(*page.corner)
                painter.scale(page.scale, page.scale)
                if self._aside:
                    self._aside(painter, self._aside_box, theme)
                painter.translate(self._board.topLeft())
                width = self._board.width()
                paint_heading(painter, controller.newest, self._shown, width, theme)
                for part in parts:
                    self._paint_part(painter, part)

    def _parts(self) -> list[_Part]:
        if self.controller.outdated:
            return []
        theme, board = self.theme, self._board
        top = heading_height(self._shown, board.width(), theme)
        width, height = board.width() - 4, board.height() - top - 4
        boxes = [
            QRect(
                2 + round(left * width),
                top + round(upper * height),
                round((right - left) * width),
                round((lower - upper) * height),
            )
            for left, upper, right, lower in cells(self.names, wide=width > 1.2 * height)
        ]
        title = round(_TITLE_HEIGHT * theme.em)
        return [
            _Part(
                tr(PANELS[panel.name].title),
                box,
                panel.sheet((box.width(), box.height() - title), theme),
            )
            for panel, box in zip(self._panels, boxes, strict=True)
        ]

    def _paint_part(self, painter: QPainter, part: _Part) -> None:
        em, sheet = self.theme.em, part.sheet
        above = part.box.height() - sheet.height
        painter.save()
        painter.translate(part.box.topLeft())
        title = QRectF(em, 0.2 * em, sheet.width - 2 * em, above)
        paint_line_of_text(painter, self.theme, part.title, title, size=1.12, bold=True)
        painter.translate(0, above)
        # No clip here: Qt's SVG writer does not restore one after the plot's own.
        paint_still(painter, sheet)
        paint_live(painter, sheet)
        painter.restore()


def _divided(page: Page, share: float) -> tuple[QRect, QRect]:
    """A share of the longer side for the aside, and the rest for the panels."""
    whole = QRect(0, 0, page.width, page.height)
    if page.width >= page.height:
        width = round(share * page.width)
        return QRect(0, 0, width, page.height), whole.adjusted(width, 0, 0, 0)
    height = round(share * page.height)
    return QRect(0, 0, page.width, height), whole.adjusted(0, height, 0, 0)

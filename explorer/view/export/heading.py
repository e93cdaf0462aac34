"""The top of a picture: what the controls would say, then the window's summary."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from explorer.language import tr
from explorer.model.analysis import Analysis
from explorer.model.bases import BASES
from explorer.model.display import Display
from explorer.model.penalties import PENALTIES
from explorer.model.scene import Scene
from explorer.view.drawing.lettering import elided
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Colour, Ink, Theme
from explorer.view.summary import shows_the_fit, summary_cells, summary_height

_MARGIN = 1.15
_BAND = 2.2
_PENALTY_EMS = {"none": 6, "elastic-net": 19}


def heading_height(display: Display, width: int, theme: Theme) -> int:
    if not shows_the_fit(display):
        return 0
    return round(_BAND * theme.em) + summary_height(width, theme)


def paint_heading(
    painter: QPainter, analysis: Analysis, display: Display, width: int, theme: Theme
) -> None:
    if not shows_the_fit(display):
        return
    em, band, scene = theme.em, round(_BAND * theme.em), analysis.scene
    painter.fillRect(QRectF(0, 0, width, band), theme.colour(Ink.CHROME))
    room = QRectF(_MARGIN * em, 0, width - 2 * _MARGIN * em, band)
    # λ has a place of its own, so that it does not wander in a sweep.
    kept = _PENALTY_EMS.get(scene.penalty.kind, 12) * em
    paint_line_of_text(painter, theme, _model(scene), room.adjusted(0, 0, -kept - em, 0))
    colour = Ink.MUTED if scene.penalty.kind == "none" else Ink.PENALTY
    box = room.adjusted(room.width() - kept, 0, 0, 0)
    paint_line_of_text(painter, theme, _penalty(scene), box, colour, bold=True)
    for cell in summary_cells(analysis, display, width, theme):
        box = QRectF(*cell.box).adjusted(0, band, 1, band)
        paint_line_of_text(painter, theme, cell.text, box, cell.colour, bold=cell.bold)


def paint_line_of_text(
    painter: QPainter,
    theme: Theme,
    text: str,
    box: QRectF,
    colour: Colour = Ink.TEXT,
    *,
    size: float = 1.0,
    bold: bool = False,
) -> None:
    painter.setFont(theme.font(size, bold))
    painter.setPen(theme.colour(colour))
    baseline = round(box.center().y() + theme.metrics(size).capHeight() / 2)
    painter.drawText(QPointF(box.left(), baseline), elided(theme, text, box.width(), size, bold))


def _model(scene: Scene) -> str:
    if scene.data.predictors > 1:
        return tr("{count:,} predictors").format(count=scene.data.predictors)
    basis = tr(BASES[scene.basis.kind].title)
    return tr("{basis}, degree {degree}").format(basis=basis, degree=scene.basis.degree)


def _penalty(scene: Scene) -> str:
    penalty, kind = scene.penalty, PENALTIES[scene.penalty.kind]
    if not kind.has_lambda:
        return tr("No penalty")
    mix = f", α = {number(penalty.l1_ratio)}" if kind.alpha is None else ""
    return f"{tr(kind.title)}{mix}, λ = {number(penalty.lam)}"

"""The few button icons, drawn as strokes in the text colour so that they suit every theme."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap

_Stroke = tuple[tuple[float, float], ...]
_ICONS: dict[str, tuple[_Stroke, ...]] = {
    "options": (
        ((2, 5), (14, 5)),
        ((2, 11), (14, 11)),
        ((10.5, 2.8), (10.5, 7.2)),
        ((5.5, 8.8), (5.5, 13.2)),
    ),
    "frame": (
        ((2, 5.5), (2, 2), (5.5, 2)),
        ((10.5, 2), (14, 2), (14, 5.5)),
        ((14, 10.5), (14, 14), (10.5, 14)),
        ((5.5, 14), (2, 14), (2, 10.5)),
        ((7.6, 8), (8.4, 8)),
    ),
    "maximise": (
        ((9, 2.5), (13.5, 2.5), (13.5, 7)),
        ((2.5, 9), (2.5, 13.5), (7, 13.5)),
        ((3, 13), (13, 3)),
    ),
    "play": (((4.5, 3), (12.5, 8), (4.5, 13), (4.5, 3)),),
}


def icon(name: str, colour: QColor) -> QIcon:
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(4, 4)
        pen = QPen(colour, 1.4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        for stroke in _ICONS[name]:
            painter.drawPolyline([QPointF(*corner) for corner in stroke])
    return QIcon(pixmap)

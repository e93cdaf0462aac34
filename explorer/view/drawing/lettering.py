"""Places text so that it neither overlaps nor clips."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from explorer.model.arrays import Matrix
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Label, Side
from explorer.view.drawing.sheet import CAPTION_SIZE, Sheet
from explorer.view.drawing.strokes import pen
from explorer.view.drawing.theme import Ink, Theme

_AWAY: dict[Side, tuple[int, int]] = {
    "centre": (0, 0),
    "right": (1, 0),
    "left": (-1, 0),
    "above": (0, -1),
    "below": (0, 1),
}
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop


@lru_cache(maxsize=4096)
def text_width(theme: Theme, text: str, size: float = 1.0, bold: bool = False) -> float:
    return theme.metrics(size, bold).horizontalAdvance(text)


def elided(theme: Theme, text: str, width: float, size: float = 1.0, bold: bool = False) -> str:
    """The text on one line, cut short if it is wider than `width`."""
    text = " ".join(text[:500].splitlines())
    if text_width(theme, text, size, bold) <= width:
        return text
    return theme.metrics(size, bold).elidedText(text, Qt.TextElideMode.ElideRight, width)


def caption_size(sheet: Sheet) -> float | None:
    """The largest type in which the caption fits, or None if even the smallest is too large."""
    box = QRectF(*sheet.caption_box)
    for size in (CAPTION_SIZE, 0.88, 0.8):
        if text_width(sheet.theme, sheet.caption, size) <= box.width():
            return size
        needed = sheet.theme.metrics(size).boundingRect(box, _WRAPPED, sheet.caption)
        if needed.height() <= box.height() + 2 and needed.width() <= box.width():
            return size
    return None


def paint_caption(painter: QPainter, sheet: Sheet) -> None:
    box, size, text = QRectF(*sheet.caption_box), caption_size(sheet), sheet.caption
    if size is None:
        size = 0.8
        lines = box.height() // sheet.theme.metrics(size).height()
        text = elided(sheet.theme, text, box.width() * (1 + 0.8 * (lines - 1)), size)
    painter.setFont(sheet.theme.font(size))
    painter.setPen(sheet.theme.colour(Ink.MUTED))
    painter.drawText(box, _WRAPPED | Qt.TextFlag.TextDontClip, text)


def paint_labels(
    painter: QPainter, view: View, theme: Theme, labels: Sequence[Label], dots: Matrix
) -> None:
    for label, text, box in place_labels(view, theme, labels, dots):
        if not label.fixed:
            x, y = view.to_pixels(*label.at)
            if abs(box.center().y() - y) > 0.6 * box.height() and label.stacked:
                painter.setPen(pen(theme, label.colour, 1.0, strength=0.5))
                edge = box.right() + 1 if label.side == "left" else box.left() - 1
                painter.drawLine(QLineF(x, y, edge, box.center().y()))
            painter.fillRect(box.adjusted(-1, 1, 1, -1), theme.wash(Ink.GROUND, 0.72))
        painter.setFont(theme.font(label.size, label.bold))
        painter.setPen(theme.colour(label.colour))
        baseline = box.center().y() + theme.metrics(label.size).capHeight() / 2
        painter.drawText(QPointF(box.left(), baseline), text)


def place_labels(
    view: View, theme: Theme, labels: Sequence[Label], dots: Matrix
) -> Iterator[tuple[Label, str, QRectF]]:
    """Earlier labels choose first. `dots` has a row of x and a row of y, in pixels."""
    room = QRectF(view.left, view.top, view.width, view.height)
    near = room.adjusted(-2, -2, 2, 2)
    taken: list[QRectF] = []
    spread = _spread_out(view, [label for label in labels if label.stacked])
    for label in labels:
        x, y = view.to_pixels(float(label.at[0]), float(label.at[1]))
        if not (label.text and abs(x) + abs(y) < 1e9 and near.contains(x, y)):
            continue
        y = spread.get(id(label), y)
        widest = 12 * view.em if label.stacked else room.width()
        text = elided(theme, label.text, widest, label.size, label.bold)
        width, height = text_width(theme, text, label.size, label.bold), 1.2 * label.size * view.em
        gap = 0.0 if label.fixed else 0.6 * view.em
        best = None
        for across, down, lines in _tries(label):
            left = x + across * (gap + width / 2) - width / 2
            top = y + down * (gap + height / 2) + (lines - 0.5) * height
            left = max(min(left, room.right() - width), room.left())
            box = QRectF(left, max(min(top, room.bottom() - height), room.top()), width, height)
            if not label.fixed and any(map(box.adjusted(-3, 0.1, 3, -0.1).intersects, taken)):
                continue
            best = box if best is None else best
            if label.fixed or label.stacked or not _covers(box, dots):
                best = box
                break
        if best is not None:
            taken.append(best)
            yield label, text, best


def _spread_out(view: View, labels: list[Label]) -> dict[int, float]:
    """New heights, by `id`, for labels in one column: in the same order, and moved least."""
    columns: dict[object, list[tuple[float, int]]] = {}
    pitch = 1.2 * view.em * max((label.size for label in labels), default=1.0) + 0.01
    for label in labels:
        if view.holds(*label.at):
            x, y = view.to_pixels(float(label.at[0]), float(label.at[1]))
            columns.setdefault((round(x), label.side), []).append((y, id(label)))
    heights: dict[int, float] = {}
    for column in columns.values():
        column = sorted(column[: int(view.height / pitch)])
        # Less the room that those above need, the heights must not fall: pool runs that do.
        runs: list[tuple[float, int]] = []
        for rank, (y, _) in enumerate(column):
            total, count = y - rank * pitch, 1
            while runs and runs[-1][0] / runs[-1][1] > total / count:
                earlier = runs.pop()
                total, count = total + earlier[0], count + earlier[1]
            runs.append((total, count))
        low, high = view.top + pitch / 2, view.top + view.height - (len(column) - 0.5) * pitch
        bases = [max(min(total / count, high), low) for total, count in runs for _ in range(count)]
        heights |= {key: bases[rank] + rank * pitch for rank, (_, key) in enumerate(column)}
    return heights


def _tries(label: Label) -> Iterator[tuple[int, int, float]]:
    """Directions from the anchor, and how many lines to shift by, best first."""
    across, down = _AWAY[label.side]
    yield across, down, 0
    if label.stacked:
        yield from ((across, 0, sign * step / 2) for step in range(1, 9) for sign in (1, -1))
    elif not label.fixed:
        yield from ((*away, 0) for away in list(_AWAY.values())[1:] if away != (across, down))
        yield from ((a, 0, lines) for lines in (1, -1, 2, -2) for a in (across or 1, -across or -1))


def _covers(box: QRectF, dots: Matrix) -> bool:
    if not dots.size:
        return False
    across = np.abs(dots[0] - box.center().x()) < box.width() / 2 + 3
    return bool((across & (np.abs(dots[1] - box.center().y()) < box.height() / 2 + 3)).any())

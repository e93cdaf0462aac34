"""Places text so that it neither overlaps nor clips."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from explorer.view.drawing.axes import View
from explorer.view.drawing.easel import Easel, Stamp
from explorer.view.drawing.marks import Label, Place, Side
from explorer.view.drawing.sheet import CAPTION_SIZE, Box, Sheet
from explorer.view.drawing.strokes import pen
from explorer.view.drawing.theme import Colour, Ink, Theme

_AWAY: dict[Side, tuple[int, int]] = {
    "centre": (0, 0),
    "right": (1, 0),
    "left": (-1, 0),
    "above": (0, -1),
    "below": (0, 1),
}
_LINE = 1.2
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop


def text_width(theme: Theme, text: str, size: float = 1.0, bold: bool = False) -> float:
    return _text_width(theme, text, size, bold)


@lru_cache(maxsize=4096)
def _text_width(theme: Theme, text: str, size: float, bold: bool) -> float:
    return theme.metrics(size, bold).horizontalAdvance(text)


def elided(theme: Theme, text: str, width: float, size: float = 1.0, bold: bool = False) -> str:
    """The text on one line, cut short if it is wider than `width`."""
    text = " ".join(text[:500].splitlines())
    surely_fits = text.isascii() and len(text) * size * theme.em <= width
    if surely_fits or text_width(theme, text, size, bold) <= width:
        return text
    return theme.metrics(size, bold).elidedText(text, Qt.TextElideMode.ElideRight, width)


def caption_size(sheet: Sheet) -> float | None:
    """The largest type in which the caption fits, or None if even the smallest is too large."""
    return _size_to_fit(sheet.theme, sheet.caption, sheet.caption_box)


def _size_to_fit(theme: Theme, text: str, box: Box) -> float | None:
    for size in (CAPTION_SIZE, 0.88, 0.8):
        if text_width(theme, text, size) <= box[2]:
            return size
        needed = theme.metrics(size).boundingRect(QRectF(*box), _WRAPPED, text)
        if needed.height() <= box[3] + 2 and needed.width() <= box[2]:
            return size
    return None


def paint_caption(easel: Easel, sheet: Sheet) -> None:
    box = sheet.caption_box
    easel.stamp(_caption(sheet.theme, sheet.caption, box), [box[:2]])


@lru_cache(maxsize=16)
def _caption(theme: Theme, text: str, box: Box) -> Stamp:
    width, height = box[2:]
    size = _size_to_fit(theme, text, box) or 0.0
    if not size:
        size = 0.8
        lines = height // theme.metrics(size).height()
        text = elided(theme, text, width * (1 + 0.8 * (lines - 1)), size)
    needed = text_width(theme, text, size)

    def draw(painter: QPainter, x: float, y: float) -> None:
        painter.setFont(theme.font(size))
        painter.setPen(theme.colour(Ink.MUTED))
        if needed <= width:
            painter.drawText(QPointF(x, y + theme.metrics(size).ascent()), text)
        else:
            painter.drawText(QRectF(x, y, width, height), _WRAPPED | Qt.TextFlag.TextDontClip, text)

    return Stamp((-1, -1, min(needed, width) + 2, height + 5), draw)


def paint_labels(easel: Easel, view: View, labels: Sequence[Label], dots: list[Place]) -> None:
    theme = easel.theme
    for label, text, (left, top, width, height) in place_labels(view, theme, labels, dots):
        middle = top + height / 2
        if label.stacked:
            x, y = view.to_pixels(*label.at)
            if abs(middle - y) > 0.6 * height:
                easel.painter.setPen(pen(theme, label.colour, 1.0, "solid", 0.5))
                edge = left + width + 1 if label.side == "left" else left - 1
                easel.painter.drawLine(QLineF(x, y, edge, middle))
        stamp = _label(theme, text, label.colour, label.size, label.bold, not label.fixed)
        easel.stamp(stamp, [(left, middle)])


@lru_cache(maxsize=1024)
def _label(theme: Theme, text: str, colour: Colour, size: float, bold: bool, backed: bool) -> Stamp:
    """Its place is the middle of its left edge."""
    width, height = text_width(theme, text, size, bold), _LINE * size * theme.em

    def draw(painter: QPainter, x: float, y: float) -> None:
        if backed:
            behind = QRectF(x - 1, y - height / 2 + 1, width + 2, height - 2)
            painter.fillRect(behind, theme.wash(Ink.GROUND, 0.72))
        painter.setFont(theme.font(size, bold))
        painter.setPen(theme.colour(colour))
        painter.drawText(QPointF(x, y + round(theme.metrics(size).capHeight() / 2)), text)

    return Stamp((-2, -0.75 * height, width + 4, 1.5 * height), draw)


@lru_cache(maxsize=2048)
def _measured(theme: Theme, text: str, room: float, size: float, bold: bool) -> tuple[str, float]:
    text = elided(theme, text, room, size, bold)
    return text, text_width(theme, text, size, bold)


def place_labels(
    view: View, theme: Theme, labels: Sequence[Label], dots: Sequence[Place]
) -> Iterator[tuple[Label, str, Box]]:
    """Earlier labels choose first, and keep off the `dots`, which are in pixels."""
    right, bottom = view.left + view.width, view.top + view.height
    taken: list[Box] = []
    dots = sorted(dots)
    stacked = [label for label in labels if label.stacked]
    spread = _spread_out(view, stacked) if stacked else {}
    for label in labels:
        x, y = view.to_pixels(float(label.at[0]), float(label.at[1]))
        if not (label.text and view.left - 2 <= x <= right + 2 and view.top - 2 <= y <= bottom + 2):
            continue
        y = spread.get(id(label), y)
        room = min(12 * view.em, view.width) if label.stacked else view.width
        text, width = _measured(theme, label.text, room, label.size, label.bold)
        height, gap = _LINE * label.size * view.em, 0.0 if label.fixed else 0.6 * view.em
        best = None
        for across, down, lines in _tries(label.side, label.stacked, label.fixed):
            left = x + across * (gap + width / 2) - width / 2
            top = y + down * (gap + height / 2) + (lines - 0.5) * height
            if not (view.left <= left <= right - width and view.top <= top <= bottom - height):
                left = max(min(left, right - width), view.left)
                top = max(min(top, bottom - height), view.top)
            box = (left, top, width, height)
            if not label.fixed and _overlaps(box, taken):
                continue
            best = best or box
            if label.fixed or label.stacked or not _covers(box, dots):
                best = box
                break
        if best:
            taken.append(best)
            yield label, text, best


def _spread_out(view: View, labels: list[Label]) -> dict[int, float]:
    """New heights, by `id`, for labels in one column: in the same order, and moved least."""
    columns: dict[object, list[tuple[float, int]]] = {}
    pitch = _LINE * view.em * max((label.size for label in labels), default=1.0) + 0.01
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


@cache
def _tries(side: Side, stacked: bool, fixed: bool) -> list[tuple[int, int, float]]:
    """Directions from the anchor, and how many lines to shift by, best first."""
    across, down = _AWAY[side]
    tries: list[tuple[int, int, float]] = [(across, down, 0)]
    if stacked:
        tries += [(across, 0, sign * step / 2) for step in range(1, 9) for sign in (1, -1)]
    elif not fixed:
        tries += [(*away, 0) for away in list(_AWAY.values())[1:] if away != (across, down)]
        tries += [(a, 0, lines) for lines in (1, -1, 2, -2) for a in (across or 1, -across or -1)]
    return tries


def _overlaps(box: Box, others: list[Box]) -> bool:
    left, right = box[0] - 3, box[0] + box[2] + 3
    top, bottom = box[1] + 0.1, box[1] + box[3] - 0.1
    for x, y, width, height in others:
        if y < bottom and top < y + height and x < right and left < x + width:
            return True
    return False


def _covers(box: Box, dots: Sequence[Place]) -> bool:
    """`dots` are sorted."""
    left, top, width, height = box
    beside = dots[bisect(dots, (left - 3,)) : bisect(dots, (left + width + 3,))]
    return bool(beside) and any(top - 3 < y < top + height + 3 for _, y in beside)

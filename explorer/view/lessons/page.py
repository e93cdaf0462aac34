"""What a step says at a given moment, laid out down a column. The pane and exports share it."""

import re
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from explorer.controller.playthrough import UNANSWERED, TaskState
from explorer.files.lessons.document import Step, in_language
from explorer.files.lessons.markup import spans_of
from explorer.language import tr
from explorer.view.drawing.theme import Ink, Theme
from explorer.view.lessons.prose import Prose, Style, Values

SIZES = (1.3, 1.22, 1.15, 1.08, 1.0, 0.92, 0.85, 0.77, 0.7)
"""Sizes of type, in ems. A page takes the largest in which everything fits."""


@dataclass(frozen=True)
class Block:
    name: str
    kind: Literal["title", "heading", "text", "choice"]
    text: str
    ink: Ink = Ink.TEXT
    badge: str = ""
    """For a choice: its letter, or a tick or a cross."""


def blocks_of(step: Step, answer: int | None, task: TaskState) -> list[Block]:
    blocks = [
        Block("title", "title", as_typed(in_language(step.title))),
        Block("text", "text", in_language(step.text)),
    ]
    if prediction := step.prediction:
        blocks += [
            Block("predict", "heading", tr("Predict"), Ink.FIT),
            Block("question", "text", in_language(prediction.question)),
        ]
        for number, choice in enumerate(prediction.choices, 1):
            ink, badge = Ink.FIT, chr(ord("A") + number - 1)
            if answer is not UNANSWERED:
                ink, badge = (Ink.PENALTY, "✓") if number == prediction.answer else (Ink.MUTED, "✗")
            if answer in (UNANSWERED, number) or number == prediction.answer:
                blocks.append(Block(f"choice_{number}", "choice", in_language(choice), ink, badge))
        if answer is not UNANSWERED:
            blocks.append(Block("explanation", "text", in_language(prediction.explanation)))
    if step.task and not (prediction and answer is UNANSWERED):
        heading, ink = (tr("Your turn"), Ink.FIT) if task == "open" else (tr("✓ Done"), Ink.PENALTY)
        blocks += [
            Block("turn", "heading", heading, ink),
            Block("task", "text", in_language(step.task.text)),
        ]
        # It speaks of the scene as solved, so it would be untrue of any other.
        if task == "met":
            blocks.append(Block("success", "text", in_language(step.task.success), Ink.PENALTY))
    return [block for block in blocks if block.text or block.kind == "choice"]


def as_typed(text: str) -> str:
    """Markup that shows exactly this."""
    return re.sub(r"[$*{]", r"\\\g<0>", text)


def references_in(blocks: list[Block]) -> list[str]:
    return [span.content for block in blocks for span in spans_of(block.text, "number")]


class Tile:
    """A block set at a size and a width."""

    def __init__(
        self, block: Block, values: Values, theme: Theme, size: float, width: float
    ) -> None:
        self.block, self._theme, self._size, self._width = block, theme, size, width
        em, kind = theme.em * size, block.kind
        self.space_above = em * {"title": 0, "heading": 1.0, "text": 0.4, "choice": 0.4}[kind]
        self._inset = QPointF(2.1 * em, round(0.3 * em)) if kind == "choice" else QPointF()
        style = Style(
            theme,
            size * {"title": 1.2, "heading": 0.92}.get(kind, 1.0),
            Ink.TEXT if block.ink is not Ink.MUTED and kind == "choice" else block.ink,
            bold=kind in ("title", "heading"),
        )
        self._prose = Prose(block.text, values, style, width - 1.2 * self._inset.x())
        self.height = max(self._prose.height, 1.4 * em) + 2 * self._inset.y()

    def paint(self, painter: QPainter, corner: QPointF, lit: bool = False) -> None:
        block, theme = self.block, self._theme
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if block.kind == "choice":
            box = QRectF(corner.x(), corner.y(), self._width, self.height).adjusted(1, 1, -1, -1)
            strong = lit or block.ink is Ink.PENALTY
            painter.setPen(QPen(theme.colour(block.ink if strong else Ink.FAINT), 1 + 0.6 * strong))
            painter.setBrush(theme.colour(block.ink, 0.1 * strong))
            painter.drawRoundedRect(box, 6, 6)
            box.setWidth(self._inset.x())
            painter.setPen(theme.colour(block.ink))
            painter.setFont(theme.font(self._size, bold=True))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, block.badge)
        self._prose.paint(painter, corner + self._inset)


def tops(tiles: list[Tile]) -> list[int]:
    """Where each tile starts, and lastly where the page ends."""
    found: list[int] = []
    bottom = 0.0
    for tile in tiles:
        found.append(round(bottom + tile.space_above * bool(found)))
        bottom = found[-1] + tile.height
    return [*found, round(bottom + 1)]


def sizes_for(width: float, theme: Theme) -> list[float]:
    """Those that can be read, and that leave enough words to a line."""
    legible = [size for size in SIZES if size * theme.em >= 11.5] or [SIZES[0]]
    return [size for size in legible if width >= 17.5 * size * theme.em] or legible[-1:]


def size_to_fit(step: Step, values: Values, theme: Theme, width: float, height: float) -> float:
    """Judged by the step's longest moments, so that the type keeps its size as they come."""
    prediction = step.prediction
    wrong = 1 + (prediction.answer == 1) if prediction else UNANSWERED
    moments = [blocks_of(step, answer, "met") for answer in {UNANSWERED, wrong}]
    for size in sizes_for(width, theme):
        pages = ([Tile(block, values, theme, size, width) for block in each] for each in moments)
        if all(tops(tiles)[-1] <= height for tiles in pages):
            break
    return size

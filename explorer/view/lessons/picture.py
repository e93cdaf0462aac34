"""A lesson's step for an export: its scene, its display, and its words."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from explorer.controller.playthrough import UNANSWERED
from explorer.errors import InputError
from explorer.files.lessons import find_lesson
from explorer.files.lessons.document import Step
from explorer.language import tr
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.quantities import measure
from explorer.model.scene import Scene
from explorer.view.drawing.theme import Ink, Theme
from explorer.view.lessons import page

_SMALL_PRINT = (0.7, 0.6, 0.5)
"""In ems. A picture cannot scroll, and small words are better than missing ones."""


@dataclass(frozen=True)
class StepPicture:
    scene: Scene
    display: Display
    heading: str
    step: Step

    def paint_text(self, painter: QPainter, box: QRectF | QRect, theme: Theme) -> None:
        """Fill the box, margins included, with the step as it opens. An upright box suits it."""
        blocks = page.blocks_of(self.step, UNANSWERED, "open")
        blocks.insert(0, page.Block("lesson", "heading", page.as_typed(self.heading), Ink.MUTED))
        analysis, em = Analysis(self.scene), theme.em
        values = {r: measure(r, analysis, self.display) for r in page.references_in(blocks)}
        room = QRectF(box).adjusted(1.2 * em, em, -1.2 * em, -em)
        for size in (*page.sizes_for(room.width(), theme), *_SMALL_PRINT):
            tiles = [page.Tile(block, values, theme, size, room.width()) for block in blocks]
            if page.tops(tiles)[-1] <= room.height():
                break
        else:
            raise InputError(tr("The step's text does not fit; make the picture taller."))
        painter.save()
        painter.fillRect(box, theme.colour(Ink.CHROME))
        for tile, top in zip(tiles, page.tops(tiles), strict=False):
            tile.paint(painter, room.topLeft() + QPointF(0, top))
        painter.restore()


def step_picture(lesson: str | Path, number: int = 1) -> StepPicture:
    """`lesson` is an id or a file, and steps count from 1. Put the language in force first."""
    found = find_lesson(lesson)
    if not 1 <= number <= len(found.stages):
        message = tr("The lesson has steps 1 to {count}, and no step {number}.")
        raise InputError(message.format(count=len(found.stages), number=number))
    stage = found.stages[number - 1]
    state = stage.asking
    heading = tr("{lesson}, step {number} of {count}").format(
        lesson=found.title, number=number, count=len(found.stages)
    )
    return StepPicture(state.scene, state.display, heading, stage.step)

"""The lesson beside the board: where the student is, the step's page, and the way on."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from explorer import language
from explorer.controller.playthrough import Playthrough
from explorer.language import phrase, tr
from explorer.view.controls.buttons import Button
from explorer.view.drawing.lettering import elided, text_width
from explorer.view.drawing.theme import Theme
from explorer.view.lessons.page import Block
from explorer.view.lessons.page_view import PageView
from explorer.view.lessons.prose import Values
from explorer.view.lessons.side_pane import SidePane

if TYPE_CHECKING:
    from explorer.view.window import MainWindow

_NEXT = (phrase("Next"), phrase("Go on to the next step (Page Down)."))
_REVEAL = (phrase("Show answer"), phrase("Show the answer without choosing one (Page Down)."))
_FINISH = (phrase("Finish"), phrase("End the lesson, and bring back your own work."))


@dataclass(frozen=True)
class Commands:
    back: Callable[[], object]
    onward: Callable[[], object]
    reset: Callable[[], object]
    leave: Callable[[], object]


class _Onward(Button):
    """One button whatever it says, so that it keeps the keyboard's focus."""

    def say(self, label: str, tip: str) -> None:
        if label != self._label:
            self._label, self._tip = label, tip
            self._retranslate()


class _Progress(QWidget):
    """A bar for each step, thick as far as the present one. A click goes to that step."""

    picked = Signal(int)
    index, count = 0, 1

    def paintEvent(self, _: QPaintEvent) -> None:
        pitch, palette = (self.width() + 4) / self.count, self.palette()
        with QPainter(self) as painter:
            for index in range(self.count):
                half, brush = (2, palette.accent()) if index <= self.index else (1, palette.mid())
                bar = QRectF(index * pitch, self.height() // 2 - half, max(pitch - 4, 1), 2 * half)
                painter.fillRect(bar, brush)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(int(event.position().x() * self.count / self.width()))


class LessonPane(SidePane):
    resized = Signal()

    def __init__(self, window: "MainWindow", commands: Commands) -> None:
        super().__init__(window, "lesson_pane", least_ems=23.5)
        self.page = PageView()
        self.progress = _Progress()
        self.progress.setObjectName("lesson_progress")
        self.progress.setFixedHeight(16)
        self.progress.setCursor(Qt.CursorShape.PointingHandCursor)
        self._name, self._count = _muted("lesson_name"), _muted("lesson_count")
        self._name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._count.setAlignment(Qt.AlignmentFlag.AlignCenter)
        tip = phrase("Leave the lesson, and bring back your own work.")
        leave = Button("lesson_leave", phrase("Leave lesson"), tip, commands.leave)
        tip = phrase("Go back a step (Page Up).")
        self._back = Button("lesson_back", phrase("Back"), tip, commands.back)
        tip = phrase("Put this step back as it was when it opened.")
        reset = Button("lesson_reset", phrase("Reset"), tip, commands.reset)
        self.onward = _Onward("lesson_next", *_NEXT, commands.onward)
        self.onward.button.setStyleSheet("font-weight: 600; padding: 2px 8px;")

        self._head, self._foot, title = QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        title.addWidget(self._name, 1)
        title.addWidget(leave)
        self._head.addLayout(title)
        self._head.addWidget(self.progress)
        self._foot.setSpacing(5)
        self._foot.addWidget(self._back)
        self._foot.addWidget(reset)
        self._foot.addWidget(self._count, 1)
        self._foot.addWidget(self.onward)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 8, 1, 9)
        column.setSpacing(4)
        column.addLayout(self._head)
        column.addWidget(self.page, 1)
        column.addLayout(self._foot)
        order = [self.page, self.onward.button, self._back.button, reset.button, leave.button]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)
        self.page.installEventFilter(self)
        self._heading: object = None

    def present(self, playing: Playthrough, blocks: list[Block], values: Values) -> None:
        theme = self.main.theme
        heading = (playing, playing.index, playing.asking, theme, self.width(), language.current())
        if heading != self._heading:
            self._heading = heading
            self._show_heading(playing)
        self.page.present(playing.stage.step, blocks, values, theme, playing.asking)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self.main and event.type() == QEvent.Type.Resize:
            self.resized.emit()
        return watched is self.main and super().eventFilter(watched, event)

    def _show_heading(self, playing: Playthrough) -> None:
        theme, count = self.main.theme, len(playing.lesson.stages)
        margin, title = round(1.2 * theme.em), playing.lesson.title
        self._head.setContentsMargins(margin, 0, margin, 0)
        self._foot.setContentsMargins(margin, 2, margin, 0)
        self.onward.say(*(_REVEAL if playing.asking else _FINISH if playing.at_end else _NEXT))
        self._back.setEnabled(playing.index > 0)
        self.progress.index, self.progress.count = playing.index, count
        where = tr("Step {number} of {count}").format(number=playing.index + 1, count=count)
        self.progress.setAccessibleName(where)
        self.progress.setToolTip(where)
        self._count.setText(f"{playing.index + 1} / {count}")
        self.setAccessibleName(title)
        self.page.setAccessibleName(where)
        self.layout().activate()  # type: ignore[union-attr]
        self._name.setText(_on_two_lines(theme, title, self._name.width()))
        self.update()


def _on_two_lines(theme: Theme, title: str, width: int) -> str:
    """Broken at the last space that fits, if one line will not hold it."""
    words = title.split()
    for count in range(len(words), 0, -1):
        first, rest = " ".join(words[:count]), " ".join(words[count:])
        if text_width(theme, first) <= width:
            return f"{first}\n{elided(theme, rest, width)}" if rest else first
    return elided(theme, title, width)


def _muted(name: str) -> QLabel:
    label = QLabel(textFormat=Qt.TextFormat.PlainText)
    label.setObjectName(name)
    label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label

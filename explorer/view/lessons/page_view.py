"""A step's page on screen. Each block is a widget, so that screen readers and Tab find it."""

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QScrollArea, QWidget

from explorer import language
from explorer.files.lessons.document import Step
from explorer.language import tr
from explorer.view.drawing.theme import Theme
from explorer.view.lessons.page import Block, Tile, references_in, size_to_fit, tops
from explorer.view.lessons.prose import Values, spoken


class _Words(QLabel):
    tile: Tile

    def paintEvent(self, _: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.tile.paint(painter, QPointF())


class _Choice(QPushButton):
    tile: Tile

    def paintEvent(self, _: QPaintEvent) -> None:
        lit = self.isEnabled() and (self.underMouse() or self.hasFocus())
        with QPainter(self) as painter:
            self.tile.paint(painter, QPointF(), lit)


class PageView(QScrollArea):
    """It shrinks the type to fit, and scrolls only when that would be too small to read."""

    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("lesson_page")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.type_size = 1.0
        self._sheet = QWidget()
        self.setWidget(self._sheet)
        for widget in (self._sheet, self.viewport()):
            widget.setAutoFillBackground(False)
        self._widgets: dict[str, _Words | _Choice] = {}
        self._keys: dict[str, object] = {}
        self._fitted: object = None
        self._step: Step | None = None

    @property
    def choices(self) -> list[QWidget]:
        return [w for w in self._widgets.values() if isinstance(w, _Choice) and not w.isHidden()]

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def present(
        self, step: Step, blocks: list[Block], values: Values, theme: Theme, asking: bool
    ) -> None:
        # The right margin is wide enough for a scroll bar, so one that appears moves no word.
        margin = round(1.2 * theme.em)
        width = self.width() - margin - max(margin, self.verticalScrollBar().sizeHint().width())
        if (fitted := (id(step), theme, self.size(), language.current())) != self._fitted:
            self._fitted = fitted
            self.type_size = size_to_fit(step, values, theme, width, self.height())
        if step is not self._step:
            self._step = step
            self.verticalScrollBar().setValue(0)

        before = {name for name, widget in self._widgets.items() if not widget.isHidden()}
        widgets = [self._set(block, values, theme, width, asking) for block in blocks]
        places = tops([widget.tile for widget in widgets])
        for name in before - {block.name for block in blocks}:
            self._widgets[name].hide()
        self._sheet.resize(margin + width, places[-1])
        for widget, top in zip(widgets, places, strict=False):
            widget.setGeometry(margin, top, width, round(widget.tile.height + 1))
            widget.show()
        for name in {"explanation", "success"}.intersection(b.name for b in blocks) - before:
            self.ensureWidgetVisible(self._widgets[name], 0, 0)

    def _set(
        self, block: Block, values: Values, theme: Theme, width: int, asking: bool
    ) -> _Words | _Choice:
        """Only a block whose numbers have changed is set again."""
        widget = self._widgets.get(block.name) or self._new(block)
        numbers = [values.get(reference, ...) for reference in references_in([block])]
        key = (block, numbers, theme, self.type_size, width, language.current())
        if key != self._keys.get(block.name):
            self._keys[block.name] = key
            widget.tile = Tile(block, values, theme, self.type_size, width)
            words = f"{block.badge} {spoken(block.text, values)}".strip()
            if isinstance(widget, _Choice):
                widget.setAccessibleName(words)
                widget.setToolTip(tr("Choose this answer."))
                widget.setEnabled(asking)
            else:
                widget.setText(words)
            widget.update()
        return widget

    def _new(self, block: Block) -> _Words | _Choice:
        widget: _Words | _Choice
        if block.kind == "choice":
            widget = _Choice(self._sheet)
            widget.setAttribute(Qt.WidgetAttribute.WA_Hover)
            widget.setCursor(Qt.CursorShape.PointingHandCursor)
            widget.setAutoDefault(True)
            number = int(block.name.removeprefix("choice_"))
            widget.clicked.connect(lambda: self.chosen.emit(number))
            self.setTabOrder(self._widgets.get(f"choice_{number - 1}", self), widget)
        else:
            widget = _Words(self._sheet, textFormat=Qt.TextFormat.PlainText)
        widget.setObjectName(f"lesson_{block.name}")
        self._widgets[block.name] = widget
        return widget

"""Controls for typing a lesson's words, in one language at a time."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QLabel, QLineEdit, QPlainTextEdit

from explorer import language
from explorer.files.lessons.document import MAX_TITLE, Text
from explorer.language import tr
from explorer.view.controls.control import Binding, Control


class Writing:
    """Which language is being typed. Words in the others are kept as they are."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.code = language.current()
        self._changed = changed

    def binding(self, text: Callable[[], Text]) -> Binding[str]:
        def write(words: str) -> None:
            text()[self.code] = words
            self._changed()

        return Binding(lambda: text().get(self.code, ""), write)


class TextBox(Control):
    """Plain text under its label."""

    entered = Signal(object)

    def __init__(self, name: str, label: str, tip: str, value: Binding[str], lines: int) -> None:
        box = QPlainTextEdit(tabChangesFocus=True) if lines > 1 else QLineEdit(maxLength=MAX_TITLE)
        self._box = box
        super().__init__(name, label, tip, box)
        self.lines, self._value = lines, value
        self.row.setDirection(QBoxLayout.Direction.TopToBottom)
        self.row.setSpacing(2)
        box.textChanged.connect(lambda: value.write(self._typed()))
        box.installEventFilter(self)

    def show_value(self) -> None:
        box, words = self._box, self._value.read()
        box.setPlaceholderText(tr(self._tip))
        if self.lines > 1:
            box.setFixedHeight(self.lines * box.fontMetrics().lineSpacing() + 14)
        if words != self._typed():
            with QSignalBlocker(box):
                box.setText(words) if isinstance(box, QLineEdit) else box.setPlainText(words)

    def insert(self, words: str) -> None:
        box = self._box
        box.insert(words) if isinstance(box, QLineEdit) else box.insertPlainText(words)
        self.focus()

    def focus(self) -> None:
        self._box.setFocus()

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            self.entered.emit(self)
        return False

    def _typed(self) -> str:
        return self._box.text() if isinstance(self._box, QLineEdit) else self._box.toPlainText()


def plain_label(name: str) -> QLabel:
    label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setObjectName(name)
    return label

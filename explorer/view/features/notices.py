"""Messages and progress that float over the window. They block nothing and move nothing."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QProgressBar, QToolButton, QWidget

from explorer.language import tr
from explorer.view.feature import Feature

_SECONDS_A_LETTER = 0.07


class Toast(QFrame):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self.label = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.label.setObjectName(f"{name}_label")
        self.button = QToolButton()
        self.button.setObjectName(f"{name}_button")
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(14, 8, 10, 8)
        self.row.setSpacing(12)
        self.row.addWidget(self.label)
        self.row.addWidget(self.button)
        self.hide()

    def say(self, text: str, button: str) -> None:
        self.label.setText(text)
        self.button.setText(button)
        self.setAccessibleName(text)
        self.show()
        self.raise_()

    def place(self, room: QWidget, bottom: int) -> int:
        """Centre it above `bottom`, and return where the next one may end."""
        if self.isHidden():
            return bottom
        widest = round(0.7 * room.width())
        wanted = self.label.fontMetrics().horizontalAdvance(self.label.text()) + 4
        self.label.setWordWrap(wanted > widest)
        self.label.setFixedWidth(min(wanted, widest))
        self.row.activate()
        self.adjustSize()
        self.move((room.width() - self.width()) // 2, bottom - self.height())
        return self.y() - 6


class Notices(Feature):
    order = 0

    def install(self) -> None:
        self.message = Toast(self.window, "notice")
        self.activity = Toast(self.window, "activity")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedSize(140, 8)
        self.activity.row.insertWidget(1, self._bar)
        self._noticed_at_rest = self._closed = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.message.hide)
        self.message.button.clicked.connect(self.message.hide)
        self.activity.button.clicked.connect(self._cancel_or_resume)
        self.controller.noticed.connect(self._notice)
        self.controller.background.progressed.connect(self.refresh)
        self.window.installEventFilter(self)

    def refresh(self) -> None:
        background = self.controller.background
        if self._timer.isActive() and self.controller.dragging_points and self._noticed_at_rest:
            self._timer.stop()
            self.message.hide()
        if background.was_cancelled():
            self._bar.hide()
            self.activity.say(tr("Stopped, so dim pictures are out of date."), tr("Resume"))
        elif runs := background.slow_runs():
            title, progress = runs[0]
            self._bar.show()
            self._bar.setValue(round(100 * progress))
            self.activity.say(tr(title) + "…", tr("Cancel"))
        else:
            self.activity.hide()
            return
        self._place()

    def close(self) -> None:
        self._timer.stop()
        self._closed = True

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _notice(self, text: str) -> None:
        if self._closed:
            return
        self._noticed_at_rest = self.controller.gesture is None
        self.message.say(text[:600], tr("Dismiss"))
        self._timer.start(round(1000 * (4 + _SECONDS_A_LETTER * len(text[:600]))))
        self._place()

    def _cancel_or_resume(self) -> None:
        background = self.controller.background
        if background.was_cancelled():
            background.resume()
        else:
            background.cancel()
        self.controller.redraw()

    def _place(self) -> None:
        self.message.place(self.window, self.activity.place(self.window, self.window.height() - 14))

"""Messages and progress that float over the window. They block nothing and move nothing."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QProgressBar, QToolButton, QWidget

from explorer.controller.controller import Gesture
from explorer.language import tr
from explorer.view.feature import Feature

_SECONDS_A_LETTER = 0.07
_GAP = 6


class Toast(QFrame):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self.label = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.label.setObjectName(f"{name}_label")
        self.button = QToolButton()
        self.button.setObjectName(f"{name}_button")
        self.button.setStyleSheet("padding: 0 8px; min-height: 0; border: none;")
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(12, 1, 1, 1)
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
        wanted = self._fit_one_line()
        widest = room.width() - 2 * _GAP - (self.width() - wanted)
        self._fit(min(wanted, widest), wrap=wanted > widest)
        self.move((room.width() - self.width()) // 2, bottom - self.height())
        return self.y() - _GAP

    def tuck_into(self, strip: QRect) -> bool:
        """Put it at the right end of the strip, if it fits there."""
        self._fit_one_line()
        if self.width() > strip.width():
            return False
        spare = max(strip.height() - self.height(), 0)
        self.move(strip.right() - self.width(), strip.top() + spare // 2)
        return True

    def _fit_one_line(self) -> int:
        wanted = self.label.fontMetrics().horizontalAdvance(self.label.text()) + 4
        self._fit(wanted, wrap=False)
        return wanted

    def _fit(self, text_width: int, wrap: bool) -> None:
        self.label.setWordWrap(wrap)
        self.label.setFixedWidth(text_width)
        self.row.activate()
        self.adjustSize()


class Notices(Feature):
    order = 0

    def install(self) -> None:
        self.message = Toast(self.window, "notice")
        self.activity = Toast(self.window, "activity")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedSize(140, 8)
        self.activity.row.insertWidget(1, self._bar)
        self._closed = False
        self._scene = self.controller.scene
        self._gesture: Gesture | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.message.hide)
        self.message.button.clicked.connect(self.message.hide)
        self.activity.button.clicked.connect(self._cancel_or_resume)
        self.controller.noticed.connect(self._notice)
        self.controller.background.progressed.connect(self.refresh)
        self.window.installEventFilter(self)

    def refresh(self) -> None:
        background = self.controller.background
        self._dismiss_if_edited()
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
        self._scene, self._gesture = self.controller.scene, self.controller.gesture
        self.message.say(text[:600], tr("Dismiss"))
        self._timer.start(round(1000 * (4 + _SECONDS_A_LETTER * len(text[:600]))))
        self._place()

    def _dismiss_if_edited(self) -> None:
        """The rest of the gesture that brought the message is not another edit."""
        if self.controller.scene is not self._scene and self._gesture is None:
            self._timer.stop()
            self.message.hide()
        self._scene = self.controller.scene
        if self.controller.gesture is not self._gesture:
            self._gesture = None

    def _cancel_or_resume(self) -> None:
        background = self.controller.background
        if background.was_cancelled():
            background.resume()
        else:
            background.cancel()
        self.controller.redraw()

    def _place(self) -> None:
        """The empty end of the menu bar is the one place where they cover nothing."""
        toasts = [toast for toast in (self.activity, self.message) if not toast.isHidden()]
        if not toasts:
            return
        bar, strip, bottom = self.window.menuBar(), QRect(), self.window.height() - 1
        if bar.isVisible() and not bar.isNativeMenuBar():
            menus_end = max(bar.actionGeometry(action).right() for action in bar.actions())
            strip = QRect(0, bar.y(), self.window.width() - _GAP, bar.height())
            strip.setLeft(menus_end + _GAP)
        for toast in toasts:
            if toast.tuck_into(strip):
                strip.setRight(toast.x() - _GAP)
            else:
                bottom = toast.place(self.window, bottom)

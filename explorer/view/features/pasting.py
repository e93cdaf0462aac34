"""Cells and files that are pasted into the window, or dropped on it."""

from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt
from PySide6.QtGui import QDropEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from explorer.language import phrase, tr
from explorer.view.feature import Feature
from explorer.view.features.opening import Opening

_DRAGGING = (QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop)


class Pasting(Feature):
    order = 21

    def install(self) -> None:
        keys = [QKeySequence.StandardKey.Paste]
        self.menus["edit"].addSeparator()
        self.menus.add("edit", "paste", phrase("Paste a table"), self._paste, keys)
        self.window.setAcceptDrops(True)
        self.window.installEventFilter(self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QDropEvent) and event.type() in _DRAGGING):
            return False
        content = event.mimeData()
        if _files(content) or (content.hasText() and not content.hasUrls()):
            # Were it accepted as a move, the source would delete its cells or its file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            if event.type() == QEvent.Type.Drop:
                self._take(content)
        return True

    def _paste(self) -> None:
        self._take(QApplication.clipboard().mimeData() or QMimeData())

    def _take(self, content: QMimeData) -> None:
        opening, files, tell = (
            self.window.feature(Opening),
            _files(content),
            self.controller.noticed,
        )
        if len(files) > 1:
            tell.emit(tr("Only one file can be opened at a time."))
        elif files:
            opening.open(files[0])
        elif (text := content.text()).strip():
            opening.open_text(text)
        else:
            tell.emit(tr("There is nothing to paste; first copy some columns in a spreadsheet."))


def _files(content: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in content.urls() if url.isLocalFile()]

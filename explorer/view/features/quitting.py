"""The last item of the File menu."""

from PySide6.QtGui import QAction, QKeySequence

from explorer.language import phrase
from explorer.view.feature import Feature
from explorer.view.features.saving import Saving


class Quitting(Feature):
    order = 19

    def install(self) -> None:
        self.menus["file"].addSeparator()
        keys = [QKeySequence.StandardKey.Quit]
        action = self.menus.add("file", "quit", phrase("Quit"), self._quit, [*keys, "Ctrl+Q"])
        action.setMenuRole(QAction.MenuRole.QuitRole)

    def _quit(self) -> None:
        self.window.feature(Saving).protect(self.window.close)

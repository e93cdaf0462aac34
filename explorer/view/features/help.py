"""The Help menu: the shortcut sheet and the credits."""

from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QVBoxLayout

from explorer.language import phrase, tr
from explorer.view.chrome import PROGRAM_NAME
from explorer.view.feature import Feature
from explorer.view.shortcut_sheet import shortcut_sheet

_CREDITS = {
    phrase("Type"): (
        phrase("Inter, by the Inter Project Authors, under the SIL Open Font License 1.1."),
    ),
    phrase("Data sets"): (
        phrase("Anscombe’s quartet: Anscombe (1973)."),
        phrase("Diabetes: Efron, Hastie, Johnstone and Tibshirani (2004)."),
        phrase("Engel’s households: Engel (1857), as used by Koenker and Bassett (1982)."),
        phrase("Longley’s economy: Longley (1967)."),
        phrase("Penguins: Kristen Gorman and Palmer Station LTER, under CC0."),
        phrase("Stack loss: Brownlee (1965)."),
    ),
    phrase("Colours"): (phrase("After Okabe and Ito’s palette, and Paul Tol’s muted scheme."),),
    phrase("Software"): (phrase("Qt for Python (LGPL), pyqtgraph, NumPy, SciPy and Pillow."),),
}


class Help(Feature):
    order = 90

    def install(self) -> None:
        self._open: dict[str, QDialog] = {}
        add = self.menus.add
        add("help", "shortcuts", phrase("Keyboard shortcuts"), self._show_shortcuts, ["F1", "?"])
        about = add("help", "about", phrase("About Regression Explorer"), self._show_about)
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def close(self) -> None:
        for dialog in list(self._open.values()):
            dialog.reject()

    def _show_shortcuts(self) -> None:
        self.menus.refresh()
        text = shortcut_sheet(self.window.menuBar())
        self._show("shortcuts", tr("Keyboard shortcuts"), text, QSize(72, 54))

    def _show_about(self) -> None:
        from importlib import metadata

        version = metadata.version("regression-explorer")
        summary = tr("See and teach linear regression. Free software under the MIT licence.")
        text = f"<h2>{PROGRAM_NAME} {version}</h2><p>{escape(summary)}</p>"
        for title, lines in _CREDITS.items():
            listed = "<br>".join(escape(tr(line)) for line in lines)
            text += f"<p><b>{escape(tr(title))}</b><br>{listed}</p>"
        self._show("about", tr("About Regression Explorer"), text, QSize(42, 31))

    def _show(self, name: str, title: str, text: str, ems: QSize) -> None:
        """Not modal, so that the keys can be tried with the sheet in view."""
        if name in self._open:
            self._open[name].reject()
        dialog = self._open[name] = QDialog(self.window)
        dialog.setObjectName(f"{name}_dialog")
        dialog.setWindowTitle(title)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(lambda: self._open.pop(name))
        page = QTextBrowser()
        page.setObjectName(f"{name}_text")
        page.setAccessibleName(title)
        page.setFrameShape(QTextBrowser.Shape.NoFrame)
        page.setHtml(text)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(dialog.reject)
        column = QVBoxLayout(dialog)
        column.addWidget(page)
        column.addWidget(buttons)
        dialog.resize((ems * self.window.theme.em).boundedTo(self.window.size() * 0.94))
        dialog.show()

"""The File menu's ways out: pictures, tables, the equation and a script."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from explorer.language import phrase, tr
from explorer.view.feature import Feature

if TYPE_CHECKING:
    from explorer.view.export.exporter import Exporter


class Exporting(Feature):
    order = 15

    def install(self) -> None:
        add = self.menus.add
        self.menus["file"].addSeparator()
        still, animated = partial(self._ask, animated=False), partial(self._ask, animated=True)
        add("file", "export_picture", phrase("Export a picture…"), still, ["Ctrl+E"])
        add("file", "export_sweep", phrase("Export a λ sweep as GIF…"), animated)
        self.menus.submenu("file", "export_text", phrase("Export numbers or code"))
        self.menus["file"].aboutToShow.connect(self._list_text_exports)
        add("file", "copy_picture", phrase("Copy the picture"), self._copy, ["Ctrl+Shift+C"])
        equation = phrase("Copy the equation as LaTeX")
        add("file", "copy_equation", equation, lambda: self.exporter.copy_equation())

    @cached_property
    def exporter(self) -> "Exporter":
        from explorer.view.export.exporter import Exporter

        return Exporter(self.window, self.controller)

    def close(self) -> None:
        if "exporter" in vars(self):
            self.exporter.close()

    def _ask(self, animated: bool) -> None:
        self.exporter.ask_for_picture(self.window.theme.palette, animated)

    def _copy(self) -> None:
        from explorer.view.export.dialog import Request

        self.exporter.copy_picture(Request(palette=self.window.theme.palette))

    def _list_text_exports(self) -> None:
        """Not at launch, which their imports would slow."""
        from explorer.files.exports import TEXT_EXPORTS

        if self.menus["export_text"].isEmpty():
            for name, export in TEXT_EXPORTS.items():
                title, ask = partial(_asking, export.title), partial(self._ask_for_text, name)
                self.menus.add("export_text", f"export_{name}", title, ask)

    def _ask_for_text(self, name: str) -> None:
        self.exporter.ask_for_text(name)


def _asking(title: str) -> str:
    return tr(title) + "…"

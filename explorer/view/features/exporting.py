"""The File menu's ways out: pictures, tables, the equation and a script."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from explorer.files.exports import TEXT_EXPORTS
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
        for name in TEXT_EXPORTS:
            add("export_text", f"export_{name}", partial(_title, name), partial(self._text, name))
        add("file", "copy_picture", phrase("Copy the picture"), self._copy, ["Ctrl+Shift+C"])
        add(
            "file",
            "copy_equation",
            phrase("Copy the equation as LaTeX"),
            lambda: self.exporter.copy_text(TEXT_EXPORTS["equation"]),
        )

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

    def _text(self, name: str) -> None:
        self.exporter.ask_for_text(name, TEXT_EXPORTS[name])


def _title(name: str) -> str:
    return tr(TEXT_EXPORTS[name].title) + "…"

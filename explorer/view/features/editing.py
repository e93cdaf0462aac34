"""The Edit menu: undo, redo, and edits of the points."""

from dataclasses import replace

from PySide6.QtGui import QKeySequence

from explorer.controller import edits
from explorer.language import phrase, tr
from explorer.model.generators import recipe_of
from explorer.model.scene import Scene
from explorer.view.data_controls import change_recipe
from explorer.view.feature import Feature

_Key = QKeySequence.StandardKey


class Editing(Feature):
    order = 20

    def install(self) -> None:
        controller, add = self.controller, self.menus.add
        add(
            "edit",
            "undo",
            lambda: _named(tr("Undo"), tr("Undo: {}"), controller.history.past),
            controller.undo,
            [_Key.Undo],
        )
        add(
            "edit",
            "redo",
            lambda: _named(tr("Redo"), tr("Redo: {}"), controller.history.future),
            controller.redo,
            [_Key.Redo, "Ctrl+Shift+Z", "Ctrl+Y"],
        )
        self.menus["edit"].addSeparator()
        add(
            "edit",
            "delete_point",
            phrase("Delete the point"),
            self._delete,
            [_Key.Delete, "Backspace"],
            enabled=lambda: self._target() is not None,
        )
        add("edit", "clear", phrase("Clear all points"), self._clear, ["Ctrl+Shift+X"])
        add(
            "edit",
            "resample",
            phrase("Resample"),
            self._resample,
            ["Ctrl+R"],
            enabled=lambda: controller.scene.data.recipe and controller.scene.data.recipe.size,
        )
        sweep = self.window.sweep
        add(
            "edit",
            "play",
            phrase("Sweep λ"),
            lambda: sweep.play(not sweep.playing),
            ["Ctrl+L"],
            checked=lambda: sweep.playing,
        )

    def _target(self) -> int | None:
        hovered = self.controller.hover.point
        return self.controller.selected if hovered is None else hovered

    def _delete(self) -> None:
        if (point := self._target()) is not None:
            self.controller.apply(edits.delete_point(point))

    def _clear(self) -> None:
        """The axes stay, so that new points can be placed where the old ones were."""
        fit = self.window.board.widgets.get("fit")
        if fit and fit.canvas.axes.name == "fit" and fit.canvas.axes.extent:
            display = self.controller.display
            extents = {**display.extents, "fit": fit.canvas.axes.extent}
            self.controller.show(replace(display, extents=extents))
        self.controller.apply(edits.clear_points())

    def _resample(self) -> None:
        if recipe := recipe_of(self.controller.scene.data):
            change_recipe(self.controller, seed=recipe.seed + 1)


def _named(plain: str, named: str, stack: list[tuple[str, Scene]]) -> str:
    return named.format(tr(stack[-1][0])) if stack else plain

"""The table of points, at the side of the window. It is not made until it is first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QWidget

from explorer.language import phrase
from explorer.model.display import Option
from explorer.view.feature import Feature

if TYPE_CHECKING:
    from explorer.view.documents.point_table import PointTable

POINTS_SHOWN = Option("points.table", False)


class PointsPane(Feature):
    order = 29

    def install(self) -> None:
        self._made: tuple[QDockWidget, PointTable] | None = None
        text = phrase("Table of points")
        self.menus.add("view", "points_table", text, self._toggle, ["Ctrl+T"], checked=self._wanted)

    def refresh(self) -> None:
        wanted = self._wanted()
        if wanted and not self._made:
            self._made = self._make()
        if self._made:
            dock, table = self._made
            if wanted:
                table.follow(self.window.theme)
            if wanted == dock.isHidden():
                dock.setVisible(wanted)

    def _wanted(self) -> bool:
        return self.controller.display[POINTS_SHOWN]

    def _toggle(self) -> None:
        self.controller.set_option(POINTS_SHOWN, not self._wanted())
        self.refresh()
        if self._made and self._wanted():
            self._made[1].setFocus()

    def _make(self) -> tuple[QDockWidget, "PointTable"]:
        from explorer.view.documents.point_table import PointTable

        dock, table = QDockWidget(self.window), PointTable(self.controller)
        dock.setObjectName("points_dock")
        dock.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        dock.setTitleBarWidget(QWidget())
        dock.setWidget(table)
        # Or a right click on the menu bar would offer to hide the dock behind the option's back.
        dock.toggleViewAction().setVisible(False)
        self.window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
        ems = 20 if table.rows.columnCount() <= 2 else 27
        self.window.resizeDocks([dock], [ems * self.window.theme.em], Qt.Orientation.Horizontal)
        return dock, table

"""The main window. It holds the parts together; panels and features do the work."""

from typing import TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from explorer.controller.controller import Controller
from explorer.controller.sweep import Sweep
from explorer.model.display import Display
from explorer.model.result import Result
from explorer.model.scene import Scene
from explorer.view.board import Board
from explorer.view.chrome import dress, load_fonts
from explorer.view.data_controls import data_controls
from explorer.view.discovery import subclasses_in
from explorer.view.drawing.theme import Theme
from explorer.view.feature import Feature
from explorer.view.menus import Menus
from explorer.view.model_controls import model_controls
from explorer.view.summary import Summary, shows_the_fit
from explorer.view.toolbar import Toolbar

Kind = TypeVar("Kind", bound=Feature)


class MainWindow(QMainWindow):
    def __init__(self, scene: Scene, display: Display) -> None:
        super().__init__()
        load_fonts()
        self.setWindowTitle("Regression Explorer")
        self.setAttribute(Qt.WidgetAttribute.WA_WindowPropagation)
        self.theme = Theme()
        self.controller = controller = Controller(scene, display, self)
        self.sweep = Sweep(controller)
        self.menus = Menus(self)
        controls = data_controls(controller) + model_controls(controller, self.sweep)
        for control in controls:
            control.enabled_when(lambda: shows_the_fit(controller.display))
        self.toolbar = Toolbar(controller, controls)
        self.summary = Summary(controller, self.theme)
        self.board = Board(controller, self.theme)
        centre = QWidget()
        self.setCentralWidget(centre)
        self.column = QVBoxLayout(centre)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(0)
        self.column.addWidget(self.toolbar)
        self.column.addWidget(self.summary)
        self.column.addWidget(self.board, 1)
        self.setMinimumSize(720, 540)
        self.set_theme(self.theme)

        self._features: list[Feature] = []
        kinds = subclasses_in("explorer.view.features", Feature)
        for kind in sorted(kinds, key=lambda kind: kind.order):
            self._features.append(kind(self))
        controller.changed.connect(self._refresh)
        controller.draw_now()

    @property
    def result(self) -> Result:
        """The fit of the scene in the window, as `explorer.fit` returns it."""
        return Result(self.controller.newest)

    def feature(self, kind: type[Kind]) -> Kind:
        return next(feature for feature in self._features if isinstance(feature, kind))

    def set_theme(self, theme: Theme) -> None:
        self.theme = self.board.theme = self.summary.theme = theme
        dress(self, theme)
        self.controller.redraw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.menus.refresh()
            self.controller.redraw()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.sweep.play(False)
        if not all(feature.may_close() for feature in self._features):
            event.ignore()
            return
        self.shut_down()

    def shut_down(self) -> None:
        """Stop all work, asking nothing. A second call does no harm."""
        self.sweep.play(False)
        for feature in self._features:
            feature.close()
        self.controller.close()

    def _refresh(self) -> None:
        self.toolbar.refresh()
        self.summary.refresh()
        self.board.refresh()
        self.menus.refresh_enabled()
        for feature in self._features:
            feature.refresh()

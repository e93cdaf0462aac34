"""A panel on screen: its title, its controls and its canvas."""

from dataclasses import replace
from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from explorer.controller.controller import Controller
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.analysis import Analysis
from explorer.view.canvas import Canvas
from explorer.view.controls.buttons import Button, Popup, Toggle
from explorer.view.controls.control import Binding, Control
from explorer.view.controls.flow import Flow
from explorer.view.controls.slider import Slider
from explorer.view.drawing.axes import Axes
from explorer.view.drawing.sheet import Sheet
from explorer.view.drawing.theme import Theme
from explorer.view.keyboard import Keyboard
from explorer.view.panels import PANELS, make_panel
from explorer.view.pointer import Pointer


class PanelWidget(QFrame):
    def __init__(self, name: str, controller: Controller, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName(f"{name}_panel")
        self.panel = make_panel(name, controller)
        self.theme = theme
        self.canvas = Canvas(controller)
        self._controller = controller
        self._outdated = False
        self._drawn: tuple[Analysis, object] | None = None
        """What the picture is of, if it was drawn in mid-drag."""
        self._title = QLabel(textFormat=Qt.TextFormat.PlainText)
        self._title.setObjectName("panel_title")
        self._title.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        beside = [control for layer in self.panel.layers for control in layer.controls()]
        corner = self._corner_controls()
        self._controls = beside + corner
        # A slider may follow the points, as σ does. Nothing else changes until they are let go.
        self._live = [control for control in beside if isinstance(control, Slider)]

        header, flow = QHBoxLayout(), Flow()
        header.setContentsMargins(13, 5, 6, 0)
        header.setSpacing(0)
        header.addLayout(flow, 1)
        header.addSpacing(8)
        for widget in (self._title, *beside):
            flow.addWidget(widget)
        for control in corner:
            header.addWidget(control, 0, Qt.AlignmentFlag.AlignTop)
        column = QVBoxLayout(self)
        column.setContentsMargins(2, 2, 2, 2)
        column.setSpacing(1)
        column.addLayout(header)
        column.addWidget(self.canvas, 1)

        self._input = (Pointer(self.canvas), Keyboard(self.canvas))
        self.canvas.resized.connect(self._resized)
        self.canvas.reframing.connect(self.fit_view)
        self._retranslate()

    def refresh(self) -> None:
        controller = self._controller
        if not controller.outdated:
            for control in self._live if controller.dragging_points else self._controls:
                control.sync(may_move=controller.gesture is None)
        if not self._still_serves():
            self._draw()

    def update_dimming(self) -> None:
        """Once an outdated picture has been kept waiting, it stays dim until it is replaced."""
        background, canvas = self._controller.background, self.canvas
        waiting = canvas.dimmed or bool(background.slow_runs()) or background.was_cancelled()
        if (self._outdated and waiting) != canvas.dimmed:
            canvas.dimmed = not canvas.dimmed
            canvas.viewport().update()

    def fit_view(self) -> None:
        self.canvas.frame(self.panel.whole_extent())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()
        super().changeEvent(event)

    def _circumstances(self) -> object:
        controller = self._controller
        return controller.gesture, controller.display, controller.hover, self.theme

    def _still_serves(self) -> bool:
        if self._drawn is None or self._controller.outdated or self._outdated:
            return False
        analysis, circumstances = self._drawn
        view = self.canvas.sheet.plots[0].frame.view
        if circumstances != self._circumstances() or not self.canvas.axes.extent:
            return False
        try:
            return not self.panel.differs_visibly(analysis, view)
        except InputError:
            return False

    def _draw(self) -> None:
        controller, canvas = self._controller, self.canvas
        mid_drag = controller.dragging_points and not controller.outdated
        self._drawn = (controller.newest, self._circumstances()) if mid_drag else None
        size = (canvas.width(), canvas.height())
        if controller.analysis is None:
            sheet = Sheet.of(Axes(), lambda _: (), size, self.theme)
        else:
            holding = controller.gesture is not None and controller.gesture.holds_axes
            sheet = self.panel.sheet(size, self.theme, canvas.axes if holding else None)
        if sheet.caption != canvas.sheet.caption:
            canvas.setAccessibleDescription(sheet.caption)
        self._outdated = controller.outdated or any(layer.outdated for layer in self.panel.layers)
        canvas.present(sheet)
        self.update_dimming()

    def _resized(self) -> None:
        # Drawn before the resize is painted, or the old picture would flash at the new size.
        if self._controller.analysis is None:
            self._controller.redraw()
        else:
            self._draw()

    def _corner_controls(self) -> list[Control]:
        controller, name = self._controller, self.panel.name
        maximised = Binding(
            lambda: controller.display.maximised == name,
            lambda on: controller.show(replace(controller.display, maximised=name if on else None)),
        )
        settings = [control for layer in self.panel.layers for control in layer.settings()]
        options_tip = phrase("More that this panel can show.")
        fit_tip = phrase("Frame everything again after panning or zooming.")
        maximise_tip = phrase("Give this panel the whole window, or go back.")
        return [
            Popup(f"{name}_options", phrase("Options"), options_tip, settings).as_icon("options"),
            Button(f"{name}_fit_view", phrase("Fit to data"), fit_tip, self.fit_view).as_icon(
                "frame"
            ),
            Toggle(
                f"{name}_maximise", phrase("Maximise"), maximise_tip, maximised, latching=True
            ).as_icon("maximise"),
        ]

    def _retranslate(self) -> None:
        title, description = tr(PANELS[self.panel.name].title), tr(self.panel.description)
        self._title.setText(title)
        self._title.setToolTip(f"<p>{escape(description)}</p>")
        self.setAccessibleName(title)
        self.setAccessibleDescription(description)
        self.canvas.setAccessibleName(title)

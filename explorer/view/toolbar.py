"""The row of controls along the top of the window."""

from PySide6.QtWidgets import QFrame

from explorer.controller.controller import Controller
from explorer.view.controls.control import Control
from explorer.view.controls.flow import Flow


class Toolbar(QFrame):
    def __init__(self, controller: Controller, controls: list[Control]) -> None:
        super().__init__()
        self.setObjectName("toolbar")
        self.controls: list[Control] = []
        self._controller = controller
        self._flow = Flow(self)
        self._flow.setContentsMargins(15, 6, 12, 6)
        self._flow.setSpacing(10)
        for control in controls:
            self.add(control)

    def add(self, control: Control) -> None:
        self.controls.append(control)
        self._flow.addWidget(control)

    def refresh(self) -> None:
        gesture = self._controller.gesture
        # Dragging points changes nothing that these controls show.
        if not (gesture and gesture.moving):
            for control in self.controls:
                control.sync(may_move=gesture is None)

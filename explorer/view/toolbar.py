"""The row of controls along the top of the window."""

from collections.abc import Collection

from PySide6.QtWidgets import QFrame, QWidget

from explorer.controller.controller import Controller
from explorer.view.controls.control import Control
from explorer.view.controls.flow import Flow


class Toolbar(QFrame):
    def __init__(self, controller: Controller, controls: list[Control]) -> None:
        super().__init__()
        self.setObjectName("toolbar")
        self.controls: list[Control] = []
        self._put_away: list[Control] = []
        self._controller = controller
        self._flow = Flow(self)
        self._flow.setContentsMargins(15, 6, 10, 6)
        self._flow.setSpacing(9)
        for control in controls:
            self.add(control)

    def add(self, control: Control) -> None:
        self.controls.append(control)
        self._flow.addWidget(control)

    def keep_only(self, names: Collection[str] | None) -> None:
        """Put away all controls but those with these object names. None brings them all back."""
        self._put_away = [
            control
            for control in self.controls
            if names is not None and not any(control.findChild(QWidget, name) for name in names)
        ]
        for control in self.controls:
            control.setVisible(control.wanted and control not in self._put_away)
        self.refresh()

    def refresh(self) -> None:
        gesture = self._controller.gesture
        # Dragging points changes nothing that these controls show.
        if not (gesture and gesture.moving):
            for control in self.controls:
                if control not in self._put_away:
                    control.sync(may_move=gesture is None)

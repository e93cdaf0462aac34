"""Full screen for a lecture hall: large type, thick lines, big points and few controls."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt

from explorer.language import phrase
from explorer.view.controls.buttons import Button, Toggle
from explorer.view.controls.control import Binding
from explorer.view.feature import Feature
from explorer.view.features.looks import Looks

_FEW_CONTROLS = (
    *("degree_spin", "penalty_combo", "lambda_slider", "play_button", "l1_ratio_slider"),
    *("all_controls_button", "leave_presenting_button"),
)


class Presenting(Feature):
    order = 30

    def install(self) -> None:
        self.on = self._all_controls = self._has_buttons = False
        self._state_before = Qt.WindowState.WindowNoState
        self.menus.add(
            "view",
            "present",
            phrase("Present"),
            lambda: self.present(not self.on),
            ["F5", "F11"],
            checked=lambda: self.on,
        ).setAutoRepeat(False)
        self.menus.add(
            "view",
            "leave_presenting",
            phrase("Stop presenting"),
            lambda: self.present(False),
            ["Escape"],
            # In mid-drag, Escape is for cancelling the drag.
            enabled=lambda: self.on and (not self.controller.gesture or self.window.sweep.playing),
        )
        self.menus.add("view", "offer_layouts", phrase("Choose a layout"), self._offer, ["L"])
        self.window.installEventFilter(self)

    def present(self, on: bool) -> None:
        if on == self.on:
            return
        window, self.on = self.window, on
        if not self._has_buttons:
            self._add_buttons()
        window.feature(Looks).set_presenting(on)
        self.show_all_controls(False)
        if on:
            self._state_before = window.windowState() & ~Qt.WindowState.WindowFullScreen
        window.setWindowState(Qt.WindowState.WindowFullScreen if on else self._state_before)
        # Or the focus might fall into a box, which would swallow the single-letter keys.
        window.board.visible[0].canvas.setFocus(Qt.FocusReason.OtherFocusReason)
        self.menus.refresh_enabled()

    def show_all_controls(self, shown: bool) -> None:
        """While presenting, bring back the menus and the whole toolbar."""
        self._all_controls = shown
        few = self.on and not shown
        self.window.menuBar().setVisible(not few)
        self.window.toolbar.keep_only(_FEW_CONTROLS if few else None)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        # The system has its own ways out of full screen.
        if event.type() == QEvent.Type.WindowStateChange and not self.window.isFullScreen():
            self.present(self.on and self.window.isMinimized())
        return False

    def _offer(self) -> None:
        """The Panels menu, which is otherwise out of reach while presenting."""
        menu = self.menus["panels"]
        menu.popup(self.window.board.mapToGlobal(QPoint()))

    def _add_buttons(self) -> None:
        """A touch screen has no Escape key."""
        self._has_buttons = True
        more = Toggle(
            "all_controls_button",
            phrase("More"),
            phrase("Show the menus and every control."),
            Binding(lambda: self._all_controls, self.show_all_controls),
            latching=True,
        )
        leave = Button(
            "leave_presenting_button",
            phrase("Leave"),
            phrase("Stop presenting. Escape does the same."),
            lambda: self.present(False),
        )
        for button in (more, leave):
            self.window.toolbar.add(button.shown_when(lambda: self.on))

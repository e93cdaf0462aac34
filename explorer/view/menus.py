"""The menu bar, to which features add their actions."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from explorer.language import phrase, tr

Shortcut = str | QKeySequence.StandardKey
_TITLES = {
    "file": phrase("&File"),
    "edit": phrase("&Edit"),
    "view": phrase("&View"),
    "panels": phrase("&Panels"),
    "lessons": phrase("&Lessons"),
    "help": phrase("&Help"),
}


class Menus(QObject):
    """Texts are phrases. Ticks and greying are read from the state; they are never kept."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._texts: dict[QAction, str | Callable[[], str]] = {}
        self._checked: dict[QAction, Callable[[], object]] = {}
        self._enabled: dict[QAction, Callable[[], object]] = {}
        self._menus: dict[str, QMenu] = {}
        for name, title in _TITLES.items():
            window.menuBar().addMenu(self._new_menu(name, title))

    def __getitem__(self, name: str) -> QMenu:
        return self._menus[name]

    def submenu(self, parent: str, name: str, title: str) -> QMenu:
        menu = self._new_menu(name, title)
        self._menus[parent].addMenu(menu)
        return menu

    def add(
        self,
        menu: str,
        name: str,
        text: str | Callable[[], str],
        trigger: Callable[[], object],
        shortcuts: Sequence[Shortcut] = (),
        *,
        checked: Callable[[], object] | None = None,
        enabled: Callable[[], object] | None = None,
    ) -> QAction:
        """The action's object name is `name` + "_action". `text` may be a function."""
        action = QAction(self._window, checkable=checked is not None)
        action.setObjectName(f"{name}_action")
        # macOS would move an action whose text merely looks like "Settings" or "About".
        action.setMenuRole(QAction.MenuRole.NoRole)
        keys = [key for shortcut in shortcuts for key in _bindings(shortcut)]
        action.setShortcuts([key for k, key in enumerate(keys) if key not in keys[:k]])
        action.triggered.connect(lambda: trigger())
        self._menus[menu].addAction(action)
        # On the window too, so that shortcuts work while the menu bar is hidden.
        self._window.addAction(action)
        self._texts[action] = text
        if checked:
            self._checked[action] = checked
        if enabled:
            self._enabled[action] = enabled
        action.setText(text() if callable(text) else tr(text))
        return action

    def refresh(self) -> None:
        for action, text in self._texts.items():
            action.setText(text() if callable(text) else tr(text))
        for action, checked in self._checked.items():
            action.setChecked(bool(checked()))

    def refresh_enabled(self) -> None:
        for action, enabled in self._enabled.items():
            action.setEnabled(bool(enabled()))

    def _new_menu(self, name: str, title: str) -> QMenu:
        menu = self._menus[name] = QMenu(tr(title), self._window)
        menu.setObjectName(f"{name}_menu")
        menu.aboutToShow.connect(self.refresh)
        self._texts[menu.menuAction()] = title
        return menu


def _bindings(shortcut: Shortcut) -> list[QKeySequence]:
    if isinstance(shortcut, str):
        return [QKeySequence(shortcut)]
    return QKeySequence.keyBindings(shortcut)

"""One thing that the window can do, with its actions and any widgets of its own."""

from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QObject

if TYPE_CHECKING:
    from explorer.view.window import MainWindow


class Feature(QObject):
    order: ClassVar[int]
    """Features are installed in this order, which is also their order in the menus."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.window = window
        self.controller = window.controller
        self.menus = window.menus
        self.install()

    def install(self) -> None:
        """Runs before the first picture, so leave slow imports and dialogs for later."""

    def refresh(self) -> None:
        """Runs on every frame, drags included."""

    def may_close(self) -> bool:
        return True

    def close(self) -> None:
        """Stop timers and let go of files."""

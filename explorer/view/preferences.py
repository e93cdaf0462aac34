"""Where the program remembers things between runs."""

from PySide6.QtCore import QSettings

_NAME = "regression-explorer"


def preferences() -> QSettings:
    """An INI file on every platform, so that it can be read, copied and deleted."""
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, _NAME, _NAME)

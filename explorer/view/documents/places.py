"""The folder for what the program writes unasked: unsaved work and the log."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths


def data_folder() -> Path:
    # AppDataLocation goes by the application's name, which under IPython is not ours.
    shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(shared, "regression-explorer")

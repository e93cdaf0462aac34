"""Asking for a lesson file, and asking before unsaved words are dropped."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from explorer.files.lessons import SUFFIX
from explorer.language import tr
from explorer.view.documents.dialogs import ask_to_save, choose_to_save, chooser
from explorer.view.preferences import preferences

_FOLDER = "lesson_folder"
_DIALOG = "lesson_file_dialog"


def ask_for_file(window: QWidget, then: Callable[[Path], object]) -> None:
    dialog = chooser(window, _DIALOG, tr("Open a lesson"), _folder(), partial(_chosen, then))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilter(tr("Lessons") + f" (*{SUFFIX})")
    dialog.open()


def ask_where_to_save(
    window: QWidget, stem: str, then: Callable[[Path], object], refused: Callable[[str], object]
) -> None:
    suggested = _folder() / (stem + SUFFIX)
    choose_to_save(window, _DIALOG, tr("Lessons"), suggested, partial(_chosen, then), refused)


def _folder() -> Path:
    return Path(str(preferences().value(_FOLDER, Path.home())))


def _chosen(then: Callable[[Path], object], path: Path) -> None:
    preferences().setValue(_FOLDER, str(path.parent))
    then(path)


def ask_about_unsaved(window: QWidget, save: Callable[[], None], drop: Callable[[], None]) -> None:
    question = tr("Save the changes to the lesson that you are writing?")
    ask_to_save(window, "lesson_unsaved", question, save, drop)

"""Asking for a lesson file, and asking before unsaved words are dropped."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from explorer.files.lessons import SUFFIX
from explorer.language import tr
from explorer.view.documents.dialogs import Answer, Role, ask, choose_to_save, chooser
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
    ask(
        window,
        "lesson_unsaved",
        tr("Save the changes to the lesson that you are writing?"),
        tr("They will be lost if you do not."),
        Answer("save", tr("Save"), tr("Save first, then go on."), Role.AcceptRole, save),
        Answer("discard", tr("Discard"), tr("Go on without saving."), Role.DestructiveRole, drop),
        Answer("cancel", tr("Cancel"), tr("Go back to your work."), Role.RejectRole),
    )

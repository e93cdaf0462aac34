"""Asking for a lesson file, and asking before unsaved words are dropped."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from explorer.files.lessons import SUFFIX
from explorer.language import tr
from explorer.view.documents.dialogs import Answer, Role, ask
from explorer.view.preferences import preferences

_FOLDER = "lesson_folder"


def ask_for_file(window: QWidget, then: Callable[[Path], object], name: str | None = None) -> None:
    """A file to open, or given a `name` to suggest, one to save."""

    def chosen(path: str) -> None:
        preferences().setValue(_FOLDER, str(Path(path).parent))
        then(Path(path))

    title = tr("Open a lesson") if name is None else tr("Save the lesson")
    folder = str(preferences().value(_FOLDER, Path.home()))
    dialog = QFileDialog(window, title, folder, tr("Lessons") + f" (*{SUFFIX})")
    dialog.setObjectName("lesson_file_dialog")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if name is None:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    else:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(name)
    dialog.fileSelected.connect(chosen)
    dialog.open()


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

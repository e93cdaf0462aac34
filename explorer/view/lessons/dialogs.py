"""Asking for a lesson file, and asking before unsaved words are dropped."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from explorer.files.lessons import SUFFIX
from explorer.language import tr
from explorer.view.preferences import preferences

_FOLDER = "lesson_folder"
_Button = QMessageBox.StandardButton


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
    question = tr("The lesson that you are writing has changes that are not saved.")
    buttons = _Button.Save | _Button.Discard | _Button.Cancel
    box = QMessageBox(QMessageBox.Icon.Warning, tr("Save the lesson"), question, buttons, window)
    box.setObjectName("lesson_unsaved_box")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setDefaultButton(_Button.Save)
    answers = {_Button.Save.value: save, _Button.Discard.value: drop}
    box.finished.connect(lambda answer: answers.get(answer, lambda: None)())
    box.open()

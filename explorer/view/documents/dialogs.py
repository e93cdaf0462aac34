"""Questions and file choosers. Each returns at once, and calls back with the answer."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from explorer.language import tr

Role = QMessageBox.ButtonRole


@dataclass(frozen=True)
class Answer:
    name: str
    text: str
    tip: str
    role: Role
    act: Callable[[], object] = lambda: None


def ask(window: QWidget, name: str, question: str, detail: str, *answers: Answer) -> None:
    """Enter gives the first answer and Escape the last, so neither of those may lose anything."""
    if earlier := window.findChild(QMessageBox, f"{name}_dialog"):
        earlier.close()
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Regression Explorer", question, parent=window)
    box.setObjectName(f"{name}_dialog")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setInformativeText(detail)
    buttons = [box.addButton(answer.text, answer.role) for answer in answers]
    for button, answer in zip(buttons, answers, strict=True):
        button.setObjectName(f"{name}_{answer.name}_button")
        button.setToolTip(answer.tip)
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])

    def answered() -> None:
        clicked = box.clickedButton()
        answers[buttons.index(clicked) if clicked in buttons else -1].act()

    box.finished.connect(answered)
    box.open()


def ask_to_save(
    window: QWidget,
    name: str,
    question: str,
    save: Callable[[], object],
    drop: Callable[[], object],
) -> None:
    ask(
        window,
        name,
        question,
        tr("They will be lost if you do not."),
        Answer("save", tr("Save"), tr("Save first, then go on."), Role.AcceptRole, save),
        Answer("discard", tr("Discard"), tr("Go on without saving."), Role.DestructiveRole, drop),
        Answer("cancel", tr("Cancel"), tr("Go back to your work."), Role.RejectRole),
    )


def choose_to_open(
    window: QWidget, folder: Path, other_suffixes: list[str], chosen: Callable[[Path], object]
) -> None:
    tables = [".csv", ".tsv", ".tab", ".txt", ".dat", ".prn", ".xlsx", ".xlsm", ".xls", ".ods"]
    patterns = " ".join(f"*{suffix}" for suffix in [*tables, ".json", *other_suffixes])
    dialog = chooser(window, "open_dialog", tr("Open a table or a scene"), folder, chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([f"{tr('Tables and scenes')} ({patterns})", f"{tr('All files')} (*)"])
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    dialog.open()


def choose_to_save(
    window: QWidget,
    name: str,
    title: str,
    suggested: Path,
    chosen: Callable[[Path], object],
    refused: Callable[[str], object],
) -> QFileDialog:
    """The chosen name always ends as the suggested one does, so a scene never replaces a table."""
    suffix = suggested.suffix

    def complete(path: Path) -> None:
        if path.suffix.lower() == suffix:
            chosen(path)
        # Qt takes the end of "λ 0.5" for a suffix, and so has not asked about the longer name.
        elif os.path.lexists(longer := path.with_name(path.name + suffix)):
            message = tr("{name} already exists. Choose it in the list to replace it.")
            refused(message.format(name=longer.name))
        else:
            chosen(longer)

    dialog = chooser(window, name, title, suggested.parent, complete)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{title} (*{suffix})")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(suggested.name)
    dialog.open()
    return dialog


def file_stem(title: str) -> str:
    """A data set's title without its extension, or any letter that Windows or macOS forbids."""
    stem = re.sub(r"\.[A-Za-z]{3,4}$", "", title)
    return re.sub(r'[\x00-\x1f<>:"/\\|?*]+', " ", stem)[:40].strip(" .")


def chooser(
    window: QWidget, name: str, title: str, folder: Path, chosen: Callable[[Path], object]
) -> QFileDialog:
    dialog = QFileDialog(window, title, str(folder))
    dialog.setObjectName(name)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: chosen(Path(dialog.selectedFiles()[0])))
    return dialog

"""Writing a lesson beside the board: set a scene up, capture it, and type what to say."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QFrame, QScrollArea, QSpinBox, QVBoxLayout, QWidget

from explorer.errors import InputError
from explorer.files.lessons import decode_lesson, encode_lesson, write_lesson
from explorer.files.lessons.document import in_language
from explorer.files.lessons.draft import Draft
from explorer.language import phrase, tr
from explorer.view.controls.buttons import Button
from explorer.view.controls.choices import Choice
from explorer.view.controls.control import Binding, Control
from explorer.view.controls.flow import Flow
from explorer.view.lessons.dialogs import ask_about_unsaved, ask_where_to_save
from explorer.view.lessons.side_pane import SidePane
from explorer.view.lessons.spare_copy import SpareCopy
from explorer.view.lessons.step_form import StepForm
from explorer.view.lessons.step_list import StepList
from explorer.view.lessons.text_boxes import TextBox, Writing, plain_label

if TYPE_CHECKING:
    from explorer.view.window import MainWindow

_LANGUAGES = {"en": phrase("English"), "zh": phrase("Simplified Chinese")}


class Editor(SidePane):
    previewing = Signal(object, int)
    """A Lesson to play, and the step to start it at."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window, "lesson_editor", least_ems=27)
        self.draft = Draft()
        self.is_open = self.unsaved = False
        self._path: Path | None = None
        self.spare = SpareCopy(window)
        self._writing = Writing(self._touch)
        self._steps = StepList(window.controller)
        self._form = StepForm(window, self._writing)
        self._heading, self._hint = plain_label("editor_heading"), plain_label("editor_hint")
        self._heading.setStyleSheet("font-weight: 600;")
        self._steps.changed.connect(self._touch)
        self._steps.selected.connect(self.present)
        self._steps.captured.connect(self._form.focus_title)
        self._form.changed.connect(self._touch)
        self._controls = self._lesson_controls()

        sheet, scroll, buttons = QWidget(), QScrollArea(widgetResizable=True), Flow()
        inner = QVBoxLayout(sheet)
        for widget in (self._heading, *self._controls, self._steps, self._hint, self._form):
            inner.addWidget(widget)
        inner.addStretch(1)
        scroll.setWidget(sheet)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        sheet.setAutoFillBackground(False)
        scroll.viewport().setAutoFillBackground(False)
        buttons.setContentsMargins(10, 0, 10, 8)
        buttons.setSpacing(6)
        for button in self._buttons():
            buttons.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 1, 0)
        column.addWidget(scroll, 1)
        column.addLayout(buttons)
        for kind in (QComboBox, QSpinBox):
            for field in sheet.findChildren(kind):
                field.installEventFilter(self)

    def open(self, draft: Draft, path: Path | None = None) -> None:
        """A draft that a crash left behind is offered first."""

        def restore(found: Draft) -> None:
            self._take_up(found, None)
            self._touch()

        self.spare.offer(restore, lambda: self._take_up(draft, path))

    def event(self, event: QEvent) -> bool:
        """While the focus is here, the key for Save means the lesson and not the scene."""
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Save):
            if event.type() == QEvent.Type.KeyPress:
                self.save()
            event.accept()
            return True
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self.main:
            return super().eventFilter(watched, event)
        # The wheel scrolls the form, and must not change whatever passes under the pointer.
        if is_wheel := event.type() == QEvent.Type.Wheel:
            event.ignore()
        return is_wheel

    def present(self) -> None:
        self.setAccessibleName(tr("Lesson editor"))
        name = self._path.name if self._path else tr("New lesson")
        self._heading.setText(tr("{name} (not saved)").format(name=name) if self.unsaved else name)
        for control in self._controls:
            control.sync()
        self._steps.present()
        step = self._steps.step
        self._hint.setText(tr("Set up the data, the model and the panels, then capture a step."))
        self._hint.setVisible(step is None)
        self._form.setVisible(step is not None)
        if step:
            self._form.present(step)

    def when_safe(self, then: Callable[[], object]) -> None:
        """Go on at once, or when unsaved words have been saved or given up."""

        def drop() -> None:
            self._shut()
            then()

        if self.unsaved:
            ask_about_unsaved(self.main, lambda: self.save(drop), drop)
        else:
            then()

    def save(self, then: Callable[[], object] = lambda: None, anew: bool = False) -> None:
        def write(path: Path) -> None:
            if self._try(lambda: write_lesson(path, self.draft.document())):
                self._path, self.unsaved = path, False
                self.spare.drop()
                self.present()
                text = tr("The lesson is saved as {name}.")
                self.main.controller.noticed.emit(text.format(name=path.name))
                then()

        if self._path and not anew:
            write(self._path)
        elif self._try(lambda: encode_lesson(self.draft.document())):
            stem = re.sub(r"\W+", "-", in_language(self.draft.title))[:50].strip("-").lower()
            ask_where_to_save(self.main, stem or "lesson", write, self.main.controller.noticed.emit)

    def _preview(self) -> None:
        """Through the file's own bytes, so that it is just what students will get."""
        self._try(
            lambda: self.previewing.emit(
                decode_lesson(encode_lesson(self.draft.document())), self._steps.row
            )
        )

    def _try(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except InputError as error:
            self.main.controller.noticed.emit(str(error))
            return False
        return True

    def _take_up(self, draft: Draft, path: Path | None) -> None:
        self.draft, self._path = draft, path
        self.is_open, self.unsaved = True, False
        self._steps.take_up(draft.steps)
        self.show()
        self.present()

    def _touch(self) -> None:
        self.unsaved = True
        self.spare.keep(self.draft)
        self.present()

    def _shut(self) -> None:
        self.is_open = self.unsaved = False
        self.spare.drop()
        self.hide()

    def _write_in(self, code: str) -> None:
        self._writing.code = code
        self.present()

    def _lesson_controls(self) -> list[Control]:
        tip = phrase("One file holds both languages. Students see theirs, or else the other.")
        code = Binding(lambda: self._writing.code, self._write_in)
        title = self._writing.binding(lambda: self.draft.title)
        about = phrase("What the whole lesson is called.")
        return [
            Choice("editor_language", phrase("Writing in"), tip, code, _LANGUAGES),
            TextBox("editor_lesson_title", phrase("Lesson title"), about, title, 1),
        ]

    def _buttons(self) -> list[Control]:
        return [
            Button(
                "editor_preview",
                phrase("Preview"),
                phrase("Play the lesson from this step. Leaving it comes back here."),
                self._preview,
            ),
            Button(
                "editor_save", phrase("Save"), phrase("Save the lesson as one file."), self.save
            ),
            Button(
                "editor_save_as",
                phrase("Save as…"),
                phrase("Save the lesson under another name."),
                lambda: self.save(anew=True),
            ),
            Button(
                "editor_close",
                phrase("Close"),
                phrase("Close the editor. It asks first if anything is not saved."),
                lambda: self.when_safe(self._shut),
            ),
        ]

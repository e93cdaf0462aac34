"""The scene's file: saving it, marking changes, and asking before they are lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QLineEdit

from explorer.controller.controller import Work
from explorer.controller.history import History
from explorer.files.atomic import write_atomically
from explorer.language import phrase, tr
from explorer.model.display import Display
from explorer.model.progress import report
from explorer.model.scene import Scene
from explorer.view.documents import recent
from explorer.view.documents.dialogs import (
    Answer,
    Role,
    ask,
    ask_to_save,
    choose_to_save,
    file_stem,
)
from explorer.view.documents.job import Job
from explorer.view.documents.meter import Meter
from explorer.view.feature import Feature

State = tuple[Scene, Display]
Sequel = Callable[[], object]


class Saving(Feature):
    order = 11
    marked = Signal()
    """`modified` and `state` may have changed."""

    def install(self) -> None:
        self.path: Path | None = None
        self.saves = 0
        """How many have been completed."""
        self.scripted = False
        """Code may close the window unasked, since nobody might be there to answer."""
        self.job = Job(self)
        self._saved: State | None = self.state
        self._given_up: State | None = None
        self._closed_by_user = False
        self._title: object = None
        Meter(self.window, "saving", self.job, storey=3)
        keys, add = QKeySequence.StandardKey, self.menus.add
        self.menus["file"].addSeparator()
        add("file", "save", phrase("Save"), self.save, [keys.Save])
        add("file", "save_as", phrase("Save as…"), self.save_as, [keys.SaveAs, "Ctrl+Shift+S"])
        # Not left to `refresh`, which a fault in a panel would keep from running.
        self.controller.changed.connect(self._mark)
        self.window.installEventFilter(self)

    @property
    def state(self) -> State:
        """The user's own work, even while a lesson has the window."""
        work = self.controller.parked or self.controller
        return work.scene, work.display

    @property
    def modified(self) -> bool:
        """With no file to differ from, merely looking around is not work."""
        if self._saved is None:
            return True
        return self.state != self._saved if self.path else self.state[0] != self._saved[0]

    @property
    def at_risk(self) -> bool:
        return self.modified and self.state != self._given_up

    @property
    def name(self) -> str:
        return self.path.name if self.path else tr("Untitled")

    def begin(self, state: State, path: Path | None = None, saved: bool = True) -> None:
        """Put other work in the window, asking nothing."""
        self.job.wait()
        self.window.sweep.play(False)
        self.controller.unpark()
        self.controller.take_up(Work(*state, History()))
        self.path, self._saved, self._given_up = path, state if saved else None, None
        self._mark()

    def forget_file(self) -> None:
        """For other data, which Save must not write over the scene that was open."""
        self.job.wait()
        self.path = None
        self._mark()

    def protect(self, then: Sequel) -> None:
        """Call `then` once the work is safe, or the user has chosen to lose it."""
        self.window.sweep.play(False)
        self._finish_typing()
        self.job.wait()
        if not self.modified:
            then()
            return

        def give_up() -> None:
            self._given_up = self.state
            then()

        save = partial(self.save, partial(self.protect, then))
        question = tr("Save the changes to “{name}”?").format(name=self.name)
        ask_to_save(self.window, "unsaved", question, save, give_up)

    def save(self, then: Sequel | None = None) -> None:
        if self.path:
            self.save_to(self.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Sequel | None = None) -> None:
        stem = file_stem(self.state[0].data.title) or tr("Untitled")
        suggested = (self.path or recent.last_folder() / f"{stem}.json").with_suffix(".json")
        save, refused = partial(self.save_to, then=then), partial(self._failed, then)
        choose_to_save(self.window, "save_dialog", tr("Scene"), suggested, save, refused)

    def save_to(self, path: Path, then: Sequel | None = None) -> None:
        self._finish_typing()
        state, text = self.state, tr("Saved {name}.")
        if self.controller.parked:
            text = tr("Saved your own work, from before the lesson, as {name}.")

        def saved(_: None) -> None:
            self.path, self._saved = path.absolute(), state
            self.saves += 1
            recent.remember(path)
            self._mark()
            self.controller.noticed.emit(text.format(name=path.name))
            if then:
                then()

        title = tr("Saving {name}…").format(name=path.name)
        self.job.start(title, partial(_write, path, state), saved, partial(self._failed, then))

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            self._closed_by_user = event.spontaneous()
        return False

    def may_close(self) -> bool:
        self._finish_typing()
        self.job.wait()
        if not self.at_risk or (self.scripted and not self._closed_by_user):
            return True
        self.protect(self.window.close)
        return False

    def close(self) -> None:
        self.job.close()
        for dialog in self.window.findChildren(QDialog):
            if dialog.isVisible() and dialog.isModal():
                dialog.reject()

    def _finish_typing(self) -> None:
        """A value that is typed but not yet entered counts as work."""
        if isinstance(box := self.window.focusWidget(), QLineEdit):
            box.clearFocus()

    def _failed(self, then: Sequel | None, reason: str) -> None:
        """A notice would fade, and the user might leave believing that the work is safe."""
        tip, elsewhere = tr("Choose another folder or disk."), partial(self.save_as, then)
        ask(
            self.window,
            "not_saved",
            reason,
            tr("Your work is still open, and any earlier file is as it was."),
            Answer("elsewhere", tr("Save elsewhere…"), tip, Role.AcceptRole, elsewhere),
            Answer("cancel", tr("Cancel"), tr("Go back to your work."), Role.RejectRole),
        )

    def _mark(self) -> None:
        title = (self.name, self.modified)
        if title != self._title:
            self._title = title
            # Qt puts the mark where [*] is, and reads two of them as the plain text.
            name = self.name.replace("[*]", "[*][*]")
            self.window.setWindowTitle(f"{name}[*] – Regression Explorer")
            self.window.setWindowModified(self.modified)
        self.marked.emit()


def _write(path: Path, state: State) -> None:
    from explorer.files.scenes import encode_scene

    content = encode_scene(*state)
    report(1.0)  # The last chance to cancel.
    write_atomically(path, content)

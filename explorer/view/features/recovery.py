"""Keeps a copy of unsaved work, and offers what an earlier window left behind."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QTimer

from explorer.language import phrase, tr
from explorer.model.display import Display
from explorer.model.scene import Scene
from explorer.view.documents.dialogs import Answer, Role, ask
from explorer.view.documents.job import Job
from explorer.view.documents.lockers import Locker, abandoned_lockers, new_locker
from explorer.view.feature import Feature
from explorer.view.features.opening import Opening
from explorer.view.features.saving import Saving, State

if TYPE_CHECKING:
    from explorer.view.documents.snapshot import Snapshot

_DELAY_MS = 1000


class Recovery(Feature):
    order = 12

    def install(self) -> None:
        self.job = Job(self)
        self._saving = self.window.feature(Saving)
        self._started = self._warned = False
        self._locker: Locker | None = None
        self._snapshot: Snapshot | None = None
        self._kept: State | None = None
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._keep)
        self._saving.marked.connect(self._follow)
        self.menus.add("file", "recover", phrase("Recover unsaved work…"), self._recover)

    def start(self) -> None:
        """Only windows that a person works in keep copies, and not those that merely render."""
        self._started = True

    def offer(self) -> bool:
        """Ask about the newest work that no window holds. Says whether there was any."""
        if not (found := abandoned_lockers()):
            return False
        from explorer.view.documents.snapshot import read_summary

        locker, *others = found
        for other in others:
            other.leave()
        summary, detail = read_summary(locker.folder), tr("It was last changed on {time}.")
        if summary:
            detail = tr("“{summary.name}” (N = {summary.points:,}) was last changed on {time}.")
        time = QDateTime.fromSecsSinceEpoch(int(locker.written)).toString("yyyy-MM-dd HH:mm")

        def restore() -> None:
            locker.leave()
            self._saving.protect(partial(self._restore, locker, bool(others)))

        def discard() -> None:
            locker.empty()
            self.offer()

        later = tr("Keep it for the next start, or for “Recover unsaved work” in the File menu.")
        ask(
            self.window,
            "recovery",
            tr("A window closed with work that was not saved. Restore it?"),
            detail.format(summary=summary, time=time),
            Answer("restore", tr("Restore"), tr("Open it here."), Role.AcceptRole, restore),
            Answer(
                "discard", tr("Discard"), tr("Delete it for good."), Role.DestructiveRole, discard
            ),
            Answer("later", tr("Not now"), later, Role.RejectRole, locker.leave),
        )
        return True

    def close(self) -> None:
        """The copy goes only if the work was saved or knowingly given up."""
        self._timer.stop()
        if self._started and self._saving.at_risk:
            self.job.wait()
            self._keep()
            self.job.wait()
            if self._locker:
                self._locker.leave()
            self._locker = None
        self._started = False
        self._drop()

    def _follow(self) -> None:
        if not self._started:
            return
        if not self._saving.modified:
            self._drop()
        elif not self._timer.isActive() and self._saving.state != self._kept:
            self._timer.start()

    def _keep(self) -> None:
        saving = self._saving
        if self.job.busy:
            self._timer.start()
        elif saving.modified:
            self._kept = state = saving.state
            name = saving.path.name if saving.path else state[0].data.title or saving.name
            write = partial(self._write, state, name, saving.path)
            self.job.start("", write, self._written, self._failed, patience=0)

    def _write(self, state: State, name: str, path: Path | None) -> None:
        """On the job's thread: even taking a lock waits for the disk."""
        from explorer.view.documents.snapshot import Snapshot

        self._locker = self._locker or new_locker()
        self._snapshot = self._snapshot or Snapshot(self._locker.folder)
        self._snapshot.write(*state, name, path)

    def _written(self, _: None) -> None:
        self._warned = False

    def _failed(self, reason: str) -> None:
        if not self._warned:
            self._warned = True
            text = tr("Unsaved work would not survive a crash, so save it soon. {reason}")
            self.controller.noticed.emit(text.format(reason=reason))

    def _drop(self) -> None:
        self._timer.stop()
        self.job.close()
        if self._locker:
            self._locker.empty()
        self._locker = self._snapshot = self._kept = None

    def _recover(self) -> None:
        if not self.offer():
            self.controller.noticed.emit(tr("There is no unsaved work to recover."))

    def _restore(self, locker: Locker, more: bool) -> None:
        from explorer.view.documents.snapshot import read_snapshot

        tell, before = self.controller.noticed.emit, self._saving.state[0]

        def adopt(scene: Scene, display: Display, path: Path | None) -> None:
            """The locker becomes this window's, so that the work is never without a copy."""
            if not (locker.take() and locker.written):
                locker.leave()
                tell(tr("Another window has taken up that work."))
                return
            self._drop()
            self._locker, self._kept = locker, (scene, display)
            self._saving.begin((scene, display), path, saved=False)
            self._started = True
            if more:
                tell(tr("There is more: choose “Recover unsaved work” in the File menu."))

        def read(found: tuple[Scene, Display, Path | None]) -> None:
            if self._saving.state[0] == before:
                adopt(*found)
            else:
                self._saving.protect(partial(adopt, *found))

        title, work = tr("Restoring your work…"), partial(read_snapshot, locker.folder)
        self.window.feature(Opening).job.start(title, work, read, tell)

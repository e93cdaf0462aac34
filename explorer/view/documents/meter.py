"""Shows how far a job has got, over the window, with a button to cancel it."""

from PySide6.QtWidgets import QProgressBar, QWidget

from explorer.language import tr
from explorer.view.documents.job import Job
from explorer.view.features.notices import Toast


class Meter(Toast):
    def __init__(self, window: QWidget, name: str, job: Job, storey: int) -> None:
        """`storey` is how many other toasts may lie below this one."""
        super().__init__(window, name)
        self._job, self._storey = job, storey
        self._bar = QProgressBar(textVisible=False)
        self._bar.setObjectName(f"{name}_bar")
        self._bar.setFixedSize(140, 8)
        self.row.insertWidget(1, self._bar)
        self.button.clicked.connect(job.cancel)
        job.progressed.connect(self._follow)

    def _follow(self) -> None:
        progress = self._job.progress
        if progress is None:
            self.hide()
            return
        self._bar.setValue(round(100 * progress))
        self._bar.setAccessibleName(self._job.title)
        self.say(self._job.title, tr("Cancel"))
        below = self._storey * (self.sizeHint().height() + 6)
        self.place(self.window(), self.window().height() - 14 - below)

"""What the window's export actions do: ask for a file, then run the job."""

from collections.abc import Callable, Generator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QDialog, QWidget

from explorer.controller.controller import Controller
from explorer.files.exports import TEXT_EXPORTS
from explorer.language import tr
from explorer.model.analysis import Analysis
from explorer.view.documents.dialogs import choose_to_save, file_stem
from explorer.view.export.dialog import ExportDialog, Request
from explorer.view.export.formats import FORMATS, saving
from explorer.view.export.job import Job
from explorer.view.export.picture import Picture
from explorer.view.export.stills import image_of
from explorer.view.preferences import preferences

_FOLDER = "export/folder"
_Steps = Generator[float, None, Callable[[], object]]


class Exporter(QObject):
    def __init__(self, window: QWidget, controller: Controller) -> None:
        super().__init__(window)
        self._window, self._controller = window, controller
        self._last: Request | None = None
        self._dialog: QDialog | None = None
        self._jobs: list[Job] = []

    @property
    def busy(self) -> bool:
        return any(job.running for job in self._jobs)

    def ask_for_picture(self, palette: str, animated: bool) -> None:
        request = self._last or Request(palette=palette)
        if animated != (request.suffix == ".gif"):
            suffix = ".gif" if animated else ".png"
            request = replace(request, suffix=suffix, pixels=FORMATS[suffix].size)
        dialog = ExportDialog(self._window, self._controller, request)
        dialog.saving.connect(self._ask_where)
        dialog.copying.connect(self.copy_picture)
        dialog.accepted.connect(lambda: setattr(self, "_last", dialog.request))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._hold(dialog)
        dialog.open()

    def copy_picture(self, request: Request) -> None:
        def copy(image: QImage) -> None:
            QGuiApplication.clipboard().setImage(image)
            self._controller.noticed.emit(tr("The picture is on the clipboard."))

        picture = request.picture(self._controller)
        self._start(_painting(picture), copy, picture)

    def ask_for_text(self, name: str) -> None:
        export = TEXT_EXPORTS[name]

        def save(path: Path) -> None:
            steps = _only(partial(export.write, path, self._analysis()))
            self._start(steps, lambda _: self._say_saved(path))

        self._choose_file(name, tr(export.title), export.suffix, save)

    def copy_equation(self) -> None:
        def copy(text: str) -> None:
            QGuiApplication.clipboard().setText(text)
            self._controller.noticed.emit(tr("The equation is on the clipboard."))

        self._start(_only(partial(TEXT_EXPORTS["equation"].text, self._analysis())), copy)

    def close(self) -> None:
        if self._dialog:
            self._dialog.reject()
        for job in self._jobs:
            job.stop()

    def _analysis(self) -> Analysis:
        return Analysis(self._controller.scene, self._controller.newest)

    def _ask_where(self, request: Request) -> None:
        def save(path: Path) -> None:
            picture = request.picture(self._controller)
            self._start(saving(picture, path), lambda _: self._say_saved(path), picture)

        title = tr(FORMATS[request.suffix].title)
        self._choose_file(request.panel or "layout", title, request.suffix, save)

    def _choose_file(self, name: str, title: str, suffix: str, use: Callable[[Path], None]) -> None:
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        folder = str(preferences().value(_FOLDER, documents))
        stem = "-".join([*file_stem(self._controller.scene.data.title).lower().split(), name])

        def chosen(path: Path) -> None:
            preferences().setValue(_FOLDER, str(path.parent))
            use(path)

        suggested, tell = Path(folder, stem + suffix), self._controller.noticed.emit
        self._hold(
            choose_to_save(self._window, "export_file_dialog", title, suggested, chosen, tell)
        )

    def _hold(self, dialog: QDialog) -> None:
        self._dialog = dialog
        dialog.finished.connect(lambda: self._forget(dialog))

    def _forget(self, dialog: QDialog) -> None:
        if self._dialog is dialog:
            self._dialog = None

    def _start(
        self, steps: _Steps, then: Callable[..., None], picture: Picture | None = None
    ) -> None:
        for ended in [job for job in self._jobs if not job.running]:
            self._jobs.remove(ended)
            ended.deleteLater()
        job = Job(self._window, tr("Exporting…"), steps, picture)
        job.succeeded.connect(then)
        job.failed.connect(self._controller.noticed)
        self._jobs.append(job)

    def _say_saved(self, path: Path) -> None:
        self._controller.noticed.emit(tr("Saved {name}.").format(name=path.name))


def _painting(picture: Picture) -> _Steps:
    image = image_of(picture)
    return (yield from _only(lambda: image))


def _only(work: Callable[[], object]) -> _Steps:
    yield 0.0
    return work

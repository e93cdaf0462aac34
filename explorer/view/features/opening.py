"""New, Open and the recent files, and what becomes of a table or a scene once it is read."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence

from explorer.controller import edits
from explorer.errors import InputError
from explorer.files.catalogue import scene_for
from explorer.language import phrase, tr
from explorer.model.display import Display
from explorer.model.scene import Scene
from explorer.view.documents import recent
from explorer.view.documents.dialogs import choose_to_open
from explorer.view.documents.job import Job
from explorer.view.documents.loading import Loaded, Saved, Undecided, load_file, load_text
from explorer.view.documents.meter import Meter
from explorer.view.feature import Feature
from explorer.view.features.points_pane import POINTS_SHOWN
from explorer.view.features.saving import Saving

_SECONDS_AT_LAUNCH = 1.5
"""A file that is read sooner than this is the first thing that the window shows."""


class Opening(Feature):
    order = 10

    def install(self) -> None:
        self.job = Job(self)
        self._claims: dict[str, Callable[[Path], object]] = {}
        Meter(self.window, "loading", self.job, storey=2)
        keys = QKeySequence.StandardKey
        self.menus.add("file", "new", phrase("New"), self._new, [keys.New])
        self.menus.add("file", "open", phrase("Open…"), self._choose, [keys.Open])
        menu = self.menus.submenu("file", "recent", phrase("Open recent"))
        menu.aboutToShow.connect(self._list_recent)

    def claim(self, suffix: str, open_path: Callable[[Path], object]) -> None:
        """Send files that end in `suffix` to `open_path`, which refuses one with InputError."""
        self._claims[suffix.lower()] = open_path

    def open(self, path: Path) -> None:
        self._read(path, self._edit, self.controller.noticed.emit)

    def start_with(self, path: Path, refused: Callable[[str], object]) -> None:
        """Like `open`, but a table is where undo begins, and is not yet unsaved work."""

        def begin(scene: Scene) -> None:
            if self._saving.modified or self._saving.path:
                self._edit(scene)
            else:
                self._saving.begin((scene, self.controller.display))

        self._read(path, begin, refused)
        self.job.wait(_SECONDS_AT_LAUNCH)

    def open_text(self, text: str) -> None:
        take, refused = partial(self._take, None, self._edit), self.controller.noticed.emit
        self.job.start(tr("Reading the cells…"), partial(load_text, text), take, refused)

    def close(self) -> None:
        self.job.close()

    @property
    def _saving(self) -> Saving:
        return self.window.feature(Saving)

    def _new(self) -> None:
        display = Display()
        if self.controller.display[POINTS_SHOWN]:
            display = display.with_option(POINTS_SHOWN, True)
        self.job.cancel()
        self._saving.protect(lambda: self._saving.begin((scene_for("empty"), display)))

    def _choose(self) -> None:
        choose_to_open(self.window, recent.last_folder(), list(self._claims), self.open)

    def _read(
        self, path: Path, use: Callable[[Scene], object], refused: Callable[[str], object]
    ) -> None:
        if open_path := self._claims.get(path.suffix.lower()):
            try:
                open_path(path)
            except InputError as error:
                refused(str(error))
            else:
                recent.remember(path)
        else:
            title = tr("Reading {name}…").format(name=path.name)
            self.job.start(title, partial(load_file, path), partial(self._take, path, use), refused)

    def _take(self, path: Path | None, use: Callable[[Scene], object], loaded: Loaded) -> None:
        if path:
            recent.remember(path)
        if isinstance(loaded, Saved):
            self._saving.protect(partial(self._begin, loaded, path, self._saving.saves))
        elif isinstance(loaded, Undecided):
            from explorer.view.documents.preview import Preview

            self.window.show()
            preview = Preview(self.window, loaded, path)
            preview.chosen.connect(lambda scene: self._fit(use, scene))
            preview.open()
        else:
            self._fit(use, loaded)

    def _begin(self, loaded: Saved, path: Path | None, saves: int) -> None:
        if path and self._saving.saves != saves:
            # The work was saved meanwhile, perhaps to this very file.
            self.open(path)
        else:
            self._saving.begin((loaded.scene, loaded.display), path and path.absolute())

    def _fit(self, use: Callable[[Scene], object], scene: Scene) -> None:
        use(scene)
        data, text = scene.data, tr("Rows loaded from {name}: {rows:,}.")
        if data.left_out:
            text = tr("Rows loaded from {name}: {rows:,}. Left out for a missing value: {out:,}.")
        self.controller.noticed.emit(
            text.format(name=data.title, rows=len(data), out=data.left_out)
        )

    def _edit(self, scene: Scene) -> None:
        """Points put into a lesson would be lost with it, so the lesson ends."""
        self.window.sweep.play(False)
        self.controller.unpark()
        self.controller.apply(edits.open_scene(phrase("Load a table"), scene))
        self._saving.forget_file()

    def _list_recent(self) -> None:
        menu, paths = self.menus["recent"], recent.recent_files()
        menu.clear()
        for number, path in enumerate(paths, 1):
            text = f"{path.name} ({path.parent})".replace("&", "&&").replace("\t", " ")
            action = menu.addAction(f"&{number}  {text}")
            action.setObjectName(f"recent_{number}_action")
            action.triggered.connect(lambda _=False, path=path: self.open(path))
        menu.addSeparator()
        clear = menu.addAction(tr("Clear the list"))
        clear.setObjectName("clear_recent_action")
        clear.setEnabled(bool(paths))
        clear.triggered.connect(recent.forget_all)

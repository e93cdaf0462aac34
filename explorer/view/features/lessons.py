"""The Lessons menu. The player and the editor are loaded when they are first wanted."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from explorer.errors import InputError
from explorer.language import phrase
from explorer.view.feature import Feature
from explorer.view.features.opening import Opening

if TYPE_CHECKING:
    from explorer.files.lessons import Lesson
    from explorer.view.lessons.editor import Editor
    from explorer.view.lessons.player import Player


class Lessons(Feature):
    order = 60

    def install(self) -> None:
        self.player: Player | None = None
        self.editor: Editor | None = None
        add, menu = partial(self.menus.add, "lessons"), self.menus["lessons"]
        add("choose_lesson", phrase("Choose a lesson…"), self._choose, ["Ctrl+Shift+L"])
        add("open_lesson", phrase("Open a lesson file…"), lambda: self._ask_for_file(self.open))
        menu.addSeparator()
        for name, text, command, keys in (
            ("next_step", phrase("Next step"), "forward", ["PgDown"]),
            ("previous_step", phrase("Previous step"), "back", ["PgUp"]),
            ("reset_step", phrase("Reset this step"), "reset", ["Ctrl+Shift+R"]),
            ("focus_ringed", phrase("Go to what the step points at"), "focus_target", ["F6"]),
            ("leave_lesson", phrase("Leave the lesson"), "leave", []),
        ):
            tell = partial(self._tell_player, command)
            # A key held a moment too long would give away the next answer.
            add(name, text, tell, keys, enabled=lambda: self.lesson).setAutoRepeat(False)
        menu.addSeparator()
        add("new_lesson", phrase("Write a new lesson"), self.edit)
        add(
            "edit_lesson",
            phrase("Edit a copy of this lesson"),
            lambda: self.edit(self.lesson),
            enabled=lambda: self.lesson,
        )
        add(
            "edit_lesson_file",
            phrase("Edit a lesson file…"),
            lambda: self._ask_for_file(self._edit_file),
        )
        self.window.feature(Opening).claim(".lesson", self.open)

    @property
    def lesson(self) -> "Lesson | None":
        return self.player.playing.lesson if self.player and self.player.playing else None

    def open(self, name: str | Path, index: int = 0) -> None:
        """Play a built-in lesson or a file. One that cannot be read raises InputError."""
        from explorer.files.lessons import find_lesson

        self.play(find_lesson(name), index)

    def play(self, lesson: "Lesson", index: int = 0) -> "Player":
        from explorer.view.lessons.chooser import remember_finished
        from explorer.view.lessons.player import Player

        if self.player is None:
            self.player = Player(self.window)
            self.player.left.connect(self._resume_editing)
            self.player.finished.connect(remember_finished)
        if self.editor:
            self.editor.hide()
        self.player.start(lesson, index)
        return self.player

    def edit(self, lesson: "Lesson | None" = None, path: Path | None = None) -> None:
        from explorer.files.lessons.draft import Draft, draft_of
        from explorer.view.lessons.editor import Editor

        if self.editor is None:
            self.editor = Editor(self.window)
            self.editor.previewing.connect(self.play)
        editor = self.editor

        def begin() -> None:
            self._tell_player("leave")
            draft = draft_of(lesson) if lesson else Draft()
            # A copy is a lesson of its own: finishing it must not tick off the built-in one.
            editor.open(draft if path else replace(draft, id=""), path)

        editor.when_safe(begin)

    def refresh(self) -> None:
        if self.player:
            self.player.refresh()
        if self.editor and self.editor.isVisible() and self.controller.gesture is None:
            self.editor.present()

    def may_close(self) -> bool:
        if self.editor and self.editor.unsaved:
            self.editor.when_safe(self.window.close)
            return False
        return True

    def close(self) -> None:
        if self.player:
            self.player.stop()
        if self.editor:
            self.editor.spare.close()

    def _tell_player(self, command: str) -> None:
        if self.player:
            getattr(self.player, command)()

    def _choose(self) -> None:
        from explorer.view.lessons.chooser import Chooser

        chooser = Chooser(self.window)
        chooser.picked.connect(self.open)
        chooser.open()

    def _ask_for_file(self, then: Callable[[Path], None]) -> None:
        from explorer.view.lessons.dialogs import ask_for_file

        def chosen(path: Path) -> None:
            try:
                then(path)
            except InputError as error:
                self.controller.noticed.emit(str(error))

        ask_for_file(self.window, chosen)

    def _edit_file(self, path: Path) -> None:
        from explorer.files.lessons import read_lesson

        self.edit(read_lesson(path), path)

    def _resume_editing(self) -> None:
        if self.editor and self.editor.is_open:
            self.editor.show()

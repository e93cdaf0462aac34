"""Screenshots of a lesson, for proofreading: python scripts/lesson_sheets.py ridge -o sheets

Each step is shown as it opens, with its answer revealed, and with its task's solution applied.
"""

import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from explorer.controller import edits
from explorer.errors import InputError
from explorer.files.catalogue import opening_scene
from explorer.files.lessons import Lesson, find_lesson
from explorer.language import ENGLISH, LANGUAGES
from explorer.model.display import Display
from explorer.view.application import application
from explorer.view.features.lessons import Lessons
from explorer.view.features.looks import Looks
from explorer.view.lessons.player import Player
from explorer.view.translation import use_language
from explorer.view.window import MainWindow

SIZE = (1024, 768)


def moments(window: MainWindow, player: Player, lesson: Lesson) -> Iterator[str]:
    """Put each moment of the lesson in the window, and yield a name for it."""
    for index, stage in enumerate(lesson.stages):
        player.go(index)
        yield f"{index + 1}"
        if prediction := stage.step.prediction:
            # A wrong choice makes the longer page, since both it and the right one stay.
            player.choose(1 + (prediction.answer == 1))
            yield f"{index + 1}-answered"
        if solved := stage.solved:
            window.controller.apply(edits.open_scene("Solve", solved.scene))
            window.controller.show(solved.display)
            yield f"{index + 1}-solved"


def settle(window: MainWindow) -> None:
    quiet = 0
    while quiet < 20:  # Long enough for the ring, which looks for its target on a timer.
        QApplication.processEvents()
        quiet = 0 if window.controller.background.busy else quiet + 1
        time.sleep(0.01)


def photograph(name: str, language: str, folder: Path) -> None:
    lesson = find_lesson(name)
    application(offscreen=True)
    use_language(language)
    folder.mkdir(parents=True, exist_ok=True)
    window = MainWindow(opening_scene(), Display())
    try:
        window.feature(Looks).change(motion=False)
        window.resize(*SIZE)
        window.show()
        player = window.feature(Lessons).play(lesson)
        for moment in moments(window, player, lesson):
            settle(window)
            path = folder / f"{Path(name).stem}-{language}-{moment}.png"
            if not window.grab().save(str(path)):
                raise InputError(f"{path} could not be written.")
            scrolls = player.pane.page.verticalScrollBar().maximum() > 0
            print(f"{path}{'  (the text is too long to fit, and scrolls)' * scrolls}")
    finally:
        window.shut_down()


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("lesson", help="a built-in lesson's id, or a lesson file")
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
    arguments = parser.parse_args()
    # The pictures owe nothing to the user's settings, and leave them as they are.
    with tempfile.TemporaryDirectory() as settings:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, settings)
        try:
            photograph(arguments.lesson, arguments.language, arguments.output)
        except (InputError, OSError) as error:
            print(error, file=sys.stderr)
            return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())

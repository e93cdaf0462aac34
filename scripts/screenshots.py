"""Make the manual's pictures again: python scripts/screenshots.py"""

import sys
import tempfile
from pathlib import Path

from lesson_sheets import settle
from PySide6.QtCore import QSettings

from explorer.cli import main as command
from explorer.files.catalogue import opening_scene
from explorer.files.lessons import find_lesson
from explorer.model.display import Display
from explorer.view.application import application
from explorer.view.features.lessons import Lessons
from explorer.view.features.looks import Looks
from explorer.view.translation import use_language
from explorer.view.window import MainWindow

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
SIZE = (1440, 900)


def photograph(name: str, lesson: str | None = None, step: int = 1) -> None:
    window = MainWindow(opening_scene(), Display())
    window.feature(Looks).change(motion=False)
    window.resize(*SIZE)
    window.show()
    if lesson:
        window.feature(Lessons).play(find_lesson(lesson)).go(step - 1)
    settle(window)
    saved = window.grab().save(str(FOLDER / f"{name}.png"))
    window.shut_down()
    window.hide()
    if not saved:
        sys.exit(f"{name}.png could not be written.")


def main() -> int:
    application(offscreen=True)
    use_language("en")
    photograph("overview")
    photograph("lesson", "ridge", 2)
    return command(["render", "--size", "960x600", "-o", str(FOLDER / "sweep.gif")])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as settings:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, settings)
        sys.exit(main())

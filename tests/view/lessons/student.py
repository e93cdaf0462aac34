"""What a student does in a lesson, and what the pane shows them."""

from pathlib import Path

from PySide6.QtWidgets import QLabel

from explorer.view.features.lessons import Lessons
from explorer.view.features.looks import Looks

LECTERN = (1024, 768)
VERSION_1 = Path(__file__).parents[2] / "files" / "lessons" / "version-1.lesson"


def start(app, lesson, index=0, motion=False):
    """`lesson` is an id or a file."""
    app.window.feature(Looks).change(motion=motion)
    app.window.feature(Lessons).open(lesson, index)
    app.settle()
    return player_of(app)


def player_of(app):
    return app.window.feature(Lessons).player


def page(app):
    """The words on the page, by the name of their block."""
    labels = player_of(app).pane.page.findChildren(QLabel)
    return {w.objectName().removeprefix("lesson_"): w.text() for w in labels if w.isVisible()}

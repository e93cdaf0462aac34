"""What a user does with files and dialogs, and a way to run the program in a process of its own."""

import subprocess
import sys
import textwrap
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QPushButton

from explorer.controller import edits
from explorer.view.documents.job import Job
from explorer.view.features.opening import Opening

CTRL = Qt.KeyboardModifier.ControlModifier
ROOT = Path(__file__).parents[3]


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        QApplication.processEvents()
        time.sleep(0.002)


def finish(app):
    until(lambda: not any(job.busy for job in app.window.findChildren(Job)))
    return app.settle()


def dialogs(app):
    return {d.objectName(): d for d in app.window.findChildren(QDialog) if d.isVisible()}


def answer(app, button):
    (shown,) = [
        b for b in app.window.findChildren(QPushButton, f"{button}_button") if b.isVisible()
    ]
    QTest.mouseClick(shown, Qt.MouseButton.LeftButton)
    app.window.activateWindow()
    return finish(app)


def name_file(app, dialog, path):
    box = dialogs(app)[dialog].findChild(QLineEdit, "fileNameEdit")
    # Only a name given with the focus in the box displaces the file that is selected in the list.
    box.activateWindow()
    box.setFocus()
    until(box.hasFocus)
    box.setText(str(path))
    QTest.keyClick(box, Qt.Key.Key_Return)
    app.window.activateWindow()
    return finish(app)


def open_file(app, path):
    app.window.feature(Opening).open(path)
    return finish(app)


def edit(app, y=5.0):
    app.controller.apply(edits.add_point((0.25, y)))
    return app.settle()


def notice(app):
    return app.widget("notice_label").text()


def contents(scene):
    """Everything in a scene, in a form that compares by value."""
    data = scene.data
    fields = {**vars(data), "base_x": data.base_x.tolist(), "base_y": data.base_y.tolist()}
    fields.pop("extent", None)
    return {**vars(replace(scene)), "data": fields}


def python(code, *arguments):
    command = [sys.executable, "-c", textwrap.dedent(code), *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)

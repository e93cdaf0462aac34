import threading

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QPushButton

from explorer.controller import edits
from explorer.files.exports import TEXT_EXPORTS
from explorer.view.drawing.marks import Caption
from explorer.view.features.exporting import Exporting
from explorer.view.layer import Computation
from explorer.view.panels.path import PathPanel
from tests.view.documents.desk import until

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def app(open_window):
    return open_window(panels=("fit", "path"))


@pytest.fixture
def finish(app, qtbot):
    exporter = app.window.feature(Exporting).exporter
    return lambda: qtbot.waitUntil(lambda: not exporter.busy, timeout=60_000)


def save_as(app, path):
    (dialog,) = [each for each in app.window.findChildren(QFileDialog) if each.isVisible()]
    box = dialog.findChild(QLineEdit, "fileNameEdit")
    box.setText(str(path))
    QTest.keyClick(box, Qt.Key.Key_Return)


def test_one_panel_is_saved_at_the_size_typed(app, finish, tmp_path):
    app.key(Qt.Key.Key_E, CONTROL).choose("export_panel_combo", "path")
    app.widget("export_width_spin").setValue(700)
    save_as(app.push("export_save_button"), tmp_path / "λ 0.5")
    finish()
    assert Image.open(tmp_path / "λ 0.5.png").size == (700, 1200)
    assert app.widget("notice_label").text() == "Saved λ 0.5.png."


def test_the_preview_follows_the_choices(app, qtbot):
    app.trigger("export_picture").choose("export_theme_combo", "dark")
    preview = app.widget("export_preview")
    qtbot.waitUntil(preview.isEnabled)
    assert preview.pixmap().toImage().pixelColor(2, 200).name() == "#161a21"


def test_the_picture_and_the_equation_go_to_the_clipboard(app, finish):
    app.trigger("copy_picture")
    finish()
    assert QGuiApplication.clipboard().image().size().toTuple() == (1920, 1200)
    app.trigger("copy_equation")
    finish()
    latex = TEXT_EXPORTS["equation"].text(app.controller.newest)
    assert QGuiApplication.clipboard().text() == latex
    QGuiApplication.clipboard().clear()


def test_every_text_export_is_in_the_menu(app, finish, tmp_path):
    app.window.menus["file"].aboutToShow.emit()
    for name, export in TEXT_EXPORTS.items():
        save_as(app.trigger(f"export_{name}"), tmp_path / name)
        finish()
        written = (tmp_path / f"{name}{export.suffix}").read_bytes().decode("utf-8-sig")
        assert written == export.text(app.controller.newest)


def test_a_sweep_shows_progress_and_leaves_the_old_file_if_cancelled(app, finish, qtbot, tmp_path):
    scene = app.scene
    save_as(app.trigger("export_sweep").push("export_save_button"), tmp_path / "sweep.gif")
    (tmp_path / "sweep.gif").write_text("old")
    progress = app.widget("export_progress")
    qtbot.waitUntil(lambda: progress.isVisible() and 0 < progress.value() < 100, timeout=60_000)
    QTest.mouseClick(progress.findChild(QPushButton), Qt.MouseButton.LeftButton)
    finish()
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
    assert app.scene is scene
    assert not progress.isVisible()


def test_the_window_stays_alive_while_a_picture_waits(app, finish, monkeypatch, tmp_path):
    gate = threading.Event()
    slow = Computation("Slow", lambda *_: 0, lambda *_: gate.wait(60) and "The slow answer")
    app.trigger("export_picture").choose("export_format_combo", ".svg").push("export_save_button")
    monkeypatch.setattr(PathPanel, "marks", lambda self, _: [Caption(self.latest(slow) or "")])
    save_as(app, tmp_path / "slow.svg")
    app.controller.apply(edits.set_lambda(3.0))
    until(
        lambda: app.widget("lambda_box").text() == "3" and app.widget("export_progress").isVisible()
    )
    assert not (tmp_path / "slow.svg").exists()
    gate.set()
    finish()
    drawing = (tmp_path / "slow.svg").read_text("utf-8")
    assert "The slow answer" in drawing
    assert "λ = 0.5" in drawing


def test_a_file_that_cannot_be_written_is_reported(app, finish, tmp_path):
    (tmp_path / "gone").mkdir()
    save_as(app.trigger("export_picture").push("export_save_button"), tmp_path / "gone" / "a.png")
    (tmp_path / "gone").rmdir()
    finish()
    assert "cannot be saved" in app.widget("notice_label").text()


def test_closing_the_window_stops_an_export(app, tmp_path):
    save_as(app.trigger("export_sweep").push("export_save_button"), tmp_path / "sweep.gif")
    app.settle().window.shut_down()
    assert not app.window.feature(Exporting).exporter.busy
    assert not list(tmp_path.iterdir())

"""Whatever happens in a lesson, the user's own work is kept."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from explorer.files.catalogue import scene_for
from explorer.files.scenes import read_scene, write_scene
from explorer.model.display import Display
from explorer.view.features import recovery
from explorer.view.features.recovery import Recovery
from tests.view.documents.desk import (
    CTRL,
    answer,
    contents,
    dialogs,
    edit,
    finish,
    notice,
    open_file,
    until,
)
from tests.view.lessons.student import LECTERN, VERSION_1, player_of, start


@pytest.fixture
def path(tmp_path):
    write_scene(tmp_path / "mine.json", scene_for("line"), Display(panels=("fit", "path")))
    return tmp_path / "mine.json"


@pytest.fixture
def app(open_window, path):
    """A file with one change that is not saved."""
    return edit(open_file(open_window(size=LECTERN), path))


def meddle(app):
    start(app, VERSION_1)
    return app.drag("fit", (1, 2), (1, -1))


def test_leaving_brings_back_the_scene_its_history_its_name_and_its_mark(app):
    scene, display, title = app.scene, app.controller.display, app.window.windowTitle()
    meddle(app).key(Qt.Key.Key_Z, CTRL).key(Qt.Key.Key_Z, CTRL)
    start(app, "lasso")
    app.push("lesson_leave")
    assert (app.scene, app.controller.display) == (scene, display)
    assert (app.window.windowTitle(), app.window.isWindowModified()) == (title, True)
    assert not app.widget("lesson_pane").isVisible()
    app.key(Qt.Key.Key_Z, CTRL)
    assert len(app.scene.data) == len(scene.data) - 1
    assert not app.window.isWindowModified()


def test_leaving_in_mid_drag_or_mid_glide_changes_nothing_of_ones_own(app):
    scene = app.scene
    start(app, VERSION_1)
    app.drag("fit", (1, 2), (1, 0), release=False).trigger("leave_lesson")
    app.move("fit", (0, 0)).release("fit", (0, 0))
    assert app.scene is scene
    player = start(app, "ridge", motion=True)
    player.forward()
    assert player.glide.running
    app.push("lesson_leave")
    assert (player.glide.running, app.scene) == (False, scene)


def test_a_value_typed_just_before_the_lesson_is_ones_own(app):
    spin = app.widget("degree_spin")
    spin.setFocus()
    spin.selectAll()
    QTest.keyClicks(spin, "4")
    start(app, "ridge")
    assert app.scene.basis.degree == 9
    assert app.push("lesson_leave").scene.basis.degree == 4


def test_saving_in_a_lesson_saves_ones_own_work_and_says_so(app, path):
    own = contents(app.scene)
    finish(meddle(app).key(Qt.Key.Key_S, CTRL))
    assert contents(read_scene(path)[0]) == own
    assert "your own work" in notice(app)
    assert player_of(app).playing
    assert not app.window.isWindowModified()


def test_quitting_in_a_lesson_asks_about_ones_own_work(app, path):
    own = contents(app.scene)
    answer(meddle(app).trigger("quit"), "unsaved_cancel")
    assert player_of(app).playing
    answer(app.trigger("quit"), "unsaved_save")
    assert not app.window.isVisible()
    assert contents(read_scene(path)[0]) == own


def test_opening_a_scene_asks_first_and_then_ends_the_lesson(app, path, tmp_path):
    own = contents(app.scene)
    write_scene(other := tmp_path / "other.json", scene_for("engel"), Display())
    answer(open_file(meddle(app), other), "unsaved_save")
    assert contents(read_scene(path)[0]) == own
    assert (player_of(app).playing, len(app.scene.data)) == (None, len(scene_for("engel").data))


def test_a_table_ends_the_lesson_and_undo_brings_back_ones_own_points(app, tmp_path):
    own = app.scene
    (table := tmp_path / "table.csv").write_text("x,y\n1,2\n2,4\n3,5\n4,4\n")
    open_file(meddle(app), table)
    assert (player_of(app).playing, len(app.scene.data)) == (None, 4)
    assert app.key(Qt.Key.Key_Z, CTRL).scene is own


def test_a_broken_lesson_file_leaves_everything_as_it_was(app, tmp_path):
    own = app.scene
    (broken := tmp_path / "broken.lesson").write_bytes(VERSION_1.read_bytes()[:500])
    assert open_file(app, broken).scene is own
    assert "cut short" in notice(app)
    assert (dialogs(app), app.controller.parked) == ({}, None)


def test_the_copy_kept_against_a_crash_is_of_ones_own_work(open_window, monkeypatch, private_home):
    monkeypatch.setattr(recovery, "_DELAY_MS", 0)
    app = open_window(size=LECTERN)
    app.window.feature(Recovery).start()
    own = contents(edit(app).scene)
    meddle(app)
    until(lambda: list(private_home.glob("*/recovery/*/work.json")))
    app.window.shut_down()
    app.window.hide()
    again = open_window()
    assert contents(answer(again.trigger("recover"), "recovery_restore").scene) == own

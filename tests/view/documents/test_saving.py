from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from explorer.controller import edits
from explorer.controller.controller import Hover
from explorer.files.catalogue import opening_scene, scene_for
from explorer.files.scenes import read_scene
from explorer.model.display import Display
from explorer.model.scene import Split
from explorer.view.documents.dialogs import file_stem
from explorer.view.features.saving import Saving
from explorer.view.layouts import LAYOUTS
from explorer.view.options import HINTS
from tests.view.documents.desk import (
    CTRL,
    answer,
    contents,
    dialogs,
    edit,
    finish,
    name_file,
    open_file,
    python,
)


@pytest.fixture
def app(open_window):
    return open_window(panels=("fit",))


def save(app, path):
    app.window.feature(Saving).save_to(path)
    return finish(app)


def test_a_saved_scene_reopens_to_the_same_numbers_and_picture(open_window, tmp_path):
    # The first-use hint follows the undo history, which is not saved.
    app = open_window(display=Display().with_option(HINTS, False))
    x, y = app.grip("fit", "points", 3)
    app.drag("fit", (x, y), (x + 0.1, y + 0.3)).key(Qt.Key.Key_Plus)
    app.controller.set_hover(Hover())
    app.key(Qt.Key.Key_Escape)
    assert app.window.isWindowModified()
    name_file(app.key(Qt.Key.Key_S, CTRL), "save_dialog", tmp_path / "demo")
    assert not app.window.isWindowModified()
    assert app.window.windowTitle().startswith("demo.json[*]")

    other = open_file(open_window(panels=("path",)), tmp_path / "demo.json")
    assert contents(other.scene) == contents(app.scene)
    assert other.controller.display == app.controller.display
    assert other.window.result.weights.tolist() == app.window.result.weights.tolist()
    assert not other.window.isWindowModified()
    for panel in app.controller.display.panels:
        app.canvas(panel).pointed = None
        assert other.canvas(panel).grab().toImage() == app.canvas(panel).grab().toImage()


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_reopens_to_the_same_picture(open_window, tmp_path, layout):
    display = Display(panels=LAYOUTS[layout].panels).with_option(HINTS, False)
    scene = replace(opening_scene(), split=Split(0.2, 0.1, seed=3))
    app = save(edit(open_window(scene, display=display), y=0.4), tmp_path / "a.json")
    other = open_file(open_window(scene_for("textbook"), ("fit",)), tmp_path / "a.json")
    assert other.window.result.weights.tolist() == app.window.result.weights.tolist()
    for panel in display.panels:
        assert other.canvas(panel).grab().toImage() == app.canvas(panel).grab().toImage(), panel


def test_a_scene_always_gets_its_suffix_and_replaces_nothing_unasked(app, tmp_path):
    name_file(app.trigger("save_as"), "save_dialog", tmp_path / "λ 0.5")
    first = (tmp_path / "λ 0.5.json").read_bytes()
    name_file(edit(app).trigger("save_as"), "save_dialog", tmp_path / "λ 0.5")
    assert "already exists" in dialogs(app)["not_saved_dialog"].text()
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [first]


def test_a_suggested_name_is_allowed_on_every_system():
    assert file_stem('a/b: "c"?.XLSX') == "a b   c"


def test_the_mark_follows_undo_and_a_saved_scenes_layout(app, tmp_path):
    assert not app.trigger("points_table").window.isWindowModified()
    assert edit(app).window.isWindowModified()
    assert not app.trigger("undo").window.isWindowModified()
    assert save(app, tmp_path / "a.json").trigger("points_table").window.isWindowModified()


def test_closing_asks_first_and_escape_keeps_the_window(app):
    assert not edit(app).window.close()
    QTest.keyClick(dialogs(app)["unsaved_dialog"], Qt.Key.Key_Escape)
    assert app.settle().window.isVisible()
    assert not answer(app.trigger("quit"), "unsaved_discard").window.isVisible()


def test_saving_from_the_prompt_goes_on_only_once_the_file_is_written(app, tmp_path):
    work = edit(app).scene
    answer(app.trigger("new"), "unsaved_save")
    dialogs(app)["save_dialog"].reject()
    assert app.settle().scene is work
    name_file(answer(app.trigger("new"), "unsaved_save"), "save_dialog", tmp_path / "a.json")
    assert contents(read_scene(tmp_path / "a.json")[0]) == contents(work)
    assert len(app.scene.data) == 0
    assert app.window.feature(Saving).path is None


def test_opening_a_scene_asks_before_it_replaces_unsaved_work(app, tmp_path):
    saved = save(app, tmp_path / "a.json").scene
    work = edit(app).scene
    assert answer(open_file(app, tmp_path / "a.json"), "unsaved_cancel").scene is work
    answer(open_file(app, tmp_path / "a.json"), "unsaved_discard")
    assert contents(app.scene) == contents(saved)


def test_a_full_disk_keeps_the_old_file_the_mark_and_the_window(app, tmp_path):
    resource = pytest.importorskip("resource")
    path = tmp_path / "a.json"
    save(app, path)
    old, limits = path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    edit(app).window.close()
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))
    try:
        answer(app, "unsaved_save")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "File too large" in dialogs(app)["not_saved_dialog"].text()
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (old, [path])
    assert app.window.isVisible() and app.window.isWindowModified()
    name_file(answer(app, "not_saved_elsewhere"), "save_dialog", tmp_path / "b.json")
    assert not app.window.isVisible()


def test_in_a_lesson_it_is_the_users_own_work_that_is_saved_and_protected(app, tmp_path):
    app.controller.park()
    assert not edit(app).window.isWindowModified()
    app.controller.unpark()
    own = edit(app).scene
    app.controller.park()
    app.controller.apply(edits.clear_points())
    assert not app.window.close()
    name_file(answer(app, "unsaved_save"), "save_dialog", tmp_path / "own.json")
    assert contents(read_scene(tmp_path / "own.json")[0]) == contents(own)


def test_a_script_closes_its_edited_window_unasked_and_the_work_is_kept(private_home):
    ended = python("""
        from PySide6.QtCore import QObject, QTimer
        import explorer
        from explorer.controller import edits
        window = explorer.show([1, 2, 3], [2, 4, 7])
        window.controller.apply(edits.add_point((4.0, 9.0)))
        window.findChild(QObject, "new_action").trigger()
        QTimer.singleShot(0, window.close)
        print(explorer.run())
    """)
    assert ended.stdout == "0\n", ended.stderr
    assert len(list(private_home.rglob("work.json"))) == 1


def test_reopening_the_open_file_and_saving_first_keeps_what_was_saved(app, tmp_path):
    save(app, path := tmp_path / "demo.json")
    wanted = contents(edit(app).scene)
    answer(open_file(app, path), "unsaved_save")
    assert contents(app.scene) == wanted == contents(read_scene(path)[0])
    assert not app.window.isWindowModified()


def test_saving_after_a_table_is_loaded_does_not_replace_the_scene_that_was_open(app, tmp_path):
    save(app, path := tmp_path / "demo.json")
    before = path.read_bytes()
    (table := tmp_path / "b.csv").write_text("x,y\n1,2\n2,3\n3,5\n")
    finish(open_file(app, table).trigger("save"))
    assert path.read_bytes() == before
    assert dialogs(app)["save_dialog"].selectedFiles()[0].endswith("b.json")

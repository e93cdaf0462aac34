from dataclasses import replace

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from explorer.controller import edits
from explorer.files.catalogue import scene_for
from explorer.files.scenes import write_scene
from explorer.model.display import Display
from explorer.model.scene import Split
from explorer.view.documents.snapshot import Snapshot, read_snapshot
from explorer.view.features import recovery
from explorer.view.features.recovery import Recovery
from explorer.view.features.saving import Saving
from tests.view.documents.desk import (
    answer,
    contents,
    dialogs,
    edit,
    finish,
    notice,
    python,
    until,
)


@pytest.fixture
def start(open_window, monkeypatch):
    monkeypatch.setattr(recovery, "_DELAY_MS", 0)

    def start_one():
        app = open_window(panels=("fit",))
        app.window.feature(Recovery).start()
        return app

    return start_one


@pytest.fixture
def kept(private_home):
    return lambda pattern="work.json": list(private_home.glob(f"*/recovery/**/{pattern}"))


def abandon(app):
    app.window.shut_down()
    app.window.hide()
    return app.scene


def test_a_snapshot_holds_everything_and_writes_the_points_once(tmp_path):
    scene = replace(scene_for("stack-loss"), split=Split(0.2, 0.1, 3, {4: "test"}))
    snapshot, display = Snapshot(tmp_path), Display(options={"hints": False})
    snapshot.write(scene, display, "a", None)
    arrays = list(tmp_path.glob("*.npy"))
    data = scene.data.with_added((1.0, 2.0, 3.0, 0.1)).with_moved({0: (1 / 3,) * 4}).without(2, 20)
    snapshot.write(scene := replace(scene, data=data), display, "a", tmp_path / "é.json")
    restored, *rest = read_snapshot(tmp_path)
    assert (contents(restored), rest) == (contents(scene), [display, tmp_path / "é.json"])
    assert list(tmp_path.glob("*.npy")) == arrays
    snapshot.write(scene_for("empty"), display, "a", None)
    assert len(read_snapshot(tmp_path)[0].data) == 0
    assert not arrays[0].exists()


def test_a_kill_during_a_save_keeps_the_old_file_and_the_next_start_offers_the_work(tmp_path):
    path = tmp_path / "demo.json"
    write_scene(path, scene_for("textbook"), Display(panels=("fit",)))
    old = path.read_bytes()
    prelude = """
        import os, signal, sys
        from PySide6.QtCore import QObject, QTimer
        from explorer.cli import main
        from explorer.controller import edits
        from explorer.view import application
        from explorer.view.documents.lockers import data_folder

        timer = QTimer(application.application(), interval=10)
        timer.timeout.connect(lambda: act(*application._windows))
        timer.start()
    """
    killed = python(
        prelude
        + """
        def act(window):
            if len(window.controller.scene.data) == 3 and "demo" in window.windowTitle():
                window.controller.apply(edits.add_point((2.0, 1 / 3)))
            if list(data_folder().rglob("work.json")):
                os.fsync = lambda _: os.kill(os.getpid(), getattr(signal, "SIGKILL", 9))
                window.findChild(QObject, "save_action").trigger()

        main(sys.argv[1:])
        """,
        path,
    )
    assert killed.returncode != 0 and path.read_bytes() == old
    assert len(list(tmp_path.glob(".*.tmp"))) == 1, killed.stderr
    restarted = python(
        prelude
        + """
        def act(window):
            if button := window.findChild(QObject, "recovery_restore_button"):
                button.click()
            elif window.isWindowModified():
                print(window.windowTitle().split()[0], window.controller.scene.data.point(3))
                window.findChild(QObject, "save_action").trigger()
                window.close()

        main([])
        print(list((data_folder() / "recovery").iterdir()))
        """
    )
    assert restarted.stdout == f"demo.json[*] {(2.0, 1 / 3)}\n[]\n", restarted.stderr
    assert path.read_bytes() != old


def test_open_windows_neither_overwrite_nor_offer_each_others_work(start, kept):
    first, second = edit(start(), 1.0), edit(start(), 2.0)
    until(lambda: len(kept()) == 2)
    assert {
        read_snapshot(file.parent)[0].data.point(len(first.scene.data) - 1)[1] for file in kept()
    } == {1, 2}
    assert "no unsaved work" in notice(second.trigger("recover"))
    work = abandon(first)
    third = start().trigger("recover")
    assert not second.window.feature(Recovery).offer()
    assert contents(answer(third, "recovery_restore").scene) == contents(work)
    assert third.window.isWindowModified()
    assert not second.window.feature(Recovery).offer()
    assert len(kept()) == 2


def test_escape_keeps_the_work_and_only_discard_deletes_it(start, kept):
    abandon(edit(start()))
    app = start().trigger("recover")
    QTest.keyClick(dialogs(app)["recovery_dialog"], Qt.Key.Key_Escape)
    assert not dialogs(app.settle()) and kept()
    answer(app.trigger("recover"), "recovery_discard")
    assert not kept("*")


def test_the_copy_goes_when_the_work_is_saved_or_given_up(start, kept, tmp_path):
    app = edit(start())
    until(kept)
    app.window.feature(Saving).save_to(tmp_path / "a.json")
    finish(app)
    assert not kept("*")
    edit(app)
    until(kept)
    answer(app.trigger("quit"), "unsaved_discard")
    assert not kept("*")


def test_a_lesson_does_not_replace_the_copy_of_the_users_own_work(start, kept):
    app = start()
    app.controller.apply(edits.add_point((0.0, 1.0)))
    own = app.scene
    app.controller.park()
    app.controller.apply(edits.clear_points())
    until(kept)
    abandon(app)
    assert contents(read_snapshot(kept()[0].parent)[0]) == contents(own)


def test_a_full_disk_is_mentioned_once_and_the_last_copy_stays(start, kept):
    resource = pytest.importorskip("resource")
    app, told = edit(start()), []
    until(kept)
    last, limits = finish(app).scene, resource.getrlimit(resource.RLIMIT_FSIZE)
    app.controller.noticed.connect(told.append)
    resource.setrlimit(resource.RLIMIT_FSIZE, (300, limits[1]))
    try:
        finish(edit(app, 6.0))
        app.controller.apply(edits.open_scene("", scene_for("engel")))
        finish(app.settle())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert len(told) == 1 and "would not survive a crash" in told[0]
    assert contents(read_snapshot(kept()[0].parent)[0]) == contents(last)


def test_a_damaged_copy_is_refused_and_the_open_work_stays(start, kept):
    abandon(edit(start()))
    kept("*.npy")[0].write_bytes(b"\x93NUMPY")
    app = start()
    before = app.scene
    assert answer(app.trigger("recover"), "recovery_restore").scene is before
    assert "damaged" in notice(app)


def test_an_unedited_window_writes_nothing_and_an_idle_one_keeps_no_timer(
    start, kept, private_home
):
    abandon(start().trigger("points_table"))
    assert not list(private_home.glob("*/recovery"))
    app = edit(start())
    until(kept)
    timers = finish(app).window.feature(Recovery).findChildren(QTimer)
    assert timers and not any(timer.isActive() for timer in timers)

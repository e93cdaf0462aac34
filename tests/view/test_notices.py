import pytest

from explorer.controller import edits
from explorer.view.features.notices import Notices


@pytest.fixture
def app(open_window):
    return open_window(panels=("fit",), size=(1024, 768))


def toast(app):
    return app.settle().window.feature(Notices).message


def test_a_notice_covers_nothing_and_goes_at_the_next_edit(app):
    app.choose("dataset_combo", "confounded").move("fit", (4, 10))
    bar = app.window.menuBar()
    assert toast(app).isVisible()
    assert toast(app).geometry().bottom() <= bar.geometry().bottom() + 1
    assert toast(app).x() > bar.actionGeometry(bar.actions()[-1]).right()
    assert not toast(app.choose("penalty_combo", "ridge")).isVisible()


def test_a_notice_outlasts_the_gesture_that_brought_it(app):
    app.controller.begin_gesture()
    app.controller.noticed.emit("Mind the gap.")
    for lam in (1.0, 2.0):
        app.settle().controller.apply(edits.set_lambda(lam))
    app.controller.end_gesture()
    assert toast(app).isVisible()
    assert not toast(app.trigger("undo")).isVisible()


@pytest.mark.parametrize(("words", "menus"), [(100, True), (3, False)])
def test_with_no_room_in_the_menu_bar_a_notice_is_whole_at_the_foot(app, words, menus):
    app.window.menuBar().setVisible(menus)
    app.controller.noticed.emit("word " * words)
    assert app.window.rect().contains(toast(app).geometry())
    assert toast(app).y() > 0.8 * app.window.height()
    label = toast(app).label
    assert label.height() >= label.heightForWidth(label.width())

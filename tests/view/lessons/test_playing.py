"""Taking a lesson, with the mouse and with a clicker."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from explorer.files.lessons import shelf
from explorer.view.translation import can_show, use_language
from tests.view.documents.desk import CTRL, notice, until
from tests.view.driver import LEFT, PLAIN
from tests.view.lessons.student import LECTERN, VERSION_1, page, player_of, start

Key = Qt.Key


@pytest.fixture
def app(open_window):
    return open_window(panels=("fit",), size=LECTERN)


def press(app, key):
    """Through the window, so that shortcuts and popups get their turn as they do with a user."""
    front = QApplication.activePopupWidget() or app.window
    QTest.keyClick(front.windowHandle(), key)
    app.window.activateWindow()
    return app.settle()


def ringed(app):
    """Where the ring comes to rest, on the screen."""
    until(lambda: not [t for t in app.window.findChildren(QTimer) if t.isActive()], 10)
    ring = player_of(app).ring
    assert ring.isVisible()
    return ring.geometry().translated(ring.parentWidget().mapToGlobal(QPoint()))


def middle(widget):
    return widget.mapToGlobal(widget.rect().center())


def test_the_chooser_starts_a_lesson_and_ticks_it_off_at_its_end(app):
    first = shelf()[0]
    app.key(Key.Key_L, CTRL | Qt.KeyboardModifier.ShiftModifier)
    assert app.widget("lesson_list").count() == len(shelf())
    assert first.summary["en"] in app.widget("lesson_summary").text()
    QTest.keyClick(app.widget("lesson_list"), Key.Key_Return)
    app.settle()
    assert player_of(app).playing.lesson.document.id == first.id
    bar = app.widget("lesson_progress")
    QTest.mouseClick(bar, LEFT, PLAIN, QPoint(bar.width() - 9, 8))
    assert player_of(app).playing.at_end
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    listed = app.trigger("choose_lesson").widget("lesson_list")
    assert listed.item(0).text().endswith("✓")
    assert listed.currentRow() == 1


def focus_table(app):
    app.trigger("points_table").window.findChild(QTableView).setFocus()


def edit_cell(app):
    focus_table(app)
    table = app.window.findChild(QTableView)
    table.setCurrentIndex(table.model().index(0, 1))
    app.key(Key.Key_F2)


FOCUSES = {
    "spin box": lambda app: app.widget("degree_spin").setFocus(),
    "slider": lambda app: app.widget("lambda_slider").setFocus(),
    "combo box": lambda app: app.widget("penalty_combo").setFocus(),
    "open list": lambda app: app.widget("penalty_combo").showPopup(),
    "popup": lambda app: app.push("model_button"),
    "menu": lambda app: app.widget("view_menu").popup(app.window.pos()),
    "plot": lambda app: app.canvas("fit").setFocus(),
    "page": lambda app: app.widget("lesson_page").setFocus(),
    "table": focus_table,
    "cell": edit_cell,
    "presenting": lambda app: app.trigger("present"),
}


@pytest.mark.parametrize("focus", FOCUSES)
def test_the_clicker_steps_wherever_the_focus_is(app, focus):
    playing = start(app, "ridge").playing
    for key, index in ((Key.Key_PageDown, 1), (Key.Key_PageUp, 0)):
        if focus != "presenting" or index:
            FOCUSES[focus](app)
        press(app.settle(), key)
        assert playing.index == index
        assert app.scene is playing.stage.opening.scene
        assert QApplication.activePopupWidget() is None


def test_outside_a_lesson_the_keys_are_the_controls_own(app):
    start(app, "ridge")
    app.push("lesson_leave").widget("lambda_slider").setFocus()
    before = app.scene.penalty.lam
    assert press(app, Key.Key_PageUp).scene.penalty.lam > before


def test_a_held_key_does_not_race_through_the_lesson(app):
    playing = start(app, "ridge").playing
    for focus in ("plot", "popup"):
        FOCUSES[focus](app)
        again = QKeyEvent(QEvent.Type.KeyPress, Key.Key_PageDown, PLAIN, "", True)
        QApplication.sendEvent(QApplication.focusWidget(), again)
        assert playing.index == 0
    QApplication.activePopupWidget().close()


def test_one_press_too_many_does_not_end_the_lesson(app):
    player = start(app, "ridge", 4)
    press(app, Key.Key_PageDown)
    assert player.playing.index == 4
    assert "last step" in notice(app)


def test_a_prediction_hides_the_fit_and_the_answer_until_a_choice_is_made(app):
    start(app, VERSION_1, 1)
    assert app.controller.display.options["fit.hidden"]
    assert "explanation" not in page(app)
    app.push("lesson_choice_1")
    assert not app.controller.display.options.get("fit.hidden")
    assert page(app)["explanation"] == "It falls to 0.7."
    verdicts = [app.widget(f"lesson_choice_{k}").accessibleName() for k in (1, 2)]
    assert verdicts == ["✗ Raises it", "✓ Lowers it"]
    app.push("lesson_reset")
    assert "explanation" not in page(app)
    assert app.scene.penalty.kind == "none"


def test_a_task_is_noticed_through_a_drag_and_can_be_reset(app):
    player = start(app, VERSION_1)
    assert page(app)["text"] == "The slope is 0.5, and R^2 is 25%."
    app.drag("fit", (1, 2), (1, -1), release=False)
    until(lambda: "success" in page(app))
    app.release("fit", (1, -1))
    assert (page(app)["turn"], page(app)["success"]) == ("✓ Done", "Now it is −1.")
    app.key(Key.Key_Z, CTRL)
    assert (page(app)["turn"], "success" in page(app)) == ("✓ Done", False)
    app.drag("fit", (0, 3), (0, 5)).push("lesson_reset")
    assert page(app)["turn"] == "Your turn"
    assert app.scene is player.playing.stage.opening.scene


def test_the_ridge_task_is_done_by_dragging_the_line(app):
    player = start(app, "ridge", 4)
    grip = app.canvas("path").viewport().mapFromGlobal(ringed(app).center())
    app.drag("path", grip, QPoint(app.pixel("path", (5, 0)).x(), grip.y()))
    assert player.playing.task == "met"
    assert app.controller.analysis.fit.df == pytest.approx(5, abs=0.25)


@pytest.mark.parametrize("motion", [True, False])
def test_steps_glide_or_dissolve_unless_motion_is_off(app, motion):
    player = start(app, "ridge", motion=motion)
    stages = player.playing.lesson.stages
    QTest.keyClick(app.window.windowHandle(), Key.Key_PageDown)
    assert player.glide.running is motion
    assert (app.scene is stages[1].opening.scene) is not motion
    until(lambda: not player.glide.running)
    assert app.settle().scene is stages[1].opening.scene
    assert "= 0.03 " in page(app)["text"]
    player.go(3)
    assert app.widget("lesson_dissolve").isVisible() is motion
    until(app.widget("lesson_dissolve").isHidden)


def test_the_ring_follows_its_target_and_then_lets_the_window_idle(app):
    player = start(app, VERSION_1)
    for size in (LECTERN, (1400, 900)):
        app.window.resize(*size)
        centre = ringed(app.settle()).center()
        point = app.canvas("fit").viewport().mapToGlobal(app.pixel("fit", (1, 2)))
        assert (centre - point).manhattanLength() <= 2

    player.go(2)
    assert ringed(app.settle()).contains(middle(app.widget("model_button")))
    assert ringed(app.push("model_button")).contains(middle(app.widget("basis_combo")))
    QApplication.activePopupWidget().close()
    assert ringed(app).contains(middle(app.widget("model_button")))
    assert ringed(app.trigger("present")).contains(middle(app.widget("all_controls_button")))
    assert ringed(app.push("all_controls_button")).contains(middle(app.widget("model_button")))


def test_the_ring_leads_into_a_menu(app):
    start(app, VERSION_1, 3)
    bar, menu = app.window.menuBar(), app.widget("file_menu")
    assert ringed(app).contains(bar.mapToGlobal(bar.actionGeometry(menu.menuAction()).center()))
    menu.popup(app.window.pos())
    item = menu.actionGeometry(app.widget("save_action"))
    assert ringed(app).contains(menu.mapToGlobal(item.center()))
    menu.close()


def test_f6_puts_the_focus_on_what_is_ringed(app):
    start(app, VERSION_1, 1)
    app.push("lesson_choice_1")
    press(app, Key.Key_F6)
    assert app.widget("penalty_combo").hasFocus()


def test_a_switch_of_language_keeps_the_step_and_the_students_changes(app):
    if not can_show("zh"):
        pytest.skip("No Chinese font is installed.")
    start(app, VERSION_1)
    dragged = app.drag("fit", (1, 2), (1, -1)).scene
    try:
        app.trigger("language_zh")
        assert page(app)["title"] == "三个点"
        assert page(app)["text"].startswith("斜率是 −1")
        assert page(app)["success"] == "Now it is −1."
        assert app.widget("lesson_name").text() == "全部键"
        assert app.scene is dragged
    finally:
        use_language("en")
    app.settle()
    assert page(app)["title"] == "Three points"

"""Making a lesson in the window."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from explorer.files.catalogue import scene_for
from explorer.files.lessons import read_lesson
from explorer.view.features.lessons import Lessons
from explorer.view.lessons import spare_copy
from tests.view.documents.desk import CTRL, answer, dialogs, name_file, notice, open_file, until
from tests.view.lessons.student import LECTERN, page, player_of, start


@pytest.fixture
def app(open_window):
    return open_window(scene_for("textbook"), ("fit",), LECTERN).trigger("new_lesson")


def write(app, name, text):
    box = app.widget(f"editor_{name}")
    box.setFocus()
    for index, line in enumerate(text.split("\n")):
        if index:
            QTest.keyClick(box, Qt.Key.Key_Return)
        QTest.keyClicks(box, line)
    return app.settle()


def capture(app, title):
    assert app.push("editor_capture").widget("editor_title").hasFocus()
    return write(app, "title", title)


def draft(app):
    return app.window.feature(Lessons).editor.draft


def titles(app):
    return [step.title["en"] for step in draft(app).steps]


def reply(app, button):
    return answer(app, f"lesson_unsaved_{button}")


def save_as(app, path):
    name_file(app, "lesson_file_dialog", path)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return app


def test_a_lesson_is_captured_ordered_saved_and_played_elsewhere(app, open_window, tmp_path):
    write(app, "lesson_title", "Slopes")
    write(capture(app, "Line"), "text", "The RSS is ")
    app.choose("editor_insert", "rss").choose("editor_point", "degree_spin")
    write(write(app.push("editor_has_task"), "task", "Hit them all."), "goal", "rss < 1e-9")
    capture(app.type("degree_spin", "0"), "Flat").push("editor_has_prediction")
    write(write(app, "question", "Where?"), "choices", "At 0\nAt the mean")
    app.type("editor_answer", "2").push("editor_up").push("editor_save")
    assert dialogs(app)["lesson_file_dialog"].selectedFiles()[0].endswith("slopes.lesson")
    save_as(app, path := tmp_path / "slopes.lesson")
    assert app.widget("editor_heading").text() == "slopes.lesson"

    student = open_file(open_window(size=LECTERN), path)
    assert (page(student)["title"], student.scene.basis.degree) == ("Flat", 0)
    assert student.push("lesson_choice_2").widget("lesson_choice_2").accessibleName()[0] == "✓"
    assert page(student.push("lesson_next"))["text"] == "The RSS is 1.5"
    assert player_of(student).ring.target.widget.isAncestorOf(student.widget("degree_spin"))
    assert page(student.type("degree_spin", "2"))["turn"] == "✓ Done"


def test_a_file_is_reopened_and_the_save_key_saves_the_lesson(app, tmp_path):
    save_as(capture(app, "One").push("editor_save"), path := tmp_path / "a.lesson")
    save_as(app.push("editor_close").trigger("edit_lesson_file"), path)
    write(app, "text", "More")
    assert app.widget("editor_heading").text() == "a.lesson (not saved)"
    QTest.keyClick(app.window.windowHandle(), Qt.Key.Key_S, CTRL)
    assert not dialogs(app.settle())
    (step,) = read_lesson(path).document.steps
    assert (step.title, step.text) == ({"en": "One"}, {"en": "More"})


def test_restore_takes_back_a_delete_and_a_recapture(app):
    capture(capture(app, "One"), "Two").type("degree_spin", "2")
    app.push("editor_recapture").push("editor_delete")
    assert titles(app) == ["One"]
    assert titles(app.push("editor_restore")) == ["One", "Two"]
    assert draft(app).steps[1].state.scene.basis.degree == 2
    assert app.push("editor_restore").push("editor_show").scene.basis.degree == 1


def test_html_stays_text_and_a_preview_comes_back_to_the_editor(app):
    html = "<b>x</b> &amp; <img src=a> <!-- {0} {luck}"
    write(write(capture(app, f"*{html}*"), "text", html), "lesson_title", "<i>A</i>")
    app.push("editor_preview")
    assert page(app) == {"title": f"*{html}*", "text": html}
    assert app.widget("lesson_name").text() == "<i>A</i>"
    assert app.widget("lesson_name").textFormat() == Qt.TextFormat.PlainText
    assert not app.widget("lesson_editor").isVisible()
    app.push("lesson_next")
    assert app.widget("editor_text").isVisible()
    assert app.widget("editor_text").toPlainText() == html


def test_an_unfinished_lesson_is_not_saved_and_the_reason_is_given(app):
    assert "Capture a scene" in notice(app.push("editor_save"))
    write(capture(app, "One").push("editor_has_task"), "goal", "luck > 1")
    assert "luck" in app.widget("editor_problem").text()
    assert notice(app.push("editor_save")).startswith("Step 1")
    assert not dialogs(app)


@pytest.mark.parametrize("way_out", ["editor_close", "new_lesson_action", "quit_action"])
def test_an_unsaved_draft_is_never_dropped_unasked(app, way_out, tmp_path):
    def go():
        return app.trigger(way_out[:-7]) if way_out.endswith("action") else app.push(way_out)

    capture(app, "One")
    assert titles(reply(go(), "cancel")) == ["One"]
    dialogs(reply(go(), "save"))["lesson_file_dialog"].reject()
    assert app.settle().widget("editor_title").isVisible()
    save_as(reply(go(), "save"), tmp_path / "a.lesson")
    assert read_lesson(tmp_path / "a.lesson").document.steps[0].title == {"en": "One"}
    assert not app.widget("editor_title").isVisible()


def test_a_draft_outlives_a_crash_but_not_a_discard(open_window, monkeypatch, private_home):
    def copies():
        return list(private_home.glob("*/drafts/*/work.json"))

    monkeypatch.setattr(spare_copy, "_DELAY_MS", 0)
    first = open_window(panels=("fit",)).trigger("new_lesson")
    write(capture(first, "One").push("editor_has_task"), "goal", "rss <")
    until(copies)
    second = open_window(panels=("fit",)).trigger("new_lesson")
    assert not dialogs(second), "a draft that a window still holds is not on offer"
    first.window.shut_down()

    third = open_window(panels=("fit",))
    answer(third.trigger("new_lesson"), "draft_cancel")
    answer(third.trigger("new_lesson"), "draft_restore")
    assert (titles(third), third.widget("editor_goal").toPlainText()) == (["One"], "rss <")
    reply(third.push("editor_close"), "discard")
    assert not copies()


def test_the_wheel_scrolls_the_form_and_changes_nothing(app):
    start(app, "ridge")
    app.trigger("edit_lesson").widget("editor_steps").setCurrentRow(2)
    bar = app.settle().widget("lesson_editor").findChild(QScrollArea).verticalScrollBar()
    for name in ("editor_insert", "editor_point"):
        bar.setValue(0)
        at = app.widget(name).mapTo(app.window, QPoint(20, 8))
        QTest.wheelEvent(app.window.windowHandle(), at, QPoint(0, -120))
        assert not app.settle().window.feature(Lessons).editor.unsaved
        assert bar.value() > 0
    assert draft(app).id == ""


def test_a_name_with_a_dot_in_it_still_ends_as_a_lessons_does(app, tmp_path):
    write(app, "lesson_title", "Slopes")
    write(capture(app, "Line"), "text", "Look.").push("editor_save")
    save_as(app, tmp_path / "Week 3.2")
    assert read_lesson(tmp_path / "Week 3.2.lesson").document.steps[0].title == {"en": "Line"}

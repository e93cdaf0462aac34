import threading

import openpyxl
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from explorer.errors import InputError
from explorer.model.progress import report
from explorer.view.features import opening
from tests.view.documents.desk import (
    CTRL,
    answer,
    dialogs,
    edit,
    finish,
    name_file,
    notice,
    open_file,
    python,
    until,
)


@pytest.fixture
def app(open_window):
    return open_window(panels=("fit",))


@pytest.fixture
def line(tmp_path):
    path = tmp_path / "line.csv"
    path.write_text("who,dose,effect\na,1,3\nb,2,5\nc,3,NA\nd,4,9\n")
    return path


def test_a_table_with_no_choice_loads_at_once_and_can_be_undone(app, line):
    before = app.scene
    name_file(app.key(Qt.Key.Key_O, CTRL), "open_dialog", line)
    assert not dialogs(app)
    assert app.window.result.coefficients == pytest.approx([2])
    assert notice(app) == "Rows loaded from line.csv: 3. Left out for a missing value: 1."
    assert app.trigger("undo").scene is before


def test_the_preview_chooses_x_and_y(app, tmp_path):
    path = tmp_path / "wide.csv"
    path.write_text("a,<b>,c\n1,2,7\n2,4,NA\n3,6,1\n4,8,2\n")
    open_file(app, path)
    assert "missing value: 1" in app.widget("preview_status_label").text()
    QTest.keyClick(app.widget("preview_y_combo"), Qt.Key.Key_Up)
    predictors = app.widget("preview_x_list")
    predictors.setCurrentRow(2)
    QTest.keyClick(predictors, Qt.Key.Key_Space)
    assert app.widget("preview_status_label").text() == "Rows to fit: 4."
    data = answer(app, "preview_load").scene.data
    assert (data.x_names, data.y_name, len(data)) == (("a",), "<b>", 4)


def test_a_faulty_column_is_named_only_if_it_is_ticked(app, tmp_path):
    path = tmp_path / "typo.csv"
    path.write_text("a,b,c\n1,2,7\n2,4o,3\n3,6,1\n4,8,2\n")
    before = open_file(app, path).scene
    assert app.widget("preview_load_button").isEnabled()
    app.widget("preview_x_list").item(1).setCheckState(Qt.CheckState.Checked)
    assert "Row 3, column “b”" in app.widget("preview_status_label").text()
    assert not app.widget("preview_load_button").isEnabled()
    QTest.keyClick(dialogs(app)["preview_dialog"], Qt.Key.Key_Escape)
    assert finish(app).scene is before


def test_the_preview_passes_over_a_cover_sheet_and_reads_the_one_chosen(app, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Results of the trial"])
    for name, slope in (("first", 2), ("second", 5)):
        sheet = book.create_sheet(name)
        for row in [("x", "y"), *((x, slope * x) for x in (1, 2, 3))]:
            sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    sheets = open_file(app, tmp_path / "book.xlsx").widget("preview_sheet_combo")
    assert sheets.currentText() == "first"
    QTest.keyClick(sheets, Qt.Key.Key_Up)
    assert not finish(app).widget("preview_load_button").isEnabled()
    QTest.keyClick(sheets, Qt.Key.Key_End)
    assert answer(finish(app), "preview_load").window.result.coefficients == pytest.approx([5])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("typo.csv", "x,y\n1,2\n2,4o\n3,5\n", "Row 3"),
        ("cut.json", '{"format": "regression-ex', "cut short"),
        ("new.json", '{"format": "regression-explorer-scene", "version": 99}', "newer"),
    ],
)
def test_a_refused_file_leaves_the_work_alone(app, tmp_path, name, content, cause):
    before = edit(app).scene
    (tmp_path / name).write_text(content)
    assert open_file(app, tmp_path / name).scene is before
    assert cause in notice(app)
    assert not dialogs(app)


def test_a_slow_load_shows_progress_and_can_be_cancelled(app, line, monkeypatch):
    def endless(_):
        while not threading.Event().wait(0.002):
            report(0.4)

    monkeypatch.setattr(opening, "load_file", endless)
    before = app.scene
    app.window.feature(opening.Opening).open(line)
    until(lambda: app.widget("loading_bar").value() == 40)
    assert app.widget("loading_label").isVisible()
    assert finish(app.push("loading_button")).scene is before
    assert not app.widget("loading_label").isVisible()


def test_cells_paste_from_a_spreadsheet(app):
    QApplication.clipboard().setText("Zeit\tWeg\r\n1\t2,5\r\n2\t5,0\r\n3\t7,5\r\n")
    finish(app.key(Qt.Key.Key_V, CTRL, on=app.canvas("fit")))
    assert app.window.result.coefficients == pytest.approx([2.5])
    QApplication.clipboard().setText(" ")
    assert "nothing to paste" in notice(app.key(Qt.Key.Key_V, CTRL))


def test_a_file_dropped_on_a_panel_is_copied_and_not_moved(app, line):
    content, place = QMimeData(), QPoint(600, 500)
    content.setUrls([QUrl.fromLocalFile(line)])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    rest = (actions, content, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
    for event in (QDragEnterEvent(place, *rest), QDropEvent(QPointF(place), *rest)):
        QApplication.sendEvent(app.window.windowHandle(), event)
    assert finish(app).scene.data.title == "line.csv"
    assert event.dropAction() == Qt.DropAction.CopyAction


def test_a_claimed_suffix_goes_to_its_feature(app, tmp_path):
    def refuse(path):
        raise InputError(f"No {path.name}.")

    app.window.feature(opening.Opening).claim(".quiz", refuse)
    assert notice(open_file(app, tmp_path / "a.QUIZ")) == "No a.QUIZ."


def test_a_table_loaded_in_a_lesson_joins_the_users_own_work(app, line):
    own = edit(app).scene
    app.controller.park()
    open_file(edit(app, 9.0), line)
    assert app.controller.parked is None
    assert app.trigger("undo").scene is own


def test_a_recent_file_opens_again(app, line, open_window):
    open_file(app, line)
    other = open_window(panels=("fit",))
    other.widget("recent_menu").aboutToShow.emit()
    assert finish(other.trigger("recent_1")).scene.data.title == "line.csv"


LAUNCH = """
    import sys
    from PySide6.QtCore import QTimer
    from explorer.cli import main
    from explorer.view import application
    from explorer.view.features import opening

    def look():
        (window,) = application._windows
        if window.controller.scene.data.title == "line.csv":
            print(round(window.result.coefficients[0], 9), window.isWindowModified())
            window.close()

    opening._SECONDS_AT_LAUNCH = float(sys.argv[2])
    timer = QTimer(application.application(), interval=10, timeout=look)
    timer.start()
    sys.exit(main(sys.argv[1:2]))
"""


def test_a_table_named_on_the_command_line_is_not_unsaved_work(line):
    ended = python(LAUNCH, line, 30)
    assert (ended.returncode, ended.stdout) == (0, "2.0 False\n")


def test_a_bad_file_on_the_command_line_exits_2_with_one_sentence(tmp_path):
    (tmp_path / "bad.csv").write_text("x,y\n1,2\n2,4o\n3,5\n")
    ended = python(LAUNCH, tmp_path / "bad.csv", 30)
    assert ended.returncode == 2
    assert ended.stderr == "regression-explorer: Row 3, column “y”: “4o” is not a number.\n"


def test_the_preview_shows_long_numbers_as_the_file_has_them(app, tmp_path):
    path = tmp_path / "commas.csv"
    path.write_text("a;b;c\n1;2;9,0\n2;5;7,800000000000001\n3;6;1,5\n")
    cells = open_file(app, path).widget("preview_cells")
    assert [cells.item(row, 2).text() for row in (0, 1)] == ["9,0", "7,800000000000001"]
    answer(app, "preview_cancel")

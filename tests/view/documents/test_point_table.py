import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QTableView

from explorer.errors import InputError
from explorer.files.catalogue import scene_for
from explorer.model.dataset import Dataset
from explorer.model.scene import Scene
from explorer.view.documents.cells import brief, exact, typed
from explorer.view.documents.point_rows import PointRows
from tests.view.documents.desk import CTRL, notice

Key = Qt.Key


@pytest.fixture
def app(open_window):
    return open_window(scene_for("textbook"), ("fit",)).key(Key.Key_T, CTRL)


def cell(app, row, column):
    return app.widget("points_table").model().index(row, column)


def point_at(app, row, column, click=True):
    table = app.widget("points_table")
    at = table.viewport().mapTo(app.window, table.visualRect(cell(app, row, column)).center())
    QTest.mouseMove(app.window.windowHandle(), at)
    if click:
        QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    return app.settle()


def enter(app, text):
    for letter in text:
        QTest.keyClicks(QApplication.focusWidget(), letter)
    return app.key(Key.Key_Return)


def test_the_table_is_not_made_until_it_is_wanted(open_window):
    assert open_window(panels=("fit",)).window.findChild(QTableView, "points_table") is None


def test_a_typed_value_moves_the_point_and_can_be_undone(app):
    assert enter(point_at(app, 1, 1), "-2,5").scene.data.point(1) == (0, -2.5)
    assert enter(app, "7").scene.data.point(2) == (1, 7)
    assert cell(app.trigger("undo").trigger("undo"), 1, 1).data() == "3"


def test_bad_typing_is_explained_and_stays_to_be_mended(app):
    before = app.scene
    enter(point_at(app, 0, 1), "4o")
    assert (notice(app), app.scene) == ("“4o” is not a number.", before)
    editor = QApplication.focusWidget()
    assert isinstance(editor, QLineEdit) and editor.text() == "4o"
    assert enter(app.key(Key.Key_Backspace), "0").scene.data.point(0) == (-1, 40)
    enter(app, "1e200").key(Key.Key_Escape)
    assert "limit" in notice(app) and cell(app, 1, 1).data() == "3"


def test_moving_the_pointer_does_not_wipe_what_is_being_typed(app):
    point_at(app, 0, 1).key(Key.Key_4)
    point_at(point_at(app, 0, 0, click=False), 2, 0, click=False)
    assert enter(app, "2").scene.data.point(0) == (-1, 42)


def test_points_are_typed_one_after_another_in_the_last_row(app):
    point_at(app, 3, 0)
    for text in ("2", "5", "3", "8"):
        enter(app, text)
    assert [app.scene.data.point(i) for i in (3, 4)] == [(2, 5), (3, 8)]
    assert len(app.controller.history.past) == 2


def test_delete_takes_the_chosen_row_and_not_the_one_under_the_pointer(app):
    point_at(point_at(app, 0, 0), 2, 0, click=False).key(Key.Key_Delete)
    assert app.scene.data.removed == (0,)
    assert (cell(app, 0, 0).data(), app.controller.selected) == ("0", 1)


def test_one_cell_pastes_into_a_cell(app):
    QApplication.clipboard().setText("12.5\n")
    assert point_at(app, 0, 1).key(Key.Key_V, CTRL).scene.data.point(0) == (-1, 12.5)


def test_hover_and_selection_go_both_ways_and_a_drag_is_live(app):
    assert point_at(app, 2, 0, click=False).controller.hover.point == 2
    assert point_at(app, 0, 0).controller.selected == 0
    app.move("fit", (0, 3))
    washed = [cell(app, row, 0).data(Qt.ItemDataRole.BackgroundRole) for row in range(3)]
    assert [wash is not None for wash in washed] == [False, True, False]
    app.drag("fit", (0, 3), (0, 2), release=False)
    assert app.widget("points_table").currentIndex().row() == 1
    assert float(cell(app, 1, 1).data()) == pytest.approx(2, abs=0.02)
    app.release("fit", (0, 2))


def test_several_predictors_each_get_a_column(open_window):
    app = open_window(scene_for("stack-loss"), ("fit",)).trigger("points_table")
    before = app.scene.data.point(0)
    assert enter(point_at(app, 0, 1), "1").scene.data.point(0) == (before[0], 1, *before[2:])


def test_only_rows_in_sight_are_read(open_window, monkeypatch):
    read, data = set(), PointRows.data
    monkeypatch.setattr(PointRows, "data", lambda s, i, r=0: read.add(i.row()) or data(s, i, r))
    x = np.linspace(0, 1, 1_000_000)
    app = open_window(Scene(Dataset.of(x, x)), ("path",)).trigger("points_table")
    app.controller.select(765_432)
    app.settle()
    assert 765_432 in read and len(read) < 200


def test_values_are_spelled_without_loss_and_read_as_a_file_would_be():
    assert [brief(v) for v in (1 / 3, -1e-20, 1700000060.0)] == ["0.333333", "−1e−20", "1700000060"]
    assert [typed(exact(v)) for v in (1 / 3, -1e-300, 1e100)] == [1 / 3, -1e-300, 1e100]
    assert exact(typed("31 Jan 2024 12:00", True), True) == "2024-01-31 12:00:00"
    for text in ("nan", "inf", "", "1,234", "1e999", "=1+1", "1\n2"):
        with pytest.raises(InputError):
            typed(text)
    with pytest.raises(InputError, match="2024-12-31"):
        typed("01/02/2024", True)

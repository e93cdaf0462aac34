import numpy as np
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QMenu, QWidget

from explorer.files.catalogue import scene_for
from explorer.files.scenes import read_scene, write_scene
from explorer.view.appearance import Appearance
from explorer.view.drawing.marks import Area, Line
from explorer.view.drawing.theme import PALETTES, Ink, Theme
from explorer.view.options import FIT_HIDDEN
from explorer.view.preferences import preferences
from explorer.view.window import MainWindow

Key = Qt.Key
CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def app(open_window):
    return open_window(panels=("fit", "path"))


def test_one_key_presents_and_escape_puts_everything_back(app):
    window, size = app.window, app.window.size()
    app.key(Key.Key_F5)
    assert window.isFullScreen()
    assert window.theme.mark_scale > 1
    shown = [app.widget(name).isVisible() for name in ("lambda_slider", "dataset_combo")]
    assert (*shown, window.menuBar().isVisible()) == (True, False, False)
    app.key(Key.Key_Escape)
    assert (window.isFullScreen(), window.size(), window.theme) == (False, size, Theme())
    assert app.widget("dataset_combo").isVisible()
    assert not app.widget("leave_presenting_button").isVisible()


def test_a_touch_screen_can_reach_every_control_and_leave(app):
    app.key(Key.Key_F5).push("all_controls_button")
    assert app.widget("dataset_combo").isVisible()
    assert app.window.menuBar().isVisible()
    assert not app.push("leave_presenting_button").window.isFullScreen()


def test_one_key_offers_every_layout_while_presenting(app):
    app.key(Key.Key_F5).key(Key.Key_L)
    menu = QApplication.activePopupWidget()
    row = menu.actionGeometry(app.widget("confounding_layout_action"))
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=row.center())
    assert "cause" in app.settle().controller.display.panels
    assert not app.window.menuBar().isVisible()


def test_leaving_full_screen_another_way_also_stops_presenting(app):
    app.key(Key.Key_F5).window.showNormal()
    assert app.settle().window.theme == Theme()
    assert app.window.menuBar().isVisible()


def test_escape_cancels_a_drag_before_it_stops_presenting(app):
    scene, (x, y) = app.key(Key.Key_F5).scene, app.scene.data.point(15)
    app.drag("fit", (x, y), (x, y + 0.5), release=False).key(Key.Key_Escape)
    app.release("fit", (x, y + 0.5))
    assert (app.scene, app.window.isFullScreen()) == (scene, True)


@pytest.mark.parametrize(
    ("size", "em"), [((1024, 768), 16), ((1920, 1080), 22), ((3840, 2160), 45)]
)
def test_presented_type_grows_with_the_screen(size, em):
    assert Appearance().theme(*size, presenting=True).em == em


def test_text_grows_until_the_window_is_full_and_says_so(app):
    height = app.widget("degree_spin").height()
    for _ in range(6):
        app.key(Key.Key_Equal, CONTROL)
    assert app.canvas("fit").sheet.theme.em == 18
    assert app.widget("degree_spin").height() > height
    assert "as large as" in app.widget("notice_label").text()
    assert app.key(Key.Key_Minus, CONTROL).window.theme.em == 17
    assert app.key(Key.Key_0, CONTROL).window.theme.em == 13


def test_the_dark_theme_reaches_menus_pop_ups_and_dialogs(app):
    app.trigger("dark_theme").trigger("shortcuts").trigger("export_picture")
    kinds = (QMenu, QDialog)
    windows = [w for w in app.window.findChildren(QWidget) if isinstance(w, kinds) and w.width()]
    for widget in (app.window, app.widget("model_button").parent().card, *windows):
        if not (isinstance(widget, QMenu) and widget.isEmpty()):
            image = widget.grab().toImage().convertToFormat(QImage.Format.Format_Grayscale8)
            assert np.median(np.frombuffer(image.constBits(), np.uint8)) < 60, widget


def luminance(colour):
    rgb = np.array(colour.getRgbF()[:3])
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("name", PALETTES)
def test_inks_stand_out_from_the_ground(name):
    theme, least = Theme(name), 6 if name == "contrast" else 3
    quiet = (Ink.GROUND, Ink.CHROME, Ink.GRID, Ink.FAINT, Ink.HIGHLIGHT)
    for ink in (*(ink for ink in Ink if ink not in quiet), *range(10)):
        low, high = sorted(luminance(theme.colour(each)) + 0.05 for each in (ink, Ink.GROUND))
        assert high / low >= least, ink


def test_settings_and_the_size_are_remembered_but_presenting_is_not(open_window):
    app = open_window(panels=("fit",), size=(760, 660))
    app.trigger("contrast_theme").trigger("smaller_text").trigger("motion").key(Key.Key_F5)
    app.window.shut_down()
    again = MainWindow(app.scene, app.controller.display)
    remembered = (again.size().toTuple(), again.isFullScreen(), again.theme.palette)
    again.shut_down()
    again.deleteLater()
    assert remembered == ((760, 660), False, "contrast")
    assert not again.theme.motion
    assert Appearance.remembered() == Appearance("contrast", 85, False)


def test_senseless_settings_are_ignored(open_window):
    first = open_window(panels=("fit",))
    for key in ("theme", "text_size", "motion", "geometry"):
        preferences().setValue(key, ["-7", "pink"])
    assert open_window(panels=("fit",)).window.theme == first.window.theme == Theme()


def test_the_spotlight_follows_the_pointer_and_lets_drags_through(app):
    x, y = app.scene.data.point(15)
    app.key(Key.Key_S, on=app.canvas("fit")).drag("fit", (x, y), (x, y + 0.5))
    assert app.scene.data.point(15)[1] == pytest.approx(y + 0.5, abs=0.02)
    near = app.canvas("fit").mapTo(app.window, app.pixel("fit", (x, y + 0.5))) + QPoint(-45, -45)
    far = QPoint(app.window.width() - 2, app.window.height() - 2)
    image = app.window.grab().toImage()
    assert image.pixelColor(near).lightness() > 220
    assert image.pixelColor(far).lightness() < 140
    assert app.key(Key.Key_S).window.grab().toImage().pixelColor(far).lightness() == 255


@pytest.mark.parametrize("name", ["sine", "correlated", "diabetes"])
def test_a_hidden_fit_shows_nowhere(open_window, name):
    app = open_window(scene_for(name))
    app.key(Key.Key_H, on=app.canvas("fit"))
    for panel in app.controller.display.panels:
        assert not app.marks(panel, kind=Line | Area)
    for label in app.window.summary.findChildren(QLabel):
        if label.objectName() not in ("objective_label", "conventions_label", "count_label"):
            assert label.text().endswith("?")
    assert not app.key(Key.Key_F).controller.display.frozen_curve
    assert app.key(Key.Key_H).marks("fit", kind=Line)


def test_the_ghost_keeps_the_old_fit_and_is_saved(app, tmp_path):
    before = app.window.result
    app.key(Key.Key_F, on=app.canvas("fit")).type("lambda_box", "20")
    x, y = app.xy("fit", "frozen", Line).T
    assert_allclose(y, before.predict(x))
    assert not np.allclose(y, app.window.result.predict(x))
    write_scene(tmp_path / "a.json", app.scene, app.controller.display)
    assert_allclose(read_scene(tmp_path / "a.json")[1].frozen_curve, np.column_stack([x, y]))
    assert not app.key(Key.Key_F, SHIFT, on=app.canvas("fit")).marks("fit", "frozen")


@pytest.mark.parametrize(
    ("name", "why"), [("diabetes", "one predictor"), ("empty", "no fit on show")]
)
def test_what_cannot_be_frozen_is_explained(open_window, name, why):
    app = open_window(scene_for(name), panels=("fit",)).trigger("freeze_fit")
    assert why in app.widget("notice_label").text()


@pytest.mark.parametrize("box", ["lambda_box", "degree_spin"])
def test_single_letters_do_nothing_in_a_box(app, box):
    app.widget(box).setFocus()
    QTest.keyClicks(app.widget(box), "hfstl?")
    display = app.key(Key.Key_Return).controller.display
    assert not (display[FIT_HIDDEN] or display.frozen_curve or app.widget("spotlight").isVisible())
    assert app.window.theme == Theme()
    assert not app.window.findChild(QDialog, "shortcuts_dialog")


def test_the_spotlight_dims_a_pane_that_opens_later(app):
    app.key(Key.Key_S, on=app.canvas("fit")).move("fit", (-0.9, 0)).key(Key.Key_T, CONTROL)
    table = app.window.grab(app.widget("points_dock").geometry()).toImage()
    column = [table.pixelColor(table.width() // 2, y) for y in range(table.height())]
    assert max(colour.lightness() for colour in column) < 140


def test_a_withheld_panel_names_the_key_that_shows_it(app):
    assert "Press H" in app.key(Key.Key_H, on=app.canvas("fit")).caption("path")
    assert app.key(Key.Key_H).marks("path", kind=Line)

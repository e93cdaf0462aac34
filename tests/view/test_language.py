"""Choosing a language, and a window that then shows nothing in any other."""

import re
from html import unescape

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

from explorer import language
from explorer.files.catalogue import scene_for
from explorer.view import translation
from explorer.view.drawing.lettering import caption_size
from explorer.view.drawing.marks import Label
from explorer.view.layouts import LAYOUTS
from explorer.view.preferences import preferences
from tests.view.documents.desk import dialogs, edit, notice, open_file
from tests.view.lessons.student import LECTERN, start
from tests.view.random_user.checks import assert_pixels_are_current

# What Chinese textbooks and keyboards leave in Latin letters, and what is typed as it stands.
KEPT = re.compile(
    r"Regression Explorer|English|III|Lasso|RSS|MLE|MAP|RBF|log|LaTeX|Python|CSV|PNG|SVG|PDF|GIF"
    r"|Page (Up|Down)|Pg(Up|Down)|Ctrl|Shift|Alt|Esc|Del(ete)?|Home|zeros ==|(best_)?rss"
)
# The buttons that give a panel the data that it needs.
SET_UPS = ("Set up", "Load ice cream and sunburn", "Show a valley")


@pytest.fixture(autouse=True)
def fresh_start(qapp):
    forget_the_language()
    yield
    forget_the_language()


@pytest.fixture
def chinese_font(qapp):
    if not translation.can_show("zh"):
        pytest.skip("No Chinese font is installed.")


@pytest.fixture
def chinese(open_window, chinese_font):
    """Switched while open, so that text which is set only once shows up as English."""
    return open_window(size=LECTERN).trigger("language_zh")


def forget_the_language():
    """As a new run of the program finds it."""
    translation.use_language("en")
    translation._chosen = False


def set_system(monkeypatch, name):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(name))


def pick(app, choice):
    menu = app.window.menus["language"]
    menu.popup(app.window.pos())
    place = menu.actionGeometry(app.widget(f"language_{choice}_action")).center()
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=place)
    return app.settle()


def file_menu(app):
    return app.window.menus["file"].title()


def ticked(app):
    app.window.menus.refresh()
    return [
        action.text() for action in app.window.menus["language"].actions() if action.isChecked()
    ]


def widget_texts(widget):
    yield from (widget.toolTip(), widget.accessibleName(), widget.accessibleDescription())
    yield widget.windowTitle()
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    if isinstance(widget, QLineEdit | QTextEdit | QPlainTextEdit):
        yield widget.placeholderText()
    if isinstance(widget, QTextEdit):
        yield widget.toPlainText()
    if isinstance(widget, QComboBox | QAbstractItemView):
        yield from (widget.model().index(row, 0).data() for row in range(widget.model().rowCount()))


def shown_texts(root):
    """Of the widgets on screen, and of those in the pop-up cards that they open."""
    for widget in [root, *root.findChildren(QWidget)]:
        top = widget.window()
        in_a_card = top.objectName() == "card" and top.parent().isVisible()
        if widget.isVisible() or (in_a_card and widget.isVisibleTo(top)):
            yield from widget_texts(widget)


def drawn_texts(app):
    for widget in app.window.board.visible:
        panel = widget.panel.name
        yield app.caption(panel)
        yield from (label.text for label in app.marks(panel, kind=Label))
        for plot in app.canvas(panel).sheet.plots:
            yield from (plot.frame.axes.x.label, plot.frame.axes.y.label)


def english(texts):
    """The texts that hold a Latin word. There must be Chinese ones too, or nothing was read."""
    plain = {unescape(re.sub(r"<[^<>]+>", " ", text)) for text in texts if text}
    assert any(re.search("[一-鿿]", text) for text in plain)
    return sorted(text for text in plain if re.search("[A-Za-z]{3}", KEPT.sub(" ", text)))


def assert_all_chinese(app):
    assert english([*shown_texts(app.window), *drawn_texts(app)]) == []
    for widget in app.window.board.visible:
        assert caption_size(widget.canvas.sheet), widget.canvas.sheet.caption


def test_the_menu_switches_every_open_window_and_back(open_window, chinese_font):
    other, app = open_window(), open_window()
    scene, before = app.scene, [*shown_texts(app.window), *drawn_texts(app)]
    pick(app, "zh")
    assert file_menu(app) == file_menu(other) == "文件(&F)"
    assert app.widget("degree_spin").accessibleName() == "次数"
    assert app.scene is scene
    pick(app, "en")
    assert {*shown_texts(app.window), *drawn_texts(app)} == set(before)


def test_the_choice_is_remembered_for_the_next_run(open_window, chinese_font):
    pick(open_window(), "zh")
    forget_the_language()
    app = open_window()
    assert file_menu(app) == "文件(&F)"
    assert ticked(app) == ["简体中文"]


def test_the_system_is_followed_unless_another_language_is_picked(
    open_window, chinese_font, monkeypatch
):
    set_system(monkeypatch, "zh_CN")
    app = open_window()
    assert ticked(app) == ["跟随系统"]
    pick(app, "en")
    forget_the_language()
    app = open_window()
    assert file_menu(app) == "&File"
    assert file_menu(pick(app, "system")) == "文件(&F)"


@pytest.mark.parametrize(
    ("tags", "code"),
    [(["zh-Hans-CN", "en"], "zh"), (["fr", "zh_TW"], "zh"), (["en-GB", "zh"], "en"), (["C"], "en")],
)
def test_the_first_language_that_the_program_speaks_is_taken(tags, code):
    assert translation.first_known(tags) == code


@pytest.mark.parametrize("system", ["zh_CN", "en_GB"])
def test_with_no_chinese_font_the_text_stays_english_and_says_what_to_install(
    open_window, monkeypatch, system
):
    monkeypatch.setattr(translation, "_chinese_families", list)
    set_system(monkeypatch, system)
    app = open_window()
    if system == "en_GB":
        pick(app, "zh")
    assert "Install Noto Sans CJK SC" in notice(app)
    assert file_menu(app) == "&File"
    assert app.widget("language_zh_action").text() == "Simplified Chinese"
    assert not preferences().contains("language")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_has_no_english_left(open_window, chinese_font, layout):
    app = open_window(panels=LAYOUTS[layout].panels, size=LECTERN).trigger("language_zh")
    assert_all_chinese(app)
    for button in app.window.board.findChildren(QAbstractButton):
        if button.isVisible() and button.text() in map(language.tr, SET_UPS):
            assert_all_chinese(app.push(button.objectName()))
    assert_all_chinese(app.trigger("hold_out"))
    if layout != "association":
        assert_all_chinese(app.choose("penalty_combo", "lasso"))


def test_the_menus_have_no_english_left(chinese):
    chinese.window.menus["file"].aboutToShow.emit()
    menus = [m for m in chinese.window.findChildren(QMenu) if m.objectName().endswith("_menu")]
    assert english(action.text() for menu in menus for action in menu.actions()) == []


@pytest.mark.parametrize("action", ["points_table", "present", "new_lesson"])
def test_a_pane_that_is_open_changes_language(open_window, chinese_font, action):
    assert_all_chinese(open_window(size=LECTERN).trigger(action).trigger("language_zh"))


def test_the_lesson_pane_has_no_english_left(chinese):
    start(chinese, "overfitting", 1)
    assert_all_chinese(chinese)


@pytest.mark.parametrize(
    "action", ["export_picture", "export_sweep", "choose_lesson", "shortcuts", "new"]
)
def test_a_dialog_has_no_english_left(chinese, action):
    (dialog,) = dialogs(edit(chinese).trigger(action)).values()
    assert english(shown_texts(dialog)) == []


def test_the_preview_of_a_table_has_no_english_left(chinese, tmp_path):
    path = tmp_path / "身高.csv"
    path.write_text("年龄,体重,身高\n1,10,75\n2,12,87\n3,,96\n4,16,103\n", encoding="utf-8")
    (dialog,) = dialogs(open_file(chinese, path)).values()
    assert english(text.replace(path.name, "") for text in shown_texts(dialog) if text) == []


@pytest.mark.parametrize("action", ["open", "save_as", "open_lesson"])
def test_a_file_chooser_has_no_english_left_in_our_words_or_in_qts(chinese, action):
    (dialog,) = dialogs(chinese.trigger(action)).values()
    kinds = [kind.partition("(")[0] for kind in dialog.nameFilters()]
    labels = [dialog.labelText(label) for label in QFileDialog.DialogLabel]
    assert english([dialog.windowTitle(), *kinds, *labels]) == []


def test_text_in_a_cached_layer_follows_the_language(open_window, chinese_font):
    app = open_window(scene_for("penguins")).trigger("bases_layout").trigger("language_zh")
    assert_pixels_are_current(app)

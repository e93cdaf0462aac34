"""What must hold for the whole window, whoever uses it and on whatever screen."""

import itertools
import os
import subprocess
import sys
from collections import defaultdict
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAction, QImage, QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollBar,
    QWidget,
)

from explorer.files.catalogue import scene_for
from explorer.view.canvas import Canvas
from explorer.view.drawing.lettering import text_width
from explorer.view.features.looks import Looks
from explorer.view.keyboard import CANVAS_KEYS
from explorer.view.layouts import LAYOUTS
from explorer.view.panels import PANELS

CONTROLS = (QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit, Canvas)
SCALE = float(os.environ.get("QT_SCALE_FACTOR", 1))


def widgets(parent, kinds):
    """Ours, and not the parts that Qt builds its own widgets from."""
    return [
        widget
        for widget in parent.findChildren(QWidget)
        if isinstance(widget, kinds)
        and not isinstance(widget, QScrollBar)
        and not isinstance(widget.parent(), QAbstractSpinBox)
        and not widget.objectName().startswith("qt_")
    ]


def show(app, panels):
    app.controller.show(replace(app.controller.display, panels=panels))
    # Titles and controls are in place long before slow pictures are.
    for _ in range(3):
        app.controller.draw_now()
        QTest.qWait(1)


def misfits(window):
    """Controls and labels that are cut off, squeezed, or on top of one another."""
    centre, boxes, faults = window.centralWidget(), {}, []
    for widget in widgets(centre, (*CONTROLS, QLabel)):
        if not widget.isVisible() or widget.window() is not window:
            continue
        name = widget.objectName() or widget.accessibleName() or widget.text()
        box = boxes[widget] = QRect(widget.mapTo(window, QPoint()), widget.size())
        least = widget.minimumSizeHint()
        if isinstance(widget, QLabel) and widget.parent() is window.summary:
            least.setWidth(int(text_width(window.theme, widget.text(), bold=widget.font().bold())))
        elif isinstance(widget, QLineEdit | QAbstractSpinBox | Canvas):
            least.setWidth(0)
        parent = widget
        while parent is not window:
            parent = parent.parentWidget()
            if not QRect(parent.mapTo(window, QPoint()), parent.size()).contains(box):
                faults.append(f"{name} is cut off")
        if box.width() < least.width() or box.height() < least.height():
            faults.append(f"{name} is squeezed")
    for (first, one), (second, other) in itertools.combinations(boxes.items(), 2):
        # Rounding may let neighbours share an edge.
        if one.adjusted(1, 1, -1, -1).intersects(other) and not first.isAncestorOf(second):
            faults.append(f"{first.objectName()} overlaps {second.objectName()}")
    return faults


@pytest.mark.parametrize("screen", [(1024, 768), (1920, 1080), (3840, 2160)], ids=str)
def test_nothing_clips_or_overlaps(open_window, screen):
    # A system offers a scale only where it leaves at least about this much room.
    size = max(round(screen[0] / SCALE), 1024), max(round(screen[1] / SCALE), 720)
    app = open_window(size=size)
    assert app.window.devicePixelRatioF() == SCALE
    assert not misfits(app.window)
    app.window.feature(Looks).change(text_size=300)
    assert not misfits(app.settle().window)
    app.trigger("present").window.resize(*size)
    assert app.settle().window.size().toTuple() == size
    assert not misfits(app.window)


@pytest.mark.skipif(SCALE != 1, reason="this is the run that it starts")
@pytest.mark.parametrize("scale", ["1.5", "2"])
def test_a_scaled_screen_is_no_different(scale):
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", __file__, "-k", "clips_or_overlaps or finger"],
        env={**os.environ, "QT_SCALE_FACTOR": scale},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("presenting", [False, True])
def test_every_layout_fits_a_small_projector(open_window, presenting):
    app = open_window(size=(1024, 768))
    if presenting:
        app.trigger("present").window.resize(1024, 768)
        assert app.settle().window.theme.em == 16
    faults = {}
    for name, layout in LAYOUTS.items():
        show(app, layout.panels)
        faults[name] = misfits(app.window)
    assert not {name: found for name, found in faults.items() if found}


def test_the_toolbar_is_one_row_on_a_small_projector(open_window):
    controls = open_window(panels=("fit",), size=(1024, 768)).window.toolbar.controls
    shown = [control.geometry() for control in controls if control.isVisible()]
    assert max(box.top() for box in shown) < min(box.bottom() for box in shown)


def touch(app, panel, *places):
    """A finger lands on the first place, slides through the others and lifts."""
    handle, viewport = app.window.windowHandle(), app.canvas(panel).viewport()
    pixels = [viewport.mapTo(app.window, app.pixel(panel, place)) for place in places]
    actions, device = ["press", *["move"] * (len(places) - 1), "release"], QTest.createTouchDevice()
    for action, at in zip(actions, [*pixels, pixels[-1]], strict=True):
        touches = QTest.touchEvent(handle, device, False)
        getattr(touches, action)(0, at, handle).commit()
        app.settle()


def test_a_finger_drags_the_degree_and_taps_the_best(open_window):
    app = open_window(scene_for("sine"), ("fit", "bias_variance"))
    touch(app, "bias_variance", (5, -0.5), (8, -0.5), (11, -0.5))
    assert app.scene.basis.degree == 11
    best = app.grip("bias_variance", "best")
    touch(app, "bias_variance", best)
    assert app.scene.basis.degree == best[0] != 11


def test_a_finger_drags_a_point_as_one_edit(open_window):
    app = open_window(panels=("fit",))
    x, y = app.scene.data.point(15)
    touch(app, "fit", (x, y), (x, y + 0.2), (x, y + 0.5))
    assert app.scene.data.point(15) == pytest.approx((x, y + 0.5), abs=0.01)
    assert len(app.controller.history.past) == 1


def test_no_shortcut_means_two_things(open_window):
    window, owners = open_window(panels=("fit",)).window, defaultdict(set)
    for action in window.findChildren(QAction):
        for keys in (*action.shortcuts(), *[QKeySequence.mnemonic(action.text())]):
            owners[keys.toString()].add(action.text())
    for shortcut in window.findChildren(QShortcut):
        if shortcut.context() != Qt.ShortcutContext.WidgetShortcut:
            for keys in shortcut.keys():  # noqa: SIM118 (not a dict)
                owners[keys.toString()].add(repr(shortcut))
    assert not {keys: names for keys, names in owners.items() if keys and len(names) > 1}
    taken_by_plots = {"Space", "Shift+Space", "Left", "Right", "Up", "Down", "Return", "+", "-"}
    assert not taken_by_plots & set(owners)


def test_every_control_has_an_accessible_name(open_window):
    app = open_window()
    for name in PANELS:
        show(app, (name,))
    show(app, ("fit",))
    app.trigger("present").trigger("about").trigger("export_picture")
    controls = widgets(app.window, CONTROLS)
    nameless = [
        widget.objectName() or repr(widget)
        for widget in controls
        # A screen reader falls back on a button's text. A notice has none until it is shown.
        if not (widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()))
        and widget.parent().objectName() != "notice"
    ]
    assert len(controls) > 100
    assert not nameless


@pytest.mark.parametrize("layout", ["bases", "diagnostics", "validation", "folds", "confounding"])
def test_tab_reaches_every_control_and_each_explains_itself(open_window, layout):
    app, reached = open_window(panels=LAYOUTS[layout].panels), set()
    controls = {w for w in widgets(app.window, CONTROLS) if w.isVisible() and w.isEnabled()}
    for _ in range(2 * len(controls)):
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        reached.add(QApplication.focusWidget())
    assert controls <= reached
    assert all(control.accessibleDescription() for control in controls)


def test_the_shortcut_sheet_lists_the_real_actions_and_the_plot_keys(open_window):
    app = open_window(panels=("fit",)).key(Qt.Key.Key_F1)
    sheet = app.widget("shortcuts_text").toPlainText()
    for action in app.window.actions():
        if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            meaning = sheet.split(f"\n{keys}\n")[1].splitlines()[0]
            assert meaning.endswith(action.text().removesuffix("…"))
    assert "Move the point to ▲ Validation" in sheet
    assert all(f"{keys}\n{meaning}" in sheet for keys, meaning in CANVAS_KEYS.items())


def test_the_window_has_an_icon_and_gives_credit(open_window):
    app = open_window(panels=("fit",)).trigger("about")
    about = app.widget("about_text").toPlainText()
    assert all(name in about for name in ("Inter", "Open Font License", "Anscombe", "Palmer"))
    icon = app.window.windowIcon().pixmap(32).toImage().convertToFormat(QImage.Format.Format_RGB32)
    assert len(set(bytes(icon.constBits()))) > 20

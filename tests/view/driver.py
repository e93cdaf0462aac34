"""Drives a window with real mouse and key events, and reads back what its panels hold."""

import re
import time

import numpy as np
from PySide6.QtCore import QObject, QPoint, QPointF, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from explorer.view.drawing.marks import Dots, Grip, Label, Still, coordinates

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier


def is_a_complaint(message):
    """The offscreen platform says what it lacks, and QtTest when a drag leaves the window."""
    return not re.match("This plugin does not|Mouse event at .* outside target window", message)


class Driver:
    def __init__(self, window):
        self.window, self.controller = window, window.controller

    @property
    def scene(self):
        return self.controller.scene

    def settle(self, seconds=60):
        """Until every frame is drawn and no background work is left."""
        deadline, quiet = time.monotonic() + seconds, 0
        while quiet < 3:
            assert time.monotonic() < deadline
            QApplication.processEvents()
            quiet = 0 if self.controller.background.busy else quiet + 1
            if not quiet:
                time.sleep(0.002)
        return self

    def widget(self, name):
        found = self.window.findChild(QObject, name)
        assert found is not None, name
        return found

    def canvas(self, panel):
        return self.window.board.widgets[panel].canvas

    def view(self, panel, plot=0):
        return self.canvas(panel).sheet.plots[plot].frame.view

    def caption(self, panel):
        return self.canvas(panel).sheet.caption

    def on_screen(self, panel):
        """The pixels that were last painted, with no fresh paint."""
        surface = self.canvas(panel).viewport()
        at = surface.mapTo(self.window, QPoint())
        screen = self.window.screen().grabWindow(self.window.winId()).toImage()
        return screen.copy(QRect(at, surface.size()))

    def assert_sound(self):
        """Every visible panel has a caption, no text holds NaN, and no point is at NaN."""
        texts = [label.text() for label in self.window.summary.findChildren(QLabel)]
        for widget in self.window.board.visible:
            panel = widget.panel.name
            assert self.caption(panel), panel
            texts += [self.caption(panel), *(label.text for label in self.marks(panel, kind=Label))]
            for dots in self.marks(panel, kind=Dots):
                assert not np.isnan(coordinates(dots)).any(), (panel, dots.name)
        assert not [text for text in texts if re.search(r"\b(nan|inf)\b|\{\w*\}", text)]
        return self

    def marks(self, panel, name=None, kind=object):
        marks = [mark for plot in self.canvas(panel).sheet.plots for mark in plot.marks]
        marks += [inner for mark in marks if isinstance(mark, Still) for inner in mark.marks()]
        return [m for m in marks if name in (None, m.name) and isinstance(m, kind)]

    def mark(self, panel, name, kind):
        (found,) = self.marks(panel, name, kind)
        return found

    def xy(self, panel, name, kind):
        """The mark's coordinates, with x and y on the last axis."""
        return np.stack(coordinates(self.mark(panel, name, kind)), axis=-1)

    def grip(self, panel, name, index=0):
        return tuple(self.xy(panel, name, Grip).reshape(-1, 2)[index])

    def pixel(self, panel, place, plot=0):
        if isinstance(place, QPoint):
            return place
        return QPointF(*self.view(panel, plot).to_pixels(*map(float, place))).toPoint()

    def move(self, panel, place, plot=0):
        return self._mouse(QTest.mouseMove, panel, self.pixel(panel, place, plot))

    def press(self, panel, place, plot=0):
        self.move(panel, place, plot)
        return self._mouse(QTest.mousePress, panel, self.pixel(panel, place, plot), LEFT, PLAIN)

    def release(self, panel, place, plot=0):
        return self._mouse(QTest.mouseRelease, panel, self.pixel(panel, place, plot), LEFT, PLAIN)

    def click(self, panel, place, button=LEFT, plot=0):
        self.move(panel, place, plot)
        return self._mouse(QTest.mouseClick, panel, self.pixel(panel, place, plot), button, PLAIN)

    def drag(self, panel, start, end, plot=0, release=True):
        start, end = self.pixel(panel, start, plot), self.pixel(panel, end, plot)
        self.press(panel, start)
        for step in (1, 2, 3):
            self.move(panel, start + (end - start) * (step / 3))
        return self.release(panel, end) if release else self

    def key(self, key, modifiers=PLAIN, on=None):
        if on is not None:
            on.setFocus()
        QTest.keyClick(QApplication.focusWidget() or self.window, key, modifiers)
        return self.settle()

    def push(self, name):
        """Click a button or a check box."""
        button = self.widget(name)
        QTest.mouseClick(button, LEFT, PLAIN, QPoint(8, button.height() // 2))
        return self.settle()

    def type(self, name, text):
        box = self.widget(name)
        box.selectAll()
        QTest.keyClicks(box, text)
        QTest.keyClick(box, Qt.Key.Key_Return)
        return self.settle()

    def choose(self, name, value):
        """Open a combo box and click the item that stands for this value."""
        combo = self.widget(name)
        row = combo.findData(value)
        assert row >= 0, value
        combo.showPopup()
        combo.view().setCurrentIndex(combo.model().index(row, 0))
        QTest.keyClick(combo.view(), Qt.Key.Key_Return)
        self.window.activateWindow()
        return self.settle()

    def trigger(self, name):
        self.widget(f"{name}_action").trigger()
        return self.settle()

    def _mouse(self, send, panel, pixel, *buttons):
        """Through the window, so that Qt routes the event as it would a user's."""
        at = self.canvas(panel).viewport().mapTo(self.window, pixel)
        send(self.window.windowHandle(), *buttons, at)
        return self.settle()

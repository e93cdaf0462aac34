"""Drives the real window and times frames, from the input event to the repainted panels."""

import math
import statistics
import time
from dataclasses import replace

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, QPointF, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from explorer.model.display import Display
from explorer.model.generators import default_recipe, generate
from explorer.model.scene import Basis, Penalty, Scene
from explorer.view.application import application
from explorer.view.window import MainWindow

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def sine_scene(count, basis=None, penalty="lasso"):
    """Not the opening scene's points. λ grows with N, so that the fit stays alike."""
    data = generate(replace(default_recipe("sine"), size=count, seed=7))
    lam = 0.0 if penalty == "none" else 0.5 * count / 30
    return Scene(data, basis or Basis(degree=9), Penalty(penalty, lam))


def circle(step, radius=40):
    return QPoint(round(radius * math.sin(step / 5)), round(radius * (1 - math.cos(step / 5))))


def milliseconds(act):
    began = time.perf_counter()
    act()
    return 1000 * (time.perf_counter() - began)


def wait(duration):
    """In milliseconds. QTest.qWait would hold Python's lock, and so stall background work."""
    loop = QEventLoop()
    QTimer.singleShot(duration, loop.quit)
    loop.exec()


class Bench(QObject):
    """A window at 1600×900, as users get it."""

    def __init__(self, scene, panels=None):
        application()
        super().__init__()
        self.window = MainWindow(scene, Display(panels=panels) if panels else Display())
        self.window.resize(1600, 900)
        self.window.move(0, 0)
        self.window.show()
        QTest.qWaitForWindowExposed(self.window)
        self.unpainted = set()
        self.settle()
        for widget in self.window.board.visible:
            widget.canvas.viewport().installEventFilter(self)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.window.shut_down()
        self.window.hide()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def eventFilter(self, viewport, event):
        if event.type() == QEvent.Type.Paint:
            self.unpainted.discard(viewport)
        return False

    def settle(self):
        wait(10)
        while self.window.controller.background.busy:
            wait(10)
        wait(10)

    def frame(self, send):
        """Milliseconds until the panels have been painted again.

        Qt paints them in one pass. The projection joins in only if it has visibly moved.
        """

        def act():
            widgets = self.window.board.visible
            self.unpainted = {w.canvas.viewport() for w in widgets if w.panel.name != "projection"}
            send()
            deadline = time.perf_counter() + 20
            while self.unpainted:
                QApplication.processEvents()
                if time.perf_counter() > deadline:
                    raise TimeoutError("The event did not repaint every panel.")

        return milliseconds(act)

    def pixel(self, panel, place):
        canvas = self.window.board.widgets[panel].canvas
        at = canvas.sheet.plots[0].frame.view.to_pixels(*map(float, place))
        return canvas.viewport().mapTo(self.window, QPointF(*at).toPoint())

    def drag(self, start, frames=120, offset=circle):
        """The median frame of a drag from a pixel of the window."""
        handle = self.window.windowHandle()
        QTest.mouseMove(handle, start)
        QTest.mousePress(handle, LEFT, PLAIN, start)
        self.settle()
        times, last = [], start
        for step in range(2, frames + 2):
            if (to := start + offset(step)) != last:
                times.append(self.frame(lambda to=to: QTest.mouseMove(handle, to)))
                last = to
        QTest.mouseRelease(handle, LEFT, PLAIN, last)
        self.settle()
        return statistics.median(times)

    def point_pixel(self):
        widget = self.window.board.widgets["fit"]
        grip = next(
            m for m in widget.canvas.sheet.plots[0].marks if getattr(m, "ids", None) is not None
        )
        view = widget.canvas.sheet.plots[0].frame.view
        places = list(zip(grip.x[:2000], grip.y[:2000], strict=True))
        return self.pixel("fit", next(p for p in places[len(places) // 3 :] if view.holds(*p)))

    def drag_point(self, frames=120):
        before = self.window.controller.scene.data
        median = self.drag(self.point_pixel(), frames)
        assert self.window.controller.scene.data is not before
        return median

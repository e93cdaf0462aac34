"""A seeded user who does whatever the window allows, with real mouse and key events."""

import random
from collections import deque

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QWidget,
)

from explorer.files.lessons.shelf import shelf
from explorer.view.drawing.marks import Grip, coordinates
from explorer.view.features.lessons import Lessons
from explorer.view.layouts import LAYOUTS
from tests.view.documents.desk import finish
from tests.view.driver import LEFT, PLAIN, RIGHT
from tests.view.random_user import checks

Key, CTRL, SHIFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
KEYS = [
    *(Key.Key_Space, Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Return),
    *(Key.Key_Delete, Key.Key_Plus, Key.Key_Minus, Key.Key_Home, Key.Key_Escape, Key.Key_Tab),
    *(Key.Key_PageUp, Key.Key_PageDown),
]
TYPED = ["0", "1", "2", "3", "7", "12", "40", "0.5", "1e-9", "1e300", "-1", "nan", "<b>", "", "1,5"]
TABLES = [
    "x,y\n1,2\n2,4\n3,5\n4,4\n5,5\n",
    "a\tb\t<i>y\n1\t0\t2\n2\t1\t3\n4\t1\t7\n5\t3\t\n6\t2\t9\n",
    "when;cost\n2020-01-01;1,5\n2020-02-01;2,5\n2020-03-01;2,25\n",
    "no table at all",
]
CONTROLS = (
    QAbstractButton,
    QAbstractSlider,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
)
# A GIF takes as long as a thousand other actions, and has tests of its own.
LEFT_ALONE = {"quit_action", "export_sweep_action"}
MOST_POINTS = 3000
"""Past this the user picks other data, or a run would spend its time waiting."""


class RandomUser:
    def __init__(self, app, seed, folder):
        self.app, self.window, self.folder = app, app.window, folder
        self.random = random.Random(seed)
        self.trail = deque(maxlen=25)
        """The last actions, for the report of a fault."""
        self._lessons = [entry.id for entry in shelf()]
        self._start = (app.controller.history, app.scene)
        self._habits = {
            self.drag: 18,
            self.click: 10,
            self.hover: 4,
            self.scroll: 2,
            self.press_key: 12,
            self.work_a_control: 30,
            self.pick_from_menu: 8,
            self.switch_layout: 3,
            self.undo_or_redo: 6,
            self.resize: 1.5,
            self.take_lesson: 0.6,
            self.leave_lesson: 1,
            self.switch_language: 0.3,
            self.save: 0.6,
            self.open: 0.6,
            self.paste: 0.4,
            self.undo_everything: 0.4,
        }

    def act(self):
        front = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if front is not None:
            self.deal_with(front)
        elif len(self.app.scene.data) > MOST_POINTS:
            self.app.choose("dataset_combo", "sine")
        else:
            self.window.activateWindow()
            (habit,) = self.random.choices(list(self._habits), self._habits.values())
            self._note(habit.__name__)
            habit()
        finish(self.app)
        # No event loop is running, which would do this between events.
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.check()

    def check(self):
        app, controller = self.app, self.app.controller
        if controller.background.was_cancelled():
            controller.background.resume()
            app.settle()
        controller.draw_if_due()
        app.assert_sound()
        history = controller.history
        if history is not self._start[0] and not (history.past or controller.parked):
            self._start = (history, app.scene)
        # An animation may be under way, with work still to come.
        if not (controller.dragging_points or controller.background.busy):
            checks.assert_equals_a_fresh_fit(app)
            checks.assert_panels_are_current(app, self.random.random() < 0.05)
            checks.assert_pixels_are_current(app)

    def drag(self):
        panel, at = self._somewhere()
        self.app.press(panel, at)
        reach = self.random.choice([3, 30, 30, 150, 900])
        for _ in range(2):
            at += QPoint(self.random.randint(-reach, reach), self.random.randint(-reach, reach))
            self.app.move(panel, at)
            if self.random.random() < 0.05:
                self._note("meanwhile")
                self.random.choice([self.press_key, self.undo_or_redo, self.switch_layout])()
        self.app.release(panel, at)

    def click(self):
        self.app.click(*self._somewhere(), self.random.choice([LEFT, LEFT, RIGHT]))

    def hover(self):
        self.app.move(*self._somewhere())

    def scroll(self):
        panel, at = self._somewhere()
        surface = self.app.canvas(panel).viewport()
        turn = QPoint(0, 120 * self.random.choice([-20, -2, -1, 1, 2, 20]))
        places = (QPointF(at), QPointF(surface.mapToGlobal(at)))
        rest = (Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(surface, QWheelEvent(*places, QPoint(), turn, *rest))

    def press_key(self):
        if self.random.random() < 0.5:
            self.random.choice(self.window.board.visible).canvas.setFocus()
        key = self.random.choice(KEYS)
        self._note(key.name, _name(QApplication.focusWidget() or self.window))
        self.app.key(key, self.random.choice([PLAIN, PLAIN, SHIFT]))

    def work_a_control(self, within=None):
        within = within or self.window
        usable = [
            widget
            for widget in within.findChildren(QWidget)
            if isinstance(widget, CONTROLS) and widget.isVisible() and widget.isEnabled()
        ]
        if usable:
            self._work(self.random.choice(usable))

    def pick_from_menu(self):
        actions = self.window.findChildren(QAction)
        names = [a.objectName() for a in actions if a.isEnabled() and a.isVisible()]
        name = self.random.choice(sorted({n for n in names if n.endswith("_action")} - LEFT_ALONE))
        self._note(name)
        self.app.widget(name).trigger()

    def switch_layout(self):
        self.app.trigger(self._note(f"{self.random.choice(list(LAYOUTS))}_layout"))

    def undo_or_redo(self):
        self.app.key(Key.Key_Z, self.random.choice([CTRL, CTRL, CTRL | SHIFT]))

    def undo_everything(self):
        controller = self.app.controller
        if controller.history is self._start[0]:
            controller.end_gesture()
            now, steps = controller.scene, len(controller.history.past)
            for _ in range(steps):
                controller.undo()
            assert controller.scene == self._start[1]
            self.app.settle()
            self.check()
            for _ in range(steps):
                controller.redo()
            assert controller.scene == now

    def resize(self):
        self.window.resize(
            *self._note(self.random.randint(600, 1700), self.random.randint(450, 1000))
        )

    def take_lesson(self):
        self.window.feature(Lessons).open(self._note(self.random.choice(self._lessons)))

    def leave_lesson(self):
        self.app.trigger("leave_lesson")

    def switch_language(self):
        self.app.trigger(self._note(f"language_{self.random.choice(['en', 'zh'])}"))

    def save(self):
        self.app.trigger(self.random.choice(["save", "save_as"]))

    def open(self):
        self.app.trigger("open")

    def paste(self):
        QApplication.clipboard().setText(self.random.choice(TABLES))
        self.app.trigger("paste")

    def deal_with(self, front):
        self._note("in front", _name(front))
        if self.random.random() < 0.3:
            QTest.keyClick(front.focusWidget() or front, Key.Key_Escape)
        elif isinstance(front, QFileDialog):
            self._name_a_file(front)
        elif isinstance(front, QMessageBox):
            self._work(self.random.choice(front.buttons()))
        elif front.parent() and isinstance(front.parent(), QComboBox):
            for key in [*self.random.choices([Key.Key_Up, Key.Key_Down], k=3), Key.Key_Return]:
                QTest.keyClick(front.parent().view(), key)
        else:
            self.work_a_control(front)

    def _name_a_file(self, dialog):
        files = sorted(self.folder.glob("*.*"))
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            path = self.folder / f"{self.random.randrange(5)}.{dialog.defaultSuffix() or 'out'}"
            # Qt's own question about replacing a file would block until answered.
            path.unlink(missing_ok=True)
        elif files:
            path = self.random.choice(files)
        else:
            return dialog.reject()
        box = dialog.findChild(QLineEdit, "fileNameEdit")
        box.setText(str(path))
        self._note(path.name)
        QTest.keyClick(box, Key.Key_Return)

    def _work(self, widget):
        self._note(_name(widget))
        if isinstance(widget, QComboBox):
            if widget.count():
                widget.showPopup()
                row = self._note(self.random.randrange(widget.count()))
                widget.view().setCurrentIndex(widget.model().index(row, 0))
                QTest.keyClick(widget.view(), Key.Key_Return)
        elif isinstance(widget, QAbstractButton):
            QTest.mouseClick(widget, LEFT, PLAIN, QPoint(8, widget.height() // 2))
        elif isinstance(widget, QAbstractSlider):
            start, end = (self._inside(widget) for _ in range(2))
            QTest.mousePress(widget, LEFT, PLAIN, start)
            QTest.mouseMove(widget, self._note(end))
            QTest.mouseRelease(widget, LEFT, PLAIN, end)
        else:
            widget.setFocus()
            widget.selectAll()
            QTest.keyClicks(widget, self._note(self.random.choice(TYPED)))
            QTest.keyClick(widget, Key.Key_Return)

    def _somewhere(self):
        """A panel and a pixel in it, mostly on something that can be taken hold of."""
        widget = self.random.choice(self.window.board.visible)
        name, at = widget.panel.name, self._inside(widget.canvas)
        plots = widget.canvas.sheet.plots
        grips = [(m, plot.frame.view) for plot in plots for m in plot.marks if isinstance(m, Grip)]
        if grips and self.random.random() < 0.75:
            grip, view = self.random.choice(grips)
            x, y = (values.ravel() for values in coordinates(grip))
            index = self.random.randrange(max(len(x), 1))
            if len(x) and view.holds(x[index], y[index]):
                at = QPointF(*view.to_pixels(float(x[index]), float(y[index]))).toPoint()
                self._note(grip.name)
        return self._note(name, at)

    def _inside(self, widget):
        sides = (widget.width(), widget.height())
        return QPoint(*(self.random.randrange(1, max(side, 2)) for side in sides))

    def _note(self, *what):
        words = (w.toTuple() if isinstance(w, QPoint) else w for w in what)
        self.trail.append(" ".join(map(str, words)))
        return what if len(what) > 1 else what[0]


def _name(widget):
    return widget.objectName() or type(widget).__name__

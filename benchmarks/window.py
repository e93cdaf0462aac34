"""Every layout, gesture, model and size, as Markdown tables. Run on a screen:

    python -m benchmarks.window [layouts|gestures|models|sizes|idle]...

Each figure is the median frame in milliseconds, from the input event to the repainted panels.
"""

import statistics
import sys
import time
from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from benchmarks.drag import peer_frame
from benchmarks.gestures import LEFT, PLAIN, Bench, milliseconds, sine_scene, wait
from benchmarks.peers import UsualScript
from benchmarks.tables import heading, row
from explorer.files.catalogue import scene_for
from explorer.model.bases import BASES
from explorer.model.generators import default_recipe, generate
from explorer.model.penalties import PENALTIES
from explorer.model.scene import Basis, Penalty, Split
from explorer.view.drawing.marks import Grip, coordinates
from explorer.view.layouts import LAYOUTS

FRAMES = 40
SMALL, LARGE = 40, 50_000


def drag_frame(scene, panels=None):
    with Bench(scene, panels) as bench:
        return bench.drag_point(FRAMES)


def suited(layout, count):
    """A scene in which every panel of the layout has something to draw."""
    scene = sine_scene(count)
    if layout in ("confounding", "dependence"):
        name = "confounded" if layout == "confounding" else "correlated"
        knobs = {"correlation": 1.0} if name == "correlated" else {}
        data = generate(replace(default_recipe(name), size=count, knobs=knobs))
        return replace(scene_for(name), data=data)
    if layout in ("diagnostics", "likelihood", "double_descent"):
        return replace(scene, penalty=Penalty())
    if layout == "probability":
        return replace(scene, penalty=Penalty("ridge", 0.5))
    return replace(scene, split=Split(0.25, 0.2)) if layout == "validation" else scene


def layouts():
    heading("layout", f"{SMALL} points", "against usual", f"{LARGE:,} points", "against usual")
    for name, layout in LAYOUTS.items():
        if "fit" in layout.panels:
            cells = []
            for count in (SMALL, LARGE):
                ours = drag_frame(suited(name, count), layout.panels)
                cells += [ours, f"{peer_frame(UsualScript, sine_scene(count), 7) / ours:.1f}×"]
            row(layout.title, *cells)


def grip_pixel(bench, panel, name):
    marks = bench.window.board.widgets[panel].canvas.sheet.plots[0].marks
    grip = next(mark for mark in marks if isinstance(mark, Grip) and mark.name == name)
    return bench.pixel(panel, [values.ravel()[0] for values in coordinates(grip)])


def corner(bench, panel):
    view = bench.window.board.widgets[panel].canvas.sheet.plots[0].frame.view
    return bench.pixel(panel, view.at(0.3, 0.93))


def to_and_fro(step):
    return QPoint(2 * abs(step % 16 - 8), 0)


def repeated(bench, send):
    times = []
    for step in range(10):
        times.append(bench.frame(lambda step=step: send(step)))
        bench.settle()
    return statistics.median(times)


def slide_lambda(bench):
    slider = bench.window.findChild(QWidget, "lambda_slider")
    across = slider.value() / slider.maximum() * (slider.width() - 14) + 7
    start = slider.mapTo(bench.window, QPoint(round(across), slider.height() // 2))
    return bench.drag(start, FRAMES, lambda step: 3 * to_and_fro(step + 8))


def hover(bench):
    places = (bench.point_pixel(), corner(bench, "fit") - QPoint(0, 40))
    handle = bench.window.windowHandle()
    return repeated(bench, lambda step: QTest.mouseMove(handle, places[step % 2]))


def zoom(bench):
    surface = bench.window.board.widgets["fit"].canvas.viewport()
    at, rest = QPointF(surface.rect().center()), (PLAIN, Qt.ScrollPhase.NoScrollPhase, False)

    def turn(step):
        notch = QPoint(0, 120 * (-1) ** step)
        places = (at, surface.mapToGlobal(at))
        QApplication.sendEvent(
            surface, QWheelEvent(*places, QPoint(), notch, Qt.MouseButton.NoButton, *rest)
        )

    return repeated(bench, turn)


def step_degree(bench):
    spin, keys = bench.window.findChild(QWidget, "degree_spin"), (Qt.Key.Key_Up, Qt.Key.Key_Down)
    return repeated(bench, lambda step: QTest.keyClick(spin, keys[step % 2]))


def add_point(bench):
    handle, at = bench.window.windowHandle(), corner(bench, "fit")
    return repeated(bench, lambda k: QTest.mouseClick(handle, LEFT, PLAIN, at - QPoint(20 * k, 0)))


def undo(bench):
    bench.drag_point(3)
    actions = (bench.window.controller.undo, bench.window.controller.redo)
    return repeated(bench, lambda step: actions[step % 2]())


def dragging(panel, name):
    return lambda bench: bench.drag(grip_pixel(bench, panel, name), FRAMES, to_and_fro)


GESTURES = {
    "drag a point": lambda bench: bench.drag_point(FRAMES),
    "slide λ": slide_lambda,
    "drag the λ line": dragging("path", "lambda"),
    "drag the region's edge": dragging("contour", "edge"),
    "drag the tip of y": dragging("projection", "tip"),
    "turn the projection": lambda bench: bench.drag(corner(bench, "projection"), FRAMES),
    "pan": lambda bench: bench.drag(corner(bench, "fit"), FRAMES),
    "zoom": zoom,
    "hover": hover,
    "step the degree": step_degree,
    "add a point": add_point,
    "undo": undo,
}


def gestures():
    counts = (SMALL, LARGE, 1_000_000)
    heading("gesture", *(f"{count:,} points" for count in counts))
    for name, gesture in GESTURES.items():
        times = []
        for count in counts:
            with Bench(sine_scene(count)) as bench:
                times.append(gesture(bench))
        row(name, *times)


def models():
    heading("basis", *PENALTIES)
    for name in BASES:
        scenes = (sine_scene(SMALL, Basis(name, 12), penalty) for penalty in PENALTIES)
        row(name, *map(drag_frame, scenes))


def sizes():
    heading("points", "columns", "opening", "drag")
    shapes = [(count, 9) for count in (3, 300, 3_000, 30_000, 300_000, 1_000_000)]
    for count, columns in [*shapes, (2_000, 50), (2_000, 150), (2_000, 500)]:
        scene = sine_scene(count, Basis("polynomial" if columns == 9 else "legendre", columns))
        benches = []
        opening = milliseconds(lambda s=scene, b=benches: b.append(Bench(s)))
        with benches[0] as bench:
            row(f"{count:,}", str(columns), opening, bench.drag_point(FRAMES))


def idle():
    heading("layout", "CPU milliseconds in 2 idle seconds")
    for name in ("overview", "folds", "association"):
        with Bench(suited(name, SMALL), LAYOUTS[name].panels):
            wait(500)  # BLAS threads spin for a moment after their last work.
            began = time.process_time()
            wait(2000)
            row(LAYOUTS[name].title, 1000 * (time.process_time() - began))


if __name__ == "__main__":
    tables = {table.__name__: table for table in (layouts, gestures, models, sizes, idle)}
    for wanted in sys.argv[1:] or tables:
        tables[wanted]()

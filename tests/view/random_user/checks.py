"""What must hold of the window after any action at all."""

import dataclasses

import numpy as np
from numpy.testing import assert_array_equal
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication
from scipy.ndimage import morphological_gradient
from shiboken6 import delete

from explorer.controller.controller import Controller
from explorer.errors import InputError
from explorer.model.analysis import Analysis
from explorer.view.panels import make_panel


def assert_equals_a_fresh_fit(app):
    def outcome(analysis):
        try:
            return [analysis.fit.offset, analysis.fit.rss, *analysis.fit.weights]
        except InputError as error:
            return str(error)

    assert_array_equal(outcome(app.controller.newest), outcome(Analysis(app.scene)))


def assert_panels_are_current(app, redo_background_work):
    """Each holds the marks that a new panel draws on a new controller, with nothing cached."""
    real = app.controller
    twin = Controller(real.scene, real.display)
    twin.analysis, twin.hover, twin.selected = twin.newest, real.hover, real.selected
    twin.gesture, twin.parked, twin.history = real.gesture, real.parked, real.history
    own = twin.background
    if not redo_background_work:
        twin.background = real.background
    held = real.gesture is not None and real.gesture.holds_axes
    try:
        for widget in app.window.board.visible:
            name, canvas = widget.panel.name, widget.canvas
            size = (canvas.width(), canvas.height())
            panel = make_panel(name, twin)
            if held and hasattr(panel, "_frames"):
                # A gesture keeps the insets' axes too.
                panel._frames._extents = dict(widget.panel._frames._extents)
            with twin.background.blocking():
                fresh = panel.sheet(size, app.window.theme, canvas.axes if held else None)
            assert not canvas.dimmed, name
            assert canvas.sheet.caption == fresh.caption, (canvas.sheet.caption, fresh.caption)
            for shown, wanted in zip(canvas.sheet.plots, fresh.plots, strict=True):
                assert shown.frame == wanted.frame, (name, shown.frame.axes, wanted.frame.axes)
                for old, new in zip(shown.marks, wanted.marks, strict=True):
                    _assert_same_mark(old, new, name)
    finally:
        own.close()
        delete(twin)


def assert_pixels_are_current(app):
    """Painting everything again, with no cached layer, changes nothing that can be seen."""
    QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
    for widget in app.window.board.visible:
        before = app.on_screen(widget.panel.name)
        widget.canvas._still_key = None
        widget.canvas.viewport().repaint()
        after = app.on_screen(widget.panel.name)
        assert after == before or _differ_only_in_antialiasing(after, before), widget.panel.name


def _differ_only_in_antialiasing(*images):
    """Qt rounds an edge or a blend differently when only part of a widget is painted."""
    shape = (images[0].height(), images[0].width(), 4)
    fresh, old = (np.frombuffer(i.constBits(), np.uint8).reshape(shape) for i in images)
    contrast = morphological_gradient(fresh, (3, 3, 1), mode="constant")
    return (np.abs(fresh.astype(int) - old) <= 1 + contrast // 8).all()


def _assert_same_mark(old, new, panel):
    assert type(old) is type(new), (panel, old.name, new.name)
    for field in dataclasses.fields(old):
        a, b = getattr(old, field.name), getattr(new, field.name)
        if field.name != "key" and not callable(a):
            assert _same(np.asarray(a), np.asarray(b)), (panel, old.name, field.name)


def _same(a, b):
    if a.dtype.kind != "f" or a.shape != b.shape:
        return np.array_equal(a, b)
    # Background work from a drag's last frame is kept, and differs in its last digits.
    scale = np.abs(a[np.isfinite(a)]).max(initial=0)
    return a.tobytes() == b.tobytes() or np.allclose(a, b, 0, 1e-9 * scale, equal_nan=True)

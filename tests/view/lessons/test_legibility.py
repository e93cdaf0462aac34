"""What is on screen during a lesson can be read, and says only what is so."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QImage, QRegion
from PySide6.QtWidgets import QWidget

from explorer.view.drawing.axes import Scale, ticks
from explorer.view.drawing.lettering import place_labels
from explorer.view.drawing.marks import Label
from explorer.view.drawing.theme import Theme
from explorer.view.lessons.formulas import typeset
from explorer.view.lessons.prose import Prose, Style
from tests.view.lessons.student import LECTERN, page, start


@pytest.fixture
def app(open_window):
    return open_window(panels=("fit",), size=LECTERN)


def label_box(app, panel, text):
    sheet = app.canvas(panel).sheet
    view, labels = sheet.plots[0].frame.view, app.marks(panel, kind=Label)
    placed = place_labels(view, sheet.theme, labels, [])
    return view, next(QRectF(*box) for _, shown, box in placed if shown.strip() == text)


def test_the_ring_waits_until_the_prediction_is_answered(app):
    ring = start(app, "projection", 3).ring
    assert not ring.isVisible()
    app.push("lesson_choice_1")
    assert ring.isVisible()


def test_the_ring_leaves_the_label_of_its_point_unpainted(app):
    ring = start(app, "projection").ring
    image = QImage(ring.size(), QImage.Format.Format_ARGB32)
    image.fill(0)
    ring.render(image, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    label = label_box(app, "fit", "B")[1].toRect().translated(-ring.target.box.topLeft())
    pixels = [QPoint(x, y) for x in range(image.width()) for y in range(image.height())]
    painted = [pixel for pixel in pixels if image.pixelColor(pixel).alpha()]
    assert painted and label.intersects(image.rect())
    assert not any(map(label.contains, painted))


def test_an_axis_label_keeps_off_the_fitted_arrow(app):
    start(app, "projection")
    view, box = label_box(app, "projection", "y(A)")
    tip = app.marks("projection", "fitted", Label)[0].at
    shaft = (view.to_pixels(*(share * np.array(tip))) for share in np.linspace(0, 1, 200))
    assert not any(box.contains(x, y) for x, y in shaft)


def test_the_summary_is_away_while_only_the_study_is_shown(app):
    start(app, "association")
    assert not app.window.summary.isVisible()
    app.push("lesson_leave")
    assert app.widget("rss_label").isVisible()


def test_a_long_title_is_shown_whole(app):
    start(app, "bias-variance")
    assert (
        app.widget("lesson_name").text().replace("\n", " ") == "Bias, variance and double descent"
    )


def test_the_rounding_error_of_an_exact_fit_reads_as_about_zero(app, tmp_path):
    (path := tmp_path / "exact.lesson").write_text(
        """{"format": "regression-explorer-lesson", "version": 1, "title": {"en": "Exact"},
        "steps": [{"text": {"en": "RSS = {rss}"}, "setup": {"points": [[0.1, 0.4], [0.7, 2.2]],
            "features": "raw", "guess": {"offset": 0.100000000000001, "weights": [3]}}},
        {"text": {"en": "RSS = {rss}"},
            "setup": {"guess": {"offset": 0.1000000001, "weights": [3]}}}]}"""
    )
    start(app, path)
    assert page(app)["text"] == app.widget("rss_label").text() == "RSS ≈ 0"
    app.push("lesson_next")
    assert page(app)["text"] == "RSS = 2×10⁻²⁰"


def test_a_hat_leaves_no_gap_before_its_letter():
    for letter in "yw":
        plain, hatted = typeset(letter).box, typeset(rf"\hat{{{letter}}}").box
        assert hatted.width() == pytest.approx(plain.width(), abs=0.08)
        assert hatted.top() < plain.top() - 0.1


def test_a_minus_after_a_relation_is_a_sign():
    assert typeset("a = -2").box.width() == pytest.approx(typeset("a = {-2}").box.width())


def test_no_line_breaks_beside_an_equals_sign(app):
    for width in range(110, 260, 5):
        (layout,) = Prose("Here the slope = 12 ± 3, or so.", {}, Style(Theme(), 1), width)._layouts
        starts = [layout.lineAt(k).textStart() for k in range(layout.lineCount())]
        assert not set(starts) & set(range(len("Here the s"), len("Here the slope = 12 ± 3")))


def test_a_short_log_axis_has_ticks_at_its_low_end():
    shown = [text for _, text in ticks(Scale.LOG, np.log10(0.08), np.log10(1.6), 5)]
    assert shown == ["0.1", "0.2", "0.5", "1"]

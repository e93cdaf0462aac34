"""Odd text and odd LaTeX are set, or shown as typed, with a bounded amount of work."""

import json
import random

import pytest

from explorer.view.lessons.formulas import typeset
from tests.view.lessons.student import LECTERN, page, start

SUM = "x+" * 90 + "x"


@pytest.fixture
def boxes(monkeypatch):
    """Counts the boxes that ziamath sets, and stops it long before it would finish a bad one."""
    from ziamath.nodes import Mnode

    made, make = [], Mnode.__init__

    def counted(*arguments, **keywords):
        made.append(None)
        if len(made) > 5000:
            pytest.fail("Too many boxes.")
        make(*arguments, **keywords)

    monkeypatch.setattr(Mnode, "__init__", counted)
    return made


@pytest.mark.parametrize(
    "latex",
    [
        r"\left(" * 6 + SUM + r"\right)" * 6,
        "{(" * 6 + SUM + ")}" * 6,
        "}" * 20 + "{(" * 20 + "x" + ")}" * 20,
        r"\def\a{\a\a}\a",
        r"\hspace{99999999em}",
        r"\input{notes}",
        r"\frac{",
        "x" * 301,
    ],
    ids=range(8),
)
def test_costly_or_broken_latex_is_not_set(boxes, latex):
    assert typeset(latex) is None


def test_a_lecturers_formula_is_set(boxes):
    latex = r"\frac{1}{\sqrt{2\pi\sigma^2}}\exp\left(-\frac{(y_i-\hat{y}_i)^2}{2\sigma^2}\right)<1"
    assert typeset(latex, displayed=True).box.height() > 2
    assert boxes


def test_random_latex_gives_a_formula_or_none(boxes):
    rng, found = random.Random(0), set()
    pieces = r"x 1 { } ( ) [ ] ^ _ & < ' % # λ \\ \frac \sqrt \left( \right) \hat \sum \binom \text"
    for _ in range(300):
        boxes.clear()
        formula = typeset(" ".join(rng.choices(pieces.split(), k=rng.randint(1, 14))))
        found.add(formula is None)
    assert found == {True, False}


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"${k}$ " for k in range(300)),
        "".join(f"${{{{{{{SUM}+{k}}}}}}}$ " for k in range(10)),
        "a\n" * 1000,
        "*$" * 1000,
        "😀\u202e\0 $\\frac{$ {weight[99]} {cv_error}" * 40,
    ],
    ids=range(5),
)
def test_the_longest_texts_can_be_read_and_the_window_keeps_its_size(
    open_window, tmp_path, boxes, text
):
    step = {"setup": {"data": "line", "panels": ["nothing"]}, "text": {"en": text}, "point": "a/b"}
    lesson = {"format": "regression-explorer-lesson", "version": 1, "title": {"en": "W" * 120}}
    (path := tmp_path / "long.lesson").write_text(json.dumps(lesson | {"steps": [step]}))
    app = open_window(panels=("fit",), size=LECTERN)
    bar = start(app, path).pane.page.verticalScrollBar()
    assert page(app)["text"]
    assert not app.window.grab().isNull()
    assert app.widget("lesson_text").height() <= bar.maximum() + bar.pageStep()
    assert app.assert_sound().window.size().toTuple() == LECTERN

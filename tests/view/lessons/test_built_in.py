"""Every step of every built-in lesson, in a real window. `-k ridge` runs one lesson."""

import math
import re

import pytest

from explorer.controller.controller import Edit
from explorer.files.lessons import find_lesson, shelf
from explorer.files.lessons.markup import spans_of
from explorer.language import LANGUAGES
from explorer.model.quantities import measure
from explorer.model.quantities.conditions import parse_condition
from explorer.view.lessons.formulas import MAX_EFFORT, effort, typeset
from explorer.view.lessons.page import blocks_of, references_in
from explorer.view.lessons.targets import locate
from tests.view.lessons.student import LECTERN, page, start

each_lesson = pytest.mark.parametrize("name", [entry.id for entry in shelf()])


def texts_of(document):
    """Each text that must be written, with where it stands."""
    yield "title", document.title
    yield "summary", document.summary
    for number, step in enumerate(document.steps, 1):
        texts = {"title": step.title, "text": step.text}
        if prediction := step.prediction:
            texts |= {"question": prediction.question, "explanation": prediction.explanation}
            texts |= {f"choice {k}": choice for k, choice in enumerate(prediction.choices, 1)}
        if step.task:
            texts |= {"task": step.task.text, "success": step.task.success}
        yield from ((f"step {number}, {part}", text) for part, text in texts.items())


def values_of(app, references):
    return {r: measure(r, app.controller.newest, app.controller.display) for r in references}


def assert_claims_hold(app, claims, where):
    for claim in claims:
        condition = parse_condition(claim)
        values = values_of(app, condition.references)
        assert condition.holds(values), f"{where}: {claim} is false, with {values}"


def assert_page_is_live(app, player, where):
    """Each number on the page is defined, and is the one that the scene gives now."""
    playing = player.playing
    references = references_in(blocks_of(playing.stage.step, playing.answer, playing.task))
    for reference, value in values_of(app, references).items():
        assert value is not None and math.isfinite(value), f"{where}: {reference} is {value}"
        assert player.values.get(reference) == pytest.approx(value), f"{where}: {reference}"
    assert [w.panel.name for w in app.window.board.visible] == list(app.controller.display.visible)
    assert app.window.size().toTuple() == LECTERN, where
    app.assert_sound()


@each_lesson
def test_a_lesson_has_three_to_six_steps_a_prediction_and_a_task(name):
    steps = find_lesson(name).document.steps
    assert 3 <= len(steps) <= 6
    assert any(step.prediction for step in steps)
    assert any(step.task for step in steps)


@each_lesson
def test_both_languages_quote_the_same_numbers(name):
    for where, text in texts_of(find_lesson(name).document):
        assert all(text.get(code) for code in LANGUAGES), f"{where} lacks a language"
        english, chinese = (
            {(span.content, span.style) for span in spans_of(text[code], "number")}
            for code in LANGUAGES
        )
        assert english == chinese, where


@each_lesson
def test_every_formula_is_typeset_and_no_markup_is_left_over(name):
    for where, text in texts_of(find_lesson(name).document):
        for words in text.values():
            formulas = spans_of(words, "formula", "displayed")
            for span in formulas:
                assert typeset(span.content, span.kind == "displayed"), f"{where}: {span.content}"
            assert sum(effort(span.content) for span in formulas) <= MAX_EFFORT, where
            for span in spans_of(words, "words"):
                assert not re.search(r"[$*{}\\]", span.content), f"{where}: {span.content}"


@each_lesson
def test_every_step_does_what_it_says(open_window, name):
    app = open_window(size=LECTERN)
    player = start(app, name)
    for index, stage in enumerate(player.playing.lesson.stages):
        step, where = stage.step, f"step {index + 1}"
        assert player.playing.index == index
        assert_claims_hold(app, step.claims, where)
        assert_page_is_live(app, player, where)

        if prediction := step.prediction:
            assert "explanation" not in page(app)
            app.push(f"lesson_choice_{prediction.answer}")
            where += ", answered"
            assert "explanation" in page(app), where
            assert_claims_hold(app, prediction.claims, where)
            assert_page_is_live(app, player, where)

        # What a prediction hides may be pointed at only once it is shown.
        if step.point:
            assert locate(app.window, step.point), f"{where}: {step.point} is not on screen"

        if step.task:
            assert player.playing.task == "open", f"{where}: the goal is met from the start"
            assert stage.solved, f"{where}: the task has no solution"
            app.controller.apply(Edit("Solve", lambda _, stage=stage: stage.solved.scene))
            app.controller.show(stage.solved.display)
            app.settle()
            where += ", solved"
            assert_claims_hold(app, step.task.goal, where)
            assert player.playing.task == "met", where
            assert "success" in page(app), where
            assert_page_is_live(app, player, where)
        app.push("lesson_next")
    assert player.playing is None

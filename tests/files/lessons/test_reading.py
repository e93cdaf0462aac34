import json
import random
import tracemalloc
from pathlib import Path

import pytest

from explorer.errors import InputError
from explorer.files.lessons import decode_lesson, encode_lesson, find_lesson, read_lesson, shelf
from explorer.files.lessons.draft import draft_of
from explorer.files.lessons.draft_file import decode_draft, encode_draft, snapshot
from explorer.files.scenes import encode_scene
from explorer.model.analysis import Analysis
from explorer.model.scene import Basis, Descent, Folds, Guess, Penalty, Split
from tests.files.mutations import mutations

VERSION_1 = Path(__file__).with_name("version-1.lesson")
SINE = {"data": "sine"}


def lesson_with(*steps, **keys):
    heading = {"format": "regression-explorer-lesson", "version": 1, "title": {}}
    return json.dumps({**heading, "steps": steps, **keys}).encode()


def saved_states(lesson):
    states = (s for stage in lesson.stages for s in (stage.asking, stage.revealed, stage.solved))
    return [state and encode_scene(state.scene, state.display) for state in states]


def test_a_version_1_file_keeps_its_meaning():
    first, second, third, fourth, fifth = read_lesson(VERSION_1).stages
    assert Analysis(first.opening.scene).fit.coefficients == pytest.approx([0.5])
    assert first.opening.display.extents == {"fit": (-2, 2, -3, 7)}
    assert Analysis(first.solved.scene).fit.coefficients == pytest.approx([-1])

    # A step follows on from the one before as it was set, and not as it was solved.
    assert second.opening.scene.data.points().y.tolist() == [1, 3, 2, 6]
    assert second.opening.scene.picked == (0, 1, 3)
    assert all(y == pytest.approx(2 + x / 2) for x, y in second.opening.display.frozen_curve)
    assert second.opening.display.frozen_curve
    assert second.asking.display.options["fit.hidden"]
    assert Analysis(second.revealed.scene).fit.coefficients == pytest.approx([0.7])

    scene, display = third.opening.scene, third.opening.display
    assert (len(scene.data), scene.data.recipe.knobs["cycles"]) == (20, 2)
    assert (scene.basis, scene.penalty) == (Basis("rbf", 6, 1.5), Penalty("elastic-net", 0.2, 0.25))
    assert (scene.split, scene.folds) == (Split(0.2, 0.1, 1, {3: "test"}), Folds(4, 2))
    assert (scene.features, scene.intercept) == ("standard", "penalized")
    assert (scene.pair, scene.sigma) == ((1, 2), 0.5)
    assert (display.panels, display.extents, display.frozen_curve) == (("fit",), {}, ())

    assert fourth.opening.scene.guess == Guess(1, (2,))
    assert fourth.opening.display.panels == ("fit", "contour")
    assert fifth.opening.scene.guess is None
    assert fifth.opening.scene.descent == Descent(Guess(0, (0,)), 0.25, 3)


@pytest.mark.parametrize("name", [pytest.param(VERSION_1, id="1"), *(e.id for e in shelf())])
def test_a_lesson_that_is_edited_and_saved_shows_the_same_scenes(name):
    lesson = find_lesson(name)
    saved = decode_lesson(encode_lesson(draft_of(lesson).document()))
    assert saved_states(saved) == saved_states(lesson)
    assert [stage.goal for stage in saved.stages] == [stage.goal for stage in lesson.stages]
    assert [step.text for step in saved.document.steps] == [s.text for s in lesson.document.steps]


def test_editing_keeps_a_partly_translated_choice_in_its_place():
    choices = draft_of(read_lesson(VERSION_1)).document().steps[1].prediction.choices
    assert choices[1] == {"en": "Lowers it", "zh": "变小"}


def test_an_unfinished_draft_comes_back_whole():
    draft = draft_of(read_lesson(VERSION_1))
    whole = encode_lesson(draft.document())
    draft.steps[0].goal, draft.steps[1].has_prediction = "rss <", False
    copy = snapshot(draft)
    draft.steps[0].text["en"] = "Typed later"
    back = decode_draft(content := encode_draft(copy))
    assert (back.steps[0].goal, back.steps[1].has_prediction) == ("rss <", False)
    back.steps[0].goal, back.steps[1].has_prediction = "coefficient[1] < -0.5", True
    assert encode_lesson(back.document()) == whole
    with pytest.raises(InputError, match="damaged"):
        decode_draft(content[:-9])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "cut short"),
        (b"\xff\xfe{}", "not a lesson"),
        (b'{"a":' * 100_000, "not a lesson"),
        (b" " * 20_000_001, "20 MB"),
        (b'{"format": "regression-explorer-scene", "version": 1}', "not a Regression"),
        (lesson_with(version=2, film=1), "version 2"),
        (lesson_with(), "steps"),
        (lesson_with(*[{"setup": SINE}] * 61), "60"),
        (lesson_with({}), "first setup"),
        (lesson_with({"setup": SINE, "txet": {}}), "txet"),
        (lesson_with({"setup": SINE, "text": {"en": "x" * 2001}}), "2000"),
        (lesson_with({"setup": SINE}, {"setup": {"move": {"99": [0, 0]}}}), "Step 2.*id 99"),
        (lesson_with({"setup": {"data": "../x"}}), "no built-in data set"),
        (lesson_with({"setup": SINE | {"points": []}}), "only one"),
        (lesson_with({"setup": SINE | {"sample": {"size": 10**9}}}), "10000"),
        (lesson_with({"setup": {"data": "sparse", "sample": {"knobs": {"columns": 1e9}}}}), "200"),
        (lesson_with({"setup": SINE | {"degree": 10**9}}), "30"),
        (lesson_with({"setup": SINE | {"penalty": "ridge", "lambda": -1}}), "-1"),
        (lesson_with({"setup": SINE | {"basis": "x" * 100_000}}), "basis"),
        (lesson_with({"setup": SINE, "claims": ["__import__('os')"]}), "not a comparison"),
        (lesson_with({"setup": SINE, "claims": ["luck > 1"]}), "luck"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_briefly_with_its_cause(content, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        decode_lesson(content)
    assert len(str(refusal.value)) < 400


@pytest.mark.parametrize(
    ("first", "again", "cause"),
    [
        (SINE | {"options": dict.fromkeys(map(str, range(50_000)), 1)}, {}, "500,000"),
        (SINE, {"add": [[0, 1]] * 1000}, "500,000"),
        ({"data": "sparse"}, {"sample": {"size": 10_000, "knobs": {"columns": 200}}}, "cells"),
        (SINE, {"freeze": True}, "12 times"),
    ],
    ids=["options", "points", "cells", "fits"],
)
def test_steps_cannot_multiply_a_short_file_into_much_work(first, again, cause):
    content = lesson_with({"setup": first}, *[{"setup": again}] * 59)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=cause):
            decode_lesson(content)
        assert tracemalloc.get_traced_memory()[1] < 200e6
    finally:
        tracemalloc.stop()


def outcome(content):
    try:
        lesson = decode_lesson(content)
    except InputError as error:
        assert 0 < len(str(error)) < 400
        return "refused"
    saved_states(lesson)
    return "read"


def test_damaged_bytes_give_a_lesson_or_a_refusal():
    pieces = [b"null", b"-1", b"9" * 30, b"1e308", b"[]", b"{}", b'"', b"\\ud800", b"0", b"\xff"]
    damaged = mutations(VERSION_1.read_bytes(), pieces, 1500)
    assert set(map(outcome, damaged)) == {"read", "refused"}


def slots(value):
    """Each place in a JSON document, as its container and its key."""
    keys = value if isinstance(value, dict) else range(len(value) if type(value) is list else 0)
    for key in keys:
        yield value, key
        yield from slots(value[key])


def test_odd_values_give_a_lesson_or_a_refusal():
    rng, found = random.Random(0), set()
    numbers = [0, 1, 2, -1, 30, 499, 10_000, 2**63, 10**30, 0.999, 5e-324, 1e-100, 1e100, 1e308]
    others = [None, True, "", "loo", "none", "lasso", "spline", "empty", "diabetes", [], {}, [0, 0]]
    for _ in range(1000):
        document = json.loads(VERSION_1.read_bytes())
        for holder, key in rng.sample(list(slots(document["steps"])), rng.randint(1, 2)):
            holder[key] = rng.choice(numbers if type(holder[key]) in (int, float) else others)
        found.add(outcome(json.dumps(document).encode()))
    assert found == {"read", "refused"}

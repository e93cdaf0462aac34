import re
from pathlib import Path

from explorer.files.lessons import decode_lesson, shelf
from explorer.model.analysis import Analysis
from explorer.model.quantities import measure, quantities

DOCS = Path(__file__).parents[3] / "docs"
REFERENCE = (DOCS / "lesson-format.md").read_text("utf-8")


def test_the_reference_lists_every_quantity_and_no_other():
    table = REFERENCE.partition("\n## Quantities\n")[2].partition("\n## ")[0]
    brackets = {None: "", int: "[n]", str: "[name]"}
    assert set(re.findall(r"^\| `(\S+)` \|", table, re.MULTILINE)) == {
        name + brackets[quantity.argument] for name, quantity in quantities().items()
    }


def test_the_example_is_a_lesson_whose_solution_meets_its_goal():
    example = re.search(r"```json\n(.*?)```", REFERENCE, re.DOTALL)[1]
    stage = decode_lesson(example.encode()).stages[-1]
    (goal,) = stage.goal
    assert [
        goal.holds({r: measure(r, Analysis(state.scene), state.display) for r in goal.references})
        for state in (stage.revealed, stage.solved)
    ] == [False, True]


def test_the_guide_lists_every_lesson():
    guide = (DOCS / "lessons.md").read_text("utf-8")
    listed = re.findall(r"^\| (\d+) \| `(\S+)` \|", guide, re.MULTILINE)
    assert listed == [(str(entry.number), entry.id) for entry in shelf()]

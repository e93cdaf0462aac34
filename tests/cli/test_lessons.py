import json
from pathlib import Path

import pytest

from explorer.cli import main
from explorer.files.lessons import find_lesson, shelf

VERSION_1 = Path(__file__).parents[1] / "files" / "lessons" / "version-1.lesson"


def test_the_json_lists_what_each_lesson_holds(capsys):
    assert main(["lessons", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert {"id": "ridge", "title": "Ridge regression", "steps": 5} in listed
    assert len({entry["id"] for entry in listed}) == len(listed) == len(shelf())
    assert all(len(find_lesson(entry["id"]).stages) == entry["steps"] for entry in listed)


def test_the_plain_list_is_in_the_order_of_the_course(capsys):
    assert main(["lessons"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "8 ridge Ridge regression (5 steps)" in lines
    numbers = [int(line.split()[0]) for line in lines]
    assert numbers == sorted(set(numbers))


def test_a_teachers_file_is_drawn_with_live_numbers_and_no_answer(tmp_path):
    def drawn(step):
        path = tmp_path / "step.svg"
        assert main(["render", "--lesson", str(VERSION_1), "--step", step, "-o", str(path)]) == 0
        return path.read_text("utf-8")

    assert "25%" in drawn("1")
    asking = drawn("2")
    assert "Lowers it" in asking
    assert "It falls to" not in asking


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("ridge --step 0", "1 to 5"),
        ("8 --step 6", "1 to 5"),
        ("rigde", "ridge"),
        ("missing.lesson", "does not exist"),
    ],
)
def test_a_wrong_lesson_or_step_gets_one_sentence(capsys, tmp_path, words, cause):
    assert main(["render", "--lesson", *words.split(), "-o", str(tmp_path / "a.png")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not list(tmp_path.iterdir())


def test_a_long_text_is_drawn_whole_or_refused(capsys, tmp_path):
    def render(lines):
        document = json.loads(VERSION_1.read_bytes())
        document["steps"][0]["text"] = {"en": "a\n" * lines}
        (path := tmp_path / "long.lesson").write_text(json.dumps(document))
        return main(["render", "--lesson", str(path), "-o", str(tmp_path / f"{lines}.svg")])

    assert render(40) == 0
    assert "Make the line fall" in (tmp_path / "40.svg").read_text("utf-8")
    assert render(900) == 2
    assert "does not fit" in capsys.readouterr().err
    assert not (tmp_path / "900.svg").exists()

import os
import subprocess
import sys

import pytest
from PIL import Image

from explorer.cli import main
from explorer.files.lessons import shelf


@pytest.fixture
def render(tmp_path):
    def run(*words, name="picture.svg"):
        assert main(["render", *map(str, words), "-o", str(tmp_path / name)]) == 0
        return (tmp_path / name).read_text("utf-8")

    return run


def test_a_wrong_display_and_remembered_settings_change_nothing(tmp_path, private_home):
    settings = private_home / "regression-explorer" / "regression-explorer.ini"
    settings.parent.mkdir()
    settings.write_text("[General]\ntheme=dark\ntext_size=200\n")
    done = subprocess.run(
        [sys.executable, "-m", "explorer", "render", "--size", "640x400", "-o", tmp_path / "a.PNG"],
        env={**os.environ, "DISPLAY": "not a display", "QT_QPA_PLATFORM": "xcb"},
        capture_output=True,
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    image = Image.open(tmp_path / "a.PNG")
    assert (image.size, image.getpixel((0, 399))) == ((640, 400), (255, 255, 255))


def test_model_options_apply_to_the_opening_scene(render):
    drawing = render("--degree", 3, "--penalty", "ridge", "--lambda", 7)
    assert "degree 3" in drawing
    assert "λ = 7" in drawing


def test_a_table_is_fitted_and_drawn(render, tmp_path):
    (tmp_path / "line.csv").write_text("x,y\n1,2\n2,4\n3,5\n4,4\n5,5\n")
    assert "ŷ = 2.2 + 0.6 x" in render(tmp_path / "line.csv", "--panel", "fit")


def test_a_panel_goes_by_either_name_and_comes_alone(render):
    drawing = render("--panel", "path_panel")
    assert drawing == render("--panel", "path")
    assert "Weight path" in drawing
    assert "Loss contours" not in drawing


def test_a_lesson_is_drawn_with_its_words(render):
    lesson = shelf()[0]
    assert f"step 2 of {lesson.steps}" in render("--lesson", lesson.id, "--step", 2)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--size 16385x100", "16,384"),
        ("--size 0x100", "one pixel"),
        ("--size big", "1920x1080"),
        ("--panel nothing", "contour"),
        ("--layout nothing", "validation"),
        ("--step 2", "--lesson"),
        ("--lesson nothing", "nothing"),
        ("--lesson nothing table.csv", "its own data"),
        ("--language fr", "zh"),
        ("-o {folder}/picture.jpg", ".png"),
        ("-o {folder}/missing/picture.png", "cannot be saved"),
    ],
)
def test_a_mistake_gets_one_sentence_and_no_file(capsys, tmp_path, words, cause):
    typed = [word.format(folder=tmp_path) for word in words.split()]
    assert main(["render", "-o", str(tmp_path / "picture.png"), *typed]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not list(tmp_path.iterdir())

import io
import shutil
import subprocess
import time
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence

from explorer.errors import InputError
from explorer.files.catalogue import opening_scene
from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.display import Display
from explorer.model.options import with_options
from explorer.model.scene import Penalty
from explorer.view.drawing.marks import Caption
from explorer.view.drawing.theme import Ink, Theme
from explorer.view.export.formats import FORMATS, save
from explorer.view.export.page import Page
from explorer.view.export.picture import Picture
from explorer.view.layer import Computation
from explorer.view.panels.path import PathPanel

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = ('a<b>&"c" ]]>', "温度 </text> $x$")


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


@pytest.fixture
def export(qapp, tmp_path):
    def run(suffix, size=(1280, 800), scene=None, panel=None, theme=None):
        path, analysis = tmp_path / f"picture{suffix}", Analysis(scene or opening_scene())
        with Picture(analysis, Display(), size, theme or Theme(), panel) as picture:
            save(picture, path)
        return path

    return run


def coarse(image):
    return np.asarray(image.convert("RGB").resize((160, 100), Image.Resampling.BOX), float)


def texts(path):
    return [element.text for element in ElementTree.parse(path).iter(f"{SVG}text")]


def table(x_name, y_name):
    return with_options(Dataset.of(np.arange(5.0)[:, None], np.arange(5.0) ** 2, [x_name], y_name))


@pytest.mark.parametrize("size", [(1, 1), (333, 217), (600, 900), (4000, 40)])
def test_a_png_has_exactly_the_size_asked_for(export, size):
    assert Image.open(export(".png", size)).size == size


def test_more_pixels_give_the_same_picture(export):
    small = coarse(Image.open(export(".png")))
    large = coarse(Image.open(export(".png", (3840, 2400))))
    assert np.abs(small - large).mean() < 1
    assert Page.of((16_000, 10_000), 4).width == Page.of((1280, 800), 4).width


def test_a_small_picture_of_one_panel_keeps_its_text_size():
    assert Page.of((600, 400), 1).scale == 1


@pytest.mark.parametrize(
    ("suffix", "size", "limit"), [(".png", (16_385, 10), "16,384"), (".gif", (10, 2561), "2,560")]
)
def test_a_size_past_the_limit_is_refused_with_the_limit(suffix, size, limit):
    with pytest.raises(InputError, match=limit):
        FORMATS[suffix].check(size)


@pytest.mark.parametrize(
    ("suffix", "command"),
    [
        pytest.param(".svg", ["rsvg-convert"], marks=needs("rsvg-convert")),
        pytest.param(".pdf", ["pdftoppm", "-r", "96", "-png"], marks=needs("pdftoppm")),
    ],
)
def test_another_renderer_draws_what_qt_draws(export, suffix, command):
    drawn = subprocess.run([*command, export(suffix)], capture_output=True, check=True)
    theirs, ours = Image.open(io.BytesIO(drawn.stdout)), Image.open(export(".png"))
    assert theirs.size == ours.size
    assert not drawn.stderr
    # Cell by cell, so that a lost caption or an unclipped curve cannot hide in an average.
    inks = [(255 - coarse(image).min(axis=2)).reshape(25, 4, 10, 16) for image in (theirs, ours)]
    their_ink, our_ink = (ink.mean(axis=(1, 3)) for ink in inks)
    assert (their_ink[our_ink > 5] > 1).all()
    assert (our_ink[their_ink > 5] > 1).all()


def test_an_svg_has_the_words_of_the_window_and_no_pixels(export):
    path = export(".svg")
    words = "".join(texts(path))
    for wanted in ("Loss contours", "minimise ‖y − b − Zw‖² + λ‖w‖₁", "λ = 0.5", "exactly 0"):
        assert wanted in words
    assert "right-click" not in words
    assert "<image" not in path.read_text("utf-8")
    for element in ElementTree.parse(path).iter(f"{SVG}text"):
        assert element.get("font-family").endswith("sans-serif")


def test_awkward_column_names_stay_text_in_svg(export):
    words = "".join(texts(export(".svg", scene=table(AWKWARD[0] + "\x01", AWKWARD[1]))))
    assert all(name in words for name in AWKWARD)


@needs("pdftotext")
def test_a_pdf_has_real_text_and_its_own_font(export):
    path = export(".pdf", scene=table(AWKWARD[0], "y"), panel="fit")
    assert AWKWARD[0] in subprocess.check_output(["pdftotext", path, "-"], encoding="utf-8")
    assert b"/FontFile2" in path.read_bytes()
    assert b"/Subtype /Image" not in path.read_bytes()


def test_a_picture_waits_for_slow_work(export, monkeypatch):
    slow = Computation("Slow", lambda *_: 0, lambda *_: time.sleep(0.2) or "The slow answer")
    monkeypatch.setattr(PathPanel, "marks", lambda self, _: [Caption(self.latest(slow) or "")])
    assert "The slow answer" in texts(export(".svg", panel="path"))


@pytest.mark.parametrize("penalty", [Penalty(), Penalty("lasso", 0.5)])
def test_a_sweep_moves_the_curve_on_a_steady_ground(export, penalty):
    scene, theme = replace(opening_scene(), penalty=penalty), Theme("dark")
    gif = Image.open(export(".gif", (560, 380), scene, "fit", theme))
    frames = [np.asarray(frame.convert("RGB")) for frame in ImageSequence.Iterator(gif)]
    assert len({frame[160:].tobytes() for frame in frames}) >= 30
    assert {tuple(frame[-1, 0]) for frame in frames} == {theme.colour(Ink.GROUND).getRgb()[:3]}


def test_an_svg_keeps_a_line_of_mixed_scripts_whole_and_its_labels_apart(export):
    words = texts(export(".svg"))
    assert "Lasso, λ = 0.5" in words and "minimise ‖y − b − Zw‖² + λ‖w‖₁" in words
    assert {"−0.5", "0", "0.5"} <= set(words)


def test_a_picture_of_the_study_does_not_name_a_model_that_it_does_not_use(export):
    words = " ".join(texts(export(".svg", panel="ancestry")))
    assert "Principal components" in words
    assert "Lasso" not in words and "RSS" not in words

from dataclasses import replace

import pytest

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.quantities import measure
from explorer.model.scene import Guess


def gap(scene):
    return measure("gap_to_truth", Analysis(scene), Display())


def test_the_gap_from_zero_to_a_sine_is_its_root_mean_square():
    level = replace(scene_for("sine"), guess=Guess(0.0, (0.0,) * 5))
    assert gap(level) == pytest.approx(0.5**0.5, rel=0.005)


def test_a_parallel_line_is_as_far_away_as_it_is_lifted():
    lifted = replace(scene_for("line"), features="raw", guess=Guess(0.75, (1.0,)))
    assert gap(lifted) == pytest.approx(0.25)


@pytest.mark.parametrize("name", ["textbook", "correlated"])
def test_there_is_no_gap_without_a_true_curve(name):
    assert gap(scene_for(name)) is None

from dataclasses import replace

import pytest
from scipy import stats

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.generators import default_recipe, generate
from explorer.model.quantities import measure
from explorer.model.scene import Scene


def value(reference, scene):
    return measure(reference, Analysis(scene), Display())


def test_the_observed_slope_and_its_interval_are_the_textbook_ones():
    scene = scene_for("confounded")
    line = stats.linregress(scene.data.base_x[:, 0], scene.data.base_y)
    margin = stats.t.ppf(0.975, len(scene.data) - 2) * line.stderr
    assert value("cause_slope[observed]", scene) == pytest.approx(line.slope)
    assert value("cause_margin[observed]", scene) == pytest.approx(margin)


@pytest.mark.parametrize(
    ("way", "slope"), [("observed", -1 + 3 * 0.85**2), ("adjusted", -1), ("experiment", -1)]
)
def test_only_adjusting_or_experimenting_finds_the_true_effect(way, slope):
    recipe = default_recipe("confounded")
    scene = Scene(generate(replace(recipe, size=10_000, knobs={**recipe.knobs, "effect": -1})))
    assert value(f"cause_slope[{way}]", scene) == pytest.approx(slope, abs=0.1)


def test_other_data_and_other_ways_are_undefined():
    assert value("cause_slope[observed]", scene_for("line")) is None
    assert value("cause_margin[guessed]", scene_for("confounded")) is None

import math
from dataclasses import replace

import pytest

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.quantities import measure
from explorer.model.scene import Penalty


@pytest.mark.parametrize(
    ("kind", "width"), [("ridge", 3 / math.sqrt(4)), ("lasso", 2 * 3**2 / 4), ("none", math.inf)]
)
def test_the_width_follows_from_sigma_and_lambda(kind, width):
    scene = replace(scene_for("sine"), penalty=Penalty(kind, 4.0), sigma=3.0)
    assert measure("prior_width", Analysis(scene), Display()) == pytest.approx(width)

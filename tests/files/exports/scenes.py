"""Scenes for the tests of every export."""

import numpy as np

from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.scene import Scene

AWKWARD = [
    'a "b" \'c\' """',
    "line\nimport sys; sys.exit()",
    "back\\slash\\",
    "身高 {x}_%$",
    "=1+1",
]


def curve(x=None, **settings):
    rng = np.random.default_rng(1)
    u = rng.uniform(0.5, 3, 40)
    data = Dataset.of(u if x is None else x, np.sin(2 * u) + 2 + rng.normal(0, 0.1, 40))
    return Analysis(Scene(data, **settings))


def awkward(**settings):
    x = np.random.default_rng(2).normal(size=(20, len(AWKWARD)))
    y = x @ np.arange(1.0, 6) + np.cos(np.arange(20))
    return Analysis(Scene(Dataset.of(x, y, AWKWARD, "@y"), **settings))

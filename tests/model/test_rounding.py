"""Rounding error is judged against y's own size."""

import numpy as np
import pytest

from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.rounding import NearZero, judged_miss, judged_mse, judged_rss
from explorer.model.scene import Scene


@pytest.mark.parametrize("unit", [1e-40, 1.0, 1e40])
@pytest.mark.parametrize(("share", "is_rounding"), [(0, False), (1e-15, True), (1e-11, False)])
def test_only_a_miss_in_the_last_digits_of_y_is_near_zero(unit, share, is_rounding):
    problem = Analysis(Scene(Dataset.of(np.arange(3.0), unit * np.array([1, 3, 2])))).problem
    miss = share * unit
    for judge, value in ((judged_miss, -miss), (judged_mse, miss**2), (judged_rss, 3 * miss**2)):
        assert judge(value, problem) == value
        assert isinstance(judge(value, problem), NearZero) == is_rounding

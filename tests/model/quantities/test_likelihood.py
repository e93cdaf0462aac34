from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import norm

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.quantities import measure
from explorer.model.scene import Basis, Guess

Y, RESIDUALS = np.array([1.0, 3.0, 2.0]), np.array([-0.5, 1.0, -0.5])


def reader(**changes):
    analysis = Analysis(replace(scene_for("textbook"), **changes))
    return lambda reference: measure(reference, analysis, Display())


def test_the_two_estimates_divide_by_the_points_and_by_the_spare_ones():
    read = reader()
    assert read("sigma") == read("sigma_mle") == pytest.approx(RESIDUALS.std())
    assert read("sigma_unbiased") == pytest.approx(RESIDUALS.std(ddof=2))


def test_the_log_likelihood_follows_the_hand_and_the_best_does_not():
    read = reader(guess=Guess(1.0, (0.0,)), sigma=2.0)
    assert read("sigma") == 2
    assert read("log_likelihood") == pytest.approx(norm(1, 2).logpdf(Y).sum())
    best = norm(0, RESIDUALS.std()).logpdf(RESIDUALS).sum()
    assert read("best_log_likelihood") == pytest.approx(best)


@pytest.mark.parametrize("reference", ["sigma_mle", "sigma_unbiased", "best_log_likelihood"])
def test_an_exact_fit_leaves_no_noise_to_estimate(reference):
    assert reader(basis=Basis(degree=2))(reference) is None

import numpy as np
import pytest

from explorer.files.catalogue import scene_for
from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset
from explorer.model.display import Display
from explorer.model.quantities import measure
from explorer.model.scene import Guess, Scene

COLUMN = np.linspace(-1, 1, 21)
X = np.column_stack([COLUMN, 2 * COLUMN])
SHORTEST = np.linalg.pinv(X) @ (5 * COLUMN)
FAR = np.array([9.0, -2.0])


def read(reference, **options):
    scene = Scene(Dataset.of(X, 5 * COLUMN), features="raw", guess=Guess(0.0, tuple(FAR)))
    return measure(reference, Analysis(scene), Display(options=options))


def test_the_least_norm_is_that_of_the_pseudoinverse():
    assert read("least_norm") == pytest.approx(np.linalg.norm(SHORTEST))


@pytest.mark.parametrize(("reference", "weights"), [("throw", FAR), ("least_norm_throw", SHORTEST)])
def test_a_throw_is_the_noise_in_x_times_the_weights(reference, weights):
    noise = 0.2 * np.sqrt(X.var(axis=0).mean()) * np.random.default_rng(4).standard_normal(X.shape)
    thrown = read(reference, **{"valley.jiggle_size": 0.2, "valley.jiggle_seed": 4})
    assert thrown == pytest.approx(np.sqrt(np.mean((noise @ weights) ** 2)))


@pytest.mark.parametrize("reference", ["least_norm", "throw", "least_norm_throw"])
def test_independent_columns_have_no_valley(reference):
    assert measure(reference, Analysis(scene_for("correlated")), Display()) is None

from importlib.resources import files

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LassoLars, lars_path

from explorer.errors import InputError
from explorer.files.catalogue import CATALOGUE, load, opening_scene, scene_for
from explorer.model.generators import GENERATORS, truth


def standardised(columns):
    return (columns - columns.mean(axis=0)) / columns.std(axis=0)


def lasso(design, y, lam):
    return LassoLars(alpha=lam / (2 * len(y))).fit(design, y)


@pytest.fixture
def opening():
    scene = opening_scene()
    u = np.interp(scene.data.base_x, scene.data.domain, (-1, 1))
    return scene, standardised(u ** np.arange(1, scene.basis.degree + 1)), scene.data.base_y


@pytest.mark.parametrize("name", CATALOGUE)
def test_every_entry_loads_under_its_own_name(name):
    scene = scene_for(name)
    assert scene.data.recipe.name == name
    assert scene.data.title == CATALOGUE[name].title
    assert scene.data.predictors == 1 or scene.basis.degree == 1
    assert (truth(scene.data) is not None) == (name in GENERATORS)


def test_every_generator_and_table_is_listed_and_every_table_credited():
    folder = files("explorer.assets") / "data"
    tables = {file.name[:-4] for file in folder.iterdir() if file.name.endswith(".csv")}
    assert CATALOGUE.keys() == {*GENERATORS, *tables, "textbook", "empty"}
    credits = (folder / "README.md").read_text(encoding="utf-8")
    assert all(name.rstrip("1234") in credits for name in tables)


def test_an_unknown_name_is_refused():
    with pytest.raises(InputError, match="nonesuch"):
        scene_for("nonesuch")


def test_the_empty_canvas_spans_minus_one_to_one():
    assert (len(load("empty")), load("empty").domain) == (0, (-1, 1))


def test_the_textbook_line_is_two_plus_half_x():
    data = load("textbook")
    assert_allclose(np.polyfit(data.base_x[:, 0], data.base_y, 1), [0.5, 2])


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_anscombes_sets_share_their_line_and_mean(number):
    data = load(f"anscombe-{number}")
    assert_allclose(np.polyfit(data.base_x[:, 0], data.base_y, 1), [0.5, 3], atol=3e-3)
    assert data.base_y.sum() in (pytest.approx(82.5), pytest.approx(82.51))


def test_the_diabetes_data_is_scikit_learns_in_original_units():
    x, y = load_diabetes(scaled=False, return_X_y=True)
    assert_array_equal(load("diabetes").base_x, x)
    assert_array_equal(load("diabetes").base_y, y)


def test_the_sparse_scene_selects_exactly_the_true_columns():
    scene = scene_for("sparse")
    fit = lasso(standardised(scene.data.base_x), scene.data.base_y, scene.penalty.lam)
    assert_array_equal(np.flatnonzero(fit.coef_), [0, 1, 2])


def test_the_opening_lasso_follows_the_sine_with_few_weights(opening):
    scene, design, y = opening
    fit = lasso(design, y, scene.penalty.lam)
    assert (scene.penalty.kind, design.shape) == ("lasso", (30, 9))
    assert np.count_nonzero(fit.coef_) <= 4
    miss = fit.predict(design) - truth(scene.data)(scene.data.base_x)
    assert np.sqrt(np.mean(miss**2)) < scene.data.recipe.noise / 2


@pytest.mark.parametrize("factor", [0.8, 1, 1.25])
def test_the_opening_solution_sits_on_a_corner_of_the_diamond(opening, factor):
    scene, design, y = opening
    path = lars_path(design, y - y.mean(), method="lasso", max_iter=3)[2]
    first_two = np.flatnonzero(path[:, 2])
    weights = lasso(design, y, factor * scene.penalty.lam).coef_
    assert len(first_two) == 2
    assert np.count_nonzero(weights[first_two]) == 1
    assert np.count_nonzero(weights[list(scene.pair)]) == 1

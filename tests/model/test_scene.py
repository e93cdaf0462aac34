from dataclasses import replace
from math import inf, nan

import numpy as np
import pytest

from explorer.errors import InputError
from explorer.model.dataset import Dataset
from explorer.model.scene import Basis, Descent, Folds, Guess, Penalty, Scene, Split

LINE = Dataset.of(np.arange(5.0), np.arange(5.0) * 2)
PLANE = Dataset.of(np.eye(2), np.ones(2))
GUESS = Guess(0.0, (1.0,))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Basis("cubic"), "polynomial, legendre"),
        (lambda: Basis(degree=-1), "degree"),
        (lambda: Basis(degree=31), "0 to 30"),
        (lambda: Basis("rbf", 501), "0 to 500"),
        (lambda: Basis("rbf", width=0), "width"),
        (lambda: Penalty("l0"), "none, ridge"),
        (lambda: Penalty("ridge", -1), "lambda"),
        (lambda: Penalty("ridge", nan), "lambda"),
        (lambda: Penalty("ridge", inf), "lambda"),
        (lambda: Penalty("elastic-net", 1, 1.5), "L1 ratio"),
        (lambda: Split(0.5, 0.5), "no points to train"),
        (lambda: Split(-0.1), "validation share"),
        (lambda: Split(seed=-1), "seed"),
        (lambda: Split(assigned={0: "spare"}), "train, validation, test"),
        (lambda: Folds(1), "folds"),
        (lambda: Guess(0.0, (nan,)), "finite"),
        (lambda: Descent(GUESS, rate=-1), "rate"),
        (lambda: Descent(GUESS, steps=-1), "steps"),
        (lambda: Scene(LINE, features="scaled"), "standard, raw"),
        (lambda: Scene(LINE, intercept=True), "free, penalized, none"),
        (lambda: Scene(LINE, sigma=0.0), "σ"),
        (lambda: Scene(LINE, guess=Guess(0.0, ())), "the model has 1"),
        (lambda: Scene(LINE, guess=GUESS, descent=Descent(GUESS)), "both"),
        (lambda: Scene(PLANE, pair=(0, 2)), "pair"),
        (lambda: Scene(PLANE, pair=(1, 1)), "pair"),
        (lambda: Scene(PLANE, Basis(degree=2)), "single predictor"),
        (lambda: Scene(PLANE, Basis("rbf")), "single predictor"),
        (lambda: Scene(LINE, Basis("rbf", 500), intercept="penalized"), "limit of 500"),
        (lambda: Scene(Dataset.of(*np.zeros((2, 200_000))), Basis("rbf", 300)), "50,000,000"),
        (lambda: replace(LINE, domain=(1.0, 1.0)), "domain"),
        (lambda: replace(LINE, x_names=("a", "b")), "named column"),
        (lambda: LINE.without(5), "does not have"),
        (lambda: LINE.with_moved({0: (nan, 0.0)}), "x is nan"),
    ],
)
def test_an_impossible_value_is_refused_by_name(make, cause):
    with pytest.raises(InputError, match=cause):
        make()


def test_edits_keep_ids_the_domain_and_the_base_arrays():
    data = LINE.with_added((9.0, 1.0)).with_moved({0: (-3.0, 7.0)}).without(1, 3)
    points = data.points()
    assert points.ids.tolist() == [data.id_of(row) for row in range(4)] == [0, 2, 4, 5]
    assert [data.row_of(each) for each in points.ids] == [0, 1, 2, 3]
    assert (points.x[:, 0].tolist(), points.y.tolist()) == ([-3, 2, 4, 9], [7, 4, 8, 1])
    assert (data.domain, data.extent) == ((0, 4), (-3, 9))
    assert data.base_x is LINE.base_x


@pytest.mark.parametrize(("x", "domain"), [([], (-1, 1)), ([3.0, 3.0], (2, 4))])
def test_data_with_no_range_still_have_a_domain(x, domain):
    assert Dataset.of(np.array(x), np.array(x)).domain == domain

"""Facts that hold for any data: optimality, and what the answer must not depend on."""

import numpy as np
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import explorer
from explorer.errors import InputError
from explorer.model.bases import BASES
from explorer.model.penalties import PENALTIES
from explorer.model.scene import FEATURES, INTERCEPTS

seeded = settings(derandomize=True, deadline=None, max_examples=150)
seeds = st.integers(0, 2**32)
scales = st.integers(-12, 12).map(lambda power: 10.0**power)


@st.composite
def tables(draw):
    """Tall and wide, with small integers that tie, and with duplicate and constant columns."""
    rng = np.random.default_rng(draw(seeds))
    shape = draw(st.integers(1, 20)), draw(st.integers(3, 9))
    values = rng.integers(-1, 2, shape) * 1.0 if draw(st.booleans()) else rng.normal(size=shape)
    x, y = values[:, 1:], values[:, 0]
    if draw(st.booleans()):
        x = np.column_stack([x, x[:, 0] * draw(st.sampled_from([1, -1, 3]))])
    if draw(st.booleans()):
        x = np.column_stack([np.full(len(y), 0.1), x])
    return x, y


@st.composite
def models(draw, features=FEATURES, intercepts=INTERCEPTS):
    penalty = draw(st.sampled_from(list(PENALTIES)))
    return {
        "penalty": penalty,
        "lam": 0.0 if penalty == "none" else 10.0 ** draw(st.integers(-4, 2)),
        "features": draw(st.sampled_from(features)),
        "intercept": draw(st.sampled_from(intercepts)),
    }


def assert_optimal(fit):
    z, w, e, alpha = fit.design, fit.weights, fit.residuals, fit.scene.penalty.alpha
    sizes = np.linalg.norm(z, axis=0)
    # A basis function is only known to within rounding of 1, even where its value is 0.
    # So is a power of u that is constant, and so is left unscaled.
    in_u = fit.x.ndim == 1 and fit.scene.features == "standard"
    as_given = fit.scene.basis.kind == "polynomial" and not in_u
    known_to = sizes if as_given else np.maximum(sizes, 1e-4)
    slack = 1e-10 * known_to * (np.linalg.norm(fit.y) + sizes @ np.abs(w))
    pull = z.T @ e - fit.lam * (1 - alpha) * w
    level = fit.lam * alpha / 2
    miss = np.where(w != 0, np.abs(pull - level * np.sign(w)), np.abs(pull) - level)
    assert (miss <= slack + 1e-12 * level).all()
    if fit.scene.intercept == "free":
        assert abs(e.sum()) <= 1e-10 * (np.abs(fit.y).sum() + sizes @ np.abs(w))


@seeded
@given(tables(), models(), scales, scales)
def test_the_fit_meets_the_optimality_conditions_at_any_scale(table, model, x_unit, y_unit):
    assert_optimal(explorer.fit(table[0] * x_unit, table[1] * y_unit, **model))


@seeded
@given(seeds, st.sampled_from(list(BASES)), st.integers(0, 12), st.integers(1, 30), models())
def test_the_fit_is_optimal_in_every_basis(seed, basis, degree, count, model):
    x, y = np.random.default_rng(seed).normal(size=(2, count))
    assert_optimal(explorer.fit(x, y, basis=basis, degree=degree, **model))


@seeded
@given(tables(), models())
def test_the_coefficients_and_the_figures_describe_the_fitted_values(table, model):
    x, y = table
    fit = explorer.fit(x, y, **model)
    alpha, w = fit.scene.penalty.alpha, fit.weights
    assert_allclose(fit.intercept + x @ fit.coefficients, fit.fitted, atol=1e-9)
    assert_allclose(fit.predict(x), fit.fitted, atol=1e-9)
    budget = alpha * np.abs(w).sum() + (1 - alpha) * w @ w
    assert_allclose(fit.objective, np.sum((y - fit.fitted) ** 2) + fit.lam * budget, atol=1e-9)


@seeded
@given(tables(), models(), seeds)
def test_the_order_of_the_rows_does_not_matter(table, model, seed):
    x, y = table
    order = np.random.default_rng(seed).permutation(len(y))
    fit, shuffled = explorer.fit(x, y, **model), explorer.fit(x[order], y[order], **model)
    assert_allclose(shuffled.fitted, fit.fitted[order], atol=1e-9)
    assert (shuffled.rank, shuffled.unique) == (fit.rank, fit.unique)
    if fit.unique or model["penalty"] == "none":
        assert_allclose(shuffled.weights, fit.weights, atol=1e-8)


@seeded
@given(tables(), models(features=["standard"]), seeds)
def test_standard_features_do_not_depend_on_each_columns_unit(table, model, seed):
    x, y = table
    units = 10.0 ** np.random.default_rng(seed).integers(-12, 13, x.shape[1])
    fit, rescaled = explorer.fit(x, y, **model), explorer.fit(x * units, y, **model)
    assert_allclose(rescaled.fitted, fit.fitted, atol=1e-9)
    assert rescaled.rank == fit.rank


@seeded
@given(tables(), st.sampled_from(INTERCEPTS), seeds)
def test_least_squares_fits_the_same_values_raw_in_any_units(table, intercept, seed):
    x, y = table
    units = 10.0 ** np.random.default_rng(seed).integers(-12, 13, x.shape[1])
    fit = explorer.fit(x, y, intercept=intercept)
    rescaled = explorer.fit(x * units, y, intercept=intercept, features="raw")
    assert_allclose(rescaled.fitted, fit.fitted, atol=1e-8)
    assert rescaled.rank == fit.rank


@seeded
@given(
    seeds,
    st.sampled_from(list(BASES)),
    models(features=["standard"], intercepts=["free", "penalized"]),
    scales,
    st.integers(-1000, 1000),
)
def test_no_basis_depends_on_the_origin_or_unit_of_x(seed, basis, model, unit, origin):
    rng = np.random.default_rng(seed)
    x, y = np.linspace(0, 1, 25) + rng.normal(0, 0.01, 25), rng.normal(size=25)
    fit = explorer.fit(x, y, basis=basis, degree=6, **model)
    moved = explorer.fit((x + origin) * unit, y, basis=basis, degree=6, **model)
    assert_allclose(moved.weights, fit.weights, atol=1e-7 * (1 + np.abs(fit.weights).max()))


@seeded
@given(tables(), st.sampled_from(FEATURES), st.sampled_from(INTERCEPTS))
def test_without_a_unique_answer_the_weights_are_the_pseudoinverses(table, features, intercept):
    fit = explorer.fit(*table, features=features, intercept=intercept)
    z = fit.design - fit.design.mean(axis=0) * (intercept == "free")
    z[:, np.abs(z).max(axis=0) < 1e-14] = 0
    assert_allclose(fit.weights, np.linalg.pinv(z, rtol=1e-12) @ fit.y, atol=1e-8)


@seeded
@given(tables(), models())
def test_degrees_of_freedom_are_the_trace_of_the_hat_matrix_of_the_active_columns(table, model):
    fit = explorer.fit(*table, **model)
    alpha, free = fit.scene.penalty.alpha, model["intercept"] == "free"
    z = fit.design[:, fit.weights != 0] if alpha else fit.design
    d = np.linalg.svd(z - z.mean(axis=0) * free, compute_uv=False)
    d = d[d > 1e-10]
    assert_allclose(fit.df, np.sum(d**2 / (d**2 + fit.lam * (1 - alpha))) + free, atol=1e-9)


@seeded
@given(
    seeds,
    st.integers(2, 8),
    st.integers(1, 12),
    models(),
    st.sampled_from([-3, 50, 1e6]),
    scales,
    st.booleans(),
)
def test_powers_far_from_zero_ignore_row_order_and_report_their_own_rss(
    seed, degree, count, model, origin, unit, repeats
):
    rng = np.random.default_rng(seed)
    x = rng.integers(-1, 2, count) if repeats else np.linspace(-1, 1, count)
    x, y, order = (x + origin) * unit, rng.normal(size=count), rng.permutation(count)
    try:
        fit = explorer.fit(x, y, degree=degree, **model)
    except InputError as refusal:
        assume("overflow" not in str(refusal) and "cancel" not in str(refusal))
        raise
    shuffled = explorer.fit(x[order], y[order], degree=degree, **model)
    assert_allclose(shuffled.fitted, fit.fitted[order], atol=1e-6)
    assert_allclose(fit.rss, fit.residuals @ fit.residuals, atol=1e-6)
    assert fit.objective <= y @ y * (1 + 1e-9)

"""`explorer.cv` beside scikit-learn, as a Markdown table: python -m benchmarks.cross_validation

Both get the same folds and the same 100 λ, under `features="raw"` because scikit-learn's
estimators do not rescale inside a fold. They keep their default tolerance, get their columns
ready made, and end with a refit on all the points. Each time is the best of the runs in a second.

"Off by" is the largest relative difference between the two error curves. "Optimality gap" says
which is at fault: on the first fold, at the λ of least error, it is by how much each side's weights
break the optimality conditions, as a share of λ.
"""

import time
import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import ElasticNetCV, LassoCV, Ridge, RidgeCV, enet_path
from sklearn.model_selection import KFold

import explorer

FOLDS = 5
ALPHAS = {"lasso": 1.0, "ridge": 0.0, "elastic-net": 0.5}
POLYNOMIALS = [(30, 9), (1_000, 9), (1_000, 20), (100_000, 9)]
PREDICTORS = [(440, 10), (50, 200), (1_000, 100), (100_000, 20), (2_000, 500)]


def polynomial(rows, degree):
    rng = np.random.default_rng(0)
    x = rng.uniform(-1, 1, rows)
    y = np.sin(np.pi * x) + rng.normal(0, 0.2, rows)
    return f"degree {degree}", x, y, degree


def predictors(rows, columns):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(rows, columns))
    return f"{columns} predictors", x, x[:, :5].sum(axis=1) + rng.normal(size=rows), 1


def timed(work):
    times = []
    while sum(times) < 1:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def in_peer_units(lams, alpha, rows):
    """scikit-learn's `alpha` and `l1_ratio` for the same objective on so many rows."""
    return lams * (1 - alpha / 2) / rows, alpha / (2 - alpha)


def peer_errors(design, y, lams, alpha, folds):
    """The peer's error curve. RidgeCV keeps it only for leave-one-out, and else only its least."""
    if folds == "loo":
        return RidgeCV(lams, store_cv_results=True).fit(design, y).cv_results_.mean(axis=0)
    splits = KFold(folds, shuffle=True, random_state=0)
    if not alpha:
        peer = RidgeCV(lams, cv=splits, scoring="neg_mean_squared_error")
        return -peer.fit(design, y).best_score_
    alphas, l1_ratio = in_peer_units(lams, alpha, len(y) - len(y) // folds)
    if alpha == 1:
        peer = LassoCV(alphas=alphas, cv=splits)
    else:
        peer = ElasticNetCV(alphas=alphas, l1_ratio=l1_ratio, cv=splits)
    return peer.fit(design, y).mse_path_.mean(axis=1)


def peer_weights(design, y, lams, alpha):
    """At the last λ, by the warm-started path that the peer follows within a fold."""
    if not alpha:
        return Ridge(lams[-1]).fit(design, y).coef_
    alphas, l1_ratio = in_peer_units(lams, alpha, len(y))
    return enet_path(design, y, alphas=alphas, l1_ratio=l1_ratio)[1][:, -1]


def optimality_gap(design, y, weights, lam, alpha):
    pull = 2 * design.T @ (y - design @ weights) / lam - 2 * (1 - alpha) * weights
    return np.where(weights, abs(pull - alpha * np.sign(weights)), abs(pull) - alpha).max(initial=0)


def compare(case, penalty, folds=FOLDS):
    name, x, y, degree = case
    design = x if degree == 1 else x[:, None] ** np.arange(1, degree + 1)
    model, alpha = {"degree": degree, "penalty": penalty, "features": "raw"}, ALPHAS[penalty]
    ours, result = timed(lambda: explorer.cv(x, y, folds=folds, **model))
    theirs, errors = timed(lambda: peer_errors(design, y, result.lambdas, alpha, folds))
    off_by = np.max(abs(errors / (result.mse if np.ndim(errors) else result.mse.min()) - 1))

    rows, lam = result.fold_of != 0, result.lambda_min
    centred = design[rows] - design[rows].mean(axis=0), y[rows] - y[rows].mean()
    our_weights = explorer.fit(x[rows], y[rows], lam=lam, **model).weights
    their_weights = peer_weights(*centred, result.lambdas[result.lambdas >= lam], alpha)
    gaps = [optimality_gap(*centred, each, lam, alpha) for each in (our_weights, their_weights)]
    print(
        f"| {len(y):,} | {name} | {penalty} | {folds} | {1e3 * ours:,.1f} ms "
        f"| {1e3 * theirs:,.1f} ms | {theirs / ours:.1f}× | {off_by:.0e} "
        f"| {gaps[0]:.0e} | {gaps[1]:.0e} |",
        flush=True,
    )


def main():
    warnings.simplefilter("ignore", ConvergenceWarning)
    print(
        "| points | columns | penalty | folds | explorer | scikit-learn | speed-up | off by "
        "| optimality gap, explorer | optimality gap, scikit-learn |"
    )
    print("|---" * 10 + "|")
    cases = [polynomial(*shape) for shape in POLYNOMIALS]
    cases += [predictors(*shape) for shape in PREDICTORS]
    for case in cases:
        for penalty in ALPHAS:
            compare(case, penalty)
    for case in cases[: len(POLYNOMIALS)]:
        compare(case, "ridge", "loo")


if __name__ == "__main__":
    main()

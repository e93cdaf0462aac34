"""Python calls and commands beside scikit-learn: python -m benchmarks.calls [python|commands]

Times are in milliseconds, the best of the runs in a second. The peer builds and standardises the
same columns, and keeps its default tolerance, so on polynomials it stops short of the optimum.
"""

import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import ElasticNet, Lasso, LinearRegression, Ridge, lasso_path
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

import explorer
from benchmarks.cross_validation import in_peer_units, polynomial, predictors, timed
from benchmarks.tables import heading, row

POLYNOMIALS = [(3, 2), (40, 12), (10_000, 12), (100_000, 12), (1_000_000, 12)]
PREDICTORS = [(60, 300), (5_000, 50), (5_000, 500), (100_000, 200)]
PEER_COMMAND = """
import sys, pandas
from sklearn.linear_model import Lasso
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
table = pandas.read_csv(sys.argv[1])
model = make_pipeline(PolynomialFeatures(9), StandardScaler(), Lasso(0.05 / len(table)))
print(model.fit(table[["x"]], table["y"])[-1].coef_)
"""


def peer_design(x, degree):
    if degree > 1:
        x = PolynomialFeatures(degree, include_bias=False).fit_transform(x[:, None])
    return StandardScaler().fit_transform(x)


def calls_on(x, y, degree):
    """Ours and the peer's, for each penalty and for the lasso path."""
    lam = len(y) / 100
    peers = {
        "none": LinearRegression(),
        "ridge": Ridge(lam),
        "lasso": Lasso(in_peer_units(lam, 1.0, len(y))[0]),
        "elastic-net": ElasticNet(0.75 * lam / len(y), l1_ratio=1 / 3),
    }
    for penalty, peer in peers.items():
        model = {"degree": degree, "penalty": penalty, "lam": lam * (penalty != "none")}
        yield (
            lambda model=model: explorer.fit(x, y, **model).coefficients,
            lambda peer=peer: peer.fit(peer_design(x, degree), y),
        )
    yield (
        lambda: explorer.path(x, y, degree=degree, penalty="lasso").weights,
        lambda: lasso_path(peer_design(x, degree), y - y.mean()),
    )


def beside(ours, theirs):
    mine, peers = timed(ours)[0], timed(theirs)[0]
    return f"{1e3 * mine:,.1f} ({peers / mine:.1f}×)"


def python():
    heading("points", "columns", "least squares", "ridge", "lasso", "elastic net", "lasso path")
    cases = [polynomial(*shape) for shape in POLYNOMIALS]
    for name, x, y, degree in cases + [predictors(*shape) for shape in PREDICTORS]:
        row(f"{len(y):,}", name, *(beside(*pair) for pair in calls_on(x, y, degree)))


def running(*arguments):
    return lambda: subprocess.run([sys.executable, *arguments], check=True, capture_output=True)


def commands():
    heading("rows", "fit", "path", "cv", "scene", "render", "pandas and scikit-learn, one fit")
    model = ["--degree", "9", "--penalty", "lasso"]
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder) / "table.csv"
        extras = {
            "fit": ["--lambda", "0.1"],
            "path": [],
            "cv": [],
            "scene": ["-o", table.with_suffix(".json")],
            "render": ["-o", table.with_suffix(".png")],
        }
        for count in (40, 100_000, 1_000_000):
            points = np.column_stack(polynomial(count, 9)[1:3])
            np.savetxt(table, points, "%.9g", ",", header="x,y", comments="")
            runs = [
                running("-m", "explorer", name, table, *model, *extras[name]) for name in extras
            ]
            runs.append(running("-c", PEER_COMMAND, table))
            row(f"{count:,}", *(f"{1e3 * timed(run)[0]:,.0f}" for run in runs))


if __name__ == "__main__":
    warnings.simplefilter("ignore", ConvergenceWarning)
    for wanted in sys.argv[1:] or ("python", "commands"):
        {"python": python, "commands": commands}[wanted]()

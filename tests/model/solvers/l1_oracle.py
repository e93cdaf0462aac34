"""The lasso and elastic net in 250 digits, and problems that are hard for float64."""

import numpy as np
from mpmath import mp

_context = mp.clone()
_context.dps = 250
exact = np.frompyfunc(_context.mpf, 1, 1)


class Oracle:
    """Works on the normal equations, and stops only when the optimality conditions hold."""

    def __init__(self, r, c, trace=1e-70):
        self.r, self.c, self.trace = exact(r), exact(c), exact(trace)
        self.gram, self.moments = self.r.T @ self.r, self.r.T @ self.c

    def objective(self, weights, lam, alpha=1.0):
        w, lam, alpha = exact(weights), exact(lam), exact(alpha)
        e = self.c - self.r @ w
        return e @ e + lam * (alpha * abs(w).sum() + (1 - alpha) * (w @ w))

    def excess(self, weights, best, lam, alpha=1.0):
        """By what share the objective at `weights` is above that at `best`."""
        least = self.objective(best, lam, alpha)
        return float(self.objective(weights, lam, alpha) / least - 1)

    def minimiser(self, lam, alpha, start):
        level, ridge = exact(lam) * exact(alpha) / 2, exact(lam) * (1 - exact(alpha))
        # The trace of ridge lets dependent columns be solved for.
        gram = self.gram + np.diag(ridge + self.gram.diagonal() * self.trace)
        if not level:
            return _solve(gram, self.moments)
        w, signs = exact(start), np.sign(start).astype(int)
        while True:
            active = np.flatnonzero(signs)
            best = w * 0
            best[active] = _solve(gram[active][:, active], (self.moments - signs * level)[active])
            crossing = [(w[j] / (w[j] - best[j]), j) for j in active if best[j] * signs[j] < 0]
            if crossing:
                step, j = min(crossing)
                w = w + (best - w) * step
                w[j], signs[j] = exact(0.0), 0
                continue
            w, products = best, self.moments - gram @ best
            j = np.argmax(abs(products))
            if abs(products[j]) <= level * (1 + exact(1e-40)):
                return w
            signs[j] = 1 if products[j] > 0 else -1


def _solve(matrix, values):
    rows = np.column_stack([matrix, values])
    for i in range(len(rows)):
        rows[i, i:] = rows[i, i:] / rows[i, i]
        rows[i + 1 :, i:] -= np.outer(rows[i + 1 :, i], rows[i, i:])
    solution = rows[:, -1]
    for i in reversed(range(len(rows))):
        solution[:i] -= rows[:i, i] * solution[i]
    return solution


def compressed(design, y, standardise=False):
    """The factor r and target c of the centred problem."""
    design = design - design.mean(axis=0)
    if standardise:
        design = design / design.std(axis=0)
    factor = np.linalg.qr(np.column_stack([design, y - y.mean()]), mode="r")
    return factor[:, :-1], factor[:, -1]


def _curve(rng, x, degree, standardise):
    y = np.sin(3 * x / abs(x).max()) + rng.choice([0.01, 0.3]) * rng.normal(size=len(x))
    return compressed(x[:, None] ** np.arange(1, degree + 1), y, standardise)


def standard_powers(rng, size):
    return _curve(rng, rng.uniform(-1, 1, size + rng.integers(2, 30)), size, True)


def raw_powers(rng, size):
    low, high = [(-1, 1), (0, 1), (0, 10), (-3, 3), (1900, 2000), (0, 0.01)][rng.integers(6)]
    return _curve(rng, rng.uniform(low, high, 30), size, False)


def more_powers_than_points(rng, size):
    return _curve(rng, rng.uniform(-1, 1, rng.integers(3, size + 1)), size, True)


def unlike_scales(rng, size):
    design = rng.normal(size=(rng.integers(3, 2 * size), size)) * 10 ** rng.uniform(-12, 12, size)
    return compressed(design, rng.normal(size=len(design)) * 10 ** rng.uniform(-12, 12))


def huge_values(rng, size):
    r, c = standard_powers(rng, size)
    return r * 10.0 ** rng.choice([-100, 0, 100, 190]), c * 10.0 ** rng.choice([-100, 100])


def symmetric_points(rng, size):
    x = np.linspace(-1, 1, rng.integers(4, 30))
    y = [abs(x), x**2, 1 / (1 + 25 * x**2), np.sign(x), x**3 - x][rng.integers(5)]
    return compressed(x[:, None] ** np.arange(1, size + 1), y, True)


def small_integers(rng, size):
    rows = rng.integers(2, size + 2)
    design = rng.integers(-1, 2, (rows, size)).astype(float)
    design[0, 0] = 1.0
    y = rng.integers(-2, 3, rows).astype(float)
    y[0] = 3.0
    return design, y


def twins(rng, size):
    design = rng.normal(size=(rng.integers(4, 2 * size), size))
    for j in range(size // 2, size):
        gap = rng.choice([0, 10 ** rng.uniform(-16, -6)])
        mixture = design[:, rng.integers(size // 2, size=rng.integers(1, 3))].mean(axis=1)
        design[:, j] = rng.choice([-1, 1]) * mixture + gap * design[:, j]
    return compressed(design, rng.normal(size=len(design)))


WELL_POSED = [standard_powers, raw_powers, more_powers_than_points, unlike_scales, huge_values]
"""Problems whose zeros do not hang on a tie."""
TIED = [symmetric_points, small_integers, twins]

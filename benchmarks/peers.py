"""The scripts that one would write instead: scikit-learn and matplotlib, four panels, the lasso.

All take λ in the explorer's objective. `python -m benchmarks.peers` opens the usual script on 30
points and exits after the first paint, which times its launch.
"""

import warnings

import numpy as np
from matplotlib import pyplot as plt
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import lars_path, lasso_path

# Coordinate descent warns many times a frame on polynomials, and printing that is not its work.
warnings.simplefilter("ignore", ConvergenceWarning)

PATH_DEPTH = 1e-3
"""The path runs down to this share of λmax, as is scikit-learn's default, or on to λ."""
LEVELS = np.array([0.5, 1, 1.5, 2, 3])
"""The contours' sizes, as multiples of the one through the solution."""
MOST_STICKS = 1000
"""Past this many points, residual sticks would only blot the picture out."""


class Script:
    """The figure and the arithmetic that the peers share. Artists are made once and updated."""

    crowd_marker = "."

    def __init__(self, x, y, degree, lam):
        self.x, self.y = np.array(x, dtype=float).ravel(), np.array(y, dtype=float)
        self.degree, self.lam = degree, lam
        self.low, self.high = self.x.min(), self.x.max()
        self.grid = np.linspace(self.low, self.high, 300)
        self.trio = np.linspace(0, len(self.x) - 1, 5).astype(int)[1:-1]
        self.solve()
        self.pair = np.argsort(-np.abs(self.weights))[:2]
        self.build()
        self.update()
        for axes in (self.fit_axes, self.path_axes):
            axes.relim()
            axes.autoscale()
        plt.show(block=False)
        while not self.canvas.window().windowHandle().isExposed():
            self.canvas.flush_events()
        self.canvas.draw()
        self.canvas.flush_events()

    def frame(self, index, new_x, new_y):
        """Move one point, and return once the window has been repainted."""
        self.x[index], self.y[index] = new_x, new_y
        self.solve()
        self.update()
        self.paint()
        self.canvas.flush_events()

    def close(self):
        plt.close(self.figure)

    def powers(self, x):
        u = 2 * (x - self.low) / (self.high - self.low) - 1
        # A power in each row: products of whole rows are the quick way in numpy.
        rows = np.empty((self.degree, len(u)))
        rows[0] = u
        for power in range(1, self.degree):
            np.multiply(rows[power - 1], u, out=rows[power])
        return rows.T

    def solve(self):
        columns = self.powers(self.x)
        self.means, self.scales = columns.mean(axis=0), columns.std(axis=0)
        self.design = (columns - self.means) / self.scales
        centred = self.y - self.y.mean()
        self.gram, self.moments = self.design.T @ self.design, self.design.T @ centred
        depth = min(PATH_DEPTH, self.lam / (2 * np.abs(self.moments).max()))
        alphas, self.path = self.find_path(centred, depth)
        self.lambdas = 2 * len(centred) * alphas
        self.weights = np.array([np.interp(-self.lam, -self.lambdas, row) for row in self.path])

    def build(self):
        plt.switch_backend("QtAgg")
        with plt.rc_context({"toolbar": "none"}):
            self.figure = plt.figure(figsize=(16, 9), dpi=100)
        self.canvas = self.figure.canvas
        fit = self.fit_axes = self.figure.add_subplot(221, title="Fit")
        space = self.figure.add_subplot(222, title="Projection", projection="3d")
        contours = self.contour_axes = self.figure.add_subplot(223, title="Contours", aspect=1)
        path = self.path_axes = self.figure.add_subplot(224, title="Path", xlabel="log₁₀ λ")
        (self.sticks,) = fit.plot([], [], color="C3", linewidth=1)
        (self.points,) = fit.plot([], [], "o" if len(self.x) <= MOST_STICKS else self.crowd_marker)
        (self.curve,) = fit.plot([], [], linewidth=2)
        self.vectors = [space.plot([], [], [])[0] for _ in range(6)]
        reach = 1.2 * max(1, np.abs(self.y[self.trio]).max())
        space.set(xlim=(-reach, reach), ylim=(-reach, reach), zlim=(-reach, reach))
        self.reach = 1.5 * np.abs(self.weights[self.pair]).sum() or 1
        contours.set(xlim=(-self.reach, self.reach), ylim=(-self.reach, self.reach))
        (self.diamond,) = contours.plot([], [], color="C1")
        (self.solution,) = contours.plot([], [], "ko")
        self.traces = [path.plot([], [])[0] for _ in range(self.degree)]
        path.axvline(np.log10(self.lam), color="k")

    def update(self):
        self.update_fit()
        self.update_projection()
        w = self.weights[self.pair]
        self.diamond.set_data(np.abs(w).sum() * np.array([[1, 0, -1, 0, 1], [0, 1, 0, -1, 0]]))
        self.solution.set_data(w[:, None])
        # The loss in the slice through the solution is a quadratic about `centre`.
        curvature = self.gram[np.ix_(self.pair, self.pair)]
        step = np.linalg.solve(curvature, (self.moments - self.gram @ self.weights)[self.pair])
        self.update_contours(w + step, curvature, LEVELS * np.sqrt(step @ curvature @ step))
        for trace, row in zip(self.traces, self.path, strict=True):
            trace.set_data(np.log10(self.lambdas), row)

    def update_fit(self):
        on_grid = (self.powers(self.grid) - self.means) / self.scales
        self.curve.set_data(self.grid, self.y.mean() + on_grid @ self.weights)
        self.points.set_data(self.x, self.y)
        if len(self.x) <= MOST_STICKS:
            fitted = self.y.mean() + self.design @ self.weights
            ends = np.column_stack([self.y, fitted, np.full(len(fitted), np.nan)])
            self.sticks.set_data(np.repeat(self.x, 3), ends.ravel())

    def update_projection(self):
        columns, y = np.column_stack([np.ones(3), self.design[self.trio, 0]]), self.y[self.trio]
        fitted, origin = columns @ np.linalg.lstsq(columns, y)[0], np.zeros(3)
        plane = np.array([[1, 1], [1, -1], [-1, -1], [-1, 1], [1, 1]]) @ np.linalg.qr(columns)[0].T
        from_origin = [(origin, tip) for tip in (*columns.T, y, fitted)]
        for line, corners in zip(self.vectors, [plane, *from_origin, (fitted, y)], strict=True):
            line.set_data_3d(np.transpose(corners))


class UsualScript(Script):
    """`lasso_path` with its defaults, `contour` on a grid, and a redraw of the figure."""

    contours = None

    def find_path(self, centred, depth):
        return lasso_path(self.design, centred, eps=depth)[:2]

    def update_contours(self, centre, curvature, radii):
        if self.contours is not None:
            self.contours.remove()
        axis = np.linspace(-self.reach, self.reach, 100)
        offsets = np.stack(np.meshgrid(axis, axis), axis=-1) - centre
        loss = ((offsets @ curvature) * offsets).sum(axis=-1)
        self.contours = self.contour_axes.contour(axis, axis, loss, levels=radii**2)

    def paint(self):
        self.canvas.draw()


class TunedScript(Script):
    """`lars_path`, ellipses from their formula, and blitting over a cached background."""

    def find_path(self, centred, depth):
        least = depth * np.abs(self.moments).max() / len(centred)
        alphas, _, path = lars_path(
            self.design, centred, self.moments, Gram=self.gram, alpha_min=least, method="lasso"
        )
        return alphas, path

    def build(self):
        super().build()
        self.ellipses = [self.contour_axes.plot([], [], color="C0")[0] for _ in LEVELS]
        self.moving = [self.sticks, self.points, self.curve, *self.vectors]
        self.moving += [*self.ellipses, self.diamond, self.solution, *self.traces]
        for artist in self.moving:
            artist.set_animated(True)
        self.canvas.mpl_connect("draw_event", self.keep_background)

    def keep_background(self, event):
        self.background = self.canvas.copy_from_bbox(self.figure.bbox)

    def update_contours(self, centre, curvature, radii):
        angles = np.linspace(0, 2 * np.pi, 100)
        ring = np.linalg.solve(np.linalg.cholesky(curvature).T, [np.cos(angles), np.sin(angles)])
        for ellipse, radius in zip(self.ellipses, radii, strict=True):
            ellipse.set_data(centre[:, None] + radius * ring)

    def paint(self):
        self.canvas.restore_region(self.background)
        for artist in self.moving:
            artist.axes.draw_artist(artist)
        self.canvas.blit(self.figure.bbox)


class PixelScript(TunedScript):
    """The tuned script with each point of a crowd as one pixel, which is far quicker to draw."""

    crowd_marker = ","


if __name__ == "__main__":
    x = np.linspace(-1, 1, 30)
    UsualScript(x, np.sin(np.pi * x) + np.random.default_rng(0).normal(0, 0.2, 30), 9, 0.5)

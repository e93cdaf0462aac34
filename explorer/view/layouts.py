"""Named sets of panels."""

from dataclasses import dataclass

from explorer.language import phrase
from explorer.model.display import Display
from explorer.view.panels import PANELS


@dataclass(frozen=True)
class Layout:
    title: str
    panels: tuple[str, ...]


LAYOUTS: dict[str, Layout] = {
    "overview": Layout(phrase("Overview"), Display().panels),
    "geometry": Layout(phrase("Geometry"), ("fit", "projection", "weights", "contour")),
    "descent": Layout(phrase("Descent"), ("fit", "projection", "descent", "contour")),
    "bases": Layout(phrase("Bases"), ("fit", "basis", "numbers", "spectrum")),
    "regularisation": Layout(phrase("Regularisation"), ("fit", "spectrum", "contour", "path")),
    "dependence": Layout(phrase("Dependent columns"), ("fit", "contour", "valley", "spectrum")),
    "likelihood": Layout(phrase("Likelihood"), ("fit", "likelihood", "weights")),
    "probability": Layout(phrase("Probability"), ("fit", "prior", "posterior")),
    "diagnostics": Layout(phrase("Diagnostics"), ("fit", "residuals", "influence")),
    "validation": Layout(phrase("Validation"), ("fit", "errors", "path")),
    "folds": Layout(phrase("Cross-validation"), ("fit", "folds", "error_map", "path")),
    "bias_variance": Layout(phrase("Bias and variance"), ("fit", "bias_variance")),
    "double_descent": Layout(phrase("Double descent"), ("fit", "double_descent")),
    "confounding": Layout(phrase("Confounding"), ("fit", "cause")),
    "association": Layout(
        phrase("Association study"), ("relatedness", "ancestry", "qq", "manhattan")
    ),
}
MOST_PANELS = 6


def cells(names: tuple[str, ...], wide: bool) -> list[tuple[float, float, float, float]]:
    """Left, top, right and bottom of each panel, as fractions. An odd first panel gets more."""
    count = len(names)
    last_is_wide = count > 1 and PANELS[names[-1]].wide
    if count <= 2 and not last_is_wide:
        shares = [(k / count, (k + 1) / count) for k in range(count)]
        return [(a, 0, b, 1) if wide else (0, a, 1, b) for a, b in shares]
    if count == 3 and not last_is_wide:
        return [(0, 0, 0.5, 1), (0.5, 0, 1, 0.5), (0.5, 0.5, 1, 1)]
    above = count - 1 if last_is_wide and count <= 4 else count // 2
    rows = ((above, 0.0), (count - above, 0.5))
    return [(k / n, top, (k + 1) / n, top + 0.5) for n, top in rows for k in range(n)]

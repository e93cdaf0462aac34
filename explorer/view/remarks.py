"""Why a fit is not the ordinary kind, in words that any panel can use as its caption."""

from explorer.language import tr
from explorer.model.analysis import Analysis


def degenerate_remark(analysis: Analysis) -> str | None:
    problem, scene, fit = analysis.problem, analysis.scene, analysis.fit
    unknowns = scene.weight_count + problem.free_intercept
    if not problem.n:
        if len(scene.data):
            return tr("Every point is held out, so there is nothing to fit.")
        return tr("No points yet, so there is nothing to fit.")
    if not unknowns:
        return tr("With degree 0 and no intercept there is nothing to choose: ŷ = 0.")
    if not fit.unique:
        return _why_not_unique(analysis, unknowns)
    if not problem.total_squares:
        return tr("y is constant: there is nothing to explain, and R² is undefined.")
    return None


def _why_not_unique(analysis: Analysis, unknowns: int) -> str:
    problem, scene = analysis.problem, analysis.scene
    if scene.penalty.alpha == 1:
        return tr(
            "Rank {rank} for {unknowns} unknowns: several lasso solutions tie. This is one."
        ).format(rank=problem.rank, unknowns=unknowns)
    if problem.n == 1:
        return tr("One point cannot fix a slope. Of the many exact fits, this has the least norm.")
    if problem.numerically_dependent and scene.basis.kind == "polynomial":
        return tr("The columns are numerically dependent. The Legendre basis avoids that.")
    if problem.numerically_dependent:
        return tr("The columns are numerically dependent. This is the fit of least norm.")
    if problem.rank <= 1 and scene.data.predictors == 1:
        return tr("Every point has the same x, so any slope fits. This one has the least norm.")
    if unknowns > problem.n:
        message = tr(
            "{unknowns} unknowns but {n} points: many fits tie. This one has the least norm."
        )
        return message.format(unknowns=unknowns, n=problem.n)
    return tr("The columns are dependent, so many weights tie. These have the least norm.")

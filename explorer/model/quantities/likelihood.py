"""The level of Gaussian noise, and the likelihood of the fit on screen."""

from explorer.language import phrase
from explorer.model.analysis import Analysis
from explorer.model.diagnostics import noise_level
from explorer.model.display import Display
from explorer.model.probability.likelihood import log_likelihood, noise_sigma, sigma_mle
from explorer.model.quantities import Quantity
from explorer.model.trial import shown_fit


def _shown(analysis: Analysis, _: Display) -> float:
    return float(log_likelihood(shown_fit(analysis).rss, analysis.problem.n, noise_sigma(analysis)))


def _best(analysis: Analysis, _: Display) -> float | None:
    if (sigma := sigma_mle(analysis)) is None:
        return None
    return float(log_likelihood(analysis.least_squares.rss, analysis.problem.n, sigma))


QUANTITIES = {
    "sigma": Quantity(phrase("The noise level σ in force"), lambda a, _: noise_sigma(a)),
    "sigma_mle": Quantity(phrase("The likeliest σ, √(RSS/N)"), lambda a, _: sigma_mle(a)),
    "sigma_unbiased": Quantity(
        phrase("The root of the unbiased estimate of σ², RSS/(N − rank)"),
        lambda a, _: noise_level(a.least_squares),
    ),
    "log_likelihood": Quantity(phrase("The log-likelihood at the σ in force"), _shown),
    "best_log_likelihood": Quantity(phrase("The greatest log-likelihood of any fit and σ"), _best),
}

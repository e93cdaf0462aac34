"""The prior for which the penalised fit is the most probable."""

from explorer.language import phrase
from explorer.model.probability.prior import prior_of
from explorer.model.quantities import Quantity

QUANTITIES = {
    "prior_width": Quantity(
        phrase("The prior's width: τ of the Gaussian, or s of the Laplace"),
        lambda a, _: prior_of(a).width,
    ),
}

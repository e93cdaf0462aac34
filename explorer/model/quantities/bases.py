"""How well the curve on screen follows the one that generated the data."""

import numpy as np

from explorer.language import phrase
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.generators import truth
from explorer.model.quantities import Quantity
from explorer.model.trial import shown_fit
from explorer.model.valley import typical_size

_PLACES = 400


def _gap_to_truth(analysis: Analysis, _: Display) -> float | None:
    data = analysis.scene.data
    if (true_mean := truth(data)) is None or data.predictors > 1:
        return None
    x = np.linspace(*data.domain, _PLACES)[:, None]
    return typical_size(shown_fit(analysis).predict(x) - true_mean(x))


QUANTITIES = {
    "gap_to_truth": Quantity(
        phrase("The root mean square gap between the curve and the true one"), _gap_to_truth
    ),
}

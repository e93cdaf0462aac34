"""The penalties on the weights. A new penalty is one file and one line here."""

from explorer.model.penalties import elastic_net, lasso, ridge
from explorer.model.penalties.kind import PenaltyKind

__all__ = ["PENALTIES", "PenaltyKind"]

PENALTIES: dict[str, PenaltyKind] = {
    "none": ridge.NONE,
    "ridge": ridge.RIDGE,
    "lasso": lasso.LASSO,
    "elastic-net": elastic_net.ELASTIC_NET,
}

"""Display options that more than one layer reads. A layer's own are declared beside it."""

from explorer.model.display import Option

ALL_POINTS = Option("projection.all_points", False)
PICKING = Option("projection.picking", 0, bounds=(0, 3))
"""Which of A, B and C the next click on a point sets, from 1; or 0."""
HINTS = Option("hints", True)
FIT_HIDDEN = Option("fit.hidden", False)
"""The answer is kept from the class until they have guessed."""
PATH_AXIS = Option("path.axis", "lambda", choices=("lambda", "norm", "df"))

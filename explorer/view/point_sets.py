"""Dealing the points into training, validation and test sets, and moving one between them."""

from explorer.controller import validation_edits
from explorer.controller.controller import Controller
from explorer.language import phrase, tr
from explorer.model.scene import Role
from explorer.view.held_out_errors import TEST_REVEALED

SET_TITLES: dict[Role, str] = {
    "train": phrase("● Training"),
    "validation": phrase("▲ Validation"),
    "test": phrase("■ Test"),
}


def hold_out(controller: Controller) -> None:
    """A new test set starts unseen."""
    controller.set_option(TEST_REVEALED, False)
    controller.apply(validation_edits.hold_out())


def set_of(controller: Controller, point: int | None) -> Role | None:
    return None if point is None else controller.newest.role_of(point)


def move_to_set(controller: Controller, point: int | None, role: Role) -> None:
    if point is None:
        controller.noticed.emit(tr("Choose a point first: click it, or press Space in the plot."))
        controller.redraw()
    else:
        controller.apply(validation_edits.assign_point(point, role))

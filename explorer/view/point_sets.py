"""Moving one point between the training, validation and test sets."""

from explorer.controller import validation_edits
from explorer.controller.controller import Controller
from explorer.language import phrase, tr
from explorer.model.scene import Role

SET_TITLES: dict[Role, str] = {
    "train": phrase("● Training"),
    "validation": phrase("▲ Validation"),
    "test": phrase("■ Test"),
}


def set_of(controller: Controller, point: int | None) -> Role | None:
    return None if point is None else controller.newest.role_of(point)


def move_to_set(controller: Controller, point: int | None, role: Role) -> None:
    if point is None:
        controller.noticed.emit(tr("Choose a point first: click it, or press Space in the plot."))
        controller.redraw()
    else:
        controller.apply(validation_edits.assign_point(point, role))

"""The Edit menu's entries for the training, validation and test sets."""

from functools import partial

from explorer.controller import validation_edits
from explorer.language import phrase
from explorer.model.scene import Role
from explorer.view.feature import Feature
from explorer.view.point_sets import SET_TITLES, hold_out, move_to_set, set_of


class Splitting(Feature):
    order = 25

    def install(self) -> None:
        controller, menus = self.controller, self.menus
        menus["edit"].addSeparator()
        menus.submenu("edit", "point_set", phrase("Move the point to"))
        for number, (role, title) in enumerate(SET_TITLES.items(), 1):
            move, holds = partial(self._move, role), partial(self._holds, role)
            menus.add("point_set", f"{role}_set", title, move, [f"Alt+{number}"], checked=holds)
        menus.add("edit", "hold_out", phrase("Hold out points"), partial(hold_out, controller))
        train_on_all = partial(controller.apply, validation_edits.train_on_all())
        menus.add("edit", "train_on_all", phrase("Train on every point"), train_on_all)

    def _target(self) -> int | None:
        selected = self.controller.selected
        return self.controller.hover.point if selected is None else selected

    def _holds(self, role: Role) -> bool:
        return set_of(self.controller, self._target()) == role

    def _move(self, role: Role) -> None:
        move_to_set(self.controller, self._target(), role)

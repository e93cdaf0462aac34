"""Guessing, solving and descending from the menu, in any layout."""

from explorer.controller import trial_edits
from explorer.controller.player import Player
from explorer.language import phrase
from explorer.view.feature import Feature
from explorer.view.hand import can_solve, first_guess
from explorer.view.options import FIT_HIDDEN


class FittingByHand(Feature):
    order = 25

    def install(self) -> None:
        controller, add = self.controller, self.menus.add
        self.player = player = Player(controller, lambda: self.window.theme.motion)

        def may_descend() -> bool:
            return not controller.display[FIT_HIDDEN]

        self.menus["edit"].addSeparator()
        add("edit", "guess", phrase("Guess by hand"), self._guess, ["Ctrl+G"])
        add(
            "edit",
            "solve",
            phrase("Solve"),
            player.solve,
            ["Ctrl+Return"],
            enabled=lambda: can_solve(controller),
        )
        step = phrase("Take a step of descent")
        add("edit", "descent_step", step, player.step, ["Ctrl+."], enabled=may_descend)
        add(
            "edit",
            "descent_play",
            phrase("Play the descent"),
            lambda: player.descend(not player.descending),
            ["Ctrl+D"],
            checked=lambda: player.descending,
            enabled=may_descend,
        )

    def close(self) -> None:
        self.player.stop()

    def _guess(self) -> None:
        if not self.controller.outdated:
            self.controller.apply(trial_edits.set_guess(first_guess(self.controller.newest)))

"""Plays the glide to the optimum and the steps of descent, each as one gesture."""

from collections.abc import Callable

from explorer.controller import trial_edits
from explorer.controller.animation import Animation
from explorer.controller.controller import Controller
from explorer.model.by_hand import guess_at, parameters
from explorer.model.descent import MOST_STEPS, journey_of
from explorer.model.trial import trial_fit

GLIDE_SECONDS = 0.8
_STEPS_A_SECOND = 4.0
_QUICKENING = 0.6
"""Later steps gain little each, so the pace grows with the count, by this share a second."""


class Player(Animation):
    """`moves` says whether the user wants things animated."""

    def __init__(self, controller: Controller, moves: Callable[[], bool]) -> None:
        super().__init__(controller)
        self._moves = moves

    @property
    def descending(self) -> bool:
        return self.playing and self._controller.scene.descent is not None

    def solve(self) -> None:
        controller = self._controller
        trial = None if controller.outdated else trial_fit(controller.newest)
        if trial is None or not self._moves():
            self.stop()
            controller.apply(trial_edits.solve())
            return
        start, end, done = parameters(trial), parameters(controller.newest.fit), 0.0

        def frame(seconds: float) -> bool:
            nonlocal done
            done += seconds / GLIDE_SECONDS
            eased = done * done * (3 - 2 * done)
            on_the_way = guess_at(start + eased * (end - start)) if done < 1 else None
            return controller.apply(trial_edits.solve(on_the_way)) and done < 1

        self._play(frame, holds_axes=True)

    def step(self) -> None:
        self.stop()
        if not self._controller.outdated:
            descent = trial_edits.pending_descent(self._controller.newest)
            self._controller.apply(trial_edits.set_steps(descent, descent.steps + 1))

    def descend(self, on: bool) -> None:
        """A descent that is over plays again from its start."""
        controller = self._controller
        if not on or controller.outdated:
            self.stop()
            return
        descent = trial_edits.pending_descent(controller.newest)
        steps = 0.0 if self._over() else descent.steps + 1.0

        def frame(seconds: float) -> bool:
            nonlocal steps
            steps += seconds * max(_STEPS_A_SECOND, _QUICKENING * steps)
            now = controller.scene.descent
            if now is None or now.steps != int(steps):
                controller.apply(trial_edits.set_steps(descent, int(steps)))
            return not self._over()

        self._play(frame, holds_axes=False)

    def _over(self) -> bool:
        journey = journey_of(self._controller.newest)
        return bool(
            journey and (journey.arrived or journey.halted or journey.counts[-1] == MOST_STEPS)
        )


def player_of(controller: Controller) -> Player:
    """The one that the window made."""
    (player,) = controller.findChildren(Player)
    return player

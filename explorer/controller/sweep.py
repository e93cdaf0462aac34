"""Plays λ from one end of its range to the other."""

from explorer.controller import edits
from explorer.controller.animation import Animation

_SECONDS = 9.0


class Sweep(Animation):
    """From the largest λ down, so that weights are seen to enter."""

    def play(self, on: bool) -> None:
        controller = self._controller
        if not on or controller.outdated:
            self.stop()
            return
        (low, high), done = controller.newest.path.lambda_range(), 0.0

        def frame(seconds: float) -> bool:
            nonlocal done
            done = min(done + seconds / _SECONDS, 1.0)
            controller.apply(edits.set_lambda(float(f"{high ** (1 - done) * low**done:.3g}")))
            return done < 1

        self._play(frame, holds_axes=False)

"""What a panel shows in place of a picture that needs one more step."""

from collections.abc import Callable, Iterator

from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Area, Backdrop, Caption, Grip, Label, Mark
from explorer.view.drawing.theme import Ink


def invitation(view: View, why: str, offer: str, accept: Callable[[], object]) -> Iterator[Mark]:
    """A large button in the middle of axes whose units are pixels."""
    x, y = view.at(0.5, 0.55)
    across, up = min(12 * view.em, view.width / 2), 1.7 * view.em
    sides, ends = [x - across, x + across, x + across, x - across], [y - up, y - up, y + up, y + up]

    def click(at: tuple[float, float]) -> None:
        if abs(at[0] - x) <= across and abs(at[1] - y) <= up:
            accept()

    yield Area("invitation", sides, ends, Ink.FIT, opacity=0.1)
    yield Label(
        "invitation", offer, (x, y), Ink.FIT, side="centre", size=1.1, bold=True, fixed=True
    )
    yield Grip("invitation", x, y, click=lambda _: accept())
    yield Backdrop("invitation", click=click)
    yield Caption(why)

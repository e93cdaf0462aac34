import pytest

from explorer.view.drawing.axes import View
from explorer.view.drawing.lettering import place_labels
from explorer.view.drawing.marks import Label
from explorer.view.drawing.theme import Theme


@pytest.mark.parametrize("stacked", [False, True])
def test_a_long_label_stays_inside_a_narrow_plot(qapp, stacked):
    view = View((0, 1, 0, 1), left=40, top=20, width=100, height=200, em=13)
    label = Label("long", "w₁ (flipper length in millimetres)", (0.5, 0.5), stacked=stacked)
    ((_, _, (left, _, width, _)),) = place_labels(view, Theme(), [label], [])
    assert 40 <= left < left + width <= 140.5

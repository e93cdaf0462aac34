from dataclasses import replace

import pytest

from explorer.controller import edits
from explorer.controller.controller import Controller
from explorer.controller.glide import Glide, between, can_glide
from explorer.files.catalogue import scene_for
from explorer.model.display import Display
from explorer.model.scene import Basis, Penalty

PLAIN = scene_for("textbook")
WEAK, STRONG = (replace(PLAIN, penalty=Penalty("ridge", lam)) for lam in (0.01, 100.0))


@pytest.fixture
def controller(qapp):
    made = Controller(WEAK, Display())
    yield made
    made.close()


def test_lambda_moves_on_a_log_scale_and_points_in_straight_lines():
    halfway = between(WEAK, replace(STRONG, data=PLAIN.data.with_moved({1: (0.5, 7.0)})), 0.5)
    assert halfway.penalty.lam == pytest.approx(1)
    assert halfway.data.points().y.tolist() == [1, 5, 2]
    assert halfway.data.point(1) == (0.25, 5)


def test_a_penalty_fades_in_and_out():
    rising = [between(PLAIN, STRONG, share).penalty.strength for share in (0.1, 0.5, 0.9)]
    falling = [between(STRONG, PLAIN, share).penalty.strength for share in (0.9, 0.5, 0.1)]
    assert 0 < rising[0] < rising[1] < rising[2] < 100
    assert falling == pytest.approx(rising)


@pytest.mark.parametrize(
    "end",
    [
        replace(WEAK, basis=Basis(degree=2)),
        replace(WEAK, penalty=Penalty("lasso", 1.0)),
        replace(WEAK, data=PLAIN.data.without(0)),
        scene_for("sine"),
    ],
)
def test_where_something_must_jump_there_is_no_glide(controller, end):
    assert not can_glide(WEAK, end)
    Glide(controller).go(end, Display(), gently=True)
    assert controller.scene is end


def test_a_glide_ends_exactly_on_its_scene_with_nothing_to_undo(controller, qtbot):
    glide = Glide(controller)
    glide.go(STRONG, Display(panels=("fit",)), gently=True)
    assert controller.scene.penalty.lam == pytest.approx(0.01)
    assert controller.display.panels == ("fit",)
    qtbot.waitUntil(lambda: not glide.running)
    assert controller.scene is STRONG
    assert not controller.history.past


def test_a_glide_gives_way_to_an_edit(controller, qtbot):
    glide = Glide(controller)
    glide.go(STRONG, Display(), gently=True)
    controller.apply(edits.set_lambda(7))
    qtbot.waitUntil(lambda: not glide.running)
    assert controller.scene.penalty.lam == 7
    assert len(controller.history.past) == 1

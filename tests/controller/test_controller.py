from dataclasses import replace

import pytest

from explorer.controller import edits
from explorer.controller.controller import Controller, Hover
from explorer.files.catalogue import opening_scene, scene_for
from explorer.model.display import Display


@pytest.fixture
def controller(qapp):
    made = Controller(opening_scene(), Display())
    made.draw_now()
    yield made
    made.close()


def test_many_edits_in_one_turn_are_drawn_once(controller, qapp):
    drawn = []
    controller.changed.connect(lambda: drawn.append(controller.analysis.scene.penalty.lam))
    for lam in (1, 2, 3):
        controller.apply(edits.set_lambda(lam))
    qapp.processEvents()
    assert drawn == [3]


def test_moving_lambda_never_refactorises(controller):
    problem, path = controller.newest.problem, controller.newest.path
    controller.apply(edits.set_lambda(3))
    assert controller.newest.problem is problem
    assert controller.newest.path is path


def test_another_edit_ends_a_gesture_and_undoes_on_its_own(controller):
    controller.begin_gesture()
    for edit in (edits.set_lambda(1), edits.set_lambda(2), edits.delete_point(0)):
        controller.apply(edit)
    assert controller.gesture is None
    assert [name for name, _ in controller.history.past] == ["Change λ", "Delete a point"]


def test_a_gesture_pins_the_automatic_pair(qapp):
    controller = Controller(replace(opening_scene(), pair=None), Display())
    controller.draw_now()
    controller.begin_gesture()
    controller.apply(edits.move_points({3: (0.0, 50.0)}))
    controller.close()
    assert controller.scene.pair == (0, 8)


def test_a_refused_edit_changes_nothing_and_says_why(controller, qtbot):
    before = controller.scene
    with qtbot.waitSignal(controller.noticed) as notice:
        assert not controller.apply(edits.adjust("Degree", "basis", degree=31))
    assert "30" in notice.args[0]
    assert controller.scene is before
    assert not controller.history.past


def test_hover_and_selection_let_go_of_what_is_gone(controller):
    controller.select(20)
    controller.set_hover(Hover(weight=8))
    controller.apply(edits.open_scene("Open", scene_for("textbook")))
    assert (controller.selected, controller.hover) == (None, Hover())


def test_parked_work_comes_back_with_its_history(controller):
    start = controller.scene
    controller.apply(edits.set_lambda(7))
    controller.park()
    controller.apply(edits.clear_points())
    controller.unpark()
    assert (len(controller.scene.data), controller.scene.penalty.lam) == (30, 7)
    controller.undo()
    assert controller.scene is start

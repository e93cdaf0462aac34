from pathlib import Path

import pytest

from explorer.controller.controller import Controller
from explorer.controller.playthrough import REVEALED, Playthrough
from explorer.files.catalogue import opening_scene
from explorer.files.lessons import read_lesson
from explorer.model.display import Display

LESSON = read_lesson(Path(__file__).parents[1] / "files" / "lessons" / "version-1.lesson")
FALLING, RISING = {"coefficient[1]": -1.0}, {"coefficient[1]": 1.0}


@pytest.fixture
def controller(qapp):
    made = Controller(opening_scene(), Display())
    yield made
    made.close()


@pytest.fixture
def shown():
    return []


@pytest.fixture
def playing(controller, shown):
    return Playthrough(LESSON, controller, shown.append)


def test_going_forward_stops_to_reveal_an_answer(playing, shown):
    for _ in range(3):
        playing.forward()
    stages = LESSON.stages
    assert shown == [stages[1].asking, stages[1].revealed, stages[2].opening]
    playing.go(1)
    assert (playing.answer, shown[-1]) == (REVEALED, stages[1].revealed)


def test_an_answer_stands_until_the_step_is_reset(playing, shown):
    playing.go(1)
    playing.choose(1)
    playing.choose(2)
    assert playing.answer == 1
    playing.reset()
    assert playing.asking
    assert shown[-1] == LESSON.stages[1].asking


def test_there_is_no_step_before_the_first_or_after_the_last(playing, shown):
    playing.go(-1)
    playing.go(len(LESSON.stages))
    assert (playing.index, shown) == (0, [])


def test_a_task_is_done_by_stopping_at_the_goal_and_not_by_passing_it(playing, controller):
    states = []
    controller.begin_gesture()
    for values in (FALLING, RISING, None, FALLING, RISING, {}):
        if values is None:
            controller.end_gesture()
        else:
            playing.judge(values)
            states.append(playing.task)
    assert states == ["met", "open", "met", "done", "done"]
    playing.reset()
    assert playing.task == "open"

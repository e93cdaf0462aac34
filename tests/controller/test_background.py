import threading
import time

import pytest
from PySide6.QtCore import QObject

from explorer.controller.background import Background, Latest
from explorer.errors import InputError
from explorer.model.progress import report


@pytest.fixture
def background(qapp):
    parent = QObject()
    made = Background(parent)
    yield made
    made.close()


def endless():
    while True:
        report(0.5)
        time.sleep(0.001)


def test_the_newest_request_wins_and_the_old_answer_is_marked_meanwhile(background, qtbot):
    qtbot.waitUntil(lambda: background.request("Job", 1, lambda: "first").fresh)
    assert background.request("Job", 2, endless) == Latest("first", fresh=False)
    qtbot.waitUntil(lambda: background.request("Job", 3, lambda: "third") == Latest("third", True))


def test_a_cancelled_request_is_not_started_again_until_resumed(background, qtbot):
    background.request("Job", 1, endless)
    qtbot.waitUntil(lambda: background.slow_runs() == [("Job", 0.5)])
    background.cancel()
    qtbot.waitUntil(lambda: not background.busy)
    assert background.request("Job", 1, lambda: "done") == Latest(None, False)
    background.resume()
    qtbot.waitUntil(lambda: background.request("Job", 1, lambda: "done").fresh)


def test_work_that_no_panel_asks_for_is_stopped(background, qtbot):
    background.request("Job", 1, endless)
    assert background.busy
    with background.frame():
        pass
    qtbot.waitUntil(lambda: not background.busy)


def test_an_error_in_the_work_reaches_whoever_asked(background):
    def refuse():
        raise InputError("Too few points.")

    with background.blocking(), pytest.raises(InputError, match="Too few"):
        background.request("Job", 1, refuse)


def test_a_result_that_arrives_between_two_askers_is_announced_to_the_first(background, qtbot):
    allowed, announced = threading.Event(), []
    background.changed.connect(lambda: announced.append(True))
    with background.frame():
        assert not background.request("Job", 1, allowed.wait).fresh
        allowed.set()
        while not background.request("Job", 1, allowed.wait).fresh:
            time.sleep(0.001)
    qtbot.waitUntil(lambda: bool(announced))


def test_slow_work_is_not_started_while_its_request_keeps_changing(background, qtbot, monkeypatch):
    started = []
    monkeypatch.setattr("explorer.controller.background.PATIENCE", 0.0)
    qtbot.waitUntil(lambda: background.request("Job", 0, lambda: None).fresh)
    for key in range(1, 20):
        assert not background.request("Job", key, lambda key=key: started.append(key)).fresh
    assert background.busy
    assert background.slow_runs() == [("Job", 0.0)]
    with qtbot.waitSignal(background.changed):
        pass
    qtbot.waitUntil(lambda: background.request("Job", 19, lambda: started.append(19)).fresh)
    assert started == [19]

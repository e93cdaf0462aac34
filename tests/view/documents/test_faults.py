import sys

from explorer.view.documents import faults
from tests.view.documents.desk import python


def test_faults_in_slots_painting_and_threads_are_each_told_and_logged_once(private_home):
    ended = python("""
        import sys, threading
        from PySide6.QtCore import QTimer
        from PySide6.QtWidgets import QWidget
        import explorer
        from explorer.controller import edits

        class Broken(QWidget):
            painted = 0

            def paintEvent(self, _):
                Broken.painted += 1
                raise KeyError(Broken.painted)

        def frame():
            broken.update()
            window.controller.apply(edits.add_point((1.0, 2.0)))
            if Broken.painted > 20 and len(told) >= 4:
                timer.stop()
                print(window.isWindowModified(), len(window.result.y) > 20, *told, sep="\\n")
                window.close()

        window, told = explorer.show([1, 2, 3], [2, 4, 7]), []
        assert sys.excepthook is sys.__excepthook__
        window.controller.noticed.connect(told.append)
        window.summary.refresh = lambda: [][0]
        (broken := Broken(window)).show()
        QTimer.singleShot(0, lambda: 1 / 0)
        QTimer.singleShot(0, threading.Thread(target=lambda: int("x")).start)
        (timer := QTimer(interval=1, timeout=frame)).start()
        explorer.run()
        assert sys.excepthook is sys.__excepthook__
    """)
    assert ended.returncode == 0, ended.stderr
    modified, kept, *told = ended.stdout.splitlines()
    (log,) = private_home.rglob("faults.log")
    assert (modified, kept, len(told)) == ("True", "True", 4)
    for kind in ("KeyError", "IndexError", "ZeroDivisionError", "ValueError"):
        assert log.read_text().count(f"\n{kind}") == 1
        assert sum(kind in text and str(log) in text for text in told) == 1


def test_the_log_is_bounded(qtbot, monkeypatch):
    monkeypatch.setattr(faults, "_QUIET_SECONDS", 0)
    with faults.reporting_faults(lambda _: None):
        for _ in range(120):
            sys.excepthook(ValueError, ValueError("%s" * 50_000), None)
    sizes = [file.stat().st_size for file in faults.log_path().parent.iterdir()]
    assert len(sizes) == 2 and max(sizes) <= faults.LOG_BYTES


def test_a_log_that_cannot_be_written_still_tells_the_user(qtbot):
    faults.log_path().mkdir(parents=True)
    told = []
    with faults.reporting_faults(told.append):
        sys.excepthook(ValueError, ValueError(), None)
        qtbot.waitUntil(lambda: bool(told))
    assert told == ["Something went wrong (ValueError), but your work is still here."]

"""A drag frame and the launch, beside the peers. Run on a screen: `python -m benchmarks.drag`."""

import compileall
import statistics
import subprocess
import sys

from benchmarks.gestures import Bench, circle, milliseconds, sine_scene
from benchmarks.peers import PixelScript, TunedScript, UsualScript

PEERS = {"usual": UsualScript, "tuned": TunedScript, "tuned, pixel markers": PixelScript}
ROUNDS = 5
FIRST_PICTURE = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
from explorer.cli import main
from explorer.view.application import application

class FirstPaint(QObject):
    def eventFilter(self, widget, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False

watcher = FirstPaint()
application().installEventFilter(watcher)
main([])
"""


def peer_frame(kind, scene, frames):
    points = scene.data.points()
    x, y, index = points.x[:, 0], points.y, len(points) // 3
    peer = kind(x, y, scene.basis.degree, scene.penalty.lam)
    places = [
        (x[index] + at.x() / 300, y[index] - at.y() / 100) for at in map(circle, range(frames))
    ]
    times = [milliseconds(lambda to=to: peer.frame(index, *to)) for to in places]
    peer.close()
    return statistics.median(times)


def explorer_frame(scene):
    with Bench(scene) as bench:
        return bench.drag_point()


def launch(*arguments):
    return milliseconds(lambda: subprocess.run([sys.executable, *arguments], check=True))


def report(work, rounds):
    """Each round times everyone in turn, so that a busy moment costs all alike."""
    ours = statistics.median(times["explorer"] for times in rounds)
    print(f"{work}: explorer {ours:.1f} ms")
    for name in list(rounds[0])[1:]:
        theirs = statistics.median(times[name] for times in rounds)
        ratios = sorted(times[name] / times["explorer"] for times in rounds)
        spread = f"{ratios[0]:.2f} to {ratios[-1]:.2f}"
        print(f"  {name}: {theirs:.1f} ms, {statistics.median(ratios):.2f}× ({spread})", flush=True)


def drag_round(scene):
    times = {"explorer": explorer_frame(scene)}
    for name, kind in PEERS.items():
        quick = kind is not UsualScript and len(scene.data) < 1000
        times[name] = peer_frame(kind, scene, 120 if quick else 20)
    return times


def launch_round():
    return {"explorer": launch("-c", FIRST_PICTURE), "usual": launch("-m", "benchmarks.peers")}


if __name__ == "__main__":
    for count in map(int, sys.argv[1:] or (30, 100_000)):
        report(f"drag, {count:,} points", [drag_round(sine_scene(count)) for _ in range(ROUNDS)])
    if not sys.argv[1:]:
        # As an install does, and has done for the peer's libraries.
        compileall.compile_dir("explorer", quiet=1)
        report("launch", [launch_round() for _ in range(ROUNDS)])

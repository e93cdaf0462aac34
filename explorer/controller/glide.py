"""Carries the window from one scene to another through true fits in between."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from explorer.controller.controller import Controller, Work
from explorer.controller.history import History
from explorer.errors import InputError
from explorer.model.dataset import Dataset
from explorer.model.display import Display
from explorer.model.revision import same_columns, same_source
from explorer.model.scene import Guess, Scene

MILLISECONDS = 500
_MOST_POINTS = 500
_MOST_WEIGHTS = 40


def can_glide(start: Scene, end: Scene) -> bool:
    """Whether there is a way between them on which nothing jumps."""
    kinds = {start.penalty.kind, end.penalty.kind} - {"none"}
    return (
        same_columns(start, end)
        and len(kinds) <= 1
        and end.weight_count <= _MOST_WEIGHTS
        and start.data.next_id == end.data.next_id <= _MOST_POINTS
        and start.data.removed == end.data.removed
        and same_source(start.data, end.data)
    )


def between(start: Scene, end: Scene, share: float) -> Scene:
    """The scene `share` of the way along. λ moves on a log scale, as its slider does."""

    def mixed(one: float, other: float) -> float:
        return one + share * (other - one)

    lams = (start.penalty.strength, end.penalty.strength)
    first, last = (lam or max(lams) / 1000 for lam in lams)
    penalty = replace(
        start.penalty if end.penalty.kind == "none" and any(lams) else end.penalty,
        lam=first ** (1 - share) * last**share if first != last else last,
        l1_ratio=mixed(start.penalty.l1_ratio, end.penalty.l1_ratio),
    )
    guess = end.guess
    if start.guess and guess:
        weights = tuple(map(mixed, start.guess.weights, guess.weights))
        guess = Guess(mixed(start.guess.offset, guess.offset), weights)
    basis = replace(end.basis, width=mixed(start.basis.width, end.basis.width))
    data = _points_between(start.data, end.data, share)
    return replace(end, data=data, basis=basis, penalty=penalty, guess=guess)


def _points_between(start: Dataset, end: Dataset, share: float) -> Dataset:
    if start is end:
        return end
    one, other = (np.column_stack([p.x, p.y]) for p in (start.points(), end.points()))
    moving = (one != other).any(axis=1)
    rows = (one + share * (other - one))[moving].tolist()
    moved = dict(zip(end.points().ids[moving].tolist(), map(tuple, rows), strict=True))
    return end.with_moved(moved) if moved else end


class Glide(QObject):
    """It leaves nothing to undo. Once the user edits the scene, it gives way."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller = controller
        self._start = self._end = self._shown = controller.scene
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.setDuration(MILLISECONDS)
        self._animation.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._animation.valueChanged.connect(self._advance)

    @property
    def running(self) -> bool:
        return self._animation.state() == QVariantAnimation.State.Running

    def go(self, scene: Scene, display: Display, gently: bool) -> None:
        self.stop()
        self._start, self._end = self._controller.scene, scene
        if gently and scene != self._start and can_glide(self._start, scene):
            self._put(self._at(0.0), display)
            self._animation.start()
        else:
            self._put(scene, display)

    def stop(self) -> None:
        self._animation.stop()

    def _advance(self, share: float) -> None:
        controller = self._controller
        if not self.running:
            return
        if controller.scene is not self._shown or controller.gesture:
            self.stop()
            controller.redraw()
        else:
            self._put(self._at(share), controller.display)

    def _at(self, share: float) -> Scene:
        try:
            return between(self._start, self._end, share) if share < 1 else self._end
        except InputError:  # The old points may lie out of the new basis's reach.
            return self._end

    def _put(self, scene: Scene, display: Display) -> None:
        self._shown = scene
        self._controller.take_up(Work(scene, display, History()))

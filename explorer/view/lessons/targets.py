"""What a step can point at: a control by its object name, or a mark as "panel/name[/number]"."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from explorer.language import tr
from explorer.view.canvas import Canvas
from explorer.view.controls.buttons import Popup
from explorer.view.controls.control import Control
from explorer.view.drawing.axes import View
from explorer.view.drawing.lettering import place_labels
from explorer.view.drawing.marks import Dots, Grip, Label, coordinates
from explorer.view.grips import grips, hit_named
from explorer.view.panels import PANELS

if TYPE_CHECKING:
    from explorer.view.window import MainWindow


@dataclass(frozen=True)
class Target:
    widget: QWidget
    box: QRect
    """In the widget's own coordinates."""
    round: bool = False
    words: tuple[QRect, ...] = ()
    """The labels that a ring there would cross, in the same coordinates."""


def locate(window: "MainWindow", point: str) -> Target | None:
    """Where it is on screen. For something in a closed popup or menu, what opens that."""
    panel, _, mark = point.partition("/")
    if mark:
        shown = next((w for w in window.board.visible if w.panel.name == panel), None)
        return _mark(shown.canvas, mark) if shown else None
    if not point:
        return None
    # Two panels may each have a control of this name, of which one is on screen.
    named = window.findChildren(QWidget, point)
    target = next(filter(None, map(_control, named)), None) or _menu_item(window, point)
    # Presenting puts the menus and most of the toolbar away behind one button.
    more = window.findChild(QWidget, "all_controls_button") if target is None else None
    put_away = more and window.menuBar().isHidden() and (named or window.findChild(QAction, point))
    return _control(more) if more and put_away else target


def on_offer(window: "MainWindow") -> dict[str, str]:
    """Everything that could be pointed at just now, with a name to show for each."""
    offer = {}
    for widget in window.board.visible:
        name, title = widget.panel.name, tr(PANELS[widget.panel.name].title)
        offer[f"{name}_panel"] = title
        for grip, _ in grips(widget.canvas.sheet):
            if grip.drag or grip.click:
                offer[f"{name}/{grip.name}"] = f"{title}: {grip.name}"
    for holder in (window.toolbar, *window.board.visible):
        for control in holder.findChildren(Control):
            field = control.title.buddy()
            if _control(field):
                name = field.accessibleName()
                within = "" if holder is window.toolbar else f"{holder.accessibleName()}: "
                offer[field.objectName()] = within + name
    return offer


def _control(widget: QWidget) -> Target | None:
    parent = widget.parentWidget()
    whole = parent if isinstance(parent, Control) else widget
    if whole.isVisible():
        return Target(whole, whole.rect())
    card = whole.window()
    if isinstance(popup := card.parentWidget(), Popup) and whole.isVisibleTo(card):
        return _control(popup.button)
    return None


def _menu_item(window: "MainWindow", name: str) -> Target | None:
    action, bar = window.findChild(QAction, name), window.menuBar()
    while action is not None:
        holders = action.associatedObjects()
        if bar in holders:
            return Target(bar, bar.actionGeometry(action)) if bar.isVisible() else None
        menu = next((holder for holder in holders if isinstance(holder, QMenu)), None)
        if menu is None:
            break
        if menu.isVisible():
            return Target(menu, menu.actionGeometry(action))
        action = menu.menuAction()
    return None


def _mark(canvas: Canvas, mark: str) -> Target | None:
    name, _, number = mark.partition("/")
    places = []
    if number.isdecimal() and (hit := hit_named(canvas.sheet, (name, int(number[:9])))):
        places = [hit.view.to_pixels(*hit.place)] if hit.view.holds(*hit.place) else []
    elif not number:
        places = _places(canvas, name)
    if not places:
        return None
    radius = round(15 * canvas.sheet.theme.mark_scale)
    centre = QPoint(*(round(float(side)) for side in places[len(places) * 5 // 8]))
    box = QRect(centre - QPoint(radius, radius), centre + QPoint(radius - 1, radius - 1))
    return Target(canvas, box, round=True, words=tuple(filter(box.intersects, _labels(canvas))))


def _labels(canvas: Canvas) -> Iterator[QRect]:
    for plot in canvas.sheet.plots:
        view, labels = plot.frame.view, [m for m in plot.marks if isinstance(m, Label)]
        dots = [p for m in plot.marks if isinstance(m, Dots) for p in _pixels(view, m)]
        for _, _, box in place_labels(view, canvas.sheet.theme, labels, dots):
            yield QRectF(*box).toRect()


def _pixels(view: View, mark: Grip | Dots) -> list[tuple[float, float]]:
    """Of at most about 200 of its places that are in view."""
    x, y = coordinates(mark)
    if isinstance(mark, Grip) and mark.outline and x.shape[-1] == 2:
        x, y = (np.linspace(ends[..., 0], ends[..., 1], 17).T for ends in (x, y))
    some = slice(None, None, x.size // 200 + 1)
    pairs = zip(x.ravel()[some].tolist(), y.ravel()[some].tolist(), strict=True)
    return [view.to_pixels(*place) for place in pairs if view.holds(*place)]


def _places(canvas: Canvas, name: str) -> list[tuple[float, float]]:
    """Pixels in view along the grip of this name, or failing that, the dots."""
    for kind in (Grip, Dots):
        for plot in canvas.sheet.plots:
            for mark in plot.marks:
                if isinstance(mark, Grip | Dots) and type(mark) is kind and mark.name == name:
                    return _pixels(plot.frame.view, mark)
    return []

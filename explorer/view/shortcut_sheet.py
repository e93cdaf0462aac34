"""Every shortcut, read from the menus, so that the sheet cannot fall out of date."""

import re
from collections.abc import Iterator
from html import escape

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from explorer.language import phrase, tr
from explorer.view.keyboard import CANVAS_KEYS

_MOUSE = {
    phrase("Drag"): phrase("Move a point or a handle, or else pan or turn the view"),
    phrase("Click"): phrase("Add a point to the fit panel"),
    phrase("Right-click"): phrase("Delete a point"),
    phrase("Wheel"): phrase("Zoom"),
}
Section = tuple[str, list[tuple[str, str]]]
"""A title, and the keys and the meaning of each row."""


def shortcut_sections(bar: QMenuBar) -> list[Section]:
    sections = [
        (_plain(menu.title()), list(_rows(menu)))
        for action in bar.actions()
        if isinstance(menu := action.menu(), QMenu)
    ]
    # The keys for presenting are the ones that are looked up in a hurry.
    sections.sort(key=lambda section: section[0] != _plain(tr("&View")))
    for title, rows in ((tr("In a plot"), CANVAS_KEYS), (tr("With the mouse"), _MOUSE)):
        sections.append((title, [(tr(keys), tr(meaning)) for keys, meaning in rows.items()]))
    return [section for section in sections if section[1]]


def shortcut_sheet(bar: QMenuBar) -> str:
    """As rich text, in two columns of about the same length."""
    sections = shortcut_sections(bar)
    columns, rows = ["", ""], 0
    half = sum(len(section[1]) + 2 for section in sections) / 2
    for title, listed in sections:
        column = rows + len(listed) / 2 > half
        columns[column] += f'<tr><td colspan="2"><h3>{escape(title)}</h3></td></tr>'
        columns[column] += "".join(
            f'<tr><td width="38%"><b>{escape(keys)}</b></td><td>{escape(meaning)}</td></tr>'
            for keys, meaning in [*listed, ("", "")]
        )
        rows += len(listed) + 2
    cell = '<td width="50%"><table width="100%" cellpadding="2">{}</table></td>'
    cells = "".join(map(cell.format, columns))
    return f'<table width="100%" cellpadding="6"><tr>{cells}</tr></table>'


def _rows(menu: QMenu, heading: str = "") -> Iterator[tuple[str, str]]:
    """A submenu's choices mean little without its `heading`."""
    for action in menu.actions():
        if isinstance(inner := action.menu(), QMenu):
            yield from _rows(inner, f"{_plain(inner.title())} ")
        elif keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
            yield keys, (heading if action.isCheckable() else "") + _plain(action.text())


def _plain(text: str) -> str:
    """Chinese marks a menu's key after its name, as in 视图(&V)."""
    return re.sub(r"\(&\w\)|&", "", text).removesuffix("…")

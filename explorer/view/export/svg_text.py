"""Keeps a line of text in one piece in an SVG file.

Qt places each script in a line, such as a Greek λ among Latin words, at its own x. In a viewer
that substitutes a narrower font, gaps would open between the pieces.
"""

import re
from html import unescape

from PySide6.QtGui import QFont, QFontMetricsF

_RUN = re.compile(
    r'<text (?P<paint>[^>]*) x="(?P<x>[^"]+)" (?P<style>y="[^>]*font-family="(?P<family>[^"]+)" '
    r'font-size="(?P<size>[\d.]+)" font-weight="(?P<weight>\d+)"[^>]*)>(?P<text>[^<]*)</text>\n'
)
_TOUCHING_EMS = 0.25


def with_runs_joined(svg: str) -> str:
    parts: list[str] = []
    last: re.Match[str] | None = None
    for run in _RUN.finditer(svg):
        if last and _continues(last, run):
            parts.append(run["text"])
        else:
            parts.append(svg[last.end("text") if last else 0 : run.end("text")])
        last = run
    return "".join([*parts, svg[last.end("text") if last else 0 :]])


def _continues(last: re.Match[str], run: re.Match[str]) -> bool:
    if last.end() != run.start() or last.group("paint", "style") != run.group("paint", "style"):
        return False
    font = QFont(last["family"], weight=int(last["weight"]))
    font.setPixelSize(max(1, round(float(last["size"]))))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    end = float(last["x"]) + QFontMetricsF(font).horizontalAdvance(unescape(last["text"]))
    return abs(float(run["x"]) - end) < _TOUCHING_EMS * font.pixelSize()

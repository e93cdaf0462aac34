"""LaTeX set as outlines, so that it is sharp at any size and in any export."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from xml.etree import ElementTree

from PySide6.QtCore import QByteArray, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

MAX_LENGTH = 300
_MAX_DEPTH = 6
_SIZE = 100.0
# Besides these, only symbols. A macro or a length could make a short formula cost any time at all.
_COMMANDS = re.compile(
    "[dt]?frac|sqrt|left|right|[bB]ig[lr]?|text|operatorname|math(rm|bf|cal|bb|it|sf)|boldsymbol"
    "|hat|widehat|bar|overline|tilde|vec|dot|q?quad|begin|end|binom|[lc]?dots|[lg]t"
    "|min|max|arg|log|ln|exp|sin|cos|tanh?|lim|det|dim|Pr"
)


@dataclass(frozen=True)
class Formula:
    svg: str
    box: QRectF
    """In ems, with the baseline at y = 0."""

    def paint(self, painter: QPainter, start: QPointF, em: float, colour: str) -> None:
        """`start` is the left end of its baseline."""
        box = self.box
        target = QRectF(start.x(), start.y() + em * box.top(), em * box.width(), em * box.height())
        _renderer(self.svg, colour).render(painter, target)


@lru_cache(maxsize=512)
def typeset(latex: str, displayed: bool = False) -> Formula | None:
    """None if it is not LaTeX that can be set."""
    import ziamath

    if not _is_tame(latex):
        return None
    # Qt cannot draw the <symbol> elements of SVG 2.
    ziamath.config.svg2 = False
    latex = latex.replace("<", r"\lt ").replace(">", r"\gt ")
    try:
        root = ziamath.Latex(latex, size=_SIZE, inline=not displayed, margin=2).svgxml()
    except Exception:  # Its parser meets a slip of the pen with errors of every kind.
        return None
    box = QRectF(*(float(side) / _SIZE for side in root.attrib["viewBox"].split()))
    for element in root.iter():
        element.attrib.pop("fill", None)
    svg = ElementTree.tostring(root, encoding="unicode")
    return Formula(svg, box) if 0 < box.width() < 100 and 0 < box.height() < 20 else None


def _is_tame(latex: str) -> bool:
    from latex2mathml.symbols_parser import convert_symbol

    nesting = re.findall(r"[{}]|\\left|\\right|\\begin|\\end", latex)
    depths = accumulate(1 if mark in ("{", r"\left", r"\begin") else -1 for mark in nesting)
    commands = re.findall(r"\\([A-Za-z]+)", latex.replace("\\\\", " "))
    return (
        len(latex) <= MAX_LENGTH
        and max(depths, default=0) <= _MAX_DEPTH
        and not re.search(
            r'["\u2e80-\U0001d3ff]|&[#\w]+;|\\\\\s*\[|\\begin(?!\{[pb]?matrix\})', latex
        )
        and all(_COMMANDS.fullmatch(name) or convert_symbol(f"\\{name}") for name in commands)
    )


@lru_cache(maxsize=512)
def _renderer(svg: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(svg.replace("<svg ", f'<svg fill="{colour}" ', 1).encode()))

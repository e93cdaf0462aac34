"""LaTeX set as outlines, so that it is sharp at any size and in any export."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from xml.etree import ElementTree

from PySide6.QtCore import QByteArray, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

MAX_LENGTH = 300
MAX_EFFORT = 5000
"""For all the formulas of one text. The Gaussian density takes about 600."""
_LEAST_EFFORT = 80
"""So that a text has few enough formulas for a whole page of them to stay in the caches."""
_SIZE = 100.0
_EXPECTS_A_TERM = set("=≈≠<>≤≥∝∼←→([,")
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


@lru_cache(maxsize=1024)
def typeset(latex: str, displayed: bool = False) -> Formula | None:
    """None if it is not LaTeX that can be set."""
    from ziamath.config import config
    from ziamath.tex import tex2mml
    from ziamath.zmath import Math

    if effort(latex) > MAX_EFFORT:
        return None
    # Qt cannot draw the <symbol> elements of SVG 2.
    config.svg2 = False
    try:
        mathml = ElementTree.fromstring(tex2mml(_escaped(latex), inline=not displayed))
        _as_tex_would(mathml)
        root = Math(mathml, size=_SIZE, margin=2).svgxml()
    except Exception:  # Its parser meets a slip of the pen with errors of every kind.
        return None
    box = QRectF(*(float(side) / _SIZE for side in root.attrib["viewBox"].split()))
    for element in root.iter():
        element.attrib.pop("fill", None)
    svg = ElementTree.tostring(root, encoding="unicode")
    return Formula(svg, box) if 0 < box.width() < 100 and 0 < box.height() < 20 else None


@lru_cache(maxsize=1024)
def effort(latex: str) -> float:
    """About how many boxes it takes to set. Infinite if it is not to be set at all."""
    from ziamath.tex import tex2mml

    if not _is_tame(latex):
        return math.inf
    try:
        return max(_boxes(ElementTree.fromstring(tex2mml(_escaped(latex)))), _LEAST_EFFORT)
    except Exception:  # As in `typeset`.
        return math.inf


def _boxes(element: ElementTree.Element) -> int:
    """ziamath sets each row twice, first to measure it, so every level of nesting doubles."""
    is_row = element.tag.endswith(("math", "mrow", "mstyle", "mtd", "msqrt"))
    return 1 + (1 + is_row) * sum(map(_boxes, element))


def _as_tex_would(mathml: ElementTree.Element) -> None:
    """Mend what ziamath sets badly."""
    for row in mathml.iter():
        # It takes \sim for a letter, with no space beside it.
        if row.text == "~" and row.tag.endswith("mi"):
            row.tag, row.text = "mo", "∼"
        for before, sign in pairwise(row):
            # It spaces the minus in "= -2" as a subtraction.
            if sign.text in ("−", "+", "±") and before.text in _EXPECTS_A_TERM:
                sign.set("form", "prefix")
            # Its hat is a combining one, which is too wide for a letter and leaves a gap before it.
            elif sign.text == "\u0302" and len("".join(before.itertext())) == 1:
                sign.text = "\u02c6"


def _escaped(latex: str) -> str:
    return latex.replace("<", r"\lt ").replace(">", r"\gt ")


def _is_tame(latex: str) -> bool:
    from latex2mathml.symbols_parser import convert_symbol

    commands = re.findall(r"\\([A-Za-z]+)", latex.replace("\\\\", " "))
    return (
        len(latex) <= MAX_LENGTH
        and not re.search(
            r'["\u2e80-\U0001d3ff]|&[#\w]+;|\\\\\s*\[|\\begin(?!\{[pb]?matrix\})', latex
        )
        and all(_COMMANDS.fullmatch(name) or convert_symbol(f"\\{name}") for name in commands)
    )


@lru_cache(maxsize=1024)
def _renderer(svg: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(svg.replace("<svg ", f'<svg fill="{colour}" ', 1).encode()))

"""Sets a lesson's text in lines, with formulas on the baseline and live numbers filled in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption

from explorer.files.lessons.markup import Paragraph, Span, paragraphs
from explorer.model.rounding import NearZero
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Ink, Theme
from explorer.view.lessons.formulas import MAX_EFFORT, Formula, effort, typeset

Values = Mapping[str, float | None]
"""Quantities by reference. One that is still being worked out is absent."""

_GAP = "\u00a0"
"""Stretched to a formula's width, it holds the formula's place and keeps punctuation beside it."""
_BESIDE_A_SIGN = re.compile(r" (?=[=±≈])|(?<=[=±≈]) ")
"""Spaces at which a line must not break."""
_FORMULA_SIZE = 1.14
"""The mathematical font's letters are smaller than the text's at the same size."""
_ABOVE, _BELOW, _BETWEEN = 1.04, 0.36, 0.5


def spoken(text: str, values: Values) -> str:
    """Plain text, for a screen reader."""
    return "\n".join("".join(_wording(spans, values)) for spans in paragraphs(text))


def _wording(paragraph: Paragraph, values: Values) -> list[str]:
    """Of each span. "≈ 0" brings its own sign, which takes the place of an "=" before it."""
    wording = [_words(span, values) for span in paragraph]
    for index, span in enumerate(paragraph[1:]):
        if span.kind == "number" and isinstance(values.get(span.content), NearZero):
            wording[index] = wording[index].removesuffix("= ")
    return wording


def _words(span: Span, values: Values) -> str:
    if span.kind != "number":
        return span.content
    if span.content not in values:
        return "…"
    value = values[span.content]
    if span.style == "%":
        return number(None) if value is None else f"{number(100 * value)}%"
    return number(value, int(span.style))


@dataclass(frozen=True)
class Style:
    theme: Theme
    size: float
    ink: Ink = Ink.TEXT
    bold: bool = False


class Prose:
    def __init__(self, text: str, values: Values, style: Style, width: float) -> None:
        self.height = 0.0
        self._style, self._width = style, width
        self._em = style.theme.font(style.size).pixelSize()
        self._effort = 0.0
        self._layouts: list[QTextLayout] = []
        self._formulas: list[tuple[Formula, QPointF, float]] = []
        for index, paragraph in enumerate(paragraphs(text)):
            self.height += _BETWEEN * self._em * (index > 0)
            self._set(paragraph, values)

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        colour = self._style.theme.colour(self._style.ink)
        painter.setPen(colour)
        for layout in self._layouts:
            layout.draw(painter, corner)
        for formula, start, em in self._formulas:
            formula.paint(painter, corner + start, em, colour.name())

    def _set(self, paragraph: Paragraph, values: Values) -> None:
        layout, places = self._layout(paragraph, values)
        centred = paragraph[0].kind == "displayed"
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._width)
            first = line.textStart()
            here = [place for place in places if first <= place[0] < first + line.textLength()]
            above = max([_ABOVE * self._em, *(1 - f.box.top() * em for _, f, em in here)])
            below = max([_BELOW * self._em, *(1 + f.box.bottom() * em for _, f, em in here)])
            baseline = round(self.height + above)
            indent = (self._width - line.naturalTextWidth()) / 2 * centred
            line.setPosition(QPointF(indent, baseline - line.ascent()))
            for at, formula, em in here:
                x = line.cursorToX(at)[0]  # type: ignore[index]
                self._formulas.append((formula, QPointF(x, baseline), em))
            self.height = baseline + below
        layout.endLayout()
        self._layouts.append(layout)

    def _typeset(self, span: Span) -> Formula | None:
        """Past the text's allowance formulas stay as typed, or a page could take minutes."""
        if self._effort + (needed := effort(span.content)) > MAX_EFFORT:
            return None
        self._effort += needed
        return typeset(span.content, span.kind == "displayed")

    def _layout(
        self, paragraph: Paragraph, values: Values
    ) -> tuple[QTextLayout, list[tuple[int, Formula, float]]]:
        """Also each formula, with its index in the text and its size."""
        theme, size = self._style.theme, self._style.size
        text, ranges, places = "", [], []
        for span, wording in zip(paragraph, _wording(paragraph, values), strict=True):
            words = _BESIDE_A_SIGN.sub(_GAP, wording)
            start, look = _length(text), QTextCharFormat()
            is_formula = span.kind in ("formula", "displayed")
            if is_formula and (formula := self._typeset(span)):
                em = min(_FORMULA_SIZE * self._em, (self._width - 2) / formula.box.width())
                places.append((start, formula, em))
                words, gap = _GAP, theme.metrics(size, self._style.bold).horizontalAdvance(_GAP)
                look.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
                look.setFontLetterSpacing(em * formula.box.width() - gap)
            elif is_formula:
                words = f"${words}$"
            elif span.strong or span.kind == "number":
                look.setFontWeight(QFont.Weight.DemiBold)
            stretch = QTextLayout.FormatRange()
            stretch.start, stretch.length, stretch.format = start, _length(words), look
            ranges.append(stretch)
            text += words
        layout, option = QTextLayout(text, theme.font(size, self._style.bold)), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.setFormats(ranges)
        return layout, places


def _length(text: str) -> int:
    """As Qt counts it."""
    return len(text.encode("utf-16-le")) // 2

"""A lesson's text: plain words, with *emphasis*, $formulas$ and {live_numbers}.

It has no errors. Whatever is not well-formed markup, such as a price in dollars, stays as typed.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from explorer.errors import InputError
from explorer.model.quantities import REFERENCE, resolve

_MARKUP = re.compile(
    r"\\(?P<escaped>[$*{])"
    r"|\s?\$\$(?P<displayed>[^$]+)\$\$\s?"
    r"|\$(?P<formula>[^\s$](?:[^$\n]*[^\s$])?)\$(?!\d)"
    rf"|\{{(?P<number>{REFERENCE})(?::(?P<style>[1-9%]))?\}}"
    r"|(?<![A-Za-z0-9*])(?P<stars>\*\*?)(?P<strong>[^\s*](?:[^*\n]*[^\s*])?)(?P=stars)"
)


@dataclass(frozen=True)
class Span:
    kind: Literal["words", "formula", "displayed", "number"]
    content: str
    """The words, the LaTeX, or the quantity."""
    strong: bool = False
    style: str = "3"
    """For a number: how many significant figures, or "%"."""


Paragraph = tuple[Span, ...]


@lru_cache(maxsize=256)
def paragraphs(text: str) -> tuple[Paragraph, ...]:
    """Each line is a paragraph, and so is each displayed formula."""
    found: list[list[Span]] = []
    for line in text.splitlines():
        found.append([])
        for span in _spans(line.strip(), strong=False):
            if span.kind == "displayed":
                found += [[span], []]
            elif span.content:
                found[-1].append(span)
    return tuple(tuple(spans) for spans in found if spans)


def spans_of(text: str, *kinds: str) -> list[Span]:
    return [span for paragraph in paragraphs(text) for span in paragraph if span.kind in kinds]


def _spans(line: str, strong: bool) -> Iterator[Span]:
    end = 0
    for found in _MARKUP.finditer(line):
        yield Span("words", line[end : found.start()], strong)
        end = found.end()
        if found["strong"]:
            yield from _spans(found["strong"], strong=True)
        elif found["displayed"]:
            yield Span("displayed", found["displayed"])
        elif found["formula"]:
            yield Span("formula", found["formula"], strong)
        elif found["number"] and _is_quantity(found["number"]):
            yield Span("number", found["number"], strong, found["style"] or "3")
        else:
            yield Span("words", found["escaped"] or found[0], strong)
    yield Span("words", line[end:], strong)


def _is_quantity(reference: str) -> bool:
    try:
        resolve(reference)
    except InputError:
        return False
    return True

"""Printing: strict JSON for programs, and aligned tables for people."""

import codecs
import json
import math
from argparse import ArgumentParser
from collections.abc import Sequence
from unicodedata import east_asian_width, normalize

import numpy as np

from explorer.language import tr

SPELL_OUT = "explorer.spell_out"
"""The name of an error handler, for a console whose encoding lacks the symbols."""

_SPELLINGS = {
    **{"λ": "lambda", "α": "alpha", "σ": "sigma", "φ": "phi", "ψ": "psi", "−": "-", "·": "*"},
    **{"“": '"', "”": '"', "±": "+/-", "×": "x"},
}


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    plain = _SPELLINGS.get(letter) or normalize("NFKC", letter)
    return plain.encode("ascii", "backslashreplace").decode(), error.start + 1


codecs.register_error(SPELL_OUT, _spell_out)


def add_json_option(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("print JSON, for programs"))


def print_json(value: object) -> None:
    """Arrays become lists. JSON has no word for infinity or NaN, so they become null."""
    print(json.dumps(_plain(value), allow_nan=False))


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist() if np.isfinite(value).all() else _plain(value.tolist())
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def number(value: float | None, digits: int = 10) -> str:
    """Significant digits, so that a small number is never shown as 0."""
    return tr("undefined") if value is None else f"{value + 0.0:.{digits}g}"


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """The first column is set to the left, and the others to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        pads = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = [pad + cell for pad, cell in zip(pads[1:], row[1:], strict=True)]
        print("  ".join([row[0] + pads[0], *cells]).rstrip())


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)

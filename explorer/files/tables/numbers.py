"""Numbers as people write them, a column at a time."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import repeat

import msgspec
import numpy as np

from explorer.files.tables.grid import Mark
from explorer.model.arrays import Matrix, Vector
from explorer.model.limits import MAX_VALUE

MISSING = frozenset(
    {"", "na", "n/a", "n.a.", "n/d", "n.d.", "nan", "-nan", "nat", "<na>", "null", "none", "nil"}
    | {"missing", "(blank)", "\\n", "?", ".", "..", "...", "…", "-", "--", "---", "–", "—", "——"}
    | {"#n/a", "#na", "#nv", "k.a.", "k. a.", "无", "缺失"}
)
"""Spellings of a missing value, in lower case."""

_AS_NAN = {spelling: "nan" for word in MISSING for spelling in (word, word.upper())}

UNIT = (
    r"[kcmMGµμn]?(?:[gmsAVNJWKlLΩht]|Hz|Pa|Wh)[²³]?(?:/\w+[²³]?)?|°[CF]?|℃|min|lbs?|ft|in|mph"
    r"|USD|EUR|GBP|CNY|RMB|CHF|万元?|千克|公斤|克|厘米|米|岁"
)
"""A pattern for the usual units of measurement."""

_CONVINCING = 50
"""A lead of this many telling cells settles the decimal mark."""
_CURRENCIES = "$€£¥￥₹₩元"
_PLAIN = {
    **dict.fromkeys(map(ord, "−–‐‑"), "-"),
    **dict.fromkeys(map(ord, "\t\u00a0\u2007\u2009\u202f\u3000"), " "),
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\ufeff"), ""),
    **{wide: chr(wide - 0xFEE0) for wide in map(ord, "０１２３４５６７８９．－＋％")},
    ord("’"): "'",
}


def _grammar(point: str, groups: str) -> str:
    whole = rf"[1-9]\d{{0,2}}(?:[{groups}]\d{{3}})+"
    if "," in groups:
        whole += r"|[1-9]\d?(?:,\d\d)+,\d{3}"  # lakhs and crores
    decimal = rf"(?:(?:\d++|{whole})(?:[{point}]\d*+)?|[{point}]\d++)"
    digits = rf"{decimal}(?:[eE][-+]?\d++)?"
    amount = rf"(?:[{_CURRENCIES}] *+)?{digits}(?: ?[{_CURRENCIES}])?|{decimal} ?%"
    # Accountants put a loss in brackets.
    return rf" *+'?(?:[-+]?(?:{amount})|[{_CURRENCIES}] *+-{digits}|\((?:{amount})\)) *+"


_GRAMMARS: dict[Mark, str] = {
    ".": _grammar(".", ", '"),
    ",": _grammar(",", ". '"),
    "?": _grammar(".", " '"),
    "!": _grammar(",", " '"),
}
_NO_DOT = (",", "!")
"""The marks under which a dot is not decimal."""
_FLAGS = re.ASCII | re.MULTILINE
_NUMBER = {mark: re.compile(f"^{rule}$", _FLAGS) for mark, rule in _GRAMMARS.items()}
_NOT_NUMBER = {mark: re.compile(f"^(?!{rule}$).*", _FLAGS) for mark, rule in _GRAMMARS.items()}
_ANY_NUMBER = re.compile(f"^(?:{_GRAMMARS['.']}|{_GRAMMARS[',']})$", _FLAGS)


def is_missing(cell: str) -> bool:
    return cell.strip().lower() in MISSING


def count_numbers(cells: Sequence[str]) -> int:
    """How many cells are numbers under either decimal mark."""
    return len(_ANY_NUMBER.findall(_one_a_line(cells)))


def read_bare_lines(lines: Sequence[str], separator: str, width: int, mark: Mark) -> Matrix | None:
    """The lines at once, if each holds `width` bare numbers: by far the most common large file."""
    if separator == " ":
        lines, separator = ["\t".join(line.split()) + "\n" for line in lines], "\t"
    if set(map(str.count, lines, repeat(separator))) != {width - 1}:
        return None
    text = "".join(lines).removesuffix("\n").replace(separator, "\n")
    values = read_bare(text, len(lines) * width, mark)
    return None if values is None else values.reshape(len(lines), width)


def read_bare(text: str, count: int, mark: Mark) -> Vector | None:
    """The numbers, if the text is `count` lines that each hold a bare one within the limit.

    Such text is nearly JSON, which msgspec reads several times as fast as float() would.
    """
    if mark in _NO_DOT:
        text = _with_marks_swapped(text)
    elif "," in text:
        return None
    try:
        numbers = msgspec.json.decode("[" + text.replace("\n", ",") + "]", type=list[float])
    except msgspec.MsgspecError:
        return None
    values = np.fromiter(numbers, np.float64, len(numbers))
    return values if len(values) == count and np.abs(values).max() <= MAX_VALUE else None


def read_numbers(cells: Sequence[str], mark: Mark) -> Vector:
    """NaN where a cell is not a number. As in a spreadsheet, 12% is 0.12."""
    with suppress(msgspec.ValidationError):
        bare = _with_marks_swapped("\n".join(cells)).split("\n") if mark in _NO_DOT else cells
        if len(bare) == len(cells):
            known = list(map(_AS_NAN.get, bare, bare))
            return np.array(msgspec.convert(known, list[float], strict=False), dtype=np.float64)
    text = _NOT_NUMBER[mark].sub("nan", _one_a_line(cells)).replace("%", "e-2")
    for decoration in f"{_CURRENCIES} '){'.' if mark in _NO_DOT else ','}":
        text = text.replace(decoration, "")
    return np.array(text.replace(",", ".").replace("(", "-").split("\n"), dtype=np.float64)


def decimal_mark(columns: Iterable[Sequence[str]], separator: str) -> Mark:
    """The mark that the first telling cells show, such as 2,5 or 1,234,567, or else the usual."""
    dots = commas = 0
    dot_seen = comma_seen = doubtful = False
    for cells in columns:
        text = _one_a_line(cells)
        if "," not in text and "." not in text:
            continue
        with_dot, with_comma = (set(_NUMBER[mark].findall(text)) for mark in (".", ","))
        # Addresses and part numbers say nothing about how numbers are written.
        if 2 * len(with_dot | with_comma) < len({c for c in cells if not is_missing(c)}):
            continue
        dots += len(with_dot - with_comma)
        commas += len(with_comma - with_dot)
        dot_seen |= any("." in cell for cell in with_dot)
        comma_seen |= any("," in cell for cell in with_comma)
        doubtful = doubtful or (not dots and _look_like_thousands(with_dot))
        if abs(dots - commas) > _CONVINCING:
            break
    if dots or commas:
        return "," if commas > dots else "."
    if comma_seen and separator == ";":
        # Spreadsheets separate by semicolons because the comma is their decimal mark.
        return ","
    if doubtful and separator in (";", "\t"):
        return "!"
    return "." if dot_seen or separator == "," else "?"


def _look_like_thousands(cells: set[str]) -> bool:
    """Such as 1.200 € alone, or 1.200 beside 980. Each dot here has three digits after it."""
    dotted = [cell for cell in cells if "." in cell]
    if any(cell.rstrip().endswith("€") for cell in dotted):
        return True
    whole = [cell for cell in cells if "." not in cell]
    if not (dotted and whole):
        return False
    small, large = (np.abs(read_numbers(group, ".")).max() for group in (dotted, whole))
    return bool(100 <= large < 1000 and 10 * small < large)


def _one_a_line(cells: Sequence[str]) -> str:
    text = "\n".join(cells)
    if text.count("\n") >= len(cells):
        text = "\n".join(cell.strip().replace("\n", "¶") for cell in cells)
    for odd, plain in _PLAIN.items():
        text = text.replace(chr(odd), plain)
    return text


def _with_marks_swapped(text: str) -> str:
    """Decimal commas become dots, and dots become something that is no part of a number."""
    return text.replace(".", "!").replace(",", ".")

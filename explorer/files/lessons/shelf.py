"""The built-in lessons, listed without building their scenes."""

from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable

import msgspec

from explorer.files.lessons.document import SUFFIX, Text


class _Cover(msgspec.Struct):
    id: str
    title: Text
    summary: Text
    steps: list[msgspec.Raw]


@dataclass(frozen=True)
class Entry:
    number: int
    id: str
    title: Text
    summary: Text
    steps: int
    file: Traversable


def shelf() -> list[Entry]:
    """In the order of the numbers that begin the files' names."""
    entries = []
    for file in files("explorer.assets").joinpath("lessons").iterdir():
        if file.name.endswith(SUFFIX):
            cover = msgspec.json.decode(file.read_bytes(), type=_Cover)
            number, steps = int(file.name.partition("-")[0]), len(cover.steps)
            entries.append(Entry(number, cover.id, cover.title, cover.summary, steps, file))
    return sorted(entries, key=lambda entry: entry.number)

"""Lesson files: one JSON document of steps, each with a scene and its words."""

import codecs
from pathlib import Path

import msgspec
import numpy as np

from explorer.errors import InputError
from explorer.files.atomic import write_atomically
from explorer.files.lessons.document import FORMAT, MAX_BYTES, SUFFIX, VERSION, LessonDocument
from explorer.files.lessons.lesson import Lesson, lesson_of
from explorer.files.lessons.shelf import shelf
from explorer.files.reading import read_bytes
from explorer.files.scenes.document import Heading
from explorer.language import tr

__all__ = [
    "SUFFIX",
    "Lesson",
    "decode_lesson",
    "encode_lesson",
    "find_lesson",
    "read_lesson",
    "shelf",
    "write_lesson",
]


def find_lesson(name: str | Path) -> Lesson:
    """A built-in lesson by its id or its number, or else a lesson file."""
    for entry in shelf():
        if name in (entry.id, str(entry.number)):
            return decode_lesson(entry.file.read_bytes())
    if isinstance(name, str) and not Path(name).suffix:
        message = tr("There is no lesson “{name}”; the lessons are {names}.")
        raise InputError(message.format(name=name, names=", ".join(e.id for e in shelf())))
    return read_lesson(name)


def read_lesson(path: str | Path) -> Lesson:
    return decode_lesson(read_bytes(Path(path)))


def write_lesson(path: str | Path, document: LessonDocument) -> None:
    write_atomically(path, encode_lesson(document))


def decode_lesson(content: bytes) -> Lesson:
    if len(content) > MAX_BYTES:
        message = tr("The lesson holds more than the limit of {limit} MB.")
        raise InputError(message.format(limit=MAX_BYTES // 1_000_000))
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        _check_heading(msgspec.json.decode(content, type=Heading))
        document = msgspec.json.decode(content, type=LessonDocument)
    except msgspec.ValidationError as error:
        message = tr("The lesson is not valid: {detail}.")
        raise InputError(message.format(detail=str(error)[:200])) from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        message = tr("The file is cut short, damaged or not a lesson ({detail}).")
        raise InputError(message.format(detail=error)) from None
    return lesson_of(document)


def encode_lesson(document: LessonDocument) -> bytes:
    """The file's bytes, which are first read back: a save that would not open is no save."""
    try:
        content = msgspec.json.encode(document, enc_hook=np.generic.item) + b"\n"
    except UnicodeEncodeError:
        raise InputError(tr("The lesson's text has a broken character in it.")) from None
    decode_lesson(content)
    return content


def _check_heading(heading: Heading) -> None:
    if heading.format != FORMAT or heading.version < 1:
        raise InputError(tr("The file is JSON, but it is not a Regression Explorer lesson."))
    if heading.version > VERSION:
        message = tr("The lesson is version {version}, which needs a newer Regression Explorer.")
        raise InputError(message.format(version=heading.version))

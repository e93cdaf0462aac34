"""Scene files: one JSON document that holds a Scene and its Display."""

import codecs
from pathlib import Path

import msgspec
import numpy as np

from explorer.errors import InputError
from explorer.files.atomic import write_atomically
from explorer.files.reading import read_bytes
from explorer.files.scenes.document import Heading, SceneDocument
from explorer.files.scenes.opening import check_heading, from_document
from explorer.files.scenes.saving import to_document
from explorer.language import tr
from explorer.model.display import Display
from explorer.model.limits import MAX_CELLS, MAX_ROWS, check_file_size
from explorer.model.scene import Scene

__all__ = [
    "SceneDocument",
    "decode_scene",
    "encode_scene",
    "from_document",
    "is_scene",
    "read_scene",
    "to_document",
    "write_scene",
]

_MAX_CONTAINERS = 2 * MAX_ROWS
_MAX_ITEMS = MAX_CELLS + 5 * MAX_ROWS


def is_scene(path: str | Path) -> bool:
    """Whether the file should go to `read_scene`, which says what is wrong with it, if anything."""
    path = Path(path)
    if path.suffix.lower() == ".json":
        return True
    try:
        if not path.is_file():  # Looking into a pipe would use up its first bytes.
            return False
        with path.open("rb") as file:
            start = b"".join(file.read(200).removeprefix(codecs.BOM_UTF8).split())
    except OSError:
        return False
    return start.startswith(b'{"')


def read_scene(path: str | Path) -> tuple[Scene, Display]:
    return decode_scene(read_bytes(Path(path)))


def write_scene(path: str | Path, scene: Scene, display: Display) -> None:
    write_atomically(path, encode_scene(scene, display))


def decode_scene(content: bytes) -> tuple[Scene, Display]:
    check_file_size(len(content))
    # Each item costs many times its two bytes of JSON once it is a Python object.
    if content.count(b"[") + content.count(b"{") > _MAX_CONTAINERS or (
        content.count(b",") > _MAX_ITEMS
    ):
        message = tr("The scene is past the limit of {:,} rows or {:,} cells.")
        raise InputError(message.format(MAX_ROWS, MAX_CELLS))
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        heading = _heading(content)
        check_heading(heading.format, heading.version)
        document = msgspec.json.decode(content, type=SceneDocument)
    except msgspec.ValidationError as error:
        raise InputError(tr("The scene is not valid: {}.").format(str(error)[:200])) from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        message = tr("The file is cut short, damaged or not a scene ({}).")
        raise InputError(message.format(error)) from None
    except RecursionError:
        raise InputError(tr("The file is nested too deeply to be a scene.")) from None
    return from_document(document)


def encode_scene(scene: Scene, display: Display) -> bytes:
    """The file's bytes, which are first read back: a save that would not open is no save."""
    try:
        content = msgspec.json.encode(to_document(scene, display), enc_hook=np.generic.item) + b"\n"
        decode_scene(content)
    except (InputError, UnicodeEncodeError) as error:
        message = tr("The scene was not saved, because it could not be opened again. {}")
        raise InputError(message.format(error)) from None
    return content


def _heading(content: bytes) -> Heading:
    try:
        return msgspec.json.decode(content, type=Heading)
    except msgspec.ValidationError:
        return Heading()

"""Unsaved work on disk, in a form that is cheap to write again and again.

Spelling a million points as JSON holds the interpreter for long enough to stall a drag. So the
base arrays are written once, as they lie in memory, and each change rewrites only a small scene.
"""

import os
import secrets
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec
import numpy as np

from explorer.errors import InputError
from explorer.files.atomic import write_atomically
from explorer.files.reading import read_bytes
from explorer.files.scenes import SceneDocument, from_document, to_document
from explorer.files.scenes.document import ColumnPart
from explorer.language import tr
from explorer.model.dataset import Dataset
from explorer.model.display import Display
from explorer.model.progress import report
from explorer.model.scene import Scene
from explorer.view.documents.lockers import INDEX


class Summary(msgspec.Struct):
    name: str
    points: int


class _Index(Summary):
    path: bytes | None
    """Where the work was last saved. A file's name need not be text."""
    arrays: str
    scene: SceneDocument


class Snapshot:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._arrays = ""
        self._written: Dataset | None = None

    def write(self, scene: Scene, display: Display, name: str, path: Path | None) -> None:
        """The index is replaced last, so a kill at any moment leaves one whole snapshot."""
        data, before = scene.data, self._written
        if not (before and before.base_x is data.base_x and before.base_y is data.base_y):
            self._arrays, self._written = self._write_arrays(data), data
        # Counting the base points as added keeps every id valid without them.
        hollow = replace(data, base_x=data.base_x[:0], base_y=data.base_y[:0], added=data.next_id)
        index = _Index(
            name.encode(errors="replace").decode(),
            len(data),
            os.fsencode(path) if path else None,
            self._arrays,
            to_document(replace(scene, data=hollow), display),
        )
        write_atomically(self._folder / INDEX, msgspec.json.encode(index, enc_hook=np.generic.item))
        for file in self._folder.glob("*.npy"):
            if file.name != self._arrays:
                with suppress(OSError):
                    file.unlink()

    def _write_arrays(self, data: Dataset) -> str:
        target = self._folder / f"{secrets.token_hex(4)}.npy"
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            with target.open("xb") as file:
                np.save(file, data.base_x)
                np.save(file, data.base_y)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            with suppress(OSError):
                target.unlink()
            message = tr("{path} cannot be saved: {reason}.")
            reason = error.strerror or tr("The disk is full")
            raise InputError(message.format(path=self._folder, reason=reason)) from error
        return target.name


def read_summary(folder: Path) -> Summary | None:
    try:
        return msgspec.json.decode(read_bytes(folder / INDEX), type=Summary)
    except (ValueError, msgspec.MsgspecError):
        return None


def read_snapshot(folder: Path) -> tuple[Scene, Display, Path | None]:
    try:
        index = msgspec.json.decode(read_bytes(folder / INDEX), type=_Index)
        with (folder / index.arrays).open("rb") as file:
            base_x, base_y = np.load(file), np.load(file)
        data = index.scene.data
        *x, y = (
            ColumnPart(msgspec.Raw(msgspec.json.encode(values.tolist())), column.name)
            for values, column in zip([*base_x.T, base_y], [*data.x, data.y], strict=True)
        )
    except (OSError, EOFError, ValueError, msgspec.MsgspecError):
        raise InputError(tr("The unsaved work is damaged, and cannot be restored.")) from None
    data = msgspec.structs.replace(data, x=x, y=y, added=data.added - len(base_y))
    scene, display = from_document(msgspec.structs.replace(index.scene, data=data))
    report(1.0)
    return scene, display, Path(os.fsdecode(index.path)) if index.path else None

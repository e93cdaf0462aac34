"""Writing a file so that a full disk or a kill leaves the old one whole."""

import errno
import os
import secrets
import stat
import time
from contextlib import suppress
from pathlib import Path

from explorer.errors import InputError
from explorer.language import tr

_PAUSES = (0.05, 0.1, 0.2, 0.4)
"""Seconds. On Windows a virus scanner or an indexer holds a new file for a moment."""


def write_atomically(path: str | Path, content: bytes) -> None:
    try:
        # Replacing a symbolic link would cut it loose from its file.
        _replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        message = tr("{path} cannot be saved: {reason}.")
        raise InputError(message.format(path=path, reason=error.strerror)) from error


def _replace(target: Path, content: bytes) -> None:
    mode = _mode_to_keep(target)
    temporary = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.tmp")
    try:
        with temporary.open("xb") as file:
            if mode is not None:
                with suppress(OSError):  # Memory sticks and shares may have no permissions.
                    temporary.chmod(mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _rename(temporary, target)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _flush_folder(target.parent)


def _rename(temporary: Path, target: Path) -> None:
    for pause in (0, *_PAUSES):
        time.sleep(pause)
        with suppress(PermissionError):
            temporary.replace(target)
            return
    # Windows says only "Access is denied" of a file that Excel or a PDF viewer has open.
    raise OSError(errno.EACCES, tr("It is locked, or open in another program"))


def _flush_folder(folder: Path) -> None:
    """Or a power cut could undo the rename, after the copy for recovery has been deleted."""
    with suppress(OSError):  # Windows cannot open a folder, and some shares cannot flush one.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _mode_to_keep(target: Path) -> int | None:
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, tr("It is a folder or a device"))
    # A rename needs no permission on the file that it replaces.
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, tr("It is read-only"))
    return stat.S_IMODE(mode)

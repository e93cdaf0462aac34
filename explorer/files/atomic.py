"""Writing a file so that a full disk or a kill leaves the old one whole."""

import errno
import os
import secrets
import stat
from contextlib import suppress
from pathlib import Path

from explorer.errors import InputError
from explorer.language import tr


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
        try:
            temporary.replace(target)
        except PermissionError as error:
            # Windows says only "Access is denied" of a file that Excel or a PDF viewer has open.
            raise OSError(error.errno, tr("It is locked, or open in another program")) from error
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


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

"""Getting a user's file into memory, within the size limit."""

from pathlib import Path

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.limits import check_file_size

_CHUNK = 1 << 22


def read_bytes(path: Path) -> bytes:
    try:
        check_file_size(path.stat().st_size)
        chunks: list[bytes] = []
        with path.open("rb") as file:
            # A pipe has no size to check beforehand.
            while chunk := file.read(_CHUNK):
                chunks.append(chunk)
                check_file_size(sum(map(len, chunks)))
    except FileNotFoundError:
        raise InputError(tr("The file {path} does not exist.").format(path=path)) from None
    except OSError as error:
        message = tr("{path} cannot be read: {reason}.")
        raise InputError(message.format(path=path, reason=error.strerror)) from None
    return b"".join(chunks)

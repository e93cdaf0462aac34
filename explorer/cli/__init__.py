"""The `regression-explorer` command: the window, or a subcommand that needs no display."""

import argparse
import errno
import gc
import io
import os
import re
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import metadata
from pathlib import Path
from typing import NoReturn

from explorer.cli.commands import COMMANDS
from explorer.cli.output import SPELL_OUT
from explorer.errors import InputError
from explorer.language import tr

PROGRAM = "regression-explorer"
_READER_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
"""What printing raises once a reader, such as `head`, has had enough."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One sentence, where argparse would print the whole usage."""
        raise InputError(f"{message[0].upper()}{message[1:]}.")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=SPELL_OUT)
    try:
        return _dispatch(list(sys.argv[1:] if argv is None else argv))
    except InputError as error:
        return _refuse(str(error))
    except MemoryError:
        return _refuse(tr("There is not enough memory for data of this size."))
    except OSError as error:
        if error.filename or error.errno not in (*_READER_GONE, errno.ENOSPC):
            raise
        # Python flushes once more on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0 if error.errno in _READER_GONE else _refuse(tr("The disk is full."))
    except KeyboardInterrupt:
        return 130


def _refuse(reason: str) -> int:
    print(f"{PROGRAM}: {' '.join(reason.splitlines())}", file=sys.stderr)
    return 2


def _dispatch(words: list[str]) -> int:
    if not words or words[0] not in COMMANDS:
        return _open_window(words)
    command = COMMANDS[words[0]]
    parser = _Parser(f"{PROGRAM} {words[0]}", description=tr(command.summary), allow_abbrev=False)
    # argparse would take -1e-3 for an option, and report a missing value, not a negative one.
    parser._negative_number_matcher = re.compile(r"-(\.?\d|inf)")
    command.add_arguments(parser)
    command.run(parser.parse_args(words[1:]))
    sys.stdout.flush()
    return 0


def _open_window(words: list[str]) -> int:
    commands = "\n".join(f"  {name:<10}{tr(each.summary)}" for name, each in COMMANDS.items())
    parser = _Parser(
        PROGRAM,
        usage=f"{PROGRAM} [FILE]\n       {PROGRAM} COMMAND [--help] ...",
        description=tr("See and teach linear regression. With no command, the window opens."),
        epilog=tr("commands:\n{commands}").format(commands=commands),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=tr("a table or a scene"))
    parser.add_argument("--version", action="store_true", help=tr("show the version and exit"))
    if words and not words[0].startswith("-"):
        _check_exists(words[0])
    arguments = parser.parse_args(words)
    if arguments.version:
        print(PROGRAM, metadata.version(PROGRAM))
        return 0

    # What is imported lives for good. Searching it for garbage would slow the start, and later
    # make a drag stutter.
    gc.disable()
    try:
        from explorer.view.application import launch
    finally:
        gc.freeze()
        gc.enable()
    return launch(arguments.file)


def _check_exists(word: str) -> None:
    if os.path.exists(word):  # noqa: PTH110 (Path.exists raises for a name that is too long.)
        return
    if close := get_close_matches(word.lower(), COMMANDS, n=1):
        message = tr("There is no command or file “{word}”; did you mean “{command}”?")
        raise InputError(message.format(word=word, command=close[0]))
    if Path(word).suffix:
        raise InputError(tr("There is no file “{word}”.").format(word=word))
    message = tr("There is no command or file “{word}”; the commands are {commands}.")
    raise InputError(message.format(word=word, commands=", ".join(COMMANDS)))

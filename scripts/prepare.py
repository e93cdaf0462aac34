"""Make .venv ready to run or to test the project: python scripts/prepare.py run|test

Only the standard library is used. Messages go to standard error, which leaves standard output to
the command that follows.
"""

import compileall
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import system_packages

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
UNFINISHED = VENV / "unfinished"
"""Exists while an install is under way, so it is left behind by one that was interrupted."""
MADE_IN = VENV / "made-in"
"""An environment holds absolute paths, so it does not survive a move of the project."""
LEAST_PYTHON = (3, 11)


def find_newer_python() -> str:
    for minor in range(LEAST_PYTHON[1], 20):
        if found := shutil.which(f"python3.{minor}"):
            return found
    sys.exit("Regression Explorer needs Python {}.{} or newer.".format(*LEAST_PYTHON))


def contents(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""


def is_broken() -> bool:
    moved = contents(MADE_IN) not in (b"", bytes(ROOT))
    return moved or UNFINISHED.exists() or not PYTHON.exists()


def make_environment() -> None:
    if VENV.exists():
        shutil.rmtree(VENV)
    VENV.mkdir()
    UNFINISHED.touch()
    venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")


def install(purpose: str) -> None:
    """Install unless this very pyproject.toml has been installed. Testing includes running."""
    wanted = (ROOT / "pyproject.toml").read_bytes()
    stamps = [VENV / f"installed-to-{name}" for name in {"run", purpose}]
    broken = is_broken()
    if not broken and all(contents(stamp) == wanted for stamp in stamps):
        return
    print(f"Installing into {VENV}. This takes a minute or two.", file=sys.stderr)
    if broken:
        make_environment()
    UNFINISHED.touch()
    for stamp in stamps:
        stamp.unlink(missing_ok=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    target = ".[dev]" if purpose == "test" else "."
    status = subprocess.call([*pip, "--editable", target], cwd=ROOT, stdout=sys.stderr)
    if status >= 0:
        # pip ended by itself. Being offline is no reason to throw the environment away.
        MADE_IN.write_bytes(bytes(ROOT))
        UNFINISHED.unlink()
    if status:
        sys.exit("The install failed; pip's messages above say why. Run this again to retry.")
    # pip compiles what it copies, but not an editable project, whose first start would be slow.
    compileall.compile_dir(ROOT / "explorer", quiet=2)
    for stamp in stamps:
        stamp.write_bytes(wanted)


def prepare_linux(purpose: str) -> None:
    required = system_packages.missing_libraries(system_packages.QT_LIBRARIES)
    helpful = system_packages.missing_fonts(["en", "zh-cn"] if purpose == "test" else ["en"])
    if is_broken():
        required += system_packages.missing_for_venv()
    if purpose == "run":
        x11 = system_packages.missing_libraries(system_packages.X11_LIBRARIES)
        only_x11 = os.environ.get("DISPLAY") and not os.environ.get("WAYLAND_DISPLAY")
        (required if only_x11 else helpful).extend(x11)
    system_packages.require(required, helpful)


def main() -> None:
    if sys.argv[1:] not in (["run"], ["test"]):
        sys.exit(__doc__.splitlines()[0])
    if sys.version_info < LEAST_PYTHON:
        sys.exit(subprocess.call([find_newer_python(), *sys.argv]))
    with Path(__file__).open("rb") as this_file:
        if sys.platform != "win32":
            import fcntl

            # A second start waits here, or it would take the first's install for a broken one.
            fcntl.flock(this_file, fcntl.LOCK_EX)
        if sys.platform == "linux":
            prepare_linux(sys.argv[1])
        install(sys.argv[1])


if __name__ == "__main__":
    main()

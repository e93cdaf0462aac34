"""What Qt needs of a Linux system: find what is missing, and install it or say how."""

from __future__ import annotations

import ctypes
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from typing import NamedTuple

# Each library that Qt's wheels link to, with the Debian or Ubuntu package that holds it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
FONTS = {"en": "fonts-dejavu-core", "zh-cn": "fonts-noto-cjk"}


class Need(NamedTuple):
    name: str
    apt: str
    dnf: str


def missing_libraries(libraries: dict[str, str]) -> list[Need]:
    missing = []
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(Need(library, package, f"{library}()(64bit)"))
    return missing


def missing_fonts(languages: Sequence[str]) -> list[Need]:
    fonts = {
        language: Need(f"a font for {language}", FONTS[language], f"font(:lang={language})")
        for language in languages
    }
    if not shutil.which("fc-list"):
        return [Need("fontconfig", "fontconfig", "fontconfig"), *fonts.values()]
    return [
        font
        for language, font in fonts.items()
        if subprocess.call(["fc-list", "--quiet", f":lang={language}:scalable=true"])
    ]


def missing_for_venv() -> list[Need]:
    """Debian and Ubuntu ship Python without the part that makes environments."""
    if importlib.util.find_spec("ensurepip"):
        return []
    return [Need("Python's venv", f"python3.{sys.version_info.minor}-venv", "python3")]


def require(required: Sequence[Need], helpful: Sequence[Need] = ()) -> None:
    """Install both kinds if allowed. Otherwise say how, and stop if any was required."""
    needs = [*required, *helpful]
    if not needs:
        return
    print(f"This system lacks {', '.join(need.name for need in needs)}.", file=sys.stderr)
    commands = _install_commands(needs)
    if commands and _ran_as_root(commands):
        return
    sudo = "sudo " if os.geteuid() else ""
    line = " && ".join(sudo + shlex.join(command) for command in commands)
    advice = f"To install them, run:\n\n    {line}\n" if line else "Please install them."
    print(advice, file=sys.stderr)
    if required:
        sys.exit(1)


def _install_commands(needs: Sequence[Need]) -> list[list[str]]:
    if shutil.which("apt-get"):
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends"]
        return [["apt-get", "update", "-qq"], [*install, *(need.apt for need in needs)]]
    if shutil.which("dnf"):
        return [["dnf", "install", "-y", *(need.dnf for need in needs)]]
    return []


def _ran_as_root(commands: list[list[str]]) -> bool:
    """Never ask for a password. Only the last command counts: stale lists may still serve."""
    sudo = ["sudo", "-n"] if os.geteuid() else []
    if sudo and (
        not shutil.which("sudo") or subprocess.call([*sudo, "true"], stderr=subprocess.DEVNULL)
    ):
        return False
    prefix = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive"]
    statuses = [
        subprocess.call([*prefix, *command], stdin=subprocess.DEVNULL, stdout=sys.stderr)
        for command in commands
    ]
    return statuses[-1] == 0

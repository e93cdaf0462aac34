"""The subcommands. A new one is one file and one line here."""

from explorer.cli import cv, fit, lessons, path, render, scene
from explorer.cli.command import Command

COMMANDS: dict[str, Command] = {
    "fit": fit.COMMAND,
    "path": path.COMMAND,
    "cv": cv.COMMAND,
    "scene": scene.COMMAND,
    "render": render.COMMAND,
    "lessons": lessons.COMMAND,
}

"""`render`: a picture of a scene, with no window and no display."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from explorer.cli.command import Command
from explorer.cli.description import data_notes, print_notes
from explorer.cli.model_options import add_model_arguments, given_options, load
from explorer.errors import InputError
from explorer.language import LANGUAGES, phrase, tr
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.options import with_options
from explorer.model.scene import Scene

if TYPE_CHECKING:
    from explorer.view.export.picture import Aside


def _size(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"(\d{1,30})[xX×](\d{1,30})", text.strip())):
        message = tr("give a width and a height such as 1920x1080, not “{text}”")
        raise ArgumentTypeError(message.format(text=text))
    return int(found[1]), int(found[2])


def _add_arguments(parser: ArgumentParser) -> None:
    add_model_arguments(parser, file_required=False)
    add = parser.add_argument_group(tr("the picture")).add_argument
    add("--lesson", metavar="ID", help=tr("a lesson's id or file, in place of FILE"))
    add("--step", type=int, metavar="N", help=tr("of the lesson, counted from 1 (default: 1)"))
    add("--panel", metavar="NAME", help=tr("one panel, such as fit (default: the whole layout)"))
    add("--layout", metavar="NAME", help=tr("a set of panels, such as validation"))
    add("--size", type=_size, metavar="WxH", help=tr("in pixels (default: 1920x1200 for PNG)"))
    add("--theme", choices=("light", "dark", "contrast"), default="light", help=tr("the colours"))
    add("--language", choices=list(LANGUAGES), help=tr("of the text (default: en)"))
    about = tr("a .png, .svg or .pdf, or a .gif that sweeps λ")
    add("-o", "--output", type=Path, required=True, metavar="FILE", help=about)


def _run(arguments: Namespace) -> None:
    from explorer.view.application import application
    from explorer.view.drawing.theme import Theme
    from explorer.view.export.formats import format_of, save
    from explorer.view.export.picture import Picture
    from explorer.view.translation import use_language

    kind = format_of(arguments.output)
    pixels = arguments.size or kind.size
    kind.check(pixels)
    panel = _panel(arguments.panel)
    # On Windows, Qt's offscreen platform sees none of the system's fonts, so no Chinese.
    application(offscreen=sys.platform != "win32")
    if arguments.language:
        use_language(arguments.language)
    scene, display, aside = _subject(arguments)
    display = _arranged(display, arguments.layout, panel)
    theme = Theme(arguments.theme)
    try:
        with Picture(Analysis(scene), display, pixels, theme, panel, aside) as picture:
            save(picture, arguments.output, _show_progress)
    except MemoryError:
        raise InputError(tr("There is not enough memory for a picture of this size.")) from None
    finally:
        _show_progress(0.0)
    print_notes(data_notes(scene, len(scene.data)), beside_json=True)


def _subject(arguments: Namespace) -> "tuple[Scene, Display, Aside | None]":
    if arguments.lesson is None:
        if arguments.step is not None:
            raise InputError(tr("--step counts the steps of a lesson, so it needs --lesson."))
        return *load(arguments), None
    if any(getattr(arguments, name) is not None for name in ("file", "x", "y", "sheet")):
        raise InputError(tr("A lesson brings its own data, so --lesson takes no table or scene."))

    from explorer.view.lessons.picture import step_picture

    step = step_picture(arguments.lesson, 1 if arguments.step is None else arguments.step)
    return with_options(step.scene, **given_options(arguments)), step.display, step.paint_text


def _panel(name: str | None) -> str | None:
    from explorer.view.panels import PANELS

    if name is not None and name.removesuffix("_panel") not in PANELS:
        message = tr("There is no panel “{name}”; the panels are {names}.")
        raise InputError(message.format(name=name, names=", ".join(PANELS)))
    return name and name.removesuffix("_panel")


def _arranged(display: Display, layout: str | None, panel: str | None) -> Display:
    from explorer.view.layouts import LAYOUTS

    if layout is not None:
        if layout not in LAYOUTS:
            message = tr("There is no layout “{name}”; the layouts are {names}.")
            raise InputError(message.format(name=layout, names=", ".join(LAYOUTS)))
        display = replace(display, panels=LAYOUTS[layout].panels, maximised=None)
    # A panel keeps what its neighbours draw on it only in a layout that someone chose.
    if panel and (panel not in display.visible or display.panels == Display().panels):
        display = replace(display, panels=(panel,), maximised=None)
    return display


def _show_progress(done: float) -> None:
    """On a terminal only. At 0 the line is blank."""
    if sys.stderr.isatty():
        print(f"{done:4.0%}" if done else "    ", end="\r", file=sys.stderr, flush=True)


COMMAND = Command(phrase("Draw a picture as PNG, SVG, PDF or GIF."), _add_arguments, _run)

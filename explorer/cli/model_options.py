"""The MODEL options that subcommands share, and the scene that they and a file describe."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import cast

from explorer.errors import InputError
from explorer.language import tr
from explorer.model.bases import BASES
from explorer.model.display import Display
from explorer.model.options import Options, with_options
from explorer.model.penalties import PENALTIES
from explorer.model.scene import FEATURES, INTERCEPTS, Scene


def add_model_arguments(parser: ArgumentParser, file_required: bool = True) -> None:
    """The file, and the options that choose its columns and the model."""
    parser.add_argument(
        "file",
        type=Path,
        nargs=None if file_required else "?",
        metavar="FILE",
        help=tr("a table or a scene"),
    )
    add = parser.add_argument_group(tr("the table")).add_argument
    add("--x", action="append", metavar="COLUMN", help=tr("a predictor; repeat it for several"))
    add("--y", metavar="COLUMN", help=tr("the response (default: the last numeric column)"))
    add("--sheet", metavar="NAME", help=tr("the sheet of a workbook"))
    add = parser.add_argument_group(tr("the model")).add_argument
    add("--basis", choices=list(BASES), help=tr("what x is expanded into (default: polynomial)"))
    add("--degree", type=int, metavar="N", help=tr("columns besides the constant (default: 1)"))
    add("--width", type=float, metavar="W", help=tr("a multiple of the basis's own width"))
    add("--penalty", choices=list(PENALTIES), help=tr("on the weights (default: none)"))
    add("--lambda", dest="lam", type=float, metavar="L", help=tr("its strength (default: 1)"))
    add("--l1-ratio", type=float, metavar="A", help=tr("the elastic net's α (default: 0.5)"))
    add("--features", choices=FEATURES, help=tr("how columns are scaled (default: standard)"))
    add("--intercept", choices=INTERCEPTS, help=tr("the constant term (default: free)"))


def given_options(arguments: Namespace) -> Options:
    """The model's options that were typed, for `with_options`."""
    values = {name: getattr(arguments, name) for name in Options.__annotations__}
    return cast(Options, {name: value for name, value in values.items() if value is not None})


def load(arguments: Namespace) -> tuple[Scene, Display]:
    """The file, or with none the opening scene. Options that were given override a scene's."""
    # The readers are slow to import, and neither the help nor the window's launch needs them.
    from explorer.files.catalogue import opening_scene
    from explorer.files.scenes import is_scene, read_scene
    from explorer.files.tables import read_dataset

    options, path = given_options(arguments), arguments.file
    if path is not None and not is_scene(path):
        data = read_dataset(path, arguments.x, arguments.y, arguments.sheet)
        return with_options(data, **options), Display()
    if any(choice is not None for choice in (arguments.x, arguments.y, arguments.sheet)):
        raise InputError(tr("--x, --y and --sheet choose from a table, and a scene is not one."))
    scene, display = (opening_scene(), Display()) if path is None else read_scene(path)
    return with_options(scene, **options), display

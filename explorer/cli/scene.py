"""`scene`: save a table and a model as one file that the window opens."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from explorer.cli.command import Command
from explorer.cli.description import data_notes, print_notes
from explorer.cli.model_options import add_model_arguments, load
from explorer.errors import InputError
from explorer.language import phrase, tr


def _add_arguments(parser: ArgumentParser) -> None:
    add_model_arguments(parser)
    about = tr("the scene to write")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE.json", help=about)


def _run(arguments: Namespace) -> None:
    from explorer.files.scenes import write_scene

    # This also keeps a slip of the fingers from writing over the table.
    if arguments.output.suffix.lower() != ".json":
        message = tr("A scene's name must end in .json, and {} does not.")
        raise InputError(message.format(arguments.output))
    scene, display = load(arguments)
    write_scene(arguments.output, scene, display)
    print_notes(data_notes(scene, len(scene.data)), beside_json=True)


COMMAND = Command(phrase("Save the data and the model as a scene."), _add_arguments, _run)

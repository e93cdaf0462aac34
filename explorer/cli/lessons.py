"""`lessons`: list the built-in lessons."""

from argparse import Namespace

from explorer.cli.command import Command
from explorer.cli.output import add_json_option, print_json
from explorer.language import phrase, tr


def _run(arguments: Namespace) -> None:
    from explorer.files.lessons import shelf
    from explorer.files.lessons.document import in_language

    entries = shelf()
    if arguments.json:
        print_json([{"id": e.id, "title": in_language(e.title), "steps": e.steps} for e in entries])
        return
    width = max(len(entry.id) for entry in entries)
    for entry in entries:
        about = tr("{title} ({count} steps)").format(
            title=in_language(entry.title), count=entry.steps
        )
        print(f"{entry.number:>2}  {entry.id:<{width}}  {about}")


COMMAND = Command(phrase("List the built-in lessons."), add_json_option, _run)

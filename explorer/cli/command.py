"""What a subcommand has to say about itself."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Command:
    summary: str
    """A `phrase`, for the help."""
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], None]
    """Raises InputError for the user's mistakes. Slow imports, such as Qt, belong inside it."""

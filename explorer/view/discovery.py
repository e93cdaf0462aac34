"""Finds the overlays and the features, so that adding one is adding a file."""

import importlib
import pkgutil
from functools import cache
from typing import TypeVar

Kind = TypeVar("Kind")


def subclasses_in(package: str, base: type[Kind]) -> list[type[Kind]]:
    """The subclasses of `base` that the package's modules define."""
    return [found for found in _classes_in(package) if issubclass(found, base)]


@cache
def _classes_in(package: str) -> list[type]:
    listed = pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}.")
    return [
        value
        for module in (importlib.import_module(entry.name) for entry in listed)
        for value in vars(module).values()
        if isinstance(value, type) and value.__module__ == module.__name__
    ]

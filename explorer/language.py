"""Translation of what users read, for every layer. The view plugs Qt's translator in here."""

from collections.abc import Callable

_lookup: Callable[[str], str] = str


def tr(text: str) -> str:
    """The text in the language in force. Fill placeholders afterwards, with `format`."""
    return _lookup(text)


def phrase(text: str) -> str:
    """Mark text for translation where it is stored; pass it to `tr` where it is shown."""
    return text


def translate_with(lookup: Callable[[str], str]) -> None:
    global _lookup
    _lookup = lookup

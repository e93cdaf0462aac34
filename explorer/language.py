"""Translation of what users read, for every layer. The view plugs Qt's translator in here."""

from collections.abc import Callable

ENGLISH = "en"
LANGUAGES = (ENGLISH, "zh")

_lookup: Callable[[str], str] = str
_code = ENGLISH


def tr(text: str) -> str:
    """The text in the language in force. Fill placeholders afterwards, with `format`."""
    return _lookup(text)


def phrase(text: str) -> str:
    """Mark text for translation where it is stored; pass it to `tr` where it is shown."""
    return text


def current() -> str:
    """The code of the language in force: one of `LANGUAGES`."""
    return _code


def translate_with(lookup: Callable[[str], str], code: str = ENGLISH) -> None:
    global _lookup, _code
    _lookup, _code = lookup, code

"""The files last opened or saved, newest first, which every window shares."""

from pathlib import Path
from typing import cast

from explorer.view.preferences import preferences

_KEY = "files/recent"
_MOST = 9


def recent_files() -> list[Path]:
    listed = cast(list[object], preferences().value(_KEY, [], list))
    return [Path(each) for each in listed if each and isinstance(each, str)]


def remember(path: Path) -> None:
    newest_first = dict.fromkeys([path.absolute(), *recent_files()])
    preferences().setValue(_KEY, [str(each) for each in newest_first][:_MOST])


def forget_all() -> None:
    preferences().remove(_KEY)


def last_folder() -> Path:
    return next((path.parent for path in recent_files()), Path.home())

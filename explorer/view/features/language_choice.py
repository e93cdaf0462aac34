"""The choice of language: the system's, unless the user has picked another."""

from functools import partial

from PySide6.QtCore import QTimer

from explorer import language
from explorer.errors import InputError
from explorer.language import phrase
from explorer.view import translation
from explorer.view.feature import Feature
from explorer.view.preferences import preferences

_KEY, _SYSTEM = "language", "system"


class LanguageChoice(Feature):
    order = 39

    def install(self) -> None:
        self.menus.submenu("view", "language", phrase("Language"))
        # Each language is named in itself, so that someone lost in the other can find it.
        for choice, text in (
            (_SYSTEM, phrase("Same as the system")),
            ("en", lambda: "English"),
            ("zh", lambda: "简体中文" if translation.can_show("zh") else "Simplified Chinese"),
        ):
            choose, chosen = partial(self.choose, choice), partial(self._is_chosen, choice)
            self.menus.add("language", f"language_{choice}", text, choose, checked=chosen)
        if not translation.was_chosen():
            self._use(_remembered())

    def choose(self, choice: str) -> None:
        if self._use(choice):
            preferences().setValue(_KEY, choice)

    def _use(self, choice: str) -> bool:
        try:
            translation.use_language(translation.system_language() if choice == _SYSTEM else choice)
        except InputError as error:
            # At the start there is as yet no window on screen to say it in.
            QTimer.singleShot(0, self, partial(self.controller.noticed.emit, str(error)))
            return False
        return True

    def _is_chosen(self, choice: str) -> bool:
        following = _remembered() == _SYSTEM and language.current() == translation.system_language()
        return choice == (_SYSTEM if following else language.current())


def _remembered() -> str:
    choice = str(preferences().value(_KEY, _SYSTEM))
    return choice if choice in language.LANGUAGES else _SYSTEM

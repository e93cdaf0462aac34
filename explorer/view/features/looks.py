"""The theme, the text size, motion and the window's place, all kept between runs."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QByteArray, QEvent, QObject
from PySide6.QtGui import QKeySequence

from explorer.language import phrase, tr
from explorer.view.appearance import TEXT_SIZES, Appearance
from explorer.view.chrome import application_icon, dress_dialogs
from explorer.view.drawing.theme import PALETTES, Theme
from explorer.view.feature import Feature
from explorer.view.preferences import preferences

_Key = QKeySequence.StandardKey


class Looks(Feature):
    order = 35

    def install(self) -> None:
        self.appearance = Appearance.remembered()
        self._applied = self.window.theme
        self._place_before_presenting: QByteArray | None = None
        self._add_actions()
        self.window.setWindowIcon(application_icon())
        if isinstance(place := preferences().value("geometry"), QByteArray):
            self.window.restoreGeometry(place)
        self.window.installEventFilter(self)
        self._apply()

    def change(self, **changes: Any) -> None:
        self.appearance = replace(self.appearance, **changes)
        self.appearance.remember()
        self._apply()

    def set_presenting(self, on: bool) -> None:
        """Call it before the window goes full screen, which is no place to start in next time."""
        self._place_before_presenting = self.window.saveGeometry() if on else None
        self._apply()

    def close(self) -> None:
        if self.window.isVisible():
            place = self._place_before_presenting or self.window.saveGeometry()
            preferences().setValue("geometry", place)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._apply()
        elif event.type() == QEvent.Type.WindowActivate:
            dress_dialogs(self.window.theme)
        return False

    def _add_actions(self) -> None:
        add = self.menus.add
        self.menus["view"].addSeparator()
        self.menus.submenu("view", "theme", phrase("Theme"))
        for name, palette in PALETTES.items():
            choose, chosen = partial(self.change, palette=name), partial(self._has_palette, name)
            add("theme", f"{name}_theme", palette.title, choose, checked=chosen)
        self.menus["theme"].addSeparator()
        add("theme", "next_theme", phrase("Next theme"), self._next_palette, ["T"])
        add("view", "larger_text", phrase("Larger text"), self._enlarge, [_Key.ZoomIn, "Ctrl+="])
        add("view", "smaller_text", phrase("Smaller text"), self._shrink, [_Key.ZoomOut])
        usual = partial(self.change, text_size=100)
        add("view", "usual_text", phrase("Usual text size"), usual, ["Ctrl+0"])
        add(
            "view",
            "motion",
            phrase("Animate changes"),
            lambda: self.change(motion=not self.appearance.motion),
            checked=lambda: self.appearance.motion,
        )

    def _has_palette(self, name: str) -> bool:
        return self.appearance.palette == name

    def _next_palette(self) -> None:
        names = list(PALETTES)
        self.change(palette=names[(names.index(self.appearance.palette) + 1) % len(names)])

    def _enlarge(self) -> None:
        if larger := [size for size in TEXT_SIZES if self._em_at(size) > self._applied.em]:
            self.change(text_size=larger[0])
        else:
            self.controller.noticed.emit(tr("The text is as large as this window has room for."))

    def _shrink(self) -> None:
        if smaller := [size for size in TEXT_SIZES if self._em_at(size) < self._applied.em]:
            self.change(text_size=smaller[-1])

    def _em_at(self, text_size: int) -> int:
        return self._theme(replace(self.appearance, text_size=text_size)).em

    def _theme(self, appearance: Appearance) -> Theme:
        presenting = self._place_before_presenting is not None
        return appearance.theme(self.window.width(), self.window.height(), presenting)

    def _apply(self) -> None:
        # Restyling every widget is slow, and most resizes leave the theme as it is.
        if (theme := self._theme(self.appearance)) != self._applied:
            self._applied = theme
            self.window.set_theme(theme)

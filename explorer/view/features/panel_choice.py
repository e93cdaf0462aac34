"""Choosing a named layout, or single panels."""

from dataclasses import replace
from functools import partial

from explorer.language import phrase, tr
from explorer.view.controls.choices import Choice
from explorer.view.controls.control import Binding
from explorer.view.feature import Feature
from explorer.view.layouts import LAYOUTS, MOST_PANELS
from explorer.view.panels import PANELS

_OWN = ""


class PanelChoice(Feature):
    order = 40

    def install(self) -> None:
        for number, (name, layout) in enumerate(LAYOUTS.items(), 1):
            self.menus.add(
                "panels",
                f"{name}_layout",
                layout.title,
                partial(self.choose, name),
                [f"Ctrl+{number}"] if number < 10 else [],
                checked=partial(self._is_current, name),
            )
        self.menus["panels"].addSeparator()
        self.menus.submenu("panels", "single_panels", phrase("Show or hide a panel"))
        for name, kind in PANELS.items():
            toggle, shown = partial(self._toggle, name), partial(self._is_shown, name)
            self.menus.add("single_panels", f"{name}_panel", kind.title, toggle, checked=shown)
        tip = phrase("A set of panels for one topic.")
        value = Binding(self._current, self.choose)
        choice = Choice("layout_combo", phrase("Layout"), tip, value, self._titles, letters=10)
        self.window.toolbar.add(choice.unlabelled())

    def choose(self, name: str) -> None:
        if name != _OWN:
            self._show(LAYOUTS[name].panels)

    def _current(self) -> str:
        return next(filter(self._is_current, LAYOUTS), _OWN)

    def _titles(self) -> dict[str, str]:
        own = {} if self._current() else {_OWN: tr("Custom")}
        return own | {name: tr(layout.title) for name, layout in LAYOUTS.items()}

    def _is_current(self, name: str) -> bool:
        return LAYOUTS[name].panels == self.controller.display.panels

    def _is_shown(self, name: str) -> bool:
        return name in self.controller.display.panels

    def _toggle(self, name: str) -> None:
        panels = self.controller.display.panels
        if name in panels:
            self._show(tuple(other for other in panels if other != name) or panels)
        elif len(panels) < MOST_PANELS:
            self._show((*panels, name))
        else:
            text = tr("At most {} panels fit at once. Hide one first.")
            self.controller.noticed.emit(text.format(MOST_PANELS))

    def _show(self, panels: tuple[str, ...]) -> None:
        self.controller.show(replace(self.controller.display, panels=panels, maximised=None))

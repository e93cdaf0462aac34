"""The present values of the quantities that a lesson asks for."""

from collections.abc import Iterable

from explorer.controller.controller import Controller
from explorer.language import phrase
from explorer.model.quantities import measure, resolve

_TITLE = phrase("Working out the lesson's numbers")


class Readings:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._slow: dict[str, tuple[object, float | None]] = {}
        """Each slow quantity's last inputs, and its value for them."""

    def take(self, references: Iterable[str], at_rest: bool) -> dict[str, float | None]:
        """A slow quantity is absent until it is known, and is worked out only `at_rest`."""
        controller = self._controller
        analysis, display = controller.analysis, controller.display
        if analysis is None or controller.outdated:
            return {}
        values: dict[str, float | None] = {}
        stale: dict[str, object] = {}
        for reference in dict.fromkeys(references):
            if (inputs := resolve(reference)[0].inputs) is None:
                values[reference] = measure(reference, analysis, display)
                continue
            key, known = inputs(analysis.scene, display), self._slow.get(reference)
            if known and known[0] == key:
                values[reference] = known[1]
            else:
                stale[reference] = key
        if stale and at_rest:
            latest = controller.background.request(
                _TITLE, stale, lambda: {each: measure(each, analysis, display) for each in stale}
            )
            if latest.fresh and latest.value:
                self._slow |= {each: (stale[each], latest.value[each]) for each in stale}
                values |= latest.value
        return values

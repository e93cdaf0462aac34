"""How a Scene is being looked at. It is saved with the scene, but changing it is not an edit."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, Self, TypeVar

Value = TypeVar("Value", bool, int, float, str)
Extent = tuple[float, float, float, float]
"""Left, right, bottom, top."""


@dataclass(frozen=True)
class Option(Generic[Value]):
    """A setting that a panel declares for itself. `key` is its name in saved files."""

    key: str
    default: Value
    choices: tuple[Value, ...] = ()
    bounds: tuple[float, float] | None = None

    def accepts(self, value: bool | int | float | str) -> bool:
        if type(value) is not type(self.default):
            return False
        if self.bounds is not None and not isinstance(value, str):
            return self.bounds[0] <= value <= self.bounds[1]
        return not self.choices or value in self.choices


@dataclass(frozen=True)
class Display:
    panels: tuple[str, ...] = ("fit", "projection", "contour", "path")
    maximised: str | None = None
    options: Mapping[str, bool | int | float | str] = field(default_factory=dict)
    extents: Mapping[str, Extent] = field(default_factory=dict)
    """Views that the user panned or zoomed, by name. The others frame themselves."""
    frozen_curve: tuple[tuple[float, float], ...] = ()
    """An earlier fit, kept to compare against."""

    def __getitem__(self, option: Option[Value]) -> Value:
        """The option's value. Files can hold anything, so one that does not fit is ignored."""
        if option.key not in self.options:
            return option.default
        value = self.options[option.key]
        if isinstance(option.default, float) and type(value) is int and abs(value) < 2**63:
            value = float(value)
        if isinstance(value, type(option.default)) and option.accepts(value):
            return value
        return option.default

    def with_option(self, option: Option[Value], value: Value) -> Self:
        return replace(self, options={**self.options, option.key: value})

    @property
    def visible(self) -> tuple[str, ...]:
        return (self.maximised,) if self.maximised in self.panels else self.panels

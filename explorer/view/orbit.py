"""Turning a 3-D picture by dragging its background."""

from dataclasses import dataclass

from explorer.controller.controller import Controller
from explorer.model.arrays import Matrix
from explorer.model.display import Display, Option
from explorer.model.geometry.camera import Camera
from explorer.view.drawing.axes import View
from explorer.view.drawing.marks import Backdrop, Place

_DEGREES_A_PIXEL = 0.45


@dataclass(frozen=True)
class Orbit:
    azimuth: Option[float]
    elevation: Option[float]

    @classmethod
    def named(cls, name: str, azimuth: float, elevation: float) -> "Orbit":
        return cls(
            Option(f"{name}.azimuth", azimuth, bounds=(-180, 180)),
            Option(f"{name}.elevation", elevation, bounds=(-90, 90)),
        )

    def camera(self, display: Display, stand: Matrix) -> Camera:
        return Camera(display[self.azimuth], display[self.elevation], stand)

    def backdrop(self, controller: Controller, view: View) -> Backdrop:
        azimuth, elevation = controller.display[self.azimuth], controller.display[self.elevation]

        def turn(start: Place, now: Place) -> None:
            across = _DEGREES_A_PIXEL * (now[0] - start[0]) / view.pixel[0]
            up = _DEGREES_A_PIXEL * (now[1] - start[1]) / view.pixel[1]
            controller.set_option(self.azimuth, float((azimuth - across + 180) % 360 - 180))
            controller.set_option(self.elevation, float(min(max(elevation - up, -90), 90)))

        return Backdrop("turn", drag=turn)

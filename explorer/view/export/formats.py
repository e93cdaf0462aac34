"""The kinds of picture file. Making one is a run of short steps, so a window can stay alive."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from pathlib import Path

from explorer.errors import InputError
from explorer.files.atomic import write_atomically
from explorer.language import phrase, tr
from explorer.model.limits import MAX_PICTURE_SIDE
from explorer.model.progress import report
from explorer.view.export.page import Size, check_size
from explorer.view.export.picture import Picture
from explorer.view.export.stills import image_of, pdf_of, png_of, svg_of

Steps = Generator[float, None, Callable[[], bytes]]
"""Yields its progress between paintings, and returns the rest of the work, for any thread."""


@dataclass(frozen=True)
class Format:
    title: str
    steps: Callable[[Picture], Steps]
    size: Size = (1920, 1200)
    longest_side: int = MAX_PICTURE_SIDE

    def check(self, pixels: Size) -> None:
        check_size(pixels)
        if max(pixels) > self.longest_side:
            message = tr("An animation of {}×{} is past the limit of {:,} pixels a side.")
            raise InputError(message.format(*pixels, self.longest_side))


def _png(picture: Picture) -> Steps:
    yield 0.0
    image = image_of(picture)
    return lambda: png_of(image)


def _vector(encode: Callable[[Picture], bytes]) -> Callable[[Picture], Steps]:
    def steps(picture: Picture) -> Steps:
        yield 0.0
        content = encode(picture)
        return lambda: content

    return steps


def _gif(picture: Picture) -> Steps:
    from explorer.view.export.sweep import gif_of, sweep_frames

    frames = yield from sweep_frames(picture)
    return lambda: gif_of(frames)


FORMATS: dict[str, Format] = {
    ".png": Format(phrase("PNG image"), _png),
    ".svg": Format(phrase("SVG drawing"), _vector(svg_of), (1280, 800)),
    ".pdf": Format(phrase("PDF drawing"), _vector(pdf_of), (1280, 800)),
    # Every frame is held in memory until the file is written.
    ".gif": Format(phrase("GIF of a λ sweep"), _gif, (1024, 640), longest_side=2560),
}


def format_of(path: Path) -> Format:
    if path.suffix.lower() not in FORMATS:
        message = tr("A picture's name must end in one of {suffixes}, and {name} does not.")
        raise InputError(message.format(suffixes=", ".join(FORMATS), name=path))
    return FORMATS[path.suffix.lower()]


def saving(picture: Picture, path: Path) -> Generator[float, None, Callable[[], None]]:
    """The steps of the path's format. What they leave to do also writes the file."""
    encode = yield from format_of(path).steps(picture)

    def write() -> None:
        content = encode()
        report(1.0)  # The last chance to be cancelled.
        write_atomically(path, content)

    return write


def save(picture: Picture, path: Path, progressed: Callable[[float], object] = float) -> None:
    """All at once, for a program with no window."""
    steps = saving(picture, path)
    with picture.controller.background.blocking():
        try:
            while True:
                progressed(next(steps))
        except StopIteration as finished:
            write = finished.value
    write()

"""A sweep of λ as an animated GIF."""

import io
from collections import Counter
from collections.abc import Generator

import numpy as np
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from explorer.controller import edits
from explorer.view.drawing.theme import Colour, Ink, Theme
from explorer.view.export.picture import Picture
from explorer.view.export.stills import image_of

FRAMES = 48
_MILLISECONDS = 120
_PAUSE_AT_ENDS = 1000


def sweep_frames(picture: Picture) -> Generator[float, None, list[Image.Image]]:
    """From the largest λ down, as Play goes. It yields its progress before each piece of work."""
    controller = picture.controller
    # With no penalty this is ridge's range, and `set_lambda` brings ridge in.
    low, high = controller.newest.path.lambda_range()
    lambdas = [float(f"{lam:.3g}") for lam in np.geomspace(high, low, FRAMES)]
    # As one gesture, the contours keep to one pair of weights.
    controller.draw_now()
    controller.begin_gesture(holds_axes=False)
    colours: Counter[int] = Counter()
    for lam in lambdas[:: FRAMES // 4]:
        controller.apply(edits.set_lambda(lam))
        yield 0.0
        colours += _count_colours(image_of(picture))
    palette = _palette(colours, picture.theme)
    frames: list[Image.Image] = []
    for lam in lambdas:
        controller.apply(edits.set_lambda(lam))
        yield len(frames) / FRAMES
        frames.append(_indexed(image_of(picture), palette))
    return frames


def gif_of(frames: list[Image.Image]) -> bytes:
    """Safe on any thread."""
    gif = io.BytesIO()
    times = [_PAUSE_AT_ENDS, *[_MILLISECONDS] * (len(frames) - 2), _PAUSE_AT_ENDS]
    frames[0].save(gif, "GIF", append_images=frames[1:], save_all=True, duration=times, loop=0)
    return gif.getvalue()


def _count_colours(image: QImage) -> Counter[int]:
    colours, counts = np.unique(np.frombuffer(image.constBits(), np.uint32), return_counts=True)
    return Counter(dict(zip(colours.tolist(), counts.tolist(), strict=True)))


def _palette(seen: Counter[int], theme: Theme) -> list[int]:
    """One for all frames, or they would flicker: shades of each ink, then the commonest colours."""
    inks: list[Colour] = [*Ink, *range(10)]
    shades = [theme.colour(ink, step / 6).rgb() for ink in inks for step in range(6, 0, -1)]
    commonest = [colour for colour, _ in seen.most_common(256)]
    # The last of the 256 entries marks the pixels that a frame leaves as they were.
    return list(dict.fromkeys([*shades, *commonest]))[:255]


def _indexed(image: QImage, palette: list[int]) -> Image.Image:
    # Pillow's own matching drops the low bits of each channel, which would tint the ground.
    indexed = image.convertToFormat(
        QImage.Format.Format_Indexed8, palette, Qt.ImageConversionFlag.ThresholdDither
    )
    size, stride = (image.width(), image.height()), indexed.bytesPerLine()
    frame = Image.frombytes("P", size, bytes(indexed.constBits()), "raw", "P", stride)
    frame.putpalette(b"".join(colour.to_bytes(4)[1:] for colour in palette))
    return frame

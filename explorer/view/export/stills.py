"""One picture as pixels, as SVG or as PDF."""

import re

from PySide6.QtCore import QBuffer, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from explorer.view.drawing.theme import FONT_FAMILY
from explorer.view.export.picture import Picture
from explorer.view.export.svg_text import with_runs_joined

_PROGRAM = "Regression Explorer"
_DPI = 96
# None is wider than Inter, so text laid out for Inter still fits where Inter is not installed.
_FAMILIES = f"{FONT_FAMILY}, Helvetica, Arial, 'Liberation Sans', sans-serif"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def image_of(picture: Picture) -> QImage:
    image = QImage(*picture.page.pixels, QImage.Format.Format_RGB32)
    if image.isNull():
        raise MemoryError
    picture.paint(image)
    return image


def png_of(image: QImage) -> bytes:
    """Safe on any thread."""
    buffer = _buffer()
    if not QImageWriter(buffer, b"png").write(image):
        raise MemoryError
    return bytes(buffer.data().data())


def svg_of(picture: Picture) -> bytes:
    buffer = _buffer()
    # Qt's default, SVG Tiny, has no clipping.
    svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    svg.setOutputDevice(buffer)
    svg.setResolution(_DPI)
    svg.setSize(QSize(*picture.page.pixels))
    svg.setViewBox(QRect(0, 0, *picture.page.pixels))
    svg.setTitle(_PROGRAM)
    picture.paint(svg)
    text = _NOT_IN_XML.sub("\ufffd", bytes(buffer.data().data()).decode(errors="replace"))
    text = with_runs_joined(text)
    # Qt gives the size in rounded millimetres.
    size = 'width="{}" height="{}"'.format(*picture.page.pixels)
    text = re.sub(r'width="[^"]*mm" height="[^"]*mm"', size, text, count=1)
    return text.replace(f'font-family="{FONT_FAMILY}"', f'font-family="{_FAMILIES}"').encode()


def pdf_of(picture: Picture) -> bytes:
    buffer = _buffer()
    pdf = QPdfWriter(buffer)
    pdf.setCreator(_PROGRAM)
    pdf.setResolution(_DPI)
    points = QSizeF(*picture.page.pixels) * 72 / _DPI
    exactly = QPageSize.SizeMatchPolicy.ExactMatch
    pdf.setPageSize(QPageSize(points, QPageSize.Unit.Point, "", exactly))
    pdf.setPageMargins(QMarginsF())
    picture.paint(pdf)
    return bytes(buffer.data().data())


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer

"""Asks what to put in a picture, and shows it as it will come out."""

from dataclasses import dataclass
from html import escape

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QLabel,
    QSpinBox,
    QWidget,
)

from explorer.controller.controller import Controller
from explorer.language import tr
from explorer.view.board import known_panels
from explorer.view.drawing.theme import PALETTES, Theme
from explorer.view.export.formats import FORMATS
from explorer.view.export.page import Size
from explorer.view.export.picture import Picture
from explorer.view.panels import PANELS

_PREVIEW = QSize(480, 300)
_SMALLEST_SIDE = 16


@dataclass(frozen=True)
class Request:
    suffix: str = ".png"
    pixels: Size = FORMATS[".png"].size
    panel: str | None = None
    palette: str = "light"
    large_type: bool = False

    def picture(self, controller: Controller) -> Picture:
        theme = Theme(self.palette, 1.3, 1.45) if self.large_type else Theme(self.palette)
        return Picture(controller.newest, controller.display, self.pixels, theme, self.panel)


class ExportDialog(QDialog):
    saving = Signal(Request)
    copying = Signal(Request)

    def __init__(self, parent: QWidget, controller: Controller, request: Request) -> None:
        super().__init__(parent)
        self.setObjectName("export_dialog")
        self.setWindowTitle(tr("Export a picture"))
        self._controller = controller
        self._picture: Picture | None = None
        self._form = QFormLayout()
        self._add_fields(request)
        self._preview = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._preview.setObjectName("export_preview")
        self._preview.setAccessibleName(tr("Preview"))
        self._preview.setFixedSize(_PREVIEW + QSize(2, 2))
        grid = QGridLayout(self)
        grid.setSizeConstraint(QGridLayout.SizeConstraint.SetFixedSize)
        grid.setSpacing(16)
        grid.addLayout(self._form, 0, 0)
        grid.addWidget(self._preview, 0, 1)
        grid.addWidget(self._buttons(), 1, 0, 1, 2)

        self._timer = QTimer(self, interval=40)
        self._timer.timeout.connect(self._paint_preview)
        self.finished.connect(self._drop_preview)
        self._format.currentIndexChanged.connect(self._suit_format)
        for combo in (self._panel, self._format, self._palette):
            combo.currentIndexChanged.connect(self._renew_preview)
        for spin in self._sides:
            spin.valueChanged.connect(self._renew_preview)
        self._large.toggled.connect(self._renew_preview)
        self._renew_preview()

    @property
    def request(self) -> Request:
        width, height = (spin.value() for spin in self._sides)
        suffix, panel = self._format.currentData(), self._panel.currentData() or None
        palette = self._palette.currentData()
        return Request(suffix, (width, height), panel, palette, self._large.isChecked())

    def _add_fields(self, request: Request) -> None:
        names = known_panels(self._controller.display)
        panels = {"": tr("Whole layout")} | {name: tr(PANELS[name].title) for name in names}
        self._panel = _combo(panels, request.panel)
        self._add("panel_combo", tr("Show"), tr("Every panel on screen, or one."), self._panel)
        self._format = _combo({key: tr(f.title) for key, f in FORMATS.items()}, request.suffix)
        tip = tr("SVG and PDF stay sharp at any zoom. A GIF plays λ from large to small.")
        self._add("format_combo", tr("Format"), tip, self._format)
        self._sides = [QSpinBox(suffix=" px"), QSpinBox(suffix=" px")]
        tip = tr("More pixels give the same picture, sharper.")
        labels = {"width_spin": tr("Width"), "height_spin": tr("Height")}
        for name, spin, side in zip(labels, self._sides, request.pixels, strict=True):
            spin.setRange(_SMALLEST_SIDE, FORMATS[request.suffix].longest_side)
            spin.setSingleStep(40)
            spin.setKeyboardTracking(False)
            spin.setValue(side)
            self._add(name, labels[name], tip, spin)
        self._palette = _combo({key: tr(p.title) for key, p in PALETTES.items()}, request.palette)
        self._add("theme_combo", tr("Theme"), tr("The colours of the picture."), self._palette)
        self._large = QCheckBox()
        self._large.setChecked(request.large_type)
        tip = tr("Larger text, thicker lines and bigger points, for slides.")
        self._add("large_check", tr("Large type"), tip, self._large)

    def _add(self, name: str, label: str, tip: str, field: QWidget) -> None:
        _describe(field, name, label, tip)
        self._form.addRow(label, field)

    def _buttons(self) -> QDialogButtonBox:
        buttons, role = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        save = buttons.addButton(tr("Save…"), role.AcceptRole)
        _describe(save, "save_button", save.text(), tr("Choose a file for the picture."))
        save.setDefault(True)
        save.clicked.connect(lambda: self._finish(copy=False))
        self._copy = copy = buttons.addButton(tr("Copy"), role.ActionRole)
        _describe(copy, "copy_button", copy.text(), tr("Put a PNG image on the clipboard."))
        copy.clicked.connect(lambda: self._finish(copy=True))
        cancel = buttons.addButton(tr("Cancel"), role.RejectRole)
        _describe(cancel, "cancel_button", cancel.text(), tr("Export nothing."))
        cancel.clicked.connect(self.reject)
        return buttons

    def _finish(self, copy: bool) -> None:
        for spin in self._sides:
            spin.interpretText()
        self.accept()
        (self.copying if copy else self.saving).emit(self.request)

    def _suit_format(self) -> None:
        """A size that the user typed stays, if the format allows it."""
        pixels, kind = self.request.pixels, FORMATS[self.request.suffix]
        if max(pixels) > kind.longest_side or pixels in [f.size for f in FORMATS.values()]:
            pixels = kind.size
        for spin, side in zip(self._sides, pixels, strict=True):
            spin.setMaximum(kind.longest_side)
            spin.setValue(side)

    def _renew_preview(self) -> None:
        self._drop_preview()
        self._copy.setEnabled(self.request.suffix == ".png")
        self._preview.setEnabled(False)
        self._timer.start()

    def _paint_preview(self) -> None:
        picture = self._picture = self._picture or self.request.picture(self._controller)
        if not picture.ready():
            return
        self._timer.stop()
        ratio, full = self.devicePixelRatioF(), QSize(*picture.page.pixels)
        size = full.scaled(_PREVIEW * ratio, Qt.AspectRatioMode.KeepAspectRatio)
        pixmap = QPixmap(size.expandedTo(QSize(1, 1)))
        picture.paint(pixmap, max(pixmap.width() / full.width(), pixmap.height() / full.height()))
        pixmap.setDevicePixelRatio(ratio)
        self._preview.setPixmap(pixmap)
        self._preview.setEnabled(True)

    def _drop_preview(self) -> None:
        self._timer.stop()
        if self._picture:
            self._picture.close()
            self._picture = None


def _combo(titles: dict[str, str], current: str | None) -> QComboBox:
    combo = QComboBox()
    for value, title in titles.items():
        combo.addItem(title, value)
    combo.setCurrentIndex(max(combo.findData(current), 0))
    return combo


def _describe(widget: QWidget, name: str, label: str, tip: str) -> None:
    widget.setObjectName(f"export_{name}")
    widget.setAccessibleName(label)
    widget.setAccessibleDescription(tip)
    widget.setToolTip(f"<p>{escape(tip)}</p>")

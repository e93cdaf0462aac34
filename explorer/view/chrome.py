"""Dresses Qt's own widgets in a theme."""

from functools import cache
from importlib.resources import files

from PySide6.QtGui import QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from explorer.view.drawing.theme import FONT_FAMILY, Ink, Theme

_Role = QPalette.ColorRole
_INKS = {
    Ink.GROUND: (
        _Role.Window,
        _Role.Base,
        _Role.Button,
        _Role.HighlightedText,
        _Role.ToolTipBase,
        _Role.Light,
    ),
    Ink.CHROME: (_Role.AlternateBase, _Role.Midlight),
    Ink.TEXT: (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText),
    Ink.MUTED: (_Role.PlaceholderText,),
    Ink.FAINT: (_Role.Mid, _Role.Dark),
    Ink.FIT: (_Role.Highlight, _Role.Accent, _Role.Link),
}
_SHEET = """
* {{ font-family: "{family}"; font-size: {em}px; }}
#toolbar, QMenuBar {{ background: {chrome}; border: none; }}
#toolbar {{ border-bottom: 1px solid {line}; }}
#panel_title {{ font-weight: 600; font-size: {title}px; min-height: {row}px; }}
#objective_label {{ font-weight: 600; }}
#card {{ background: {ground}; border: 1px solid {faint}; }}
#notice {{ background: {text}; border-radius: 6px; }}
#notice QLabel {{ color: {ground}; }}
QToolButton {{
    background: {ground}; border: 1px solid {line}; border-radius: 4px; padding: 2px 4px;
}}
QToolButton[flat="true"] {{ background: transparent; border-color: transparent; padding: 2px; }}
QToolButton:hover {{ border-color: {faint}; }}
QToolButton:checked, QToolButton:pressed {{ background: {pressed}; border-color: {accent}; }}
QToolButton:focus {{ border: 1px solid {accent}; background: {pressed}; }}
QSlider {{ min-height: {knob}px; }}
QSlider::groove:horizontal {{ height: 4px; background: {line}; border-radius: 2px; }}
QSlider::handle:horizontal {{
    background: {muted}; width: {knob}px; margin: -{overhang}px 0; border-radius: {radius}px;
}}
QSlider#lambda_slider::handle:horizontal {{ background: {penalty}; }}
QSlider::handle:horizontal:focus, QSlider#lambda_slider::handle:horizontal:focus {{
    border: 2px solid {text}; width: {core}px;
}}
QSlider::handle:horizontal:disabled, QSlider#lambda_slider::handle:horizontal:disabled {{
    background: {line};
}}
"""


@cache
def load_fonts() -> None:
    for font in files("explorer.assets").joinpath("fonts").iterdir():
        if font.name.endswith(".ttf"):
            QFontDatabase.addApplicationFontFromData(font.read_bytes())


def dress(window: QWidget, theme: Theme) -> None:
    """Only this window and its children, so that a host such as IPython keeps its own look."""
    palette = QPalette(QApplication.palette())
    for ink, roles in _INKS.items():
        for role in roles:
            palette.setColor(role, theme.colour(ink))
    for role in _INKS[Ink.TEXT]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, theme.colour(Ink.FAINT))
    radius = round(0.55 * theme.em)
    window.setPalette(palette)
    window.setFont(theme.font())
    window.setStyleSheet(
        _SHEET.format(
            **{ink.name.lower(): theme.colour(ink).name() for ink in Ink},
            line=theme.colour(Ink.FAINT, 0.55).name(),
            accent=theme.colour(Ink.FIT).name(),
            pressed=theme.colour(Ink.FIT, 0.15).name(),
            family=FONT_FAMILY,
            em=theme.em,
            title=round(1.12 * theme.em),
            row=round(1.8 * theme.em),
            radius=radius,
            knob=2 * radius,
            core=2 * radius - 4,
            overhang=radius - 2,
        )
    )

"""Dresses Qt's own widgets in a theme."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from explorer.view.drawing.theme import FONT_FAMILY, Ink, Theme

PROGRAM_NAME = "Regression Explorer"
_ICONS = Path(str(files("explorer.assets").joinpath("icons"))).as_posix()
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
#export_preview {{ background: {chrome}; border: 1px solid {line}; }}
QToolTip {{ background: {ground}; color: {text}; border: 1px solid {faint}; padding: 4px; }}

QMenuBar {{ color: {text}; }}
QMenuBar::item {{ background: transparent; padding: 2px {radius}px; }}
QMenu {{ background: {ground}; color: {text}; border: 1px solid {faint}; padding: 4px; }}
QMenu::item {{ padding: 4px {row}px 4px {radius}px; }}
QMenu::item:disabled {{ color: {faint}; }}
QMenu::item:selected, QMenuBar::item:selected {{ background: {accent}; color: {ground}; }}
QMenu::separator {{ height: 1px; background: {line}; margin: 4px; }}
QMenu::indicator {{ width: {em}px; height: {em}px; margin-left: 4px; border-radius: 3px; }}

QToolButton, QPushButton, QComboBox, QAbstractSpinBox, QLineEdit {{
    background: {ground}; color: {text}; border: 1px solid {line}; border-radius: 4px;
    padding: 2px 4px;
}}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QPushButton {{ padding: 4px {em}px; }}
QToolButton[flat="true"] {{ background: transparent; border-color: transparent; padding: 2px; }}
QToolButton:hover, QPushButton:hover, QComboBox:hover {{ border-color: {faint}; }}
QToolButton:checked, QToolButton:pressed, QPushButton:pressed, QPushButton:checked {{
    background: {pressed}; border-color: {accent};
}}
QPushButton:default {{ border-color: {accent}; }}
QToolButton:focus, QPushButton:focus, QComboBox:focus {{
    border: 1px solid {accent}; background: {pressed};
}}
QAbstractSpinBox:focus, QLineEdit:focus {{ border-color: {accent}; }}
QToolButton:disabled, QPushButton:disabled, QComboBox:disabled, QAbstractSpinBox:disabled,
QLineEdit:disabled {{ color: {faint}; }}
QLineEdit {{ padding: 2px; }}
QAbstractItemView QLineEdit {{ padding: 0; border-radius: 0; }}
QComboBox {{ padding: 3px 0 3px 6px; combobox-popup: 0; }}
QComboBox QAbstractItemView {{ background: {ground}; color: {text}; border: 1px solid {faint}; }}
QComboBox::drop-down {{ border: none; width: {arrows}px; }}
QComboBox::down-arrow {{ image: url("{icons}/down.svg"); width: {arrow}px; height: {arrow}px; }}
QAbstractSpinBox {{ padding: 2px 0 2px 2px; }}
#degree_spin {{ max-width: {digits}px; }}
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button {{ border: none; width: {arrows}px; }}
QAbstractSpinBox::up-button:hover, QAbstractSpinBox::down-button:hover {{ background: {pressed}; }}
QAbstractSpinBox::up-arrow {{ image: url("{icons}/up.svg"); width: {arrow}px; height: {arrow}px; }}
QAbstractSpinBox::down-arrow {{
    image: url("{icons}/down.svg"); width: {arrow}px; height: {arrow}px;
}}

QCheckBox::indicator, QRadioButton::indicator, QAbstractItemView::indicator {{
    width: {em}px; height: {em}px; background: {ground}; border: 1px solid {muted};
    border-radius: 3px;
}}
QRadioButton::indicator {{ border-radius: {radius}px; }}
QCheckBox::indicator:checked, QRadioButton::indicator:checked, QMenu::indicator:checked,
QAbstractItemView::indicator:checked {{
    background: {accent}; border: 1px solid {accent}; image: url("{icons}/{tick}.svg");
}}
QCheckBox::indicator:disabled, QRadioButton::indicator:disabled {{ border-color: {line}; }}
QCheckBox::indicator:checked:disabled {{ background: {faint}; }}

QProgressBar {{
    background: {line}; color: {text}; border: none; border-radius: 3px; text-align: center;
}}
QProgressBar::chunk {{ background: {progress}; border-radius: 3px; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: {em}px; }}
QScrollBar:horizontal {{ height: {em}px; }}
QScrollBar::handle {{ background: {faint}; border-radius: 3px; margin: 3px; }}
QScrollBar::handle:vertical {{ min-height: {row}px; }}
QScrollBar::handle:horizontal {{ min-width: {row}px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}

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


def application_icon() -> QIcon:
    return QIcon(f"{_ICONS}/application.svg")


def dress(window: QWidget, theme: Theme) -> None:
    """Only this window and its children, so that a host such as IPython keeps its own look."""
    radius = round(0.55 * theme.em)
    dress_dialogs(theme)
    window.setPalette(_palette(theme))
    window.setFont(theme.font())
    window.setStyleSheet(
        _SHEET.format(
            **{ink.name.lower(): theme.colour(ink).name() for ink in Ink},
            line=theme.colour(Ink.FAINT, 1.0 if theme.palette == "contrast" else 0.7).name(),
            accent=theme.colour(Ink.FIT).name(),
            pressed=theme.colour(Ink.FIT, 0.15).name(),
            progress=theme.colour(Ink.FIT, 0.6).name(),
            icons=_ICONS,
            tick="tick-on-light" if _is_dark(theme) else "tick-on-dark",
            family=FONT_FAMILY,
            em=theme.em,
            title=round(1.12 * theme.em),
            row=round(1.8 * theme.em),
            arrow=round(0.75 * theme.em),
            arrows=round(1.4 * theme.em),
            digits=round(3.7 * theme.em),
            radius=radius,
            knob=2 * radius,
            core=2 * radius - 4,
            overhang=radius - 2,
        )
    )


def dress_dialogs(theme: Theme) -> None:
    """A dialog or a pop-up takes the application's colours, not those of its window."""
    palette = _palette(theme)
    if QApplication.applicationName() == PROGRAM_NAME and QApplication.palette() != palette:
        # The system draws title bars and its own file dialogs to match.
        scheme = Qt.ColorScheme.Dark if _is_dark(theme) else Qt.ColorScheme.Light
        QApplication.styleHints().setColorScheme(scheme)
        QApplication.setPalette(palette)


def _palette(theme: Theme) -> QPalette:
    palette = QPalette(theme.colour(Ink.GROUND))
    for ink, roles in _INKS.items():
        for role in roles:
            palette.setColor(role, theme.colour(ink))
    for role in _INKS[Ink.TEXT]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, theme.colour(Ink.FAINT))
    return palette


def _is_dark(theme: Theme) -> bool:
    return theme.colour(Ink.GROUND).lightnessF() < 0.5

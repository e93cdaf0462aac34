"""The objective in force, the fitted equation and its figures, laid out in fixed cells."""

from dataclasses import dataclass

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from explorer.controller.controller import Controller
from explorer.errors import InputError
from explorer.language import phrase, tr
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.fit import Fit
from explorer.model.rounding import judged_rss
from explorer.model.scene import Scene
from explorer.model.trial import shown_fit, trial_fit
from explorer.view.drawing.lettering import elided, text_width
from explorer.view.drawing.numbers import number
from explorer.view.drawing.theme import Colour, Ink, Theme
from explorer.view.naming import fit_colour
from explorer.view.options import FIT_HIDDEN

_PENALTY_TERMS = {0.0: " + λ‖w‖²", 1.0: " + λ‖w‖₁"}
_FEATURES = {"standard": phrase("Z standardised"), "raw": phrase("Z raw")}
_INTERCEPTS = {
    "free": phrase("b not penalised"),
    "penalized": phrase("intercept w₀ penalised"),
    "none": phrase("no intercept"),
}
_STUDY_PANELS = {"relatedness", "ancestry", "qq", "manhattan"}
"""They have simulated data of their own, and owe nothing to the scene's fit."""
_LINE = 1.55
_MOST_TERMS = 40


@dataclass(frozen=True)
class Cell:
    name: str
    text: str
    box: tuple[int, int, int, int]
    colour: Colour = Ink.TEXT
    bold: bool = False


def shows_the_fit(display: Display) -> bool:
    return not _STUDY_PANELS.issuperset(display.visible)


def summary_height(width: int, theme: Theme) -> int:
    return round((_LINE * (2 if _is_wide(width, theme) else 3) + 0.5) * theme.em)


def summary_cells(analysis: Analysis, display: Display, width: int, theme: Theme) -> list[Cell]:
    """Every cell keeps its place whatever it says, so nothing shifts during a drag."""
    if not shows_the_fit(display):
        return []
    em, scene, wide = theme.em, analysis.scene, _is_wide(width, theme)
    fit = trial_fit(analysis) if display[FIT_HIDDEN] else shown_fit(analysis)
    cells: list[Cell] = []

    def put(
        name: str, text: str, row: int, left: float, right: float, colour: Colour = Ink.TEXT
    ) -> None:
        bold = name == "objective_label"
        box = (
            round(left),
            round((0.25 + _LINE * row) * em),
            round(right - left),
            round(_LINE * em),
        )
        cells.append(Cell(name, elided(theme, text, box[2], bold=bold), box, colour, bold))

    margin, figures = 1.15 * em, _figures(scene, fit)
    total = sum(ems for _, _, ems in figures)
    unit = min(em, (width - 2 * margin) / total)
    left = width - margin - total * unit if wide else margin
    end = left - em if wide else width - margin
    for name, text, ems in figures:
        put(name, text, 0 if wide else 2, left, left + ems * unit)
        left += ems * unit

    objective = _objective(scene)
    after = min(margin + text_width(theme, objective, bold=True) + em, end)
    put("objective_label", objective, 0, margin, after)
    put(
        "conventions_label",
        f"{tr(_FEATURES[scene.features])}, {tr(_INTERCEPTS[scene.intercept])}",
        0,
        after,
        end,
        Ink.MUTED,
    )
    count = _count(analysis)
    counted = width - margin - text_width(theme, count) - 2
    put("count_label", count, 1, counted, width - margin, Ink.MUTED)
    equation = _equation(fit, theme, counted - margin - em) if fit else "ŷ = ?"
    put("equation_label", equation, 1, margin, counted - em, fit_colour(fit) if fit else Ink.FIT)
    return cells


class Summary(QWidget):
    def __init__(self, controller: Controller, theme: Theme) -> None:
        super().__init__()
        self.theme = theme
        self._controller = controller
        self._labels: dict[str, tuple[QLabel, Cell | None, object]] = {}
        self.setAutoFillBackground(True)

    def refresh(self) -> None:
        controller, theme = self._controller, self.theme
        self.setFixedHeight(summary_height(self.width(), theme))
        if self.isHidden() == (wanted := shows_the_fit(controller.display)):
            self.setVisible(wanted)
        if controller.analysis is None:
            return
        for cell in summary_cells(controller.analysis, controller.display, self.width(), theme):
            if cell.name not in self._labels:
                made = QLabel(self, textFormat=Qt.TextFormat.PlainText)
                made.setObjectName(cell.name)
                # Opaque, so that a new figure does not repaint the widgets behind it.
                made.setAutoFillBackground(True)
                made.show()
                self._labels[cell.name] = (made, None, None)
            label, shown, styled = self._labels[cell.name]
            style = (theme, cell.colour, controller.outdated)
            if style != styled:
                palette = label.palette()
                ink = theme.colour(cell.colour, 0.4 if controller.outdated else 1.0)
                palette.setColor(QPalette.ColorRole.WindowText, ink)
                label.setPalette(palette)
                label.setFont(theme.font(bold=cell.bold))
            if cell != shown:
                label.setGeometry(QRect(*cell.box))
                label.setText(cell.text)
            self._labels[cell.name] = (label, cell, style)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._controller.redraw()


def _is_wide(width: int, theme: Theme) -> bool:
    return width >= 76 * theme.em


def _objective(scene: Scene) -> str:
    loss = "‖y − b − Zw‖²" if scene.intercept == "free" else "‖y − Zw‖²"
    term = _PENALTY_TERMS.get(scene.penalty.alpha, " + λ(α‖w‖₁ + (1 − α)‖w‖²)")
    return tr("minimise {}").format(loss + ("" if scene.penalty.kind == "none" else term))


def _figures(scene: Scene, fit: Fit | None) -> list[tuple[str, str, float]]:
    """Each with its width in ems."""
    uncentred = scene.intercept == "none"
    rss = r2 = df = nonzero = "?"
    if fit:
        rss, r2 = number(judged_rss(fit.rss, fit.problem), 4), _near_one(fit.r_squared)
        df = number(fit.df if fit.solved else None)
        nonzero = f"{fit.nonzero}/{scene.weight_count}"
    return [
        ("rss_label", f"RSS {rss}", 8.4),
        (
            "r_squared_label",
            (tr("uncentred R² {}") if uncentred else "R² {}").format(r2),
            12.6 if uncentred else 7.6,
        ),
        ("df_label", tr("df {}").format(df), 7.2),
        ("nonzero_label", tr("non-zero {}").format(nonzero), 8.8),
    ]


def _near_one(value: float | None) -> str:
    """With more digits where three would pass an imperfect fit off as 1."""
    texts = (number(value, digits) for digits in range(3, 8))
    return next((text for text in texts if text != "1"), "1")


def _count(analysis: Analysis) -> str:
    data, n = analysis.scene.data, analysis.problem.n
    text = f"N = {n:,}" if n == len(data) else tr("N = {:,} of {:,}").format(n, len(data))
    if data.left_out:
        return tr("{count}; incomplete rows left out: {rows:,}").format(
            count=text, rows=data.left_out
        )
    return text


def _equation(fit: Fit, theme: Theme, room: float) -> str:
    """In the user's units, with as many terms as there is room for."""
    if not fit.problem.n:
        return tr("ŷ is undefined: there are no points to fit")
    try:
        pairs = zip(
            [fit.intercept, *fit.coefficients.tolist()],
            ("", *fit.problem.design.terms),
            strict=True,
        )
    except InputError as error:
        return str(error)
    kept = [(value, term) for value, term in pairs if value]
    parts = [
        f"{'−' if value < 0 else '+'} {number(abs(value))} {term}".rstrip()
        for value, term in kept[:_MOST_TERMS]
    ]
    if parts:
        parts[0] = parts[0].removeprefix("+ ").replace("− ", "−", 1)
    for shown in range(len(parts), 0, -1):
        more = [tr("+ … ({} more)").format(len(kept) - shown)] if shown < len(kept) else []
        text = " ".join(["ŷ =", *parts[:shown], *more])
        if shown == 1 or text_width(theme, text) <= room:
            return text
    return "ŷ = 0"

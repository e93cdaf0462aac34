"""A fit as text for other programs. A new export is one function and one line here."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from explorer.files.atomic import write_atomically
from explorer.files.exports import latex, script, spreadsheets
from explorer.language import phrase
from explorer.model.analysis import Analysis


@dataclass(frozen=True)
class TextExport:
    title: str
    suffix: str
    text: Callable[[Analysis], str]

    def write(self, path: str | Path, analysis: Analysis) -> None:
        # Without a byte-order mark, Excel reads a CSV file in the computer's local code page.
        encoding = "utf-8-sig" if self.suffix == ".csv" else "utf-8"
        write_atomically(path, self.text(analysis).encode(encoding, errors="replace"))


TEXT_EXPORTS: dict[str, TextExport] = {
    "points": TextExport(phrase("Points as CSV"), ".csv", spreadsheets.points_csv),
    "fitted": TextExport(phrase("Fitted values as CSV"), ".csv", spreadsheets.fitted_csv),
    "weights": TextExport(phrase("Weights as CSV"), ".csv", spreadsheets.weights_csv),
    "path": TextExport(phrase("Path as CSV"), ".csv", spreadsheets.path_csv),
    "equation": TextExport(phrase("Equation as LaTeX"), ".tex", latex.equation_latex),
    "script": TextExport(phrase("Python script"), ".py", script.python_script),
}

"""Reading, saving, opening and exporting beside pandas, in Markdown: python -m benchmarks.files

Each time is the best of up to five runs, imports not counted. pandas is told the separator and
the decimal mark. Its JSON keeps 15 decimals, where a scene keeps every bit. Our saves include the
flush to disk. Pictures are of the four opening panels, at each format's default size.
"""

import tempfile
import timeit
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from explorer.files.exports import TEXT_EXPORTS
from explorer.files.scenes import read_scene, write_scene
from explorer.files.tables import read_dataset
from explorer.model.analysis import Analysis
from explorer.model.display import Display
from explorer.model.scene import Scene
from explorer.view.application import application
from explorer.view.drawing.theme import Theme
from explorer.view.export.formats import FORMATS, format_of, save
from explorer.view.export.picture import Picture

SIZES = [(30, 1), (1_000_000, 1), (2_000, 500)]
"""Rows and predictors."""
WORKBOOK_CELLS = 100
"""Writing a larger workbook would take most of the run."""

Job = Callable[[], object]


def jobs(rows: int, predictors: int, folder: Path) -> Iterator[tuple[str, Job, Job | None]]:
    """What is done, how we do it, and how pandas does."""
    values = np.random.default_rng(0).normal(size=(rows, predictors + 1))
    frame = pd.DataFrame(values).add_prefix("c")
    gappy = frame.mask(np.abs(values) > 2.5).assign(name="some text")
    gappy.iloc[0, :-1] = 0.5
    tables = {
        "read CSV": (frame, {}),
        "read CSV with decimal commas": (frame, {"sep": ";", "decimal": ","}),
        "read CSV with gaps and text": (gappy, {}),
    }
    path = folder / "table.csv"
    for name, (table, style) in tables.items():
        table.to_csv(path, index=False, **style)
        peer = partial(pd.read_csv, path, **style)
        yield name, partial(read_dataset, path), peer
    if values.size <= WORKBOOK_CELLS:
        frame.to_excel(book := folder / "table.xlsx", index=False)
        yield "read xlsx", partial(read_dataset, book), partial(pd.read_excel, book)

    frame.to_csv(path, index=False)
    scene, saved, theirs = Scene(read_dataset(path)), folder / "scene.json", folder / "frame.json"
    to_json = partial(frame.to_json, theirs, orient="split", index=False, double_precision=15)
    yield "save a scene", partial(write_scene, saved, scene, Display()), to_json
    from_json = partial(pd.read_json, theirs, orient="split", precise_float=True)
    yield "open a scene", partial(read_scene, saved), from_json

    analysis = Analysis(scene)
    analysis.prepare()
    for name, export in TEXT_EXPORTS.items():
        to_csv = partial(frame.to_csv, path, index=False) if name == "points" else None
        yield f"export {name}", partial(export.write, folder / "export", analysis), to_csv
    for suffix in FORMATS:
        picture = folder / f"picture{suffix}"
        yield f"export {suffix[1:].upper()}", partial(export_picture, analysis, picture), None


def export_picture(analysis: Analysis, path: Path) -> None:
    with Picture(analysis, Display(), format_of(path).size, Theme()) as picture:
        save(picture, path)


def best_time(job: Job | None) -> str:
    if job is None:
        return "–"
    first = timeit.timeit(job, setup="gc.enable()", number=1)
    repeat = 4 if first < 1 else 1 if first < 5 else 0
    again = timeit.repeat(job, setup="gc.enable()", number=1, repeat=repeat)
    return f"{1000 * min([first, *again]):,.1f} ms"


def main() -> None:
    application(offscreen=True)
    print("| work | rows × predictors | Regression Explorer | pandas |")
    print("|---|---|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for rows, predictors in SIZES:
            for name, ours, peer in jobs(rows, predictors, Path(folder)):
                times = f"{best_time(ours)} | {best_time(peer)}"
                print(f"| {name} | {rows:,} × {predictors} | {times} |", flush=True)


if __name__ == "__main__":
    main()

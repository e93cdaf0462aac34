"""Say which rows and which model an answer is about."""

import sys

from explorer.cli.output import number
from explorer.language import tr
from explorer.model.bases import BASES
from explorer.model.penalties import PENALTIES
from explorer.model.scene import Scene


def print_model(scene: Scene, with_lambda: bool = True) -> None:
    data, basis, penalty = scene.data, scene.basis, scene.penalty
    settings = [f"basis {basis.kind}"] if data.predictors == 1 else []
    settings.append(f"degree {basis.degree}")
    if BASES[basis.kind].has_width:
        settings.append(f"width {number(basis.width)}")
    settings.append(f"penalty {penalty.kind}")
    if with_lambda and PENALTIES[penalty.kind].has_lambda:
        settings.append(f"lambda {number(penalty.lam)}")
    if PENALTIES[penalty.kind].alpha is None:
        settings.append(f"l1-ratio {number(penalty.l1_ratio)}")
    settings += [f"features {scene.features}", f"intercept {scene.intercept}"]
    print(tr("{y} on {x}").format(y=data.y_name, x=", ".join(data.x_names)))
    print(", ".join(settings), end="\n\n")


def data_notes(scene: Scene, trained_on: int) -> list[str]:
    """What a reader could not guess about the rows that were used."""
    data, notes = scene.data, []
    if data.left_out:
        notes.append(tr("Rows left out for a missing value: {:,}.").format(data.left_out))
    if held_out := len(data) - trained_on:
        notes.append(tr("Points held out for validation or testing: {:,}.").format(held_out))
    if data.x_is_date:
        notes.append(tr("{x} is counted in days from 1970-01-01.").format(x=data.x_names[0]))
    return notes


def print_notes(notes: list[str], beside_json: bool) -> None:
    """Beside JSON they go to standard error, where they cannot break a parser."""
    if notes and beside_json:
        print(*notes, sep="\n", file=sys.stderr)
    elif notes:
        print("", *notes, sep="\n")

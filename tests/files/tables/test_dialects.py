"""Random tables in random styles: the sniffer and the layout must never change a number."""

import random

from explorer.errors import InputError
from explorer.files.tables import table_from_text

STYLES = [(",", "."), (", ", "."), (";", "."), (";", ","), ("\t", "."), ("\t", ",")]
STYLES += [(" ", "."), (" ", ","), ("   ", "."), ("   ", ",")]
TITLES = ["", "", "Results of run 3\n\n", "Lab notes, week two; raw values\n", "# v1.2\n"]


def random_table(rng):
    separator, mark = rng.choice(STYLES)
    decimals = [rng.choice([0, 1, 1, 2, 4]) for _ in range(rng.choice([2, 2, 3, 6, 90]))]
    low = rng.choice([-500, 2])
    rows = [
        [f"{rng.uniform(low, 500):.{places}f}" for places in decimals]
        for _ in range(rng.choice([2, 3, 5, 12]))
    ]
    values = [list(map(float, row)) for row in rows]
    rows = [[cell.replace(".", mark) for cell in row] for row in rows]
    # Two labelled rows are a table that runs across.
    if rng.random() < 0.3 and len(rows) > 2:
        labels = ["Ann", "Bo", "O'Neil"] if separator.startswith(" ") else ["Ann Lee", "van der Bo"]
        rows = [[rng.choice(labels), *row] for row in rows]
    if rng.random() < 0.6:
        name = "v{}" if separator.startswith(" ") else rng.choice(["v{}", "mass {} (kg)"])
        rows.insert(0, [name.format(j) for j in range(len(rows[0]))])
    return rng.choice(TITLES) + "\n".join(map(separator.join, rows)) + "\n", values


def test_a_table_in_any_style_gives_its_own_numbers():
    rng, wrong = random.Random(0), []
    for _ in range(400):
        text, values = random_table(rng)
        try:
            data = table_from_text(text).dataset()
            if [list(data.point(i)) for i in range(len(data))] != values or data.left_out:
                wrong.append(("misread", text))
        except InputError as error:
            # With a separator in it, a title cannot be told from a header that lacks a name.
            if not (text.startswith("Lab") and "cells, but the table has" in str(error)):
                wrong.append((str(error), text))
    assert wrong == []

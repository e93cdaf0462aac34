"""version-1.json stands for the files that users have saved. It must never be edited."""

import json
import re
from dataclasses import MISSING, fields, replace
from pathlib import Path

import numpy as np
import pytest

from explorer.cli import main
from explorer.errors import InputError
from explorer.files.catalogue import CATALOGUE, scene_for
from explorer.files.scenes import decode_scene, encode_scene, is_scene, read_scene, write_scene
from explorer.model.analysis import Analysis
from explorer.model.dataset import Dataset, Recipe
from explorer.model.display import Display
from explorer.model.scene import Basis, Descent, Folds, Guess, Penalty, Scene, Split
from tests.files.mutations import mutations

VERSION_1 = Path(__file__).with_name("version-1.json")


def state(scene):
    """Everything in a scene, with arrays as their bits."""
    data = {field.name: getattr(scene.data, field.name) for field in fields(Dataset)}
    data |= {key: (data[key].shape, data[key].tobytes()) for key in ("base_x", "base_y")}
    return {field.name: getattr(scene, field.name) for field in fields(Scene)} | {"data": data}


def changed(path, value):
    document = json.loads(VERSION_1.read_bytes())
    *parents, key = path.split(".")
    part = document
    for parent in parents:
        part = part[parent]
    part[key] = value
    return json.dumps(document).encode()


def test_a_version_1_file_means_what_it_always_has():
    x = np.array([19753, 19754.5, 19756, 19760, 19761, 19765])
    data = replace(
        Dataset.of(x, np.array([0.1, 2.5, -0.0, 4, 5e-324, 7.25]), ["day"], "高度"),
        domain=(19750, 19770),
        title="bean.csv",
        recipe=Recipe("sine", 6, 0.25, 3, {"cycles": 2}),
        left_out=2,
        x_is_date=True,
    )
    data = data.with_moved({1: (19755, 2)}).with_added((19768, 8)).with_added((19769, 9))
    expected = Scene(
        data.without(2, 7),
        Basis("rbf", 2, 1.5),
        Penalty("elastic-net", 0.125, 0.75),
        features="raw",
        intercept="penalized",
        split=Split(0.2, 0.1, 4, {0: "test", 6: "train"}),
        folds=Folds("loo", 5),
        picked=(0, 3, 6),
        pair=(2, 0),
        descent=Descent(Guess(0.5, (1, 2, 3)), 0.9, 12),
        sigma=0.3,
    )
    options = {"a.flag": True, "a.count": 2, "a.angle": 2.0, "a.choice": "log"}
    extents, curve = {"fit": (19740, 19780, -1, 10)}, ((19750, 0), (19770, 9.5))
    scene, display = read_scene(VERSION_1)
    assert state(scene) == state(expected)
    assert display == Display(("fit", "path"), "path", options, extents, curve)


def test_every_field_of_the_model_is_saved():
    """A field that is added to the model fails here until the format holds it too."""
    scene, display = read_scene(VERSION_1)
    parts = (scene.data, scene.basis, scene.penalty, scene.split, scene.folds, scene.descent)
    at_default = [
        field.name
        for part in (scene, display, scene.data.recipe, *parts)
        for field in fields(part)
        if (
            default := field.default_factory() if callable(field.default_factory) else field.default
        )
        is not MISSING
        and getattr(part, field.name) == default
    ]
    assert at_default == ["guess"]
    for saved in (scene, replace(scene, descent=None, guess=scene.descent.start)):
        opened, shown = decode_scene(encode_scene(saved, display))
        assert (state(opened), repr(shown)) == (state(saved), repr(display))


@pytest.mark.parametrize("name", CATALOGUE)
def test_a_scene_reopens_to_the_very_same_fit(tmp_path, name):
    scene = scene_for(name)
    write_scene(tmp_path / "a.json", scene, Display())
    opened, _ = read_scene(tmp_path / "a.json")
    assert state(opened) == state(scene)
    assert Analysis(opened).fit.weights.tobytes() == Analysis(scene).fit.weights.tobytes()


def test_any_float_and_numpy_scalars_survive():
    values = np.random.default_rng(0).integers(2**64, size=4000, dtype=np.uint64).view(np.float64)
    values = values[np.abs(np.nan_to_num(values, nan=np.inf)) <= 1e100]
    data = Dataset.of(values, values[::-1]).with_moved({np.intp(3): (np.float64(1), np.float32(2))})
    scene = Scene(data, Basis(degree=np.int64(1)), Penalty("ridge", np.float64(0.1)))
    assert state(decode_scene(encode_scene(scene, Display()))[0]) == state(scene)


def test_the_manual_s_short_example_opens_with_a_byte_order_mark(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "scene-format.md").read_text(encoding="utf-8")
    (path := tmp_path / "no suffix").write_text(
        re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8-sig"
    )
    scene, display = read_scene(path)
    assert is_scene(path) and display == Display()
    assert (scene.data.domain, scene.penalty) == ((-1, 1), Penalty("ridge", 0.5))


def test_a_table_is_not_a_scene(tmp_path):
    (tmp_path / "a.csv").write_text("{x},y\n1,2\n")
    assert not is_scene(tmp_path / "a.csv") and not is_scene(tmp_path / "absent.csv")


REFUSED = {
    "cut": (VERSION_1.read_bytes()[:400], "cut short"),
    "empty": (b"", "cut short"),
    "foreign": (b'{"cells": []}', "not a Regression Explorer scene"),
    "list": (b"[1, 2]", "not a Regression Explorer scene"),
    "newer": (b'{"data": 7, "format": "regression-explorer-scene", "version": 2}', "newer"),
    "deep": (b'{"a":' * 100_000, "nested too deeply"),
    "misspelt": (changed("penalty.lamda", 1), "lamda"),
    "NaN": (changed("penalty.lambda", float("nan")), "damaged"),
    "negative λ": (changed("penalty.lambda", -1), "lambda"),
    "basis": (changed("basis.kind", "os.system"), "basis"),
    "degree": (changed("basis.degree", 10**9), "degree"),
    "null value": (changed("data.y.values", [1, None, 3, 4, 5, 6]), "“高度” is not a list of"),
    "large value": (changed("data.y.values", [1e101] * 6), "1e100"),
    "ragged": (changed("data.y.values", [1, 2]), "one length"),
    "rows": (changed("data.y.values", [0] * 1_000_001), "1,000,000"),
    "columns": (changed("data.x", [{"values": [0] * 6}] * 501), "500"),
    "domain": (changed("data.domain", [1, 1]), "domain"),
    "removed": (changed("data.removed", [8]), "point"),
    "added": (changed("data.added", 10**15), "added point"),
    "placed": (changed("data.placed.9", [1, 2]), "point 9"),
    "short point": (changed("data.placed.1", []), "every x"),
    "picked": (changed("picked", [0, 1, 8]), "point 8"),
    "assigned": (changed("split.assigned.8", "test"), "point 8"),
    "pair": (changed("pair", [0, 3]), "pair"),
    "weights": (changed("descent.start.weights", [1]), "weights"),
    "extents": (changed("display.extents.fit", [1, 0, 0, 1]), "extents"),
    "panels": (changed("display.panels", ["fit", "fit"]), "twice"),
}


@pytest.mark.parametrize(("content", "message"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_with_its_cause(content, message):
    with pytest.raises(InputError, match=message):
        decode_scene(content)


def test_a_scene_that_would_not_open_is_not_written(tmp_path, monkeypatch):
    (path := tmp_path / "a.json").write_text("old")
    with pytest.raises(InputError, match=r"not saved.*options"):
        write_scene(path, scene_for("line"), Display(options={"angle": float("nan")}))
    monkeypatch.setattr("explorer.model.limits.MAX_FILE_BYTES", 100)
    with pytest.raises(InputError, match=r"not saved.*limit"):
        write_scene(path, scene_for("line"), Display())
    assert path.read_text() == "old"


def test_a_damaged_file_gives_a_scene_that_can_be_fitted_or_a_message():
    pieces = [b"0", b"-", b"9" * 30, b"e99", b"e999", b"null", b"[]", b"{}", b'"', b"\\ud800", b"1"]
    opened = 0
    for damaged in mutations(VERSION_1.read_bytes(), pieces, 10_000):
        try:
            scene, _ = decode_scene(damaged)
        except InputError:
            continue
        opened += 1
        assert np.isfinite(Analysis(scene).fit.weights).all()
    assert opened > 100


def test_the_scene_command_saves_what_fit_would_use(tmp_path, capsys):
    table, saved = tmp_path / "a.csv", tmp_path / "a.json"
    table.write_text("a,b,y\n1,.3,2\n2,.1,4\n3,.7,5\n4,.2,4.1\n5,.9,5\n")
    model = ["--penalty", "lasso", "--lambda", "0.1"]
    assert main(["scene", str(table), *model, "-o", str(saved)]) == 0
    assert main(["fit", str(table), *model, "--json"]) == 0
    assert main(["scene", str(table), "-o", str(table)]) == 2
    from_table = capsys.readouterr().out
    table.unlink()
    assert main(["fit", str(saved), "--json"]) == 0
    assert capsys.readouterr().out == from_table

import gc
import weakref
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from explorer.model import blocks
from explorer.model.analysis import Analysis, stage
from explorer.model.dataset import Dataset
from explorer.model.factorisation import BLOCK_ROWS
from explorer.model.problem import problem_of
from explorer.model.progress import Cancelled, reporting_to
from explorer.model.scene import ROLES, Basis, Penalty, Scene, Split


def sine(count, **settings):
    rng = np.random.default_rng(0)
    x = rng.uniform(size=count)
    data = Dataset.of(x, np.sin(6 * x) + rng.normal(0, 0.2, count))
    return Scene(data, Basis(degree=5), Penalty("lasso", 0.1), **settings)


def moved(scene, point_id, point):
    return replace(scene, data=scene.data.with_moved({point_id: point}))


def prepared(*arguments):
    analysis = Analysis(*arguments)
    analysis.prepare()
    return analysis


@pytest.fixture
def rows_read(monkeypatch):
    counts, compress = [], blocks.compress

    def counting(expansion, x, y):
        counts.append(len(y))
        return compress(expansion, x, y)

    monkeypatch.setattr(blocks, "compress", counting)
    return counts


def test_moving_lambda_keeps_the_problem_and_the_path():
    first = prepared(sine(30))
    second = Analysis(replace(first.scene, penalty=Penalty("lasso", 2.0)), first)
    assert second.problem is first.problem
    assert second.path is first.path
    assert second.fit.nonzero < first.fit.nonzero


def test_a_stage_runs_again_only_when_its_inputs_change():
    calls = []

    @stage(lambda scene: scene.basis)
    def degree(analysis):
        calls.append(analysis.scene.basis.degree)
        return calls[-1]

    analysis = Analysis(sine(10))
    for change in ({}, {"features": "raw"}, {"basis": Basis(degree=2)}, {}):
        analysis = Analysis(replace(analysis.scene, **change), analysis)
        assert degree(analysis) == analysis.scene.basis.degree
    assert calls == [5, 2]


def test_an_old_analysis_and_its_problem_are_freed_without_the_garbage_collector():
    old = prepared(sine(30))
    references = weakref.ref(old), weakref.ref(old.problem)
    gc.disable()
    try:
        new = prepared(moved(old.scene, 1, (0.5, 0.5)), old)
        del old
        assert [reference() for reference in references] == [None, None]
    finally:
        gc.enable()
    assert new.problem.n == 30


def test_an_edit_reads_one_block_and_a_drag_frame_reads_none(rows_read, monkeypatch):
    monkeypatch.delattr(Dataset, "points")
    analysis = prepared(sine(3 * BLOCK_ROWS + 5))
    rows_read.clear()
    for height in range(4):
        analysis = prepared(moved(analysis.scene, 7, (0.5, height)), analysis, (7,))
    assert rows_read == [BLOCK_ROWS - 1]
    for edit in (lambda d: d, lambda d: d.with_added((0.1, 0.2)), lambda d: d.without(9000)):
        rows_read.clear()
        analysis = prepared(replace(analysis.scene, data=edit(analysis.scene.data)), analysis)
        assert len(rows_read) == 1


def test_dragging_a_point_far_away_and_back_loses_no_accuracy():
    start = analysis = prepared(sine(BLOCK_ROWS + 50))
    for point in ((1e6, 1e15), start.scene.data.point(0)):
        analysis = prepared(moved(analysis.scene, 0, point), analysis, (0,))
    assert_allclose(analysis.fit.weights, start.fit.weights, rtol=1e-11)


def test_after_release_the_fit_is_a_fresh_one_to_the_last_bit():
    analysis = prepared(sine(BLOCK_ROWS + 50))
    analysis = prepared(moved(analysis.scene, 3, (0.2, 4.0)), analysis, (3,))
    released = Analysis(analysis.scene, analysis)
    assert_array_equal(released.fit.weights, Analysis(analysis.scene).fit.weights)


@pytest.mark.parametrize("count", [0, 12, BLOCK_ROWS - 3])
def test_any_run_of_edits_gives_the_fit_of_the_training_points(count):
    rng = np.random.default_rng(count)
    analysis = Analysis(replace(sine(count, split=Split(0.2, 0.2)), penalty=Penalty("ridge", 1.0)))
    for _ in range(80):
        data, split, moving = analysis.scene.data, analysis.scene.split, ()
        action = rng.integers(4) if len(data) else 0
        point = tuple(rng.uniform(size=2).tolist())
        chosen = data.id_of(len(data) - 1 - int(rng.integers(min(len(data), 9)))) if action else 0
        if action == 0:
            data = data.with_added(point)
        elif action == 1:
            data, moving = data.with_moved({chosen: point}), (chosen,)
        elif action == 2:
            split = replace(split, assigned={**split.assigned, chosen: ROLES[rng.integers(3)]})
        elif rng.integers(2):
            data = data.without(chosen)
        scene = replace(analysis.scene, data=data, split=split)
        analysis = Analysis(scene, analysis, moving)
        expected = problem_of(scene, analysis.training)
        assert analysis.problem.n == expected.n
        assert_allclose(analysis.fit.weights, expected.solve(scene.penalty).weights, atol=1e-10)


def test_shares_are_exact_and_edits_never_reshuffle_them():
    before = Analysis(sine(50, split=Split(0.2, 0.1, seed=3)))
    assert np.bincount(before.roles).tolist() == [35, 10, 5]
    data = before.scene.data.without(4).with_added((0.5, 0.5))
    after = Analysis(replace(before.scene, data=data), before)
    assert after.roles.tolist() == [*np.delete(before.roles, 4), 0]
    assert [after.role_of(each) for each in after.points.ids] == [ROLES[r] for r in after.roles]


def test_a_larger_validation_share_leaves_the_test_set_alone():
    small, large = (Analysis(sine(50, split=Split(share, 0.2))).roles for share in (0.1, 0.5))
    assert_array_equal(small == 2, large == 2)


def test_only_work_that_is_still_to_do_counts_as_heavy():
    assert not Analysis(sine(30)).heavy
    analysis = Analysis(sine(500_000))
    assert analysis.heavy
    analysis.prepare()
    assert not analysis.heavy
    assert not Analysis(moved(analysis.scene, 5, (0.5, 0.5)), analysis, (5,)).heavy
    assert Analysis(replace(analysis.scene, basis=Basis(degree=9)), analysis).heavy


def test_the_elastic_net_on_many_columns_is_heavy_until_its_entry_order_is_known():
    scene = replace(sine(300), basis=Basis("rbf", 80), penalty=Penalty("elastic-net", 0.1))
    analysis = Analysis(scene)
    assert analysis.fit.nonzero
    assert analysis.heavy
    analysis.prepare()
    assert not analysis.heavy
    assert not Analysis(replace(scene, basis=Basis(degree=9))).heavy


def test_a_cancelled_analysis_keeps_the_blocks_that_it_finished(rows_read):
    def cancel_half_way(done):
        if done >= 0.5:
            raise Cancelled

    analysis = Analysis(sine(4 * BLOCK_ROWS))
    with reporting_to(cancel_half_way), pytest.raises(Cancelled):
        analysis.prepare()
    assert Analysis(analysis.scene, analysis).problem.n == sum(rows_read) == 4 * BLOCK_ROWS

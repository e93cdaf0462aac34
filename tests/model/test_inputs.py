"""A caller's data is measured before it is copied."""

import tracemalloc

import numpy as np
import pytest

from explorer.model.inputs import dataset_from


@pytest.mark.parametrize(
    ("x", "cause"),
    [
        ([[1.0] * 500] * 100_001, "50,000,000 cells"),
        ([np.ones(501)] * 10_000, "limit of 500"),
        (np.broadcast_to(np.int8(1), (200, 200, 200)), "two dimensions"),
    ],
)
def test_too_much_is_refused_before_the_memory_is_spent(x, cause):
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match=cause):
            dataset_from(x, [1.0])
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()

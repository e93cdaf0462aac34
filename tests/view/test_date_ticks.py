from datetime import date

import pytest

from explorer.view.drawing.axes import Scale, ticks


def day(text):
    return (date.fromisoformat(text) - date(1970, 1, 1)).days


@pytest.mark.parametrize(
    ("first", "last", "wanted"),
    [
        ("2024-01-10", "2024-05-20", ["2024-02", "2024-03", "2024-04", "2024-05"]),
        ("2023-11-10", "2024-11-20", ["2024-01", "2024-04", "2024-07", "2024-10"]),
        ("1931-06-01", "2024-01-01", ["1940", "1960", "1980", "2000", "2020"]),
    ],
)
def test_long_spans_of_dates_are_ticked_where_months_and_years_begin(first, last, wanted):
    places = [day((text + "-01-01")[:10]) for text in wanted]
    assert ticks(Scale.DATE, day(first), day(last), 5) == list(zip(places, wanted, strict=True))

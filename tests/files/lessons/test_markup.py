import pytest

from explorer.errors import InputError
from explorer.files.lessons.markup import Span, paragraphs
from explorer.model.quantities.conditions import parse_condition


def test_each_kind_of_markup_is_found():
    assert paragraphs("A *big $w$* {rss:2}\n\n$$x^2$$ {df:%}") == (
        (
            Span("words", "A "),
            Span("words", "big ", strong=True),
            Span("formula", "w", strong=True),
            Span("words", " "),
            Span("number", "rss", style="2"),
        ),
        (Span("displayed", "x^2"),),
        (Span("number", "df", style="%"),),
    )


@pytest.mark.parametrize(
    "text", ["From $5 to $10", "2*3*4", "a * b * c", "{luck} {rss[1]}", "<b>&amp;</b>", "$", "{0}"]
)
def test_what_is_not_markup_stays_as_typed(text):
    (spans,) = paragraphs(text)
    assert {span.kind for span in spans} == {"words"}
    assert "".join(span.content for span in spans) == text


def test_a_backslash_turns_markup_off():
    (spans,) = paragraphs(r"\*a\* \$b\$ \{rss}")
    assert "".join(span.content for span in spans) == "*a* $b$ {rss}"


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("rss == 2", True),
        ("rss<1.1*best_rss", True),
        ("rss <= best_rss", False),
        ("rss == 2.2 +- 0.25", True),
        ("rss != 2.2 ± 0.1", True),
        ("weight[1] == 0", False),
        ("r_squared != 1", False),
        ("df > -1", False),
    ],
)
def test_a_condition_is_true_only_of_known_numbers(text, holds):
    values = {"rss": 2.0, "best_rss": 1.9, "weight[1]": 1e-300, "r_squared": None}
    assert parse_condition(text).holds(values) is holds


@pytest.mark.parametrize("text", ["", "rss", "rss = 1", "rss < 1 +- 2", "weight > 1", "1 < rss"])
def test_anything_else_is_no_condition(text):
    with pytest.raises(InputError):
        parse_condition(text)

import pytest

from listbuilder.faces.markup import Span, spans, without_markup


def test_bold_italic_and_keywords():
    assert list(spans("A **b** *c* ^^**Infantry**^^.")) == [
        Span("A "),
        Span("b", bold=True),
        Span(" "),
        Span("c", italic=True),
        Span(" "),
        Span("INFANTRY", bold=True),
        Span("."),
    ]


def test_markers_may_close_in_either_order():
    assert without_markup("**^^Fly**^^ units") == "FLY units"


@pytest.mark.parametrize(
    "text", ["4+* or 5+*", "2 * 3 * 4", "2*3*4", "a ** b", "* one\n* two", "<b>&"]
)
def test_other_stars_and_brackets_stay(text):
    assert list(spans(text)) and without_markup(text) == text
    assert not any(span.bold or span.italic for span in spans(text))

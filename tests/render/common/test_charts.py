import pytest

from render.common.charts import chart
from tests.conformance.limits import LONGEST_NAMES, check_sheets


@pytest.mark.parametrize("last", [(0, 0, 0, 0, 0), (130, 129, 128, 127, 126), (-14, -13, 3, 2, 90)])
def test_a_chart_is_tidy_with_ties_losses_and_the_longest_names(last):
    scores = [[score * moment // 60 for score in last] for moment in range(61)]
    picture = chart("Roll for the Galaxy", LONGEST_NAMES, [f"Round {at // 3}" for at in range(61)], scores)
    check_sheets([picture])
    assert {label.text for label in picture.labels} >= set(map(str, last))


def test_lines_are_named_and_no_seat_number_reads_as_a_rank():
    picture = chart("Gizmos", ["Ada", "Bela"], ["Round 1", "Round 2"], [[0, 0], [30, 50]])
    beside = sorted((label for label in picture.labels if label.ink.x > 760), key=lambda label: label.ink.y)
    assert [label.text for label in beside if label.text.isalpha()] == ["Bela", "Ada"]
    assert not {"1", "2"} & {label.text for label in picture.labels}

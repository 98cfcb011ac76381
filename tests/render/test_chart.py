import pytest

from render.kit.chart import chart
from tests.conformance.limits import LONGEST_NAMES, check_lettering


@pytest.mark.parametrize("last", [(0, 0, 0, 0, 0), (130, 129, 128, 127, 126), (-14, -13, 3, 2, 90)])
def test_a_chart_is_tidy_with_ties_losses_and_the_longest_names(last):
    scores = [[score * moment // 60 for score in last] for moment in range(61)]
    picture = chart("Roll for the Galaxy", LONGEST_NAMES, [f"Round {at // 3}" for at in range(61)], scores)
    check_lettering(picture)
    assert {label.text for label in picture.labels} >= set(map(str, last))

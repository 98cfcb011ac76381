import pytest

from engines.core.review.findings import Finding, Outlook, Review, Stroke, Suspect
from engines.core.strategy.comparison import Comparison
from engines.core.words.contract import Stage
from render.common.charts import chances_chart, chart, rating_chart
from tests.conformance.limits import LONGEST_NAMES, check_sheets, cut_short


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


@pytest.mark.parametrize(
    "points",
    [
        [1000],
        [1043, 1043],
        [1000, -120, 2400],
        [1000 + 7 * game for game in range(9)],
        [1000 + game * 37 % 300 + game for game in range(800)],
    ],
    ids=len,
)
def test_a_rating_chart_is_tidy_and_tells_the_present_rating(points):
    for name in LONGEST_NAMES[:3]:
        picture = rating_chart("Circadians: First Light", name, points)
        check_sheets([picture])
        assert not cut_short(picture, [name])
        assert str(points[-1]) in {label.text for label in picture.labels}
        assert f"{points[-1]} after {len(points)} rated game" in picture.subject


def test_a_rating_chart_shows_the_last_change_and_stands_in_for_a_name_that_cannot_be_drawn():
    picture = rating_chart("Gizmos", "مرحبا", [1040, 1100, 1075])
    assert {"Player 1", "−25"} <= {label.text for label in picture.labels}
    assert "1040 at its lowest and 1100 at its highest" in picture.subject


def test_a_rating_chart_counts_the_games_whose_points_are_not_known():
    picture = rating_chart("Gizmos", "Ada", [1040, 1100, 1075], earlier=120)
    check_sheets([picture])
    assert {"Game 121", "122", "123"} <= {label.text for label in picture.labels}
    assert "after 123 rated games" in picture.subject


def test_the_rounds_along_a_chart_never_go_back():
    stages = [Stage("round", (number,)) for number in (1, 1, 2, 1, 2, 3)]
    outlooks = [Outlook(at, stages[at // 10], (0.5, 0.5)) for at in range(60)]
    picture = chances_chart(Review(outlooks=outlooks, is_done=True), [], ["Ada", "Bela"])
    assert [label.text for label in picture.labels if label.text[-1].isdigit()] == ["Round 1", "2", "3"]


@pytest.mark.parametrize("seats", [2, 5])
@pytest.mark.parametrize("numbers", [(1, 2, 3, 4, 5), (1, 90, 91, 200, 299), (295, 296, 297, 298, 299)])
def test_a_chart_of_chances_numbers_each_turning_point_however_close_they_come(seats, numbers):
    outlooks = [
        Outlook(
            number, Stage("round", (number // 20 + 1,)), (lead, *[(1 - lead) / (seats - 1)] * (seats - 1))
        )
        for number in range(300)
        for lead in [max(1 / seats, number / 299)]
    ]
    comparison = Comparison(3, 0.5, True, (0.6, 0.4), ())
    points = [Finding(Suspect(number, 0, True, (), (), 1), comparison) for number in numbers]
    drawn = Review(outlooks=outlooks, is_done=True), points, LONGEST_NAMES[:seats]
    picture = chances_chart(*drawn, stroke=Stroke(numbers[2], (0, 2), 0, (-0.2, 0.2)))
    check_sheets([picture])
    assert picture.png() != chances_chart(*drawn).png()
    assert {label.text for label in picture.labels} >= set("12345")

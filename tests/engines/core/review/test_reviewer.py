"""Reviews of computer games."""

from functools import cache

import pytest

from engines import GAMES
from engines.core.review import words
from engines.core.review.findings import Finding, Review, Stroke, Suspect
from engines.core.review.reviewer import Reviewer
from engines.core.strategy.comparison import Comparison
from tests.reviews import is_found, played, reviewed

GIZMOS = GAMES["gizmos"]


@cache
def gizmos():
    record, planted = played(GIZMOS, 2, 1, blunders=2)
    return record, planted, reviewed(GIZMOS, record)


def test_planted_blunders_are_the_mistakes_that_it_finds():
    _, planted, reviewer = gizmos()
    assert [is_found(reviewer, moves) for moves in planted] == [True, True]
    assert 3 <= len(reviewer.review.turning_points()) <= 5


def test_a_review_that_is_stored_and_resumed_after_every_few_pieces_is_the_same():
    record, _, whole = gizmos()
    review, progress = Review(), []
    while not review.is_done:
        reviewer = Reviewer(GIZMOS, record, review)
        for _piece in range(9):
            reviewer.advance()
        review = Review.model_validate_json(review.model_dump_json())
        progress.append(review.progress)
    assert (review, progress) == (whole.review, sorted(set(progress)))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_move_is_judged_the_same_whatever_its_player_could_not_see(game):
    record, _ = played(game, 2, 2, blunders=1)
    reviewers = [Reviewer(game, record, Review(), effort=0) for _ in range(2)]
    for decision in reviewers[1].decisions:
        decision.moves[:-1] = [
            each._replace(before=game.redeal(each.before, each.seat, 5)) for each in decision.moves[:-1]
        ]
    reviewers[1].moves = {
        each.number: each._replace(before=game.redeal(each.before, each.seat, 5)) for each in record
    }
    for reviewer in reviewers:
        reviewer.review.scanned = reviewer.review.decisions * 3 // 4
        while not reviewer.review.findings[1:] and not reviewer.review.is_done:
            reviewer.advance()
    assert reviewers[0].review.findings
    assert reviewers[0].review.findings == reviewers[1].review.findings


def test_out_of_time_it_still_has_the_whole_chart():
    record, _, whole = gizmos()
    reviewer = Reviewer(GIZMOS, record, Review())
    while not reviewer.review.is_done:
        reviewer.advance(lambda: True)
    assert (reviewer.review.outlooks, reviewer.review.findings) == (whole.review.outlooks, [])


def test_only_a_move_that_turned_something_up_has_luck_and_one_seat_gains_what_the_other_loses():
    record, _, reviewer = gizmos()
    strokes = {stroke.number: stroke.swings for stroke in reviewer.review.strokes}
    assert {record[number - 1].move.verb for number in strokes} >= {"pick", "research"}
    assert not {record[number - 1].move.verb for number in strokes} & {"end", "take", "stop"}
    assert all(sum(swings) == pytest.approx(0, abs=0.002) for swings in strokes.values())


def finding(number, cost, is_clear, by_person=True, gain=2):
    return Finding(
        Suspect(number, 0, by_person, (), (), 0), Comparison(gain, 0, is_clear, (0.5 + cost, 0.5), ())
    )


@pytest.mark.parametrize(
    ("findings", "numbers"),
    [
        ([finding(number, number / 100, True) for number in range(8)], [3, 4, 5, 6, 7]),
        (
            [finding(1, 0.3, False), finding(2, 0.01, True), finding(3, 0.1, False), finding(4, 0.2, False)],
            [1, 2, 4],
        ),
        (
            [finding(0, 0.2, True, by_person=False), *(finding(n, 0.1, True) for n in range(1, 6))],
            [1, 2, 3, 4, 5],
        ),
        ([finding(1, 0, False, gain=-1), finding(2, 0.1, True)], [2]),
    ],
)
def test_the_turning_points_are_the_costliest_mistakes_and_people_come_before_computers(findings, numbers):
    assert [each.suspect.number for each in Review(findings=findings).turning_points()] == numbers


def test_what_is_within_the_noise_is_called_unclear_or_even():
    assert words.verdict(GAMES["gizmos"], finding(1, 0.2, False)) == "unclear"
    verdicts = [words.verdict(GAMES["gizmos"], finding(1, 0.1, True, gain=gain)) for gain in (1, 3, 5)]
    assert verdicts == ["a small mistake", "a mistake", "a serious mistake"]
    assert "even" in words.luck(Review(strokes=[Stroke(1, (4,), 3**2, (0.2,))]), 0)
    assert "bad, costing about 4 points" in words.luck(Review(strokes=[Stroke(1, (-4,), 1, (-0.2,))]), 0)

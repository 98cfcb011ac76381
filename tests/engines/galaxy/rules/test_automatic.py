"""The moves that are made for a player who has no choice."""

from tests.engines import playing
from tests.engines.galaxy.positions import GAME, SLOW, legal, play, revealed, rolled


def with_an_empty_cup(pile):
    return revealed("explore", SLOW, cup="", piles=(pile, ""), devs="nanotechnology")


def test_the_only_die_that_can_fill_an_empty_cup_is_recalled():
    state = with_an_empty_cup("WW")
    assert playing.automatic(GAME, state) == "recall white developments"
    play(state, "recall white developments")
    assert not playing.automatic(GAME, state)


def test_a_choice_of_dice_to_recall_is_left_to_the_player():
    assert not playing.automatic(GAME, with_an_empty_cup("WR"))


def test_a_secret_plan_is_never_locked_for_its_player():
    state = rolled({"ship": "W"}, {"ship": "W"})
    play(state, "select ship")
    assert (legal(state), playing.automatic(GAME, state)) == (["lock"], "")

"""Where words of the vocabulary meet."""

import pytest

from tests.engines.metazoo.positions import GAME, A, B, legal, play, position, side
from tests.engines.metazoo.readings import asked, hand, mp, units
from tests.engines.metazoo.records import creature, equipment, op, strategy

ANT, BAT, YAK = creature("ant", 1), creature("bat", 3), creature("yak", 9)
MINE, THEIRS = {"side": "mine"}, {"side": "theirs"}
SCORE = op("mp", n=1)


def cast(*operations, mine="", theirs="", cards=(), **things):
    cards = [ANT, BAT, YAK, *cards, strategy("spell", *operations)]
    return position(side(mine, hand="spell"), theirs, cards, **things)


def test_an_action_stands_once_it_has_changed_the_opponents_hand():
    state = cast(op("return", THEIRS), op("tap", MINE), mine="ant 1, bat 1", theirs="yak 1")
    assert not play(state, "play spell 1").undoable
    assert (hand(state, B), asked(state)) == ("yak", (A, "tap"))
    assert len(GAME.view(state, B).table.units) == 2


def test_the_opponent_may_choose_my_sacrifice():
    state = cast(op("sacrifice", MINE | {"chooser": "opponent"}), mine="ant 1, bat 1", theirs="yak 1")
    play(state, "play spell 1")
    play(state, "target bat", B)
    assert set(units(state)) == {"ant", "yak"}


def test_an_amount_reads_what_was_selected_before():
    state = cast(
        op("sacrifice", MINE), op("damage", THEIRS, {"influence": "same"}), mine="bat 1", theirs="yak 1"
    )
    play(state, "play spell 1")
    assert units(state) == {"yak": "6 in 1"}


def test_only_creatures_are_offered_for_a_duel():
    state = cast(
        op("duel", MINE, vs=THEIRS), mine="yak 1", theirs="axe 1, bat 1", cards=[equipment("axe", 1)]
    )
    play(state, "play spell 1")
    assert units(state) == {"yak": "6 in 1", "axe": "1 in 1"}


@pytest.mark.parametrize(("terra", "scored"), [("plain", 1), (None, 0)])
def test_a_razed_lanes_terra_is_nothing_however_deeply_denied(terra, scored):
    neither = {"not": {"any": [{"terra": {"aura": "fire"}}, {"terra": {"aura": "air"}}]}}
    state = cast({"op": "if", "if": neither, "then": [SCORE]}, terras={1: terra})
    play(state, "play spell 1")
    assert mp(state) == (scored, 0)


def test_a_search_asks_again_although_nothing_is_left_to_find():
    state = position(
        side(hand="spell", deck="ant f01"),
        "",
        [ANT, strategy("spell", op("search", n=2, cards={"name": "ant"}))],
    )
    play(state, "play spell; take ant")
    assert legal(state, seat=A) == ["skip"]

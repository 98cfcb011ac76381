"""Where words of the vocabulary meet, and what is said of them."""

import pytest

from engines.metazoo.words.wording import wording
from tests.engines.metazoo.positions import (
    GAME,
    A,
    B,
    asked,
    card,
    creature,
    equipment,
    hand,
    legal,
    mp,
    on,
    op,
    play,
    position,
    prompt,
    side,
    static,
    strategy,
    units,
    use,
)

ANT, BAT, YAK = creature("ant", 1), creature("bat", 3), creature("yak", 9)
MINE, THEIRS = {"side": "mine"}, {"side": "theirs"}
DRAW, SCORE, PRIORITY = op("draw", n=1), op("mp", n=1), {"is": "priority"}


def cast(*operations, mine="", theirs="", cards=(), **things):
    cards = [ANT, BAT, YAK, *cards, strategy("spell", *operations)]
    return position(side(mine, hand="spell"), theirs, cards, **things)


def text(record):
    cards = position(cards=[record]).table.parts.cards
    return wording(cards, cards[record["id"]])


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


def test_wording_shows_where_a_branch_ends():
    inside = strategy("spell", {"op": "if", "if": PRIORITY, "then": [DRAW, SCORE]})
    after = strategy("spell", {"op": "if", "if": PRIORITY, "then": [DRAW]}, SCORE)
    assert text(inside) == "If you have priority, draw 1 card, then score 1 MP."
    assert text(after) == "[if you have priority, draw 1 card], then score 1 MP."


def test_wording_says_when_a_terra_serves_twice():
    assert "once for each player" in text(card("hill", "terra", static("influence", {}, n=1)))
    assert "each player" not in text(card("hill", "terra", static("influence", MINE, n=1)))


def test_wording_of_what_the_opponent_may_be_made_to_do():
    thief = creature("thief", 1, on("play", op("discard", n=1, who="opponent"), may=True))
    assert text(thief) == "On Play: if you wish, the opponent discards 1 card."


@pytest.mark.parametrize(("theirs", "warned"), [("", True), ("ant 1", False)])
def test_an_ability_without_a_target_carries_a_warning(theirs, warned):
    state = position("archer 1", theirs, [ANT, creature("archer", 1, use(op("damage", THEIRS, 1)))])
    (choice,) = prompt(state, "abilities").groups[0].choices
    assert choice.hint.startswith("No target now.") == warned


def test_wording_of_a_discount():
    giant = creature(
        "giant", 9, static("cost", cards="self", n={"count": MINE | {"lane": "any"}, "times": -1})
    )
    assert text(giant) == "This costs X less, where X is the number of your units."

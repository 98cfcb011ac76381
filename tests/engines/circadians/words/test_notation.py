"""What players may type, and why a move is refused."""

from random import Random

import pytest

from engines import IllegalMove
from engines.core import Move
from engines.core.i18n import speaking
from engines.core.notation import shortcuts
from tests.conformance.playouts import positions
from tests.engines.circadians.positions import (
    GAME,
    acting,
    assigning,
    finish_round,
    give,
    negotiated,
    offering,
    play,
    typed,
)
from tests.translation import pseudo


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("send Mining Camp", "send mining"),
        ("send to the Control Room as a 2", "send control as 2"),
        ("send control north-east", "send control as 2"),
        ("send Headquarters 2 cards", "send hq card"),
        ("send academy 1 die", "send academy 1"),
        ("send academy 1 as 2", "send academy 1"),
        ("send 3 to mining", "send mining"),
        ("mining camp", "send mining"),
        ("go to the market", "send market as 4"),
        ("negotiate green", "send negotiation ng1"),
        ("cantina", "skip"),
        ("pass", "skip"),
        ("skip all", "stop"),
        ("put 3 in the mine", "send mining"),
        ("send market", "send market as 4"),
        ("send negotiation green 3", "send negotiation ng1"),
        ("send depository Ice Core, row B", "send depository i01 b"),
    ],
)
def test_moves_may_be_typed_in_words(text, move):
    state = acting(3, upgrades={1: "u01"}, hand="i01")
    assert typed(state, text) == [move]


def test_plans_and_trades_are_read_as_people_say_them():
    state = assigning(1, 2, 4, 6)
    play(state, "garage 4 in garage 1; farm water 6 algae 2")
    assert (state.screens[0].garages, state.screens[0].farm_dice[:3]) == ((4,), (0, 6, 2))
    assert "traded 3 water for 2 algae" in play(acting(1), "market; trade for algae with water; done")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("send hq", "could mean “send hq card”"),
        ("send laboratory", "two equal dice"),
        ("send mining as 5", "It can do “send mining” .3 gems for 7 water"),
        ("send 5 mining", "Your 3 goes first"),
        ("send 3 to hq", "could mean"),
        ("send negotiation ng1; advance 1", "could mean"),
        ("undo", "use /undo"),
        ("send academy for 1", "Say what “for 1” counts"),
        ("foundry skiff", "Send your die first, and then choose the tile"),
        ("mining zebra", "“zebra” is no choice"),
        ("send moon", "Name a place"),
        ("send market; trade 4 water for algae", "The rate is 3 water → 2 algae"),
        ("confirm", "You cannot do that now"),
    ],
)
def test_a_refusal_gives_the_reason(text, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(acting(3), text)


def test_a_number_before_the_place_is_the_die_and_not_an_amount():
    with pytest.raises(IllegalMove, match="could mean"):
        play(acting(3, energy=5), "send 3 to academy")


def test_a_harvester_is_not_turned_unasked():
    with pytest.raises(IllegalMove, match="send control as 6"):
        play(acting(1, upgrades={1: "u06"}, hex="h20"), "send control")


@pytest.mark.parametrize(
    "text",
    [
        "garage 4, garage 2",
        "Garage 4 and garage 2.",
        "garage 4 garage 2",
        "garage 4, then 2",
        "garage 42",
        "put 4 in garage 1, 2 in garage 2",
        "garage 4-2",
        "garage a 4 and a 2",
        "garage four, garage two",
        "garage 4 in garage 1, 2 in garage 2",
        "garage 4 in garage 1, garage 2 in garage 2",
        "garage 4 in the garage, 2 in the garage",
    ],
)
def test_every_die_that_is_named_goes_in_a_garage(text):
    assert typed(assigning(1, 2, 4, 6), text) == ["garage 4", "garage 2"]


def test_a_garage_is_told_from_a_die():
    assert typed(assigning(2, 4), "garage 4 garage 1") == ["garage 4"]
    assert typed(assigning(1, 4), "garage 4, garage 1") == ["garage 4", "garage 1"]
    assert typed(assigning(4, 4), "garage 4, garage 4") == ["garage 4", "garage 4"]
    assert typed(assigning(2, 4), "garage 4, farm 2 water") == ["garage 4", "farm 2 p2"]
    assert typed(assigning(2, 4), "farm water 4, garage 2") == ["farm 4 p2", "garage 2"]


def rich(*dice, **mine):
    return acting(*dice, water=30, algae=9, energy=9, gem=9, **mine)


def after(text, state):
    play(state, text)
    return state


def dice_to_assign():
    return assigning(1, 2, 4, 6)


def any_value():
    return rich(4, 4, leader="l3", hand="i01 i03")


def at_the_market():
    return after("send market", rich(2))


def buying_an_upgrade():
    return after("send foundry water", offering(rich(3), "upgrade", "u01", "u02", "u09"))


def last_advancement():
    used = {f"ad{slot}": str(value) for slot, value in zip((1, 2, 3, 5, 6), range(1, 6), strict=True)}
    state = negotiated(rich(6), used, ng3=(1, 1), ng5=(1, 2), ng6=(1, 3), ny1=(1, 4), ny3=(1, 5))
    return after("send negotiation nr1", state)


def over_the_hand_limit():
    state = acting(1, hand=" ".join(f"i{n:02}" for n in range(1, 11)))
    finish_round(state)
    return state


@pytest.mark.parametrize(
    ("position", "text", "reason"),
    [
        (dice_to_assign, "garage 4 in garage 2", "would go in garage 1, not in garage 2"),
        (dice_to_assign, "garage 4 garage 1", "could mean “garage 4 1”"),
        (dice_to_assign, "garage 4 in 1", "by their values"),
        (dice_to_assign, "garage 1: 4", "by their values"),
        (dice_to_assign, "garage 1 with 4", "by their values"),
        (dice_to_assign, "garage", "by their values"),
        (dice_to_assign, "garage -4", "without"),
        (dice_to_assign, "garage 4, garage 4", "no such die"),
        (dice_to_assign, "garage 1 2 4 6 6", "more dice than you have"),
        (dice_to_assign, "farm 4 water garage 2 algae", "a free farm"),
        (any_value, "send academy garage 2", "cannot do that there"),
        (lambda: acting(2, energy=1), "send academy 2", "It can do “send academy 1”"),
        (any_value, "send academy 2 points", "cannot do that there"),
        (any_value, "send academy 1 academy 1", "one place"),
        (any_value, "send mining mining", "one place"),
        (any_value, "send mining and market", "one place"),
        (any_value, "send hq water headquarters", "one place"),
        (any_value, "send mining as 3 as 4", "cannot do that there"),
        (any_value, "send mining 4", "could mean"),
        (any_value, "send mining +2", "without"),
        (any_value, "send mining ×2", "cannot read “×”"),
        (any_value, "send foundry water ⚡", "cannot read “⚡”"),
        (any_value, "send negotiation 4", "could mean"),
        (any_value, "send negotiation green row 6", "cannot do that there"),
        (any_value, "send depository with a Fossil Slab", "cannot do that there"),
        (any_value, "send depository Ice Core and Fossil Slab, row A", "cannot do that there"),
        (any_value, "send 4 and 4 to mining", "alone unless it pairs"),
        (any_value, "stop garage", "alone"),
        (any_value, "cantina 4 4", "“stop” to send all"),
        (lambda: rich(5), "send hq 5", "could mean"),
        (at_the_market, "trade water with algae", "what you give"),
        (at_the_market, "trade algae ← water", "cannot read"),
        (at_the_market, "trade water 2 for energy", "just before its resource"),
        (at_the_market, "trade 9 water for algae", "Your 2 allows only 2 trades"),
        (at_the_market, "done", "at least one trade"),
        (buying_an_upgrade, "take Tanker for 2 points", "Name a face-up tile"),
        (buying_an_upgrade, "take Tanker row 2", "Name a face-up tile"),
        (buying_an_upgrade, "take Tanker garage 2 garage 3", "Name a face-up tile"),
        (last_advancement, "advance 5", "not a free advancement"),
        (last_advancement, "advance tile", "not a free advancement"),
        (over_the_hand_limit, "discard i03 i02 i01", "You named 3 items, but only 2 items"),
        (over_the_hand_limit, "discard Ice Core, Ice Core", "You named Ice Core twice"),
    ],
)
def test_what_conflicts_or_is_left_over_is_refused(position, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        typed(position(), text)


@pytest.mark.parametrize(
    ("position", "text", "moves"),
    [
        (any_value, "send mining 4 gems", ["send mining as 5"]),
        (any_value, "send mining 2", ["send mining as 2"]),
        (any_value, "send academy 3 energy", ["send academy 2"]),
        (any_value, "send to the academy 3", ["send academy 3"]),
        (any_value, "send 4 and 4 to the lab for 3 algae", ["send laboratory algae"]),
        (any_value, "send Negotiation board, green track, 6 points", ["send negotiation ng3"]),
        (any_value, "send depository row A, Fossil Slab", ["send depository i03 a"]),
        (any_value, "send depository Fossil Slab A as 2", ["send depository i03 a as 2"]),
        (any_value, "send 4 to the cantina", ["skip"]),
        (any_value, "cantina 4", ["skip"]),
        (any_value, "market 4", ["send market as 6"]),
        (lambda: rich(4), "send mining 4", ["send mining"]),
        (lambda: rich(1, 4, gone=1), "cantina", ["stop"]),
        (lambda: give(rich(1, 1), 1, garages=()), "mining, mining", ["send mining"] * 2),
        (at_the_market, "trade 6 water → 4 algae", ["trade water algae"] * 2),
        (buying_an_upgrade, "take Skiff (stack 2) in garage 1", ["take u02 1"]),
        (last_advancement, "advance 2 gems", ["advance ad4"]),
        (over_the_hand_limit, "discard Storm Glass and Ice Core", ["discard i05", "discard i01"]),
    ],
)
def test_each_number_goes_with_its_own_word(position, text, moves):
    assert typed(position(), text) == moves


def meant(state, seat, text):
    """Nothing, if the player is told that all or part of it was refused."""
    try:
        played = shortcuts.play(GAME, state, seat, text)
    except IllegalMove:
        return []
    return [] if played.stopped else [move for move, _ in played.steps]


@pytest.mark.parametrize("players", [1, 3])
def test_a_label_means_its_own_move_and_a_repeat_is_never_one_move(players):
    rng, understood = Random(0), 0
    for state, seat, move in positions(GAME, players, 1, 80):
        offers = GAME.words.offers(GAME.view(state, seat), GAME.moves(state, seat)) if move else []
        for notation, label in rng.sample(offers, min(3, len(offers))):
            verb, _, rest = notation.partition(" ")
            found = meant(state, seat, f"{verb} {label}")
            assert found in ([], [Move.parse(notation)]), label
            understood += bool(found)
            for twice in f"{notation}, {notation}", f"{notation} and {rest or verb}":
                assert len(meant(state, seat, twice)) != 1, twice
    assert understood > 100


def test_passing_is_not_guessed_while_several_dice_wait():
    with pytest.raises(IllegalMove, match=r"could mean “skip” .* or “stop”"):
        typed(acting(3, 4), "pass")


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("send headquarters 2 cards", "send hq card"),
        ("send control south-east", "send control"),
        ("send mining camp 3 gems", "send mining"),
    ],
)
def test_a_move_is_typed_in_english_whatever_language_is_read(text, move):
    with speaking(pseudo.accented()):
        played = shortcuts.play(GAME, acting(3), 0, text)
    assert [str(each) for each, _outcome in played.steps] == [move]

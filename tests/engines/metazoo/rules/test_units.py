"""What happens to units, and in which order."""

import pytest

from tests.engines.metazoo.positions import GAME, ROUND, A, B, legal, play, side
from tests.engines.metazoo.readings import asked, aura, mp, pile, totals, units
from tests.engines.metazoo.records import card, creature, on, op, static, strategy, use
from tests.engines.metazoo.rules.cards import FOE, POINT, lanes, table

# Damage, Hex and leaving play


def test_mz62_mz63_damage_that_reaches_a_units_value_destroys_it():
    state = table(side(hand="blast"), "bat 1, bear 1, axe 1 given=1, king 1 hexes=1, chip 1")
    play(state, "play blast 1")
    assert (units(state), pile(state, B)) == ({"bear": "2 in 1", "axe": "1 in 1"}, "bat king")


def test_mz63_deaths_are_checked_until_nothing_more_dies():
    leader = creature("x", 1, static("influence", {"side": "mine", "other": True}, n=2))
    state = table(side(hand="blast"), "x 1, ant 1, husk 2", leader)
    play(state, "play blast 1")
    assert (units(state), pile(state, B)) == ({"husk": "0 in 2"}, "ant x")


def test_mz63_deaths_are_checked_between_operations():
    state = table(side(hand="x"), "bat 1", strategy("x", op("damage", FOE, 3), op("heal", "same")))
    play(state, "play x 1")
    assert pile(state, B) == "bat"


def test_mz64_hex_stays_from_round_to_round_and_destroys_at_0():
    state = table(side(hand="curse curse"), "ant 1")
    play(state, f"play curse 1; {ROUND}")
    assert units(state) == {"ant": "1 in 1 hexed"}
    play(state, "declare 4; play curse 1")
    assert (units(state), pile(state, B)) == ({}, "ant")


def test_mz66_a_card_comes_back_as_new():
    state = table(
        "x 1 tapped damage=1 hexes=1 gained=4 given=2", "", creature("x", 3, use(op("return", "self")))
    )
    play(state, "use x 1; declare 4; play x 1; declare 3")
    assert (units(state), legal(state, "use")) == ({"x": "3 in 1"}, ["use x 1"])


@pytest.mark.parametrize(("returns", "playable"), [(True, "123"), (False, "")])
def test_mz66_mz90_a_dispelled_caster_returns_unless_the_option_is_off(returns, playable):
    state = table("mage 1", "ogre 1", caster_returns=returns)
    play(state, "declare 1; declare 2")
    assert legal(state, "play") == []
    play(state, "declare 3; declare 4; declare 4")
    assert lanes(state, "play mage") == playable


# Keywords and timing


def test_mz71_soar_is_a_free_action_once_a_round():
    state = table("owl 1 tapped damage=1")
    play(state, "soar owl 4")
    assert (units(state), aura(state)[0], asked(state)) == ({"owl": "2 in 4 tapped"}, (5, 0), (B, "turn"))
    play(state, "declare 1")
    assert legal(state, "soar") == []
    play(state, "declare 2; declare 3; declare 4; declare 1")
    assert lanes(state, "soar owl") == "23"


def test_mz72_a_gigantic_unit_may_reach_a_closed_lane_and_cannot_move():
    state = table(b=side(hand="whale"))
    play(state, "declare 1; play whale 2")
    assert legal(state) == ["lane 1", "lane 3"]
    play(state, "lane 3; declare 4")
    assert (legal(state, "soar"), totals(state, 2), totals(state, 3)) == ([], (0, 6), (0, 6))


@pytest.mark.parametrize(("theirs", "scored"), [("ant 2", (1, 0)), ("ogre 2", (0, 1))])
def test_mz72_a_gigantic_unit_neither_brings_nor_suffers_destruction_in_its_reach(theirs, scored):
    state = table(side(hand="whale"), theirs)
    play(state, "play whale 1; declare 2")
    assert (mp(state), len(units(state))) == (scored, 2)


def test_mz75_a_razed_lane_holds_a_mission_and_closes():
    state = table("ant 1", terras={1: None})
    play(state, "declare 1")
    assert (mp(state), lanes(state, "declare")) == ((2, 0), "234")


def test_mz76_a_player_orders_their_triggers_even_one_whose_condition_is_not_yet_met():
    needy = on("declare", POINT, **{"if": {"n": {"stat": "hand"}, "ge": 1}})
    for order, scored in ("choose 1", 2), ("choose 2", 3):
        state = table("x 1", "", creature("x", 1, needy, on("declare", op("draw", n=1))))
        play(state, f"declare 1; {order}", ordering=True)
        assert mp(state) == (scored, 0)


def test_mz76_the_active_player_breaks_a_tie_for_a_terras_single_reward():
    terra = card("t", "terra", on("declare", op("gain", {"pick": "most"}, 1), who="owner"))
    state = table("bat 1", "owl 1", terra, terras={1: "t"})
    play(state, "declare 4; declare 1")
    assert (GAME.waiting(state), legal(state)) == ((B,), ["target bat", "target owl"])


def test_mz76_a_searched_deck_is_shuffled():
    state = table(side(hand="x"), "", strategy("x", op("search")))
    before = state.decks[A]
    events = play(state, "play x; take f01").events
    assert sorted(state.decks[A]) == list(before[1:]) != list(state.decks[A])
    assert [event.data["cards"] for event in events if event.kind == "search" and event.visible_to(B)] == [
        ["f01"]
    ]


def test_mz77_the_active_players_triggers_go_first_with_terras_before_units_oldest_first():
    scoring = on("declare", POINT)
    cards = card("t", "terra", scoring), *(creature(name, 1, scoring) for name in "xyz")
    state = table("x 1", "z 1, y 1", *cards, terras={1: "t"})
    play(state, "declare 4; declare 1", ordering=True)
    told = []
    while asked(state)[1] == "order":
        told += play(state, "choose 1", ordering=True).events
    order = [(event.seat, event.data["by"]) for event in told if event.kind == "mp"]
    assert order == [(B, "t"), (B, "z"), (B, "y"), (A, "t"), (A, "x")]


def test_mz77_a_trigger_waits_until_the_card_now_resolving_is_done():
    cards = strategy("x", op("destroy", FOE), POINT), creature("y", 1, on("dispelled", POINT))
    state = table(side(hand="x"), "y 1", *cards)
    assert [event.seat for event in play(state, "play x 1").events if event.kind == "mp"] == [A, B]


def test_mz80_after_200_triggers_in_one_action_the_rest_are_dropped():
    loop = on(
        "unit_entered", op("gain", "self", 1), op("destroy", "it"), op("create", token="chip"), watch={}
    )
    state = table(side("x 1", hand="ant"), "", creature("x", 0, loop))
    play(state, "play ant 1")
    assert (units(state)["x"], asked(state)) == ("200 in 1", (B, "turn"))


def test_mz80_after_100_actions_in_a_round_only_missions_may_be_declared():
    state = table("x 1", "x 2", creature("x", 1, use(op("untap", "self"), cost={"tap": True})))
    play(state, "; ".join(["use x 1"] * 100))
    assert {move.split()[0] for move in legal(state)} == {"declare", "wrap"}
    play(state, ROUND)
    assert legal(state, "use") == ["use x 1"]

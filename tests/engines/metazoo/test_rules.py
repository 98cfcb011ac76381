"""The rules, one at a time, on cards made for the purpose."""

import pytest

from engines import IllegalMove
from tests.engines.metazoo.positions import (
    BARE,
    DECK,
    GAME,
    ROUND,
    A,
    B,
    asked,
    aura,
    card,
    caster,
    creature,
    equipment,
    hand,
    legal,
    mp,
    on,
    op,
    pile,
    play,
    position,
    side,
    static,
    strategy,
    totals,
    units,
    use,
)

FOE, FOES = {"side": "theirs"}, {"side": "theirs", "pick": "all"}
POINT = op("mp", n=1)
CARDS = [
    creature("ant", 2, symbol=True),
    creature("bat", 3, cost=3),
    creature("bear", 5),
    creature("husk", 0),
    creature("eel", 2, aura="water", cost=2),
    creature("mite", 1, cost=0),
    creature("king", 4, unique=True, keywords={"soar": 1}),
    creature("owl", 3, keywords={"soar": 1}),
    creature("ogre", 9, keywords={"destruction": 1}),
    creature("whale", 6, keywords={"gigantic": 1, "soar": 1, "destruction": 1}),
    creature("chip", 1, token=True),
    equipment("axe", 3),
    card("moor", "terra"),
    strategy("rally", POINT),
    strategy("blast", op("damage", FOES, 3)),
    strategy("curse", op("hex", FOES, 1)),
    strategy("storm", op("damage", FOES | {"lane": "any"}, 1)),
]


def table(a="", b="", *cards, **more):
    return position(a, b, [*CARDS, *cards], **more)


def begun(seed=1, **options):
    return GAME.setup(2, seed, GAME.options(**options), [DECK, DECK], BARE)


def lanes(state, start):
    return "".join(move[-1] for move in legal(state, f"{start} "))


# Set-up and the round


def test_mz20_each_player_starts_with_5_cards_1_aura_and_the_caster_on_its_field():
    state = begun()
    for seat, each in enumerate(state.table.sides):
        assert (len(hand(state, seat).split()), each.deck, each.caster_at, each.mp) == (5, 46, "field", 0)
        assert aura(state, seat) == ((1, 0), (0, 0), 9)


def test_mz20_priority_and_the_hands_are_left_to_chance():
    states = [begun(seed) for seed in range(12)]
    assert {state.table.priority for state in states} == {A, B}
    assert len({hand(state) for state in states}) == 12
    assert begun(3) == states[3]


def test_mz21_mz22_starter_terras_are_placed_in_turn_and_the_fourth_by_itself():
    state, offered = begun(), []
    first = state.table.priority
    for move in "place plain 3", "place heath 1", "place heath 4":
        offered.append((GAME.waiting(state), len(set(legal(state)) - {"place auto"})))
        play(state, move)
    assert offered == [((first,), 8), ((1 - first,), 6), ((first,), 2)]
    placed = [(terra.card, terra.owner == first) for terra in state.table.terras]
    assert placed == [("heath", False), ("plain", False), ("plain", True), ("heath", True)]
    assert (asked(state), aura(state, first)) == ((first, "turn"), ((2, 0), (0, 0), 8))


@pytest.mark.parametrize("players", [1, 3])
def test_the_game_is_for_exactly_two(players):
    with pytest.raises(ValueError, match="2 players"):
        GAME.setup(players, 1)


def test_mz23_with_the_option_both_players_may_swap_up_to_2_cards_at_the_same_time():
    state = begun(mulligan=True)
    held, deck, theirs = hand(state).split(), state.decks[A], hand(state, B)
    assert GAME.waiting(state) == (A, B)
    play(state, f"mulligan {held[0]}; mulligan {held[1]}", A)
    assert legal(state, seat=A) == ["keep"]
    play(state, "keep", A)
    assert GAME.waiting(state) == (B,)
    events = play(state, "keep", B).events
    assert (hand(state).split(), hand(state, B)) == (sorted([*held[2:], *deck[:2]]), theirs)
    assert (state.decks[A][:-2], sorted(state.decks[A][-2:])) == (deck[2:], held[:2])
    assert asked(state)[1] == "place"
    assert not any("cards" in event.data for event in events if event.visible_to(B))


def test_mz27_empty_decks_give_nothing_and_cost_nothing():
    state = table(side(deck="", discard="bat", ready=(10, 0), mp=3))
    play(state, ROUND)
    assert (hand(state), pile(state), aura(state), mp(state)) == ("", "bat", ((10, 0), (0, 0), 0), (3, 0))
    assert (hand(state, B), GAME.result(state)) == ("f01", None)


def test_mz27_a_player_who_trades_can_pass_10_aura():
    state = table(side(ready=(10, 0)))
    play(state, f"trade tapped; {ROUND}")
    assert aura(state) == ((10, 1), (0, 0), 0)


def test_mz28_mz32_turns_alternate_and_priority_passes_whoever_acted_last():
    for moves, expected in (ROUND, [B, A, B, B]), (f"trade tapped; {ROUND}", [B, A, B, A, B]):
        state, awaited = table(), []
        for move in moves.split(";"):
            play(state, move)
            awaited += GAME.waiting(state)
        assert awaited == expected
        play(state, ROUND)
        assert asked(state) == (A, "turn")


@pytest.mark.parametrize(
    ("seat", "move"),
    [(A, "skip"), (B, "declare 1"), (A, "declare 5"), (A, "play bat 1"), (A, "enhance 1 earth")],
)
def test_mz29_passing_and_other_illegal_moves_are_refused_and_change_nothing(seat, move):
    state = table()
    with pytest.raises(IllegalMove):
        play(state, move, seat)
    assert state == table()


def test_mz30_the_end_of_a_round_clears_all_but_hex_and_gains():
    aura_in_lanes = ((1, 1), (0, 0), (0, 0), (0, 0))
    mine = side(
        "bear 1 tapped damage=2 hexes=1 gained=3 given=4", ready=(1, 0), tapped=(2, 1), lanes=aura_in_lanes
    )
    state = table(mine)
    play(state, ROUND)
    assert (units(state), aura(state)) == ({"bear": "7 in 1 hexed"}, ((5, 2), (0, 0), 5))
    assert (lanes(state, "declare"), totals(state, 1)) == ("1234", (7, 0))


def test_mz31_a_unit_that_lived_on_what_it_was_given_dies_before_round_end_abilities():
    counter = creature("x", 1, on("round_end", op("gain", "self", {"stat": "discard"})))
    state = table("x 1, ant 2 hexes=2 given=1", "", counter)
    play(state, ROUND)
    assert units(state) == {"x": "2 in 1"}


def test_mz31_a_unit_whose_damage_and_gift_end_together_lives():
    state = table("ant 2 damage=3 given=2")
    play(state, ROUND)
    assert units(state) == {"ant": "2 in 2"}


# Playing a card


@pytest.mark.parametrize(
    ("name", "ready", "playable"),
    [
        ("bat", (3, 0), True),
        ("bat", (2, 0), False),
        ("bat", (1, 2), True),
        ("bat", (0, 3), False),
        ("eel", (5, 0), False),
    ],
)
def test_mz35_a_card_takes_its_cost_in_untapped_aura_with_one_of_its_type(name, ready, playable):
    state = table(side(hand=name, ready=ready, tapped=(2, 2)))
    assert lanes(state, f"play {name}") == "1234" * playable


def test_mz35_the_player_chooses_which_aura_pays():
    state = table(side(hand="bat", ready=(3, 3)))
    play(state, "play bat 2")
    assert legal(state) == ["pay 0", "pay 1", "pay 2"]
    play(state, "pay 2")
    assert (aura(state)[:2], units(state), hand(state)) == (((2, 1), (1, 2)), {"bat": "3 in 2"}, "")


def test_mz36_a_card_of_cost_0_taps_nothing_and_aura_in_a_lane_does_not_allow_it():
    state = table(side(hand="mite", ready=(1, 0)))
    play(state, "play mite 1")
    assert aura(state)[:2] == ((1, 0), (0, 0))
    state = table(side("ant 1", hand="mite", ready=(1, 0)))
    play(state, "enhance 1 earth; declare 4")
    assert legal(state, "play") == []


def test_mz37_mz39_a_unit_may_not_soar_to_a_copy_of_its_own_side():
    state = table("owl 1, owl 2", "owl 3")
    assert set(lanes(state, "soar owl")) == {"3", "4"}


def test_mz38_a_unique_card_may_move_and_may_be_played_again_once_it_has_gone():
    state = table(side("king 1", hand="king"), "ogre 2")
    assert (lanes(state, "play king"), lanes(state, "soar king")) == ("", "234")
    play(state, "soar king 2; declare 2")
    assert lanes(state, "play king") == "134"


def test_mz40_a_strategy_needs_a_lane_only_if_it_speaks_of_one_and_may_find_nothing():
    state = table(side(hand="rally blast"))
    assert (legal(state, "play rally"), lanes(state, "play blast")) == (["play rally"], "1234")
    play(state, "play blast 1")
    assert (hand(state), pile(state), asked(state)) == ("rally", "blast", (B, "turn"))


def test_mz40_a_strategy_is_discarded_after_it_resolves():
    state = table(side(hand="x", discard="bat"), "", strategy("x", op("mp", n={"stat": "discard"})))
    play(state, "play x")
    assert (mp(state), pile(state)) == ((1, 0), "bat x")


def test_mz41_a_terra_replaces_one_of_another_name_which_goes_to_its_owner():
    state = table(b=side(hand="moor"), terras={2: "moor", 3: None})
    play(state, "declare 4")
    assert lanes(state, "play moor") == "13"
    play(state, "play moor 1")
    assert (state.table.terras[0][1:], pile(state, A), pile(state, B)) == (("moor", B), "plain", "")


def test_mz42_the_caster_is_played_once_from_its_field_for_its_cost():
    state = table(side(ready=(9, 0)))
    play(state, "play mage 2; declare 4")
    assert (units(state), aura(state)[1], legal(state, "play")) == ({"mage": "3 in 2"}, (3, 0), [])


def test_mz42_mz43_a_caster_tapped_on_its_field_cannot_be_played_that_round():
    tapper = caster("c", use(POINT, cost={"tap": True}, field=True), use(POINT))
    state = table(side(caster="c"), "", tapper)
    assert legal(state, "use") == ["use caster 1"]
    play(state, "use caster 1; declare 1")
    assert legal(state, "use") + legal(state, "play") == []
    play(state, "declare 2; declare 3; declare 4; declare 1")
    assert lanes(state, "play c") == "234"


# Abilities, enhancing and trading


def test_mz56_mz57_each_ability_of_each_card_is_used_once_a_round():
    state = table("x 1, x 2", "", creature("x", 1, use(POINT), use(POINT)))
    play(state, "use x 1; trade tapped")
    assert legal(state, "use") == ["use x 1", "use x 2", "use x 2"]
    play(state, f"{ROUND}; trade tapped")
    assert legal(state, "use") == ["use x 1", "use x 1", "use x 2", "use x 2"]


@pytest.mark.parametrize(
    ("cost", "again"), [({"tap": True}, True), ({"tap": True, "aura": {"any": 1}}, False)]
)
def test_mz57_only_an_ability_that_costs_a_tap_alone_can_be_used_again(cost, again):
    state = table("x 1", "", creature("x", 1, use(POINT, cost=cost), use(op("untap", "self"))))
    play(state, "use x 1; declare 4")
    assert legal(state, "use") == ["use x 2"]
    play(state, "use x 2; declare 3")
    assert (legal(state, "use"), totals(state, 1)) == (["use x 1"] * again, (1, 0))


def test_mz57_a_casters_use_on_its_field_is_spent_in_a_lane_too():
    state = table(side(caster="c"), "", caster("c", use(POINT, field=True)))
    play(state, "use caster 1; declare 4; play c 1; declare 3")
    assert legal(state, "use") == []


def test_mz57_each_player_may_use_a_terras_ability_once():
    state = table("", "", card("t", "terra", use(POINT)), terras={1: "t"})
    play(state, "use t 1; use t 1")
    assert (mp(state), legal(state, "use")) == ((1, 1), [])


def test_mz58_mz59_either_untapped_aura_enhances_an_open_lane_with_your_symbol():
    state = table(side("ant 1 tapped, bat 2, ant 4", ready=(2, 1)), "ant 3")
    play(state, "declare 4; trade tapped")
    assert legal(state, "enhance") == ["enhance 1 earth", "enhance 1 water"]
    play(state, "enhance 1 water; trade tapped")
    assert (legal(state, "enhance"), aura(state)[:2]) == (["enhance 1 earth"], ((2, 0), (0, 0)))
    assert totals(state, 1) == (1, 0)


def test_mz47_mz59_aura_stays_and_counts_when_its_unit_has_gone():
    state = table("ant 1", side(hand="blast"))
    play(state, "enhance 1 earth; play blast 1; declare 1")
    assert (units(state), totals(state, 1), mp(state)) == ({}, (1, 0), (2, 0))


def test_mz60_mz61_the_aura_just_tapped_may_be_the_one_swapped():
    state = table(side(ready=(1, 0)))
    assert legal(state, "trade") == ["trade tapped"]
    play(state, "trade tapped")
    assert (aura(state), asked(state)) == (((0, 0), (0, 1), 10), (B, "turn"))


@pytest.mark.parametrize("mine", [side(aura="earth"), side(ready=(0, 2), tapped=(3, 0))])
def test_mz60_mz61_a_trade_needs_an_allied_type_and_an_untapped_primary_aura(mine):
    assert legal(table(mine), "trade") == []


# Missions and Destruction


@pytest.mark.parametrize(
    ("mine", "theirs", "expected", "scored"),
    [
        ("", "", (0, 0), (0, 0)),
        ("bear 1", "ant 1, bat 1", (5, 5), (0, 0)),
        ("axe 1", "", (0, 0), (0, 0)),
        ("husk 1", "", (0, 0), (0, 0)),
        ("ant 1", "bat 1", (2, 3), (0, 1)),
        ("ant 1", "axe 1", (2, 0), (2, 0)),
        ("ant 1", "bear 1 tapped", (2, 0), (1, 0)),
        ("ant 1", "husk 1", (2, 0), (1, 0)),
        ("ant 1", "chip 1", (2, 1), (1, 0)),
        ("bear 1", "mage 1", (5, 3), (1, 0)),
        ("ant 1 tapped, axe 1", "ant 1", (3, 2), (1, 0)),
        ("husk 1, axe 1", "ant 1", (3, 2), (1, 0)),
        ("ant 1, axe 1 tapped", "bear 2", (2, 0), (2, 0)),
        ("bear 1 damage=3", "bat 1", (2, 3), (0, 1)),
    ],
)
def test_mz45_to_mz47_a_missions_totals_and_score(mine, theirs, expected, scored):
    state = table(mine, theirs)
    play(state, "declare 1")
    assert (totals(state, 1), mp(state)) == (expected, scored)


def test_mz49_mz52_the_loser_picks_as_many_units_as_the_winner_has_destruction():
    state = table("ogre 1 tapped, bear 1 gained=9 destruction=1", "mage 1, chip 1, axe 1, bat 2")
    play(state, "declare 1")
    assert (asked(state), legal(state)) == ((B, "destruction"), ["target axe", "target chip", "target mage"])
    play(state, "target chip")
    assert (legal(state), "chip" in units(state)) == (["target axe", "target mage"], True)
    play(state, "target axe")
    assert (set(units(state, B)), pile(state, B)) == ({"mage", "bat"}, "axe")


@pytest.mark.parametrize("gained", [4, 5], ids=["on a tie", "for the loser"])
def test_mz52_there_is_no_destruction(gained):
    state = table("ogre 1", f"bear 1 gained={gained}")
    play(state, "declare 1")
    assert (set(units(state)), asked(state)) == ({"ogre", "bear"}, (B, "turn"))


def test_mz52_a_unit_that_cannot_be_destroyed_cannot_be_picked():
    state = table("ogre 1", "x 1, ant 1", creature("x", 1, static("cannot", "self", what=["destroy"])))
    play(state, "declare 1")
    assert set(units(state, B)) == {"x"}


@pytest.mark.parametrize(
    ("options", "placed", "lost"),
    [
        ({}, 1, 0),
        ({}, 2, 1),
        ({}, 4, 1),
        *(({"aura_destruction_at": at}, n, int(n >= at)) for at, n in [(1, 1), (3, 2), (3, 3)]),
    ],
)
def test_mz59_mz90_enough_aura_brings_one_destruction(options, placed, lost):
    mine = side("bear 1", lanes=((placed - 1, 1), (0, 0), (0, 0), (0, 0)))
    state = table(mine, "chip 1, chip 1", **options)
    play(state, "declare 1")
    assert totals(state, 1) == (5 + placed, 2)
    assert units(state, B) == {"chip": ", ".join(["1 in 1"] * (2 - lost))}


def test_mz51_a_missions_steps_come_in_order():
    abilities = on("win", op("tap", "self")), on("declare", op("gain", "self", 1))
    state = table("x 1", "ant 1", creature("x", 3, *abilities, keywords={"destruction": 1}))
    events = play(state, "declare 1").events
    assert [event.kind for event in events] == ["declare", "mission", "gain", "tap", "dispel"]


def test_mz51_nothing_later_changes_the_winner_or_the_destruction():
    avenger = creature("x", 1, on("declare", op("destroy", FOE)), on("lose", POINT))
    state = table("ogre 1", "x 1", avenger)
    play(state, "declare 1")
    assert (mp(state), units(state)) == ((1, 1), {})


def test_mz51_a_card_removed_on_declaration_has_no_win_ability():
    cards = creature("x", 5, on("win", POINT)), creature("y", 1, on("declare", op("destroy", FOE)))
    state = table("x 1", "y 1", *cards)
    play(state, "declare 1")
    assert mp(state) == (1, 0)


def test_mz50_mz53_nothing_is_played_moved_or_used_in_a_closed_lane():
    cards = creature("x", 1, use(POINT)), card("t", "terra", use(POINT))
    state = table(side("x 1, king 1, owl 2", hand="bat blast moor"), "", *cards, terras={1: "t"})
    play(state, "declare 1; trade tapped")
    assert [lanes(state, f"play {name}") for name in ("bat", "blast", "moor")] == ["234"] * 3
    assert legal(state, "use") + legal(state, "soar") == ["soar owl 3", "soar owl 4"]


def test_mz53_operations_pass_over_a_closed_lane():
    state = table("bear 1, bat 2", side(hand="storm"))
    play(state, "declare 1; play storm")
    assert units(state) == {"bear": "5 in 1", "bat": "2 in 2"}


def test_mz53_statics_and_triggers_work_from_a_closed_lane_but_create_nothing_there():
    abilities = (
        static("influence", {"lane": "other"}, n=1),
        on("turn_end", op("gain", "self", 1), op("create", token="chip")),
    )
    state = table("x 1, bat 2", "", creature("x", 1, *abilities))
    play(state, "declare 1")
    assert units(state) == {"x": "2 in 1", "bat": "4 in 2"}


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


# The end


@pytest.mark.parametrize(("options", "target"), [({}, 30), *(({"target_mp": n}, n) for n in (10, 15, 20))])
def test_mz85_mz90_the_first_to_the_target_wins(options, target):
    state = table(side("ant 1, ant 2", mp=target - 3), "chip 2", **options)
    play(state, "declare 1")
    assert GAME.result(state) is None
    play(state, "declare 2")
    assert (GAME.result(state).scores, GAME.result(state).ranks) == ((target, 0), (1, 2))
    assert (GAME.waiting(state), GAME.moves(state, A), GAME.moves(state, B)) == ((), [], [])


def test_mz86_the_game_ends_in_the_middle_of_a_mission():
    state = table(side("ogre 1", mp=29), side("x 1", mp=29), creature("x", 1, on("declare", op("mp", n=5))))
    play(state, "declare 1")
    assert (GAME.result(state).scores, "x" in units(state)) == ((30, 29), True)


def test_mz86_the_game_ends_in_the_middle_of_a_card():
    state = table(side(hand="x", mp=29), "", strategy("x", POINT, op("mp", n=-5)))
    play(state, "play x")
    assert GAME.result(state).scores == (30, 0)


@pytest.mark.parametrize(("theirs", "ranks"), [(6, (1, 2)), (7, (1, 1)), (8, (2, 1))])
def test_mz86_after_round_40_the_higher_score_wins_and_equal_scores_draw(theirs, ranks):
    state = table(side(mp=7), side(mp=theirs), round=39)
    play(state, ROUND)
    assert GAME.result(state) is None
    play(state, ROUND)
    assert GAME.result(state).ranks == ranks


def test_mz90_declaration_abilities_before_scoring_can_change_the_winner_and_the_destruction():
    charger = creature(
        "x", 1, on("declare", op("give", "self", 5), op("grant", "self", keyword="destruction"))
    )
    for timing, scored, lost in ("after_scoring", (0, 1), ""), ("before_scoring", (1, 0), "bear"):
        state = table("x 1", "bear 1", charger, declaration_timing=timing)
        play(state, "declare 1")
        assert (mp(state), pile(state, B)) == (scored, lost)


def test_mz90_the_default_options():
    assert GAME.options().model_dump() == {
        "target_mp": 30,
        "mulligan": False,
        "declaration_timing": "after_scoring",
        "caster_returns": True,
        "aura_destruction_at": 2,
    }


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("target_mp", 25),
        ("aura_destruction_at", 0),
        ("aura_destruction_at", 11),
        ("declaration_timing", "never"),
    ],
)
def test_mz90_an_option_out_of_range_is_refused(name, value):
    with pytest.raises(ValueError, match=name):
        GAME.options(**{name: value})

"""The course of a game: set-up, the round and the end."""

import pytest

from engines import IllegalMove
from tests.engines.metazoo.positions import GAME, ROUND, A, B, legal, play, side
from tests.engines.metazoo.readings import asked, aura, hand, mp, pile, totals, units
from tests.engines.metazoo.records import creature, on, op, strategy
from tests.engines.metazoo.rules.cards import POINT, begun, lanes, table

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
    ("seat", "move", "reason"),
    [
        (A, "skip", "Passing is not allowed"),
        (B, "declare 1", "not your turn"),
        (A, "declare 5", "Name an open lane"),
        (A, "play bat 1", "neither in your hand"),
        (A, "enhance 1 earth", "MZ-58"),
    ],
)
def test_mz29_passing_and_other_illegal_moves_are_refused_and_change_nothing(seat, move, reason):
    state = table()
    with pytest.raises(IllegalMove, match=reason):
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

"""What the reshuffle after a rewind leaves in place, game by game."""

from engines.cooper.rules import flow
from engines.cooper.state import Duty
from tests.engines.cooper import positions as cooper
from tests.engines.gizmos import positions as gizmos
from tests.engines.metazoo import positions as metazoo
from tests.engines.metazoo.records import creature, op, strategy


def test_gizmos_researched_cards_stay_at_the_bottom():
    state = gizmos.position(top=[301, 302, 303])
    gizmos.play(state, "research 3", "order 303", "take none")
    decks = [gizmos.GAME.reshuffle(state, seed).decks[3] for seed in range(5)]
    assert {deck[-3:] for deck in decks} == {(303, 301, 302)}
    assert len({frozenset(deck) for deck in decks}) > 1, "the cards that are out of the game are dealt too"


def test_cooper_cards_that_were_not_kept_stay_at_the_bottom():
    state = cooper.working()
    state.table.players[0].tasks = (Duty(op="cards", left=("small",)), *state.table.players[0].tasks)
    flow._run_on(state, 0, [])
    kept, *others = state.drawn
    cooper.play(state, f"keep {kept}")
    decks = {cooper.GAME.reshuffle(state, seed).decks["small"] for seed in range(5)}
    assert (len(decks) > 1, {deck[-3:] for deck in decks}) == (True, {tuple(others)})


def test_metazoo_cards_being_looked_at_and_those_put_under_stay():
    cards = [strategy("peek", op("discover", n=3), cost=0)]
    cards += [creature(name, 1) for name in "abcdefgh"]
    state = metazoo.position(metazoo.side(hand="peek", deck="a b c d e f g h"), "", cards)
    metazoo.play(state, "play peek")
    assert {metazoo.GAME.reshuffle(state, seed).decks[0][:3] for seed in range(5)} == {("a", "b", "c")}
    metazoo.play(state, "take a")
    decks = {metazoo.GAME.reshuffle(state, seed).decks[0] for seed in range(5)}
    assert (len(decks) > 1, {deck[-2:] for deck in decks}) == (True, {state.decks[0][-2:]})

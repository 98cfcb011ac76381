"""No order of clicks changes the outcome, a draw, or what anyone could have known (RG-64 to RG-72)."""

from collections import defaultdict, deque
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from engines import Move
from engines.core.strategy import computer
from engines.galaxy.components.dice import DEVELOP, MANAGE, PRODUCE, SETTLE, SHIP
from engines.galaxy.rules import deal, holds
from engines.galaxy.rules.outlook import RoundOutlook
from engines.galaxy.state import GalaxyOptions, GalaxyPlayer
from engines.galaxy.view import GalaxyView
from tests.engines.galaxy.positions import GAME, PARTS

WAITING_TILES = ["technology_unions", "space_tourism", "mad_scientists"]


class Table(NamedTuple):
    players: int
    seed: int
    bag: int | None = None  # so few tiles are left in it
    chips: int = 0  # each player starts with so many, so that the pool runs out first


TABLES = [
    Table(players, seed, **variant)
    for players in GAME.players
    for seed, variant in enumerate([{}, {}, {"bag": 6}, {"chips": 8}, {"chips": 10}], 10 * players)
]


class Turn(NamedTuple):
    move: Move
    view: GalaxyView


def begin(table, strict=False):
    """With the three tiles that can make a player wait already built, so that every game has such waits."""
    players = table.players
    state = GAME.setup(players, table.seed, GalaxyOptions(strict_rounds=strict))
    for seat, tile in enumerate(tile for tile in WAITING_TILES if tile in state.bag):
        old = state.players[seat % players].empire
        empire = deal.new_empire(PARTS, [*old.squares, PARTS.squares[tile]])
        empire.hand, state.bag = old.hand, tuple(other for other in state.bag if other != tile)
        state.players[seat % players] = GalaxyPlayer(
            empire, (empire.public(),) * (MANAGE + 1), len(empire.tableau)
        )
    while waiting := [seat for seat, player in enumerate(state.players) if player.empire.hand]:
        GAME.apply(state, waiting[0], GAME.moves(state, waiting[0])[0])
    while table.bag and len(state.bag) > table.bag:
        state.players[len(state.bag) % players].empire.stacks[0] += state.bag[:1]
        state.bag = state.bag[1:]
    for player in state.players:
        player.empire.chips = table.chips
        player.shown = (player.empire.public(),) * len(player.shown)
    return state


def choose(state, seat, rng):
    while (
        move := computer.choose(GAME, state, seat, "normal" if rng.random() < 0.85 else "random", rng)
    ).verb == "wait":
        pass
    return move


@cache
def play_in_step(table):
    """The printed order: nobody acts in a step until all have finished the one before."""
    state, rng, turns, rounds = begin(table, strict=True), Random(table.seed), defaultdict(list), {}
    while waiting := GAME.waiting(state):
        seat = min(waiting, key=lambda seat: state.players[seat].step)
        turns[seat].append(Turn(choose(state, seat, rng), GAME.view(state, seat)))
        GAME.apply(state, seat, turns[seat][-1].move)
        active = [phase for phase in range(MANAGE) if state.is_active(phase)]
        rounds[state.round] = active, [player.shown for player in state.players]
    return state, turns, rounds


@cache
def play_apart(table, strict):
    """The same choices in another order. Gives the end, and each choice as made at the table and apart."""
    state, order, seat, pairs = begin(table, strict), Random(f"{table} {strict}"), 0, []
    turns = {seat: deque(each) for seat, each in play_in_step(table)[1].items()}
    while waiting := GAME.waiting(state):
        # Whoever has run out of choices is ahead, in a Manage or roll that the end of the game will drop.
        ready = [
            each for each in waiting if not turns[each] or turns[each][0].move in GAME.moves(state, each)
        ]
        assert ready, "a choice that was open at the table is not"
        seat = seat if seat in ready and order.random() < 0.95 else order.choice(ready)
        if turns[seat]:
            pairs.append((turns[seat].popleft(), GAME.view(state, seat)))
            GAME.apply(state, seat, pairs[-1][0].move)
        else:
            GAME.apply(state, seat, choose(state, seat, order))
    assert not any(turns.values())
    return state, pairs


APART = pytest.mark.parametrize("strict", [False, True])


@APART
@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_order_draws_rolls_and_ends_as_step_by_step_play_does(table, strict):
    expected, (state, pairs) = play_in_step(table)[0], play_apart(table, strict)
    for at_table, apart in pairs:
        assert (apart.player.empire, apart.player.plan) == (
            at_table.view.player.empire,
            at_table.view.player.plan,
        )
    assert [player.empire for player in state.players] == [player.empire for player in expected.players]
    assert (state.bag, state.round) == (expected.bag, expected.round)
    assert GAME.result(state) == GAME.result(expected)


def bears_on_the_score(turn):
    if turn.view.step == PRODUCE:
        return any(turn.view.player.empire.columns[SHIP])
    return turn.view.step == SHIP or turn.move.verb == "remove"


def built_and_produced(view):
    return [(empire.tableau, empire.goods) for empire in view.empires]


@APART
def test_in_the_last_round_every_order_shows_what_the_table_would_have(strict):
    checked = 0
    for table in TABLES:
        state, pairs = play_apart(table, strict)
        for at_table, apart in pairs:
            if apart.round == state.round and bears_on_the_score(at_table):
                checked += 1
                assert apart.last_round == at_table.view.last_round, table
                assert apart.last_round or built_and_produced(apart) == built_and_produced(at_table.view)
    assert checked > 20


def test_nobody_builds_or_earns_more_than_their_outlook():
    for table in TABLES:
        for active, trails in play_in_step(table)[2].values():
            for shown in (trail for trail in trails if len(trail) > MANAGE):
                for step in range(MANAGE):
                    outlook = RoundOutlook(shown[step], [phase for phase in active if phase >= step])
                    assert shown[MANAGE].chips - shown[step].chips <= outlook.most_chips()
                    for phase in (phase for phase in (DEVELOP, SETTLE) if phase >= step):
                        built = len(shown[phase + 1].tableau) - len(shown[phase].tableau)
                        assert built <= outlook.most_built(phase)


def seen_by(state, seat, at_the_bag):
    """All that a viewer gets, but for what a comparison (RG-67) or a turn at the bag (RG-68) may change."""
    view = GAME.view(state, seat)
    if seat is None:
        return view
    compares = any(tile in view.player.empire.tableau for tile in WAITING_TILES)
    others = view.empires[:seat] + view.empires[seat + 1 :]
    return (
        replace(view, me=None, empires=others, last_round=False)
        if compares or seat in at_the_bag
        else (view, GAME.moves(state, seat))
    )


@pytest.mark.parametrize("table", TABLES[::2], ids=str)
def test_secrets_and_moves_beyond_the_frontier_change_nothing_that_others_see(table):
    state, order, seat, unseen = begin(table), Random(table.seed), 0, 0
    while waiting := GAME.waiting(state):
        seat = seat if seat in waiting and order.random() < 0.8 else order.choice(waiting)
        viewers = [None, *(other for other in range(table.players) if other != seat)]
        at_the_bag = [other for other, player in enumerate(state.players) if player.pause == "bag"]
        before = [seen_by(state, viewer, at_the_bag) for viewer in viewers]
        place = (state.round, state.frontier)
        # Had the mover's hidden tiles and future dice been others, the viewers would see the same.
        assert seen_by(GAME.redeal(state, viewers[-1], table.seed), viewers[-1], at_the_bag) == before[-1]
        events = GAME.apply(state, seat, choose(state, seat, order)).events
        GAME.check(state)
        if (state.round, state.frontier) == place:
            unseen += 1
            assert [seen_by(state, viewer, at_the_bag) for viewer in viewers] == before
            assert all(event.audience == (event.seat,) for event in events)
    assert unseen > 50


def test_a_hold_follows_from_what_its_player_sees_and_never_takes_back_an_open_choice():
    reasons = set()
    for table in TABLES:
        state, order, seat = begin(table), Random(table.seed), 0
        while waiting := GAME.waiting(state):
            seat = seat if seat in waiting else order.choice(waiting)
            GAME.apply(state, seat, choose(state, seat, order))
            for other, player in enumerate(state.players):
                if DEVELOP <= player.step <= SHIP and player.pause != "income":
                    assert player.pause == holds.reason(GAME.redeal(state, other, 0), other)
                    assert not player.pause or other == seat or other not in waiting
                    reasons.add(player.pause)
    assert reasons == {"", "tableau", "pool"}

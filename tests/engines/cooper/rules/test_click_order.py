"""No order of clicks changes what anyone draws, or could have known of their choices and draws (CI-32)."""

from dataclasses import replace
from random import Random

import pytest

from engines import IllegalMove
from engines.cooper.components.effects import CooperCounted
from engines.cooper.rules import flow, tasks, upkeep, voyages
from tests.engines.click_orders import check_every_order, play_phase, shared_phases
from tests.engines.cooper.positions import GAME, PARTS, give, leave_in_bag, prompt, working

STATUES = "a2 meadow 2 food, a1 forest 1 statue, b2 forest 1 statue, b3 forest 1 statue"


def phase(state):
    return state.table.phase


def knowledge(state, seat):
    """The seat's things, its moves, and what it could expect to draw. A fee on its way is of no use yet."""
    guess, expected = GAME.redeal(state, seat, 0), []
    for task in CooperCounted(op="draw", n=3), voyages.LOGBOOK, voyages.LOGBOOK:
        tasks.resolve(guess, seat, task, expected)
    return replace(state.table.players[seat], transit=()), GAME.moves(state, seat), expected


def wording(state, seat):
    """Only the last to say `done` cannot take it back, so whether a choice is final is left out."""
    asked = prompt(state, seat=seat)
    choices = [replace(choice, final=False) for group in asked.groups for choice in group.choices]
    return asked.question, asked.detail, choices


def scramble(players, round, tiles, logbooks):
    """A clean-up in which all sail past islets to logbooks and fees, and have many ways to draw tiles."""
    state = working(players=players, round=round)
    for seat in range(players):
        things = {"boats": "bt5 bt6", "cards": f"lb{('08', '14', '07', '01')[seat]}", "supplied": "cs1"}
        give(state, seat, STATUES, {"l5": "is2", "r1": "is6"}, stored="coin coin", distances=(4, 9), **things)
    state.table.players[0].logbooks = tuple(PARTS.logbooks)[logbooks:]
    leave_in_bag(state, tiles)
    state.table.phase, state.table.start = "upkeep", 1
    flow.begin_upkeep(state, upkeep.CLEAN_UP, [])
    return state


@pytest.mark.parametrize("players", GAME.players)
def test_in_whole_games(players):
    phases = list(shared_phases(GAME, players, players, phase))
    assert len(phases) == 6
    for start, clicks in phases:
        check_every_order(GAME, start, clicks, knowledge)


@pytest.mark.parametrize("round", [4, 5])
@pytest.mark.parametrize(("tiles", "logbooks"), [("X", 1), ("XYZ", 3), ("XXYYYZZ", 9)])
@pytest.mark.parametrize("players", GAME.players)
def test_when_the_bag_and_the_logbooks_run_short(players, tiles, logbooks, round):
    start = scramble(players, round, tiles, logbooks)
    clicks = play_phase(GAME, GAME.copy(start), phase, "normal", Random(players))
    events = check_every_order(GAME, start, clicks, knowledge).events
    assert {"draw", "logbook"} <= {event.kind for told in events.values() for event in told}


def test_nobody_is_asked_anything_else_for_having_waited():
    start = scramble(3, 4, "XYZ", 3)
    check_every_order(GAME, start, play_phase(GAME, GAME.copy(start), phase, "normal", Random(0)), wording)


def test_the_check_finds_the_fault_of_the_first_rules():
    start = scramble(2, 4, "XYZ", 3)
    GAME.saves.use_rules(start, 1)
    clicks = play_phase(GAME, GAME.copy(start), phase, "normal", Random(0))
    with pytest.raises((AssertionError, IllegalMove)):
        check_every_order(GAME, start, clicks, knowledge)

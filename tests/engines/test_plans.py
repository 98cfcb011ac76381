"""What stops a plan and what does not, game by game."""

import pytest

from engines import GAMES
from engines.core.moves import verbs_of
from engines.core.planning.planner import Planner
from engines.core.planning.steps import explain
from tests.conformance.playouts import positions
from tests.engines.circadians import positions as circadians
from tests.engines.cooper import positions as cooper
from tests.engines.gizmos import positions as gizmos
from tests.engines.metazoo import positions as metazoo
from tests.engines.metazoo.records import creature

# Every turn begins with one of these on offer, and no other question has them.
TURNS = {
    "gizmos": {"pick", "research"},
    "circadians": {"send", "stop"},
    "cooper": {"work"},
    "metazoo": {"declare"},
}


def planned(game, state, *texts, regardless=False, parts=None):
    """Seat 1's plan. Returns what follows it once the state has moved on."""
    planner, steps = Planner(game, 1, game.automatic.choices(), regardless), []
    for text in texts:
        steps.append(planner.agree(planner.foresee(state, steps), text))

    def follow():
        """With the reason why it stopped, in words."""
        followed = planner.follow(state, steps)
        stop = followed.stopped
        return followed._replace(
            stopped=explain(game, parts or game.parts(), followed.state, 1, stop) if stop else ""
        )

    return follow


def test_gizmos_a_pick_holds_while_its_colour_is_there():
    state = gizmos.position(row="red red blue blue black black", hopper="blue")
    follow = planned(gizmos.GAME, state, "pick red")
    gizmos.play(state, "pick red")
    assert gizmos.ring(follow().state, 1) == "red"


def test_gizmos_a_pick_stops_once_its_colour_has_gone():
    state = gizmos.position(row="red blue blue blue black black", hopper="blue")
    follow = planned(gizmos.GAME, state, "pick red")
    gizmos.play(state, "pick red")
    assert (follow().made, "no red marble" in follow().stopped) == ([], True)


def test_cooper_a_fee_stops_a_plan():
    for theirs, stopped in ("scout", False), ("survey", True):
        state = cooper.working()
        cooper.give(state, 1, stored=("coin",))
        follow = planned(cooper.GAME, state, "work survey round")
        cooper.occupied(state, f"{theirs} round", 0)
        cooper.GAME.planning.ahead(state, 1)
        assert ("a fee is due" in follow().stopped) == stopped


def test_cooper_a_tile_that_cannot_be_laid_is_named_whole():
    state = cooper.working()
    cooper.give(state, 1, "b2 forest 1, b3 mountain 1", hand="Y")
    follow = planned(cooper.GAME, state, "work cultivate round", "lay b2 forest b3 mountain")
    cooper.give(state, 1, "b2 forest 1, b3 mountain 3", hand="Y")
    cooper.GAME.planning.ahead(state, 1)
    assert follow().stopped.startswith("“Lay B2 wood 2 + B3 stone 2 (forest + mountain)” is not possible")


def test_circadians_a_lost_advancement_stops_a_plan():
    state = circadians.acting(1)
    circadians.give(state, 1, water=20, algae=20, energy=20, gem=9)
    imagined = Planner(circadians.GAME, 1, circadians.GAME.automatic.choices()).foresee(state, [])
    launch = circadians.legal(imagined, "send negotiation")[0]
    follow = planned(circadians.GAME, state, launch)
    circadians.play(state, "stop")
    assert follow().made
    other = circadians.legal(imagined, "send negotiation")[-1].split()[2]
    circadians.negotiated(state, **{other: (0, 1)})
    assert "an advancement" in follow().stopped


def test_metazoo_a_plan_stops_when_its_lane_changes_unless_regardless():
    cards = [creature("imp", 1, cost=1)]
    for lane, regardless, stopped in (3, False, False), (2, False, True), (2, True, False):
        state = metazoo.position(metazoo.side(hand="imp"), metazoo.side(hand="imp"), cards)
        follow = planned(
            metazoo.GAME, state, "play imp 2", "declare 2", regardless=regardless, parts=state.table.parts
        )
        metazoo.play(state, f"play imp {lane}")
        followed = follow()
        assert ("they have imp (1) in lane 2" in followed.stopped, len(followed.left)) == (
            stopped,
            not stopped,
        )


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.planning], ids=lambda game: game.id)
def test_a_plan_is_judged_only_when_the_kind_of_turn_that_it_was_made_for_has_come(game):
    judged = 0
    for seed in range(1, 5):
        planned_for = set()
        for state, _, _ in positions(game, min(3, game.players[-1]), seed):
            waiting = game.waiting(state)
            for seat in planned_for & set(waiting):
                if not game.planning.interrupts(state, seat):
                    assert TURNS[game.id].intersection(verbs_of(game.moves(state, seat)))
                    planned_for.remove(seat)
                    judged += 1
            for seat in set(range(min(3, game.players[-1]))) - {*waiting, *planned_for} if waiting else ():
                if game.planning.ahead(game.copy(state), seat):
                    planned_for.add(seat)
    assert judged > 50

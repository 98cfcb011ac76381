"""What the rules work out in a quick way, against the plain way, through whole seeded games."""

from random import Random

import pytest

from engines.cooper.components.effects import ITEMS
from engines.cooper.rules import anytime, deal, flow, holdings, prices
from engines.cooper.state import CooperDraft
from engines.core import Move
from engines.core.strategy.computer import choose
from tests.engines.cooper.positions import GAME, PARTS

OPENINGS = [
    *(Move("work", space) for space in PARTS.actions),
    *(Move("lay", (spot,)) for spot in PARTS.map),
    *(
        Move(verb, args)
        for verb in ("work", "lay")
        for args in ((), (1,), ("b2", "b3"), ("boat", "round", 1))
    ),
]


@pytest.fixture(scope="module", params=[2, 4])
def decisions(request):
    """Each state of a game, with the seat that moves. Random moves alone would seldom buy anything."""
    rng, state, found = Random(request.param), GAME.setup(request.param, 5), []
    while waiting := GAME.waiting(state):
        seat = rng.choice(waiting)
        found.append((state.copy(), seat))
        GAME.apply(state, seat, choose(GAME, state, seat, rng.choice(["random", "normal", "normal"]), rng))
    return found


def test_a_move_is_legal_exactly_if_it_is_listed(decisions):
    for state, seat in decisions:
        listed = GAME.moves(state, seat)
        assert listed, "a draft was kept that has no next step"
        for move in *OPENINGS, *listed:
            assert flow.is_legal(state, seat, move) == (move in listed), move


def test_anytime_actions_are_the_same_together_as_verb_by_verb(decisions):
    for state, seat in decisions:
        player = state.table.players[seat]
        by_verb = [move for verb in anytime.VERBS for move in anytime.moves(PARTS, player, verb)]
        assert anytime.all_moves(PARTS, player) == by_verb


def test_worths_agree_with_the_worth_of_each_kind(decisions):
    for state, seat in decisions:
        player = state.table.players[seat]
        each = {kind: holdings.worth(player, kind) for kind in ITEMS}
        assert holdings.worths(player) == {**each, "any": sum(each.values())}


def test_what_is_affordable_is_what_has_a_payable_bill(decisions):
    for state, seat in decisions:
        table, player = state.table, state.table.players[seat]
        for space, deed in PARTS.deeds.items():
            payable = [
                name
                for name in prices.subjects(PARTS, player, deed.op)
                if prices.bill(table, player, CooperDraft(deed.op, space, subject=name)).payable()
            ]
            assert prices.affordable(table, player, deed.op, space) == payable


def test_remembered_shuffles_are_not_changed_by_the_states_that_use_them(decisions):
    for state, seat in decisions[::3]:
        for viewer in seat, None:
            view = GAME.view(state, viewer)
            imagined = deal.imagine_any(view)
            assert imagined == deal.imagine(view, 0)
            imagined.chance.below("small", 2)
            imagined.decks.clear()

"""Each quick way to an answer gives what the plain rule does, with house cards and made-up ones."""

import json
from random import Random
from typing import get_args

import pytest

from engines.metazoo.components import limits
from engines.metazoo.components.abilities import Static
from engines.metazoo.components.cards import walk
from engines.metazoo.components.parts import LANES
from engines.metazoo.components.vocabulary import Filter, UnitFilter
from engines.metazoo.rules import costs, legal_moves, zones
from engines.metazoo.rules.facts import STATICS, TableFacts
from engines.metazoo.state import Frame, Side
from tests.engines.metazoo.components.test_any_card import KINDS, wild_card
from tests.engines.metazoo.positions import GAME, A, position
from tests.engines.metazoo.records import creature

DECK = {"name": "Any", "caster": "c0", "starters": ["c3", "c4"], "main": {f"c{n}": 3 for n in range(5, 22)}}


@pytest.fixture(scope="module")
def states():
    found = []
    for seed in range(4):
        rng = Random(seed)
        records = [wild_card(number, rng) for number in range(len(KINDS))]
        box = GAME.decks.with_sets(GAME.box, [json.dumps(records)])
        for state in GAME.setup(2, seed), GAME.setup(2, seed, brought=[DECK, DECK], box=box):
            for made in range(150):
                if not (waiting := GAME.waiting(state)):
                    break
                if made % 5 == 0:
                    found.append(state.copy())
                GAME.apply(state, waiting[0], rng.choice(GAME.moves(state, waiting[0])))
    return found


def test_a_move_is_legal_only_if_it_is_listed(states):
    rng = Random(1)
    listed = [GAME.moves(state, GAME.waiting(state)[0]) for state in states]
    for at, state in enumerate(states):
        seat = GAME.waiting(state)[0]
        for move in *listed[at], *listed[at - 1], *rng.choice(listed):
            assert legal_moves.is_legal(state.table, seat, state.secrets[seat], move) == (move in listed[at])


def test_those_waited_for_are_those_awaited(states):
    for state in *states, GAME.setup(2, 1, GAME.options(mulligan=True)):
        awaited = [seat for seat in (0, 1) if legal_moves.awaits(state.table, seat, state.secrets[seat])]
        assert list(GAME.waiting(state)) == awaited


def check_entrances(table, seat, card):
    free = [lane for lane in LANES if not zones.obstacle(table, seat, card, lane)]
    assert zones.entrances(table, seat, card, table.open_lanes) == free
    return free


def test_a_cards_entrances_are_the_lanes_without_an_obstacle(states):
    for state in states:
        table = state.table
        for card in {*state.secrets[A].hand, *(unit.card for unit in table.units.values())}:
            check_entrances(table, A, table.parts.cards[card])


@pytest.mark.parametrize(("token", "most"), [(True, limits.TOKENS), (False, limits.UNITS)])
def test_the_last_unit_that_a_player_may_have_enters_and_no_more(token, most):
    table = position("ant 1", cards=[creature("ant", 1), creature("bat", 1, token=token)]).table
    (ant,) = table.units.values()
    filler = ant._replace(card="bat") if token else ant
    for units, lanes in (most - 1, list(LANES)), (most, []):
        table.units = {uid: filler._replace(uid=uid) for uid in range(5, 5 + units)}
        assert check_entrances(table, A, table.parts.cards["bat"]) == lanes


def test_the_soaring_units_are_those_with_the_keyword(states):
    for state in states:
        facts, units = TableFacts(state.table), list(state.table.units.values())
        assert facts.soaring(units) == [unit for unit in units if facts.keyword("soar", unit)]


def test_a_selector_finds_the_units_that_each_match_it(states):
    rng = Random(1)
    for state in states[::3]:
        facts, units = TableFacts(state.table), state.table.units.values()
        for unit in units:
            frame = Frame(unit.owner, unit.card, unit.uid, unit.lane, event=rng.choice(LANES))
            for part in walk(facts.cards[unit.card].abilities):
                if isinstance(part, UnitFilter):
                    matching = [each for each in units if facts.matches(part, frame, each)]
                    assert facts.matching(part, frame) == matching


def test_a_card_decides_no_key_that_is_about_the_unit():
    about_the_unit = {"tapped": False, "hexed": False, "damaged": False, "other": True, "min_inf": 0}
    about_the_unit |= {"max_inf": 0, "keyword": "soar"}
    others = {"side", "lane", "pick", "upto", "chooser", *Filter.model_fields}
    assert set(UnitFilter.model_fields) == others | set(about_the_unit)
    for key, value in about_the_unit.items():
        assert not GAME.parts().fitting(UnitFilter(**{key: value})).card_decides


def test_every_kind_of_static_is_looked_for():
    kinds = {kind for model in get_args(Static) for kind in get_args(model.model_fields["static"].annotation)}
    assert kinds == STATICS


@pytest.mark.parametrize("aura", [("air",), ("air", "water"), ("water", "air"), ("fire", "water")])
def test_a_card_can_be_paid_for_if_there_is_a_way_to_pay(aura):
    card = GAME.parts().cards["tengu-fencer"]
    for primary in range(4):
        for allied in range(4 if aura[1:] else 1):
            side = Side("", aura, (), 0, 0, 0, 0, ready=(primary, allied))
            for cost in range(1, 8):
                assert costs.can_pay_for(side, card, cost) == bool(costs.ways_to_play(side, card, cost))

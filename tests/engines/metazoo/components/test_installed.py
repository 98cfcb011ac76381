"""A box with installed sets is read lazily, and must come out as a full check of it would."""

import json
from random import Random

import pytest

from engines.core import Box
from engines.core.faults import BadData
from engines.metazoo.components import limits, sets, stored_abilities
from engines.metazoo.components.parts import MetaZooParts
from tests.bench.card_sets import full_sets
from tests.engines.metazoo.components.test_any_card import KINDS, wild_card
from tests.engines.metazoo.components.test_sets import DRAW, GAME, LANTERN, doing, read

CREATE = {"op": "create", "token": " Wisp-Light "}
TOKEN = LANTERN | {"id": "WISP-light", "name": "Wisp Light", "token": True}
MAKERS = [
    CREATE,
    {"op": "if", "if": {"is": "done"}, "then": [CREATE]},
    {"op": "if", "if": {"is": "done"}, "else": [{"op": "choose", "modes": [[DRAW], [DRAW, CREATE]]}]},
]


def installed(*records):
    return GAME.decks.with_sets(GAME.box, [json.dumps(records)])


def faults(box):
    with pytest.raises(BadData) as refused:
        MetaZooParts(box)
    return refused.value.faults


@pytest.mark.parametrize("seed", range(3))
def test_the_cards_are_those_that_a_full_check_gives(seed):
    rng = Random(seed)
    box = GAME.decks.with_sets(GAME.box, [read([wild_card(number, rng) for number in range(len(KINDS))])])
    lazy, checked = MetaZooParts(box), MetaZooParts(Box(box.text))
    assert lazy.abilities.having == checked.abilities.having
    assert (lazy.digest, lazy.decks, lazy.figures) == (checked.digest, checked.decks, checked.figures)
    for card, plain in zip(lazy.cards.values(), checked.cards.values(), strict=True):
        assert (card, card.modes, card.own_prices) == (plain, plain.modes, plain.own_prices)


@pytest.mark.parametrize(
    "record",
    [LANTERN | {"id": "Tengu-Fencer"}, LANTERN | {"name": "tengu  FENCER"}]
    + [LANTERN | doing(maker) for maker in MAKERS],
)
def test_cards_that_no_longer_go_together_are_refused_in_the_same_words(record):
    box = installed(record)
    assert faults(box) == faults(Box(box.text))


@pytest.mark.parametrize("maker", MAKERS)
def test_a_token_is_found_however_it_is_spelt_without_a_full_check(maker):
    card = MetaZooParts(installed(LANTERN | doing(maker), TOKEN)).cards["lantern"]
    assert isinstance(card.abilities, stored_abilities.StoredAbilities)


def test_a_box_from_anywhere_else_is_checked_in_full():
    text = installed(LANTERN | {"starter": True, "source": "owner"}).text
    assert [fault.field for fault in faults(Box(text))] == ["lantern, starter"]


def test_a_stored_table_finds_the_parts_that_it_began_with():
    box = installed(LANTERN)
    assert GAME.parts(box) is GAME.parts(Box(box.text))


def test_a_game_leaves_the_abilities_of_other_cards_unread():
    state, rng = GAME.setup(2, 1, box=installed(LANTERN | doing(DRAW))), Random(1)
    while waiting := GAME.waiting(state):
        moves = GAME.moves(state, waiting[0])
        GAME.automatic.move(GAME.view(state, waiting[0]), moves, GAME.automatic.choices())
        GAME.apply(state, waiting[0], rng.choice(moves))
    assert "_read" not in vars(state.table.parts.cards["lantern"].abilities)


def test_the_benchmarks_sets_are_legal_and_fill_a_server():
    texts = full_sets()
    assert sum(len(json.loads(text)) for text in texts) == limits.SET_CARDS
    assert sets.read(GAME.box, [], texts[0].encode())

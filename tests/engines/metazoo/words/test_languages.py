"""What seeded games never say is translated too, and what is typed or stored is not."""

import json
from random import Random

import pytest

from engines.core.i18n import speaking
from engines.core.words import rulebook
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.deck_lists import lists
from engines.metazoo.words.cards import card_text
from engines.metazoo.words.names import card_name
from render.metazoo.sheets.decks import card_sheet, deck_sheets
from tests.engines.metazoo.components.test_any_card import KINDS, wild_card
from tests.engines.metazoo.positions import GAME
from tests.engines.metazoo.records import creature
from tests.translation import pseudo

PARTS = GAME.parts()
DECK = next(iter(PARTS.decks.values()))


@pytest.mark.parametrize("seed", range(4))
def test_the_text_of_any_card_is_marked_and_can_be_reordered(seed):
    rng = Random(seed)
    records = [wild_card(number, rng) for number in range(len(KINDS))]
    parts = GAME.parts(GAME.decks.with_sets(GAME.box, [json.dumps(records)]))
    with speaking(pseudo.bracketed()):
        texts = [card_text(parts, parts.cards[record["id"]]) for record in records]
    assert [text for text in texts if pseudo.unmarked(text) or pseudo.glued(text)] == []


def test_a_servers_own_card_keeps_its_name_even_if_a_rule_has_it_for_a_title():
    title = rulebook.rules(GAME)[0].title
    own = MetaZooCard.model_validate(creature("own", 1) | {"name": title})
    with speaking(pseudo.accented()):
        assert card_name(own) == title != rulebook.rules(GAME)[0].title


def test_a_deck_is_exported_and_stored_in_english():
    exported = lists.export(PARTS, DECK)
    untitled = exported.partition("\n")[2]
    stored = lists.read(PARTS, untitled).deck
    with speaking(pseudo.accented()):
        assert (lists.export(PARTS, DECK), lists.read(PARTS, untitled).deck) == (exported, stored)


def test_the_faults_and_notices_of_a_list_are_marked():
    text = "Ξένια\n\n1 Aeolia\n1 Cinder\n9 Simurgh\n0 Zmey\n100 Nue\n// Ψ\n2 Talos\nSideboard\n1 Nue"
    with speaking(pseudo.bracketed()), pytest.raises(lists.BadList) as refused:
        lists.read(PARTS, text)
    told = [*refused.value.faults, *refused.value.notices]
    assert len(told) >= 7
    assert [text for text in told if pseudo.unmarked(text) or pseudo.glued(text)] == []


def test_the_sheets_of_a_deck_and_a_card_are_marked():
    with speaking(pseudo.accented()):
        sheets = [*deck_sheets(PARTS, DECK), card_sheet(PARTS, PARTS.cards[DECK.caster])]
    texts = [text for sheet in sheets for text in (sheet.subject, *(label.text for label in sheet.labels))]
    assert [text for text in texts if pseudo.unmarked(text)] == []

"""Cards are typed by the names that their readers see."""

import json
import re

import pytest

from engines import GAMES, IllegalMove
from engines.core.i18n import LANGUAGES, from_data, speaking
from engines.core.notation import shortcuts
from engines.metazoo.components.names import Names
from engines.metazoo.deck_lists import lists
from engines.metazoo.words.names import card_name
from tests.conformance.playouts import positions

pytestmark = pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
METAZOO = GAMES["metazoo"]


def names_by_id(game):
    records = []
    json.loads(game.box.text, object_hook=records.append)
    return {each["id"].lower(): each["name"] for each in records if "name" in each and "id" in each}


def played(game, state, seat, text):
    try:
        return game.dump(shortcuts.play(game, state, seat, text).state)
    except IllegalMove:
        return None


@pytest.mark.parametrize("game", ["galaxy", "circadians", "cooper", "metazoo"])
def test_a_translated_name_plays_as_the_english_one_does(game, code):
    game, compared = GAMES[game], set()
    names = names_by_id(game)

    def spelt(move, name):
        return re.sub(
            r"(?<= )\S+", lambda word: name(names[word[0]]) if word[0] in names else word[0], str(move)
        )

    for seed in range(3):
        for state, seat, move in positions(game, 2, seed):
            if not move or (english := spelt(move, str)) in (str(move), *compared):
                continue
            if expected := played(game, state, seat, english):
                with speaking(LANGUAGES[code]):
                    assert played(game, state, seat, spelt(move, from_data)) == expected, english
                compared.add(english)
    assert len(compared) > 5


def test_a_deck_list_may_name_its_cards_in_either_language(code):
    parts = METAZOO.parts()
    with speaking(LANGUAGES[code]):
        for deck in parts.decks.values():
            english = lists.export(parts, deck)
            translated = re.sub(r"(?<=\dx ).*", lambda name: from_data(name[0]), english)
            assert translated != english
            assert lists.read(parts, translated) == lists.read(parts, english)


def test_every_cards_translated_name_finds_that_card(code):
    cards = METAZOO.parts().cards
    with speaking(LANGUAGES[code]):
        index = Names(cards)
        assert [index.find(card_name(card)) for card in cards.values()] == list(cards.values())


def test_a_servers_own_card_keeps_a_name_that_a_translation_also_has(code):
    cards = METAZOO.parts().cards
    with speaking(LANGUAGES[code]):
        name = card_name(cards["tailwind"])
        own = cards["kiln-salamander"].model_copy(update={"id": "own", "name": name, "source": "owner"})
        assert Names({**cards, "own": own}).find(name) is own

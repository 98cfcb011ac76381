"""Card sets that a server brings."""

import json
import re
from pathlib import Path

import pytest

from engines import GAMES
from engines.core.faults import BadData
from engines.metazoo.components import limits, sets
from engines.metazoo.components.abilities import Triggered
from engines.metazoo.components.vocabulary import Condition, Filter, Formula

GAME = GAMES["metazoo"]
DOCS = Path(__file__).parents[4] / "docs"
DRAW = {"op": "draw", "n": 1}
LANTERN = {"id": "lantern", "name": "Lantern", "type": "equipment", "aura": "dark", "cost": 2, "influence": 1}


def read(records, others=()):
    return sets.read(
        GAME.box, others, records if isinstance(records, bytes) else json.dumps(records).encode()
    )


def refusal(records, others=()):
    with pytest.raises(BadData) as refused:
        read(records, others)
    return "\n".join(map(str, refused.value.faults))


def doing(*operations):
    return {"abilities": [{"on": "play", "do": list(operations)}]}


def nested(depth):
    return DRAW if depth == 1 else {"op": "choose", "modes": [[nested(depth - 1)], [DRAW]]}


def many(number):
    return [LANTERN | {"id": f"c{n}", "name": f"Card {n}"} for n in range(number)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_set_reads_alike_however_it_is_saved_and_its_export_too(encoding):
    text = read(json.dumps([LANTERN | {"name": "Län"}], ensure_ascii=False).encode(encoding))
    card = GAME.parts(GAME.decks.with_sets(GAME.box, [text])).cards["lantern"]
    assert (card.name, card.source) == ("Län", "owner")
    assert read(sets.exported(text).encode()) == text


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"cost": 21}, "cost"),
        ({"colour": "red"}, "colour"),
        ({"name": "bridge  TROLL"}, "name"),
        ({"name": "Two\nlines"}, "name: It may not hold line breaks"),
        ({"starter": True}, "starter"),
        (doing({"op": "__import__('os')"}), "abilities[0].do[0]"),
        (doing({"op": "draw", "n": 10**9}), "abilities[0].do[0].n"),
        (doing({"op": "create", "token": "nothing"}), "token"),
        (doing({"op": "duel", "to": "self", "vs": {"pick": "all"}}), "one creature on each side"),
        ({"abilities": [{"static": "cost", "cards": "self", "n": {"count": {}}}]}, "in no lane"),
        (doing(nested(6)), "nested at most 5"),
        (doing(nested(60)), "nested at most 5"),
        (doing(*[DRAW] * 31), "at most 30 operations"),
        ({"abilities": [{"static": "influence", "to": {"min_inf": 2}, "n": 1}]}, "MZ-102"),
        ({"abilities": [{"static": "keyword", "to": {"keyword": "soar"}, "keyword": "soar"}]}, "MZ-102"),
        ({"abilities": [{"static": "side", "n": {"stat": "margin"}}]}, "MZ-102"),
    ],
)
def test_a_refusal_names_the_card_and_field(change, words):
    told = refusal([*many(1), LANTERN | change])
    assert "lantern" in told
    assert words in told


def test_what_is_just_within_the_limits_is_taken():
    assert "choose" in read([LANTERN | doing(nested(limits.NESTING))])
    assert len(json.loads(read(many(limits.SET_CARDS)))) == 2000


def test_a_set_of_the_fullest_cards_is_not_too_big():
    """Every field is spelt out, in as many operations, conditions and abilities as are allowed."""
    amount = Formula(stat="hand").model_dump()
    wanted = Filter().model_dump()
    test = Condition(n=1, ge=1).model_dump(by_alias=True) | dict.fromkeys(["n", "ge", "le", "eq"], amount)
    search = {"op": "search", "cards": wanted, "n": amount}
    watching = Triggered(on="card_played", do=[DRAW]).model_dump(by_alias=True) | {"cards": wanted}
    ability = watching | {"if": {"not": test}, "do": [search] * (limits.OPERATIONS // limits.ABILITIES)}
    full = {"traits": ["a"] * 10, "abilities": [ability] * limits.ABILITIES}
    assert len(json.loads(read([card | full for card in many(70)]))) == 70


def test_the_first_50_faults_are_told():
    for change in {"cost": 21}, {"starter": True}:
        told = refusal([card | change for card in many(60)]).split("\n")
        assert [line.partition(",")[0] for line in told] == [f"c{n}" for n in range(50)]


def test_a_refusal_can_be_sent_whatever_the_id():
    assert refusal([LANTERN | {"id": "a\ud800"}]).encode().startswith(rb"a\ud800, id: ")


def test_what_passes_them_is_refused():
    assert "at most 2,000 cards" in refusal(many(2001))
    assert "2,000 cards in all" in refusal([LANTERN], [json.dumps(many(2000))])
    assert "at most 1,000,000 bytes" in refusal(json.dumps([LANTERN]).ljust(1_000_001).encode())


@pytest.mark.parametrize("data", [b"", b"[]", b"7", b"[7]", b"[{", b"\x89PNG\xff", b"[" * 100_000], ids=len)
def test_what_is_no_set_is_refused_in_words(data):
    assert refusal(data)


def test_a_card_may_not_clash_with_another_set():
    assert "lantern" in refusal([LANTERN], [read([LANTERN])])


def test_the_published_schema_is_current():
    assert (DOCS / "metazoo-cards.schema.json").read_text() == sets.schema(), "run `make schema`"


def test_the_guides_example_is_a_valid_set():
    (example,) = re.findall(r"```json\n(.*?)```", (DOCS / "metazoo.md").read_text(), re.DOTALL)
    assert len(json.loads(read(example.encode()))) == 3

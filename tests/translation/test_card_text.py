"""MetaZoo's generated card text inflects as German and Japanese require."""

import json
import re
from random import Random

import pytest

from engines.core.i18n import LANGUAGES, speaking
from engines.metazoo.words.card_text.abilities import wording
from tests.engines.metazoo.components.test_any_card import KINDS, wild_card
from tests.engines.metazoo.positions import GAME
from tests.engines.metazoo.records import creature, op, static, strategy

MARKS = "<#f>{cards:*}<@x>|="


def with_cards(*records):
    return GAME.parts(GAME.decks.with_sets(GAME.box, [json.dumps(records)])).cards


def texts(cards, card):
    found = []
    for code in "de", "ja":
        with speaking(LANGUAGES[code]):
            found.append(wording(cards, cards[card]))
    return tuple(found)


HOUSE_CARDS = {
    "tailwind": (
        "Bewege eine eigene Kreatur in eine andere Lane, dann gib ihr für diese Runde +3 Einfluss.",
        "味方クリーチャー1体を別のレーンへ移動させ、その影響力をこのラウンド中+3する。",
    ),
    "forge-imp": (
        "Beim Ausspielen: Zerschmettere ein gegnerisches Equipment hier.",
        "プレイ時：ここの敵装備1個を粉砕する。",  # noqa: RUF001
    ),
    "split-bolt": (
        "Füge bis zu 2 gegnerischen Kreaturen je 2 Schaden zu.",
        "敵クリーチャー2体までに2ダメージずつ与える。",
    ),
    "lodestone-field": (
        "Falls du hier mindestens 3 Einheiten hast, erhält deine Summe hier +2.",
        "ここに味方ユニットが3体以上いるなら、ここの自分の合計+2。",
    ),
    "overcharge": (
        "Opfere eine eigene Einheit; falls das gelingt, ziehe 2 Karten.",
        "味方ユニット1体を生け贄にする。そうしたなら、カードを2枚引く。",
    ),
    "koschei-the-deathless": (
        "Diese Karte kann nicht zerstört oder verhext werden.",
        "このカードは破壊されず、呪われない。",
    ),
}
OWN_CARDS = {
    "a masculine pronoun": (
        strategy("own", op("tap", {"caster": True, "side": "theirs"}), op("damage", "same", 1)),
        "Tappe einen gegnerischen Caster hier, dann füge ihm 1 Schaden zu.",
        "ここの敵キャスター1体をタップし、それに1ダメージを与える。",
    ),
    "a plural pronoun": (
        strategy("own", op("heal", {"token": True, "side": "mine", "pick": "all"}), op("gain", "same", 1)),
        "Heile jedes eigene Token hier, dann gib ihnen dauerhaft +1 Einfluss.",
        "ここの味方トークンすべてを回復し、その影響力を永続的に+1する。",
    ),
    "a denied condition": (
        creature("own", 1, static("cost", cards="self", n=-1, **{"if": {"not": {"is": "priority"}}})),
        "Falls du keine Priorität hast, kostet diese Karte 1 weniger.",
        "自分に優先権がないなら、このカードのコストは1減る。",
    ),
    "the opponent as a subject": (
        strategy("own", op("draw", n=1), op("discard", n=2, who="opponent")),
        "Ziehe 1 Karte, dann wirft der Gegner 2 Karten ab.",
        "カードを1枚引き、相手に手札を2枚捨てさせる。",
    ),
    "a house card's name": (
        strategy("own", op("search", cards={"name": "Odin's Raven"})),
        "Durchsuche dein Deck nach bis zu 1 Karte mit dem Namen „Odins Rabe“.",
        "山札から「オーディンの鴉」という名前のカード1枚までを手札に加える。",
    ),
    "a name that is also a rule's title": (
        strategy("own", op("recover", cards={"name": "Damage"})),
        "Nimm bis zu 1 Karte mit dem Namen „Damage“ aus deinem Ablagestapel.",
        "自分の捨て札から「Damage」という名前のカード1枚までを手札に加える。",
    ),
    "a trait that looks like grammar": (
        strategy("own", op("destroy", {"trait": MARKS, "lane": "any"})),
        f"Zerstöre eine Einheit mit Merkmal {MARKS}.",
        f"特徴「{MARKS}」のユニット1体を破壊する。",
    ),
}


@pytest.mark.parametrize("card", HOUSE_CARDS)
def test_a_house_card(card):
    assert texts(GAME.parts().cards, card) == HOUSE_CARDS[card]


@pytest.mark.parametrize("case", OWN_CARDS)
def test_a_servers_own_card(case):
    record, german, japanese = OWN_CARDS[case]
    assert texts(with_cards(record), "own") == (german, japanese)


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])
def test_no_mark_of_the_grammar_reaches_a_reader(code):
    rng = Random(0)
    for _set in range(5):
        cards = with_cards(*(wild_card(number, rng) for number in range(len(KINDS))))
        with speaking(LANGUAGES[code]):
            worded = [wording(cards, card) for card in cards.values()]
        assert [text for text in worded if re.search(r"[<>{}|@#]", text)] == []

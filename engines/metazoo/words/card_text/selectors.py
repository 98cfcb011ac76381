"""Noun phrases for the cards and units that an ability is about. Each part wraps the phrase so far."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from engines.core.i18n import from_data
from engines.metazoo.components.cards import key
from engines.metazoo.components.vocabulary import Filter, Selector, UnitFilter
from engines.metazoo.words.card_text.grammar import NP_, Phrase, npgettext, pgettext
from engines.metazoo.words.names import KEYWORDS, aura_name, trait_name

SEVERAL = 100  # stands for a number that is not known, to get a language's usual plural
PRONOUNS = {
    "self": NP_("the card that has the ability", "this"),
    "it": NP_("the unit that set the ability off", "it"),
    "same": NP_("the units last chosen", "it"),
}
ADJECTIVES = {
    "tapped": NP_("card text", "tapped {cards}"),
    "untapped": NP_("card text", "untapped {cards}"),
    "hexed": NP_("card text", "hexed {cards}"),
    "unhexed": NP_("card text", "unhexed {cards}"),
    "damaged": NP_("card text", "damaged {cards}"),
    "undamaged": NP_("card text", "undamaged {cards}"),
    "enemy": NP_("card text", "enemy {cards}"),
    "neither": NP_("card text", "non-token non-Caster {cards}"),
    "token": NP_("card text", "token {cards}"),
    "not_token": NP_("card text", "non-token {cards}"),
    "caster": NP_("card text", "Caster {cards}"),
    "not_caster": NP_("card text", "non-Caster {cards}"),
    "aura": NP_("card text", "{aura} {cards}"),
    "not_aura": NP_("card text", "non-{not_aura} {cards}"),
    "trait": NP_("card text", "{trait} {cards}"),
}
PLACES = {
    "here": NP_("card text", "{units} here"),
    "other": NP_("card text", "{units} in another lane"),
    "adjacent": NP_("card text", "{units} in an adjacent lane"),
    "event": NP_("card text", "{units} in that lane"),
}
# The adjectives, types of aura and nouns before which English has "an".
AFTER_AN = {"untapped", "unhexed", "undamaged", "enemy", "air", "earth", "equipment"}


@dataclass
class Mentions:
    """What an ability's text has named so far, so that a pronoun can agree with it."""

    last: Phrase | None = None
    pronoun: str = ""  # the selector that now means `last`

    def name(self, selector: Selector) -> Phrase:
        """The units that an operation picks."""
        units = picked(selector)
        if self.last and selector == self.pronoun:
            return units.tagged("known", *self.last.tags)
        self.last, self.pronoun = (units, "same") if isinstance(selector, UnitFilter) else (None, "")
        return units

    def forget(self) -> None:
        self.last = None


def cards(wanted: Filter, count: int = 1) -> Phrase:
    """As in "fire creature costing 3 or less", in the form that suits the count."""
    return _other(wanted, _described(wanted, count))


def a_card(wanted: Filter) -> Phrase:
    """The same with an article."""
    return _with_article(wanted, _described(wanted, 1))


def a_unit(selector: Selector) -> Phrase:
    """As in "a creature of yours here"."""
    if isinstance(selector, str):
        return PRONOUNS[selector]()
    return placed(selector, _with_article(selector, _whose(selector, 1)))


def every(selector: Selector) -> Phrase:
    """All that a selector describes, as in "your creatures here"."""
    if isinstance(selector, str):
        return PRONOUNS[selector]()
    units = cards(selector, SEVERAL)
    if selector.side == "mine":
        units = pgettext("card text", "your {cards}", cards=units)
    return placed(selector, units)


def picked(selector: Selector) -> Phrase:
    """Those that a selector picks, as in "up to 2 enemy creatures"."""
    if isinstance(selector, str):
        return PRONOUNS[selector]()
    if selector.pick == "all":
        return pgettext("card text", "each {unit}", unit=_whose_and_where(selector, 1)).tagged("several")
    if selector.pick in ("most", "least"):
        units = _by_influence(selector)
    else:
        units = _so_many(selector, selector.pick if isinstance(selector.pick, int) else 1)
    if selector.pick == "per_lane":
        units = pgettext("card text", "{unit} in each lane", unit=units)
    if selector.chooser == "opponent":
        units = pgettext("card text", "{units} (the opponent chooses)", units=units)
    return units if selector.pick in (1, "most", "least") else units.tagged("several")


def placed(selector: UnitFilter, units: Phrase) -> Phrase:
    """The phrase, with where its units are."""
    return units if selector.lane == "any" else PLACES[selector.lane](units=units)


def up_to(number: object, cards: Phrase) -> Phrase:
    return pgettext("card text", "up to {number} {cards}", number=number, cards=cards)


def _by_influence(selector: UnitFilter) -> Phrase:
    unit = _whose_and_where(selector, 1)
    if selector.pick == "most":
        unit = pgettext("card text", "the {unit} with the most Influence", unit=unit)
    else:
        unit = pgettext("card text", "the {unit} with the least Influence", unit=unit)
    return pgettext("card text", "{unit}, if you wish", unit=unit) if selector.upto else unit


def _so_many(selector: UnitFilter, number: int) -> Phrase:
    if number == 1 and not selector.upto:
        return a_unit(selector)
    units = _whose_and_where(selector, number)
    if selector.upto:
        return up_to(number, units)
    return pgettext("card text", "{number} {units}", number=number, units=units)


def _whose_and_where(selector: UnitFilter, count: int) -> Phrase:
    return placed(selector, _other(selector, _whose(selector, count)))


def _whose(selector: UnitFilter, count: int) -> Phrase:
    units = _described(selector, count)
    return pgettext("card text", "{units} of yours", units=units) if selector.side == "mine" else units


def _other(wanted: Filter, cards: Phrase) -> Phrase:
    return pgettext("card text", "other {cards}", cards=cards) if getattr(wanted, "other", False) else cards


def _with_article(wanted: Filter, card: Phrase) -> Phrase:
    if getattr(wanted, "other", False):
        return pgettext("card text", "another {card}", card=card)
    if _takes_an(wanted, _adjectives(wanted)):
        return pgettext("card text", "an {card}", card=card)
    return pgettext("card text", "a {card}", card=card)


def _described(wanted: Filter, count: int) -> Phrase:
    phrase = _noun(_noun_id(wanted), count)
    for adjective in reversed(_adjectives(wanted)):
        phrase = ADJECTIVES[adjective](
            cards=phrase,
            aura=aura_name(wanted.aura) if wanted.aura else "",
            not_aura=aura_name(wanted.not_aura) if wanted.not_aura else "",
            trait=trait_name(wanted.trait) if wanted.trait else "",
        )
    return _qualified(wanted, phrase)


def _noun_id(wanted: Filter) -> str:
    if wanted.type not in (None, "unit"):
        return str(wanted.type)
    if wanted.type is None and not isinstance(wanted, UnitFilter):
        return "card"
    if wanted.token:  # a "token", not a "token unit"
        return "token"
    return "caster" if wanted.caster else "unit"


def _noun(noun: str, count: int) -> Phrase:
    match noun:
        case "unit":
            return npgettext("card text", "unit", "units", count)
        case "creature":
            return npgettext("card text", "creature", "creatures", count)
        case "equipment":
            return npgettext("card text; a mass noun", "equipment", "equipment", count)
        case "strategy":
            return npgettext("card text", "strategy", "strategies", count)
        case "terra":
            return npgettext("card text", "Terra", "Terras", count)
        case "token":
            return npgettext("card text", "token", "tokens", count)
        case "caster":
            return npgettext("card text", "Caster", "Casters", count)
    return npgettext("card text", "card", "cards", count)


def _adjectives(wanted: Filter) -> list[str]:
    """The keys of those that apply, the furthest from the noun first."""
    neither = wanted.token is False and wanted.caster is False
    applies: dict[str, object] = {
        "neither": neither,
        "token": wanted.token,
        "not_token": wanted.token is False and not neither,
        "caster": wanted.caster,
        "not_caster": wanted.caster is False and not neither,
        "aura": wanted.aura,
        "not_aura": wanted.not_aura,
        "trait": wanted.trait,
    }
    if isinstance(wanted, UnitFilter):
        applies |= {
            "tapped": wanted.tapped,
            "untapped": wanted.tapped is False,
            "hexed": wanted.hexed,
            "unhexed": wanted.hexed is False,
            "damaged": wanted.damaged,
            "undamaged": wanted.damaged is False,
            "enemy": wanted.side == "theirs",
        }
    return [each for each in ADJECTIVES if applies.get(each) and each != _noun_id(wanted)]


def _takes_an(wanted: Filter, adjectives: list[str]) -> bool:
    first = adjectives[0] if adjectives else _noun_id(wanted)
    if first == "trait":  # a server can make up any
        return str(wanted.trait).startswith(("a", "e", "i", "o", "und", "unh", "unt"))
    return (wanted.aura if first == "aura" else first) in AFTER_AN


def _qualified(wanted: Filter, cards: Phrase) -> Phrase:
    """The phrase, with all that follows the noun in English."""
    if isinstance(wanted, UnitFilter) and (limits := _range(wanted.min_inf, wanted.max_inf)):
        cards = pgettext("card text", "{cards} with Influence {range}", cards=cards, range=limits)
    if wanted.name:
        cards = pgettext("card text", "{cards} named {name}", cards=cards, name=_shown_name(wanted.name))
    if limits := _range(wanted.min_cost, wanted.max_cost):
        cards = pgettext("card text", "{cards} costing {range}", cards=cards, range=limits)
    if wanted.keyword:
        cards = pgettext("card text", "{cards} with {keyword}", cards=cards, keyword=KEYWORDS[wanted.keyword])
    if wanted.symbol:
        cards = pgettext("card text", "{cards} with an aura symbol", cards=cards)
    elif wanted.symbol is False:
        cards = pgettext("card text", "{cards} without an aura symbol", cards=cards)
    return cards


def _shown_name(name: str) -> str:
    """A filter has the name in lower case. Only a house card's is translated."""
    house = _house_names().get(key(name))
    return shown if house and (shown := from_data(house)) != house else name.title()


@cache
def _house_names() -> dict[str, str]:
    records = json.loads((files("engines.metazoo") / "data" / "cards.json").read_bytes())
    return {key(record["name"]): record["name"] for record in records}


def _range(least: int | None, most: int | None) -> Phrase | str:
    """Empty if there is no limit."""
    if least is None:
        return "" if most is None else pgettext("card text", "{number} or less", number=most)
    if most is None:
        return pgettext("card text", "{number} or more", number=least)
    return str(least) if least == most else pgettext("card text", "{low} to {high}", low=least, high=most)

"""Noun phrases for the cards and units that an ability is about. Each part wraps the phrase so far."""

from engines.core.i18n import NP_, _, from_data, npgettext, pgettext
from engines.core.words.phrases import amount
from engines.metazoo.components.vocabulary import Filter, Selector, UnitFilter
from engines.metazoo.words.names import KEYWORDS, aura_name, trait_name

SEVERAL = 100  # stands for a number that is not known, to get a language's usual plural
PRONOUNS = {
    "self": NP_("the card that has the ability", "this"),
    "it": NP_("a unit that was just named", "it"),
    "same": NP_("a unit that was just named", "it"),
}
ADJECTIVES = {
    "other": NP_("card text", "other {cards}"),
    "tapped": NP_("card text", "tapped {cards}"),
    "untapped": NP_("card text", "untapped {cards}"),
    "hexed": NP_("card text", "hexed {cards}"),
    "unhexed": NP_("card text", "unhexed {cards}"),
    "damaged": NP_("card text", "damaged {cards}"),
    "undamaged": NP_("card text", "undamaged {cards}"),
    "enemy": NP_("card text", "enemy {cards}"),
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


def cards(wanted: Filter, count: int = 1) -> str:
    """As in "fire creature costing 3 or less", in the form that suits the count."""
    return _phrase(wanted, _adjectives(wanted), count)


def a_card(wanted: Filter) -> str:
    """The same with an article."""
    adjectives = _adjectives(wanted)
    if adjectives[:1] == ["other"]:
        return pgettext("card text", "another {card}", card=_phrase(wanted, adjectives[1:], 1))
    if _takes_an(wanted, adjectives):
        return pgettext("card text", "an {card}", card=cards(wanted))
    return pgettext("card text", "a {card}", card=cards(wanted))


def a_unit(selector: Selector) -> str:
    """As in "a creature of yours here"."""
    if isinstance(selector, str):
        return PRONOUNS[selector]()
    return _whose_and_where(selector, a_card(selector))


def every(selector: Selector) -> str:
    """All that a selector describes, as in "your creatures here"."""
    if isinstance(selector, str):
        return PRONOUNS[selector]()
    units = cards(selector, SEVERAL)
    if selector.side == "mine":
        units = pgettext("card text", "your {cards}", cards=units)
    return placed(selector, units)


def picked(selector: Selector) -> str:
    """Those that a selector picks, as in "up to 2 enemy creatures"."""
    if isinstance(selector, str):
        return PRONOUNS[selector]()
    if selector.pick == "all":
        return pgettext("card text", "each {unit}", unit=_whose_and_where(selector, cards(selector)))
    if selector.pick in ("most", "least"):
        units = _by_influence(selector)
    else:
        units = _so_many(selector, selector.pick if isinstance(selector.pick, int) else 1)
    if selector.pick == "per_lane":
        units = pgettext("card text", "{unit} in each lane", unit=units)
    if selector.chooser == "opponent":
        units = pgettext("card text", "{units} (the opponent chooses)", units=units)
    return units


def placed(selector: UnitFilter, units: str) -> str:
    """The phrase, with where its units are."""
    return units if selector.lane == "any" else PLACES[selector.lane](units=units)


def up_to(number: object, cards: str) -> str:
    return pgettext("card text", "up to {number} {cards}", number=number, cards=cards)


def _by_influence(selector: UnitFilter) -> str:
    unit = _whose_and_where(selector, cards(selector))
    if selector.pick == "most":
        unit = pgettext("card text", "the {unit} with the most Influence", unit=unit)
    else:
        unit = pgettext("card text", "the {unit} with the least Influence", unit=unit)
    return pgettext("card text", "{unit}, if you wish", unit=unit) if selector.upto else unit


def _so_many(selector: UnitFilter, number: int) -> str:
    if number == 1 and not selector.upto:
        return a_unit(selector)
    units = _whose_and_where(selector, cards(selector, number))
    return up_to(number, units) if selector.upto else amount(number, units)


def _whose_and_where(selector: UnitFilter, units: str) -> str:
    if selector.side == "mine":
        units = pgettext("card text", "{units} of yours", units=units)
    return placed(selector, units)


def _phrase(wanted: Filter, adjectives: list[str], count: int) -> str:
    phrase = _noun(_noun_id(wanted), count)
    for adjective in reversed(adjectives):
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


def _noun(noun: str, count: int) -> str:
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
    applies: dict[str, object] = {
        "token": wanted.token,
        "not_token": wanted.token is False,
        "caster": wanted.caster,
        "not_caster": wanted.caster is False,
        "aura": wanted.aura,
        "not_aura": wanted.not_aura,
        "trait": wanted.trait,
    }
    if isinstance(wanted, UnitFilter):
        applies |= {
            "other": wanted.other,
            "tapped": wanted.tapped,
            "untapped": wanted.tapped is False,
            "hexed": wanted.hexed,
            "unhexed": wanted.hexed is False,
            "damaged": wanted.damaged,
            "undamaged": wanted.damaged is False,
            "enemy": wanted.side == "theirs",
        }
    return [key for key in ADJECTIVES if applies.get(key) and key != _noun_id(wanted)]


def _takes_an(wanted: Filter, adjectives: list[str]) -> bool:
    first = adjectives[0] if adjectives else _noun_id(wanted)
    if first == "trait":  # a server can make up any
        return str(wanted.trait).startswith(("a", "e", "i", "o", "und", "unh", "unt"))
    return (wanted.aura if first == "aura" else first) in AFTER_AN


def _qualified(wanted: Filter, cards: str) -> str:
    """The phrase, with all that follows the noun in English."""
    if isinstance(wanted, UnitFilter) and (limits := _range(wanted.min_inf, wanted.max_inf)):
        cards = pgettext("card text", "{cards} with Influence {range}", cards=cards, range=limits)
    if wanted.name:
        cards = pgettext(
            "card text", "{cards} named {name}", cards=cards, name=from_data(wanted.name.title())
        )
    if limits := _range(wanted.min_cost, wanted.max_cost):
        cards = pgettext("card text", "{cards} costing {range}", cards=cards, range=limits)
    if wanted.keyword:
        cards = pgettext("card text", "{cards} with {keyword}", cards=cards, keyword=KEYWORDS[wanted.keyword])
    if wanted.symbol:
        cards = pgettext("card text", "{cards} with an aura symbol", cards=cards)
    elif wanted.symbol is False:
        cards = pgettext("card text", "{cards} without an aura symbol", cards=cards)
    return cards


def _range(least: int | None, most: int | None) -> str:
    """Empty if there is no limit."""
    if least is None:
        return "" if most is None else _("{number} or less", number=most)
    if most is None:
        return _("{number} or more", number=least)
    return str(least) if least == most else _("{low} to {high}", low=least, high=most)

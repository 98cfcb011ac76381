"""What players see in place of ids: the names of cards, types of aura, keywords and lanes."""

import re
from collections import Counter
from collections.abc import Iterable

from engines.core.i18n import NP_, _, from_data, language, pgettext
from engines.core.notation.text import HIRAGANA, KANJI, KATAKANA
from engines.core.words.phrases import all_of, commas
from engines.metazoo.components.cards import MetaZooCard

AURAS = {
    "air": NP_("a type of aura", "air"),
    "earth": NP_("a type of aura", "earth"),
    "fire": NP_("a type of aura", "fire"),
    "lightning": NP_("a type of aura", "lightning"),
    "water": NP_("a type of aura", "water"),
    "dark": NP_("a type of aura", "dark"),
}
TYPES = {
    "caster": NP_("a card's type", "Caster"),
    "creature": NP_("a card's type", "creature"),
    "equipment": NP_("a card's type", "equipment"),
    "strategy": NP_("a card's type", "strategy"),
    "terra": NP_("a card's type", "Terra"),
    "aura": NP_("a card's type", "aura"),
}
KEYWORDS = {
    "destruction": NP_("a card's keyword", "Destruction"),
    "soar": NP_("a card's keyword", "Soar"),
    "gigantic": NP_("a card's keyword", "Gigantic"),
}
TRAITS = {
    "aerial": NP_("a card's trait", "aerial"),
    "aquatic": NP_("a card's trait", "aquatic"),
    "beast": NP_("a card's trait", "beast"),
    "dragon": NP_("a card's trait", "dragon"),
    "elemental": NP_("a card's trait", "elemental"),
    "machina": NP_("a card's trait", "machina"),
    "myth": NP_("a card's trait", "myth"),
    "nocturnal": NP_("a card's trait", "nocturnal"),
    "spectral": NP_("a card's trait", "spectral"),
    "terror": NP_("a card's trait", "terror"),
    "trickster": NP_("a card's trait", "trickster"),
}
CASTER_PLACES = {
    "field": NP_("where a Caster is", "beside the lanes"),
    "tapped": NP_("where a Caster is", "tapped"),
    "lane": NP_("where a Caster is", "in a lane"),
    "discard": NP_("where a Caster is", "Dispelled"),
}
# For each language, what follows the main noun of a card's name, and what comes before it.
AROUND_THE_NOUN = {
    "en": (" (?:of|the|and) ", "[ -]"),
    "de": (" (?:der|des|im|am|und) ", "[ -]"),
    "ja": ("、", f"の|(?<=[{HIRAGANA}{KANJI}])(?=[{KATAKANA}])"),
}


def aura_name(aura: str) -> str:
    return AURAS[aura]()


def trait_name(trait: str) -> str:
    """A trait that a server has made up stays as it is."""
    return TRAITS[trait]() if trait in TRAITS else trait


def card_name(card: MetaZooCard) -> str:
    """The name that is shown. A server's own card keeps its name, even one that a rule has for a title."""
    return card.name if card.source == "owner" else from_data(card.name)


def untitled(name: str) -> str:
    """A name without its title: "Bramble" for "Bramble, Hedge Warden"."""
    return name.partition(pgettext("between a card's name and its title", ", "))[0] or name


def short_names(card: MetaZooCard) -> list[str]:
    """Ever shorter forms of a card's name, for where there is little room."""
    full = card_name(card)
    forms = [full, untitled(full)]
    code, name = ("en", full.partition(", ")[0] or full) if full == card.name else (language().code, forms[1])
    if code in AROUND_THE_NOUN:
        after, before = AROUND_THE_NOUN[code]
        head = re.split(after, name)[0]
        forms += [head, re.split(before, head)[-1]]
    return forms


def counted(names: Iterable[str]) -> str:
    """As in "Spark ×2 and Kappa"."""
    return all_of(name if times == 1 else f"{name} ×{times}" for name, times in Counter(names).items())


def lane_name(lane: int) -> str:
    """As in "Lane 1", for the lane whose index is 0."""
    return _("Lane {lane}", lane=lane + 1)


def lane_note(lane: int) -> str:
    """As in "lane 1", to follow a card's name."""
    return pgettext("where a card is", "lane {lane}", lane=lane + 1)


def lane_order(numbers: Iterable[int]) -> str:
    """As in "3, 1 then 2"."""
    *first, last = numbers
    if not first:
        return str(last)
    return pgettext("the order of lanes", "{first} then {last}", first=commas(first), last=last)


def destruction_text(number: int) -> str:
    return _("Destruction {number}", number=number)


def influence_text(number: object) -> str:
    return _("Influence {number}", number=number)

"""The words that say which part of a deck list a card is in (MZ-114)."""

import re
from functools import lru_cache
from typing import Literal, cast

from engines.metazoo.components.cards import key
from engines.metazoo.deck_lists.lines import narrow

# A `group` sorts cards by type, within the deck or within a sideboard.
Section = Literal["main", "group", "starter", "aside"]

SURELY_ASIDE = "side ?board|side ?deck|maybe ?board|considering|wish ?list|wish ?board|no ?deck"
WORDS: dict[Section, str] = {
    "starter": "(?:starter|starting|setup)(?:terra)?",
    "aside": f"{SURELY_ASIDE}|side|sb|maybe|token|tokensextra|extra|extradeck|companion|reserve|spare|cut"
    "|bench|scratchpad|acquire|acquireboard|outofdeck|notindeck|excluded|nebendeck",
    "main": "caster|commander|main|mainboard|maindeck|mb|md|deck|decklist|hauptdeck|spellbook",
    "group": "creature|kreatur|beastie|unit|equipment|ausrustung|artifact|strategy|strategie|spell|potion"
    "|instant|sorcery|sorcerie|enchantment|terra|land|other|aura|auradeck|alliedaura|primaryaura|primaraura"
    "|unterstutzeraura",
}
HEADER = re.compile(
    "|".join(rf"(?P<{name}>(?:{words})(?:s|n|en)?(?:cards?)?)" for name, words in WORDS.items())
)
COUNTS = re.compile(r"(?<![^\W_])x?\d++ ?(?:x|cards?|karten)?(?![^\W_])", re.IGNORECASE)
LONGEST_HEADER = 60
MENTION = re.compile(rf"\b(?:{SURELY_ASIDE})", re.IGNORECASE)
OPENING = re.compile(rf"[\W\d]*+(?:(?:my|the|optional|possible) )?(?:{SURELY_ASIDE})", re.IGNORECASE)
LETTERS = re.compile(r"[^\W\d_]{2}")
SET_CODE = re.compile(r"\(\w{2,3}\) #?\d+")  # “(SB) 12” is no sideboard
PART = r"main(?: ?(?:deck|board))?|m[bd]|side(?: ?(?:deck|board))?|sb|maybe(?:board)?"
NO_MORE = r"(?! (?!and )[a-z])"  # “my 1 main threat” is no share
SHARES = (  # “1 main” and “main: 1”
    re.compile(
        rf"(?<![\w/#])(?P<copies>\d{{1,2}})x? (?:in (?:the )?)?(?P<part>{PART})\b{NO_MORE}", re.IGNORECASE
    ),
    re.compile(rf"\b(?P<part>{PART}):? x?(?P<copies>\d{{1,2}})(?![\w/])", re.IGNORECASE),
)
BETWEEN_TAGS = re.compile(r"[,;|/{}()<>*\[\]^#\t]| [-–—] ")


def header(text: str) -> Section | None:
    """The section that these words name. A count beside them is not checked."""
    return _header(text) if len(text) <= LONGEST_HEADER else None


@lru_cache(maxsize=256)  # a sheet has the same few in every row
def _header(text: str) -> Section | None:
    found = HEADER.fullmatch(key(COUNTS.sub("", narrow(text))))
    return cast(Section, found.lastgroup) if found else None


def commented(comment: str) -> Section | None:
    """The section that a comment names. It may go on, as in “Sideboard against fire”."""
    if section := header(comment):
        return section
    return "aside" if OPENING.match(comment) else None


def tagged(text: str) -> Section | None:
    """The section that a card's notes name, as in “[Ramp,Maybeboard{noDeck}]”."""
    if not LETTERS.search(text):
        return None
    tags = set(BETWEEN_TAGS.split(SET_CODE.sub(",", text)))
    found = {header(tag.rstrip(": ").rpartition(":")[2]) for tag in tags if len(tag) > 1}
    kinds: tuple[Section, ...] = "aside", "starter", "main"
    return next((kind for kind in kinds if kind in found), None)


def shares(text: str) -> dict[Section | None, int]:
    """How many copies a note such as “(1 main, 1 side)” gives to each section."""
    readings = (
        {header(found["part"]): int(found["copies"]) for found in form.finditer(text)} for form in SHARES
    )
    return max(readings, key=len)


def tagged_main(text: str) -> bool:
    return "main" in text.lower() and tagged(text) == "main"


def mentions_aside(text: str) -> bool:
    return bool(MENTION.search(text))

"""The words of a typed move, and the cards that they name."""

import re
from collections import Counter
from functools import lru_cache

from engines.core.notation.matching import words_of
from engines.metazoo.components.cards import MetaZooCard, key
from engines.metazoo.words.prompter import MetaZooPrompter

NOISE = ("lane", "lanes", "then", "mission", "aura", "from")
MINE, THEIRS = ("mine", "own", "yours"), ("their", "theirs", "enemy", "opponent", "opponents")
OF_UNITS, OF_CARDS = ("target", "use", "soar"), ("play", "place", "take", "discard", "mulligan")


def tidy(*texts: object) -> list[str]:
    """The words of the texts, in the form in which names are compared."""
    return [key(word) for word in words_of(*(re.sub("[\u00b4`\u02bc]", "", str(text)) for text in texts))]


def telling_words(prompter: MetaZooPrompter, verb: str, *texts: object) -> list[str]:
    """The words that tell moves apart. One that is mostly noise may be part of a card's name."""
    text = " ".join(map(str, texts))
    words = tidy(re.sub(r"\bmy\b(?! own\b)", "mine", text) if verb in OF_UNITS else text)
    noise = set(NOISE).intersection(words)
    if noise and verb in (*OF_UNITS, *OF_CARDS):
        noise.difference_update(*(tidy(card.name) for card in named_in_full(prompter, words)))
    return [word for word in words if word not in noise]


def named_in_full(prompter: MetaZooPrompter, words: list[str]) -> list[MetaZooCard]:
    """The cards of the whole game that have all of their name among the words."""
    said = Counter(words)
    names = ((card, name_words(card.name)) for card in prompter.cards.values())
    return [card for card, name in names if name and name[0] in said and Counter(name) <= said]


@lru_cache(maxsize=4096)  # a server's sets can hold thousands of cards
def name_words(name: str) -> tuple[str, ...]:
    return tuple(tidy(name))

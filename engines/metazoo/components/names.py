"""Finding cards by what people call them (MZ-112)."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from rapidfuzz import fuzz, process

from engines.metazoo.components.cards import MetaZooCard, key
from engines.metazoo.words.names import card_name, untitled

COMPARED = 60  # letters of a name. Its key can have many more, since a ligature is spelt out
WORD = re.compile(r"[^\W_]+|[^\s\x00-\x7f]")  # a sign such as ™ is spelt out too
NUMBER = re.compile(r"\d+")
FRACTION = re.compile(r"\d/\d")
MENTIONED_WORDS = 8  # of a name that is looked for at every word of a text


class NameMatch(NamedTuple):
    """A card's name, found in a text."""

    card: MetaZooCard
    end: int  # of its name in the text
    short: bool  # only the part before its comma is there


class Names:
    """An index of cards by their English names and by those that the reader sees."""

    def __init__(self, cards: Mapping[str, MetaZooCard]) -> None:
        # A translation gives way to a server's own card of that name.
        named = {card_name(card): card for card in cards.values()}
        named |= {card.name: card for card in cards.values()}
        self._whole = {key(name): card for name, card in named.items()}
        self._short: dict[str, list[MetaZooCard]] = {}
        for name, card in named.items():
            short = name.partition(",")[0] if name == card.name else untitled(name)
            if short != name and card not in self._short.get(key(short), ()):
                self._short.setdefault(key(short), []).append(card)
        self._sorted = sorted(self._whole)
        self._compared = [whole[:COMPARED] for whole in self._whole]
        self.letters = sum(map(len, self._compared))  # what the time of `near` grows with

    def find(self, name: str) -> MetaZooCard | None:
        return self._card(key(name), name)

    def longest(self, text: str, start: int = 0) -> NameMatch | None:
        """The longest name that the text has at `start`, ending with a word."""
        found, so_far = None, ""
        for word in WORD.finditer(text, start):
            if not (letters := key(word[0])):
                continue
            so_far, end = so_far + letters, word.end()
            if not self._begins_a_name(so_far):
                break
            if (card := self._card(so_far, text[start:end])) and not FRACTION.match(text, end - 1):
                found = NameMatch(card, end, so_far not in self._whole)
        return found

    def mentioned(self, text: str) -> MetaZooCard | None:
        """The first card that is named anywhere in the text."""
        words = [letters for word in WORD.findall(text) if (letters := key(word))]
        for start, first in enumerate(words):
            if not self._begins_a_name(first):
                continue
            so_far = ""
            for word in islice(words, start, start + MENTIONED_WORDS):
                if (so_far := so_far + word) in self._whole:
                    return self._whole[so_far]
                if so_far in self._short:
                    return self._short[so_far][0]
        return None

    def near(self, name: str) -> list[str]:
        """The names that this one may be a slip for."""
        if short := self._short.get(key(name)):
            return [card_name(card) for card in short[:3]]
        found = process.extract(
            key(name)[:COMPARED], self._compared, scorer=fuzz.WRatio, limit=3, score_cutoff=72
        )
        cards = list(self._whole.values())
        return list(dict.fromkeys(card_name(cards[at]) for _, score, at in found if score > found[0][1] - 10))

    def _begins_a_name(self, letters: str) -> bool:
        at = bisect_left(self._sorted, letters)
        return at < len(self._sorted) and self._sorted[at].startswith(letters)

    def _card(self, letters: str, written: str) -> MetaZooCard | None:
        short = self._short.get(letters, ())
        card = self._whole.get(letters)
        if not card and len(short) == 1:
            card = short[0]
        # “Unit 1, 2” is two of Unit 1, though its letters are those of Unit 12.
        if card and len(NUMBER.findall(written)) > max(1, len(NUMBER.findall(card.name))):
            return None
        return card

"""A question's words, turned into those that a game's rules use."""

import re
import unicodedata
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from db.text_index import TextIndex
from engines.core.rulebook import SearchWords
from engines.core.typed import normalised

WORD = re.compile(r"[^\W_]+")
ACCENTS = re.compile("[\u0300-\u036f]")
# What a match counts for, where the word as typed counts 1.
SYNONYM, GUESS, VAGUE = 0.8, 0.8, 0.5
MOST_COMPLETIONS = 6
MOST_TERMS = 20


def words_of(text: str) -> list[str]:
    """Without accents or apostrophes, which players type or not as they please."""
    text = normalised(text)
    if not text.isascii():
        text = unicodedata.normalize("NFC", ACCENTS.sub("", unicodedata.normalize("NFD", text)))
    return WORD.findall(text.replace("'", ""))


class Term(NamedTuple):
    """One word or phrase of a question."""

    readings: dict[str, float]  # what to search for, and what a match counts for. Empty for an unknown word
    vague: bool = False
    guessed: bool = False

    @property
    def weight(self) -> float:
        return VAGUE if self.vague else 1


class Vocabulary:
    def __init__(self, words: SearchWords, texts: Iterable[str]) -> None:
        self._fillers, self._vague = words.fillers, words.vague
        self._idioms = defaultdict[str, list[str]](list)
        self._synonyms: list[tuple[str, str]] = []
        for said, meant in words.synonyms:
            if " " in (said := " ".join(words_of(said))):
                self._idioms[said].append(meant)
            else:
                self._synonyms.append((said, meant))
        self._uses = Counter(words_of(" ".join(texts)))
        # Indexed, so that a word is known in all its forms.
        self._said = TextIndex([1], ([said] for said, _ in self._synonyms))
        self._written = TextIndex([1], ([word] for word in self._uses))
        self._spellings = sorted({*self._uses, *(said for said, _ in self._synonyms), *self._fillers})

    def telling(self, text: str) -> list[str]:
        return [word for word in words_of(text) if word not in self._fillers]

    def size(self, words: Iterable[str]) -> float:
        """The weight of the terms that it takes to match all these words."""
        return sum(VAGUE if self._is_vague(word) else 1 for word in words)

    def is_ordinary(self, word: str) -> bool:
        return word in self._fillers or bool(self._readings(word))

    def terms(self, words: list[str], unfinished: bool = False) -> list[Term]:
        """`unfinished` says that the last word may be only the start of one."""
        words = [part for word in words for part in self._parted(word, unfinished and word == words[-1])]
        terms: dict[str, Term] = {}
        in_idioms: set[str] = set()
        for start in range(len(words)):
            for end in range(start + 2, min(start + 4, len(words)) + 1):
                if (idiom := " ".join(words[start:end])) in self._idioms:
                    vague = all(word in self._fillers or self._is_vague(word) for word in words[start:end])
                    terms[idiom] = Term(dict.fromkeys(self._idioms[idiom], SYNONYM), vague)
                    in_idioms.update(words[start:end])
        for word in words:
            # "to" may be the start of "token", but in "how to" it more likely is not.
            begun = unfinished and word == words[-1] and (word not in self._fillers or len(words) == 1)
            if not begun and word in self._fillers:
                continue
            readings = self._readings(word)
            guesses = self._completions(word) if begun else []
            if not (readings or guesses) and word not in in_idioms:
                guesses = self._corrections(word)
                if guesses and self._fillers.issuperset(guesses):
                    continue
            guessed = not readings and not begun
            for guess in guesses:
                readings = {each: GUESS * worth for each, worth in self._readings(guess).items()} | readings
            if readings or word not in in_idioms:
                terms[word] = Term(readings, self._is_vague(word), guessed)
        return list(terms.values())[:MOST_TERMS]

    def _is_vague(self, word: str) -> bool:
        """A small number mostly describes the asker's position, and not the rule."""
        return word in self._vague or (len(word) == 1 and word.isdigit())

    def _parted(self, word: str, begun: bool) -> list[str]:
        """An unknown word that is two known ones, as "deckbuilding" is."""
        if not (self.is_ordinary(word) or self._corrections(word) or begun):
            for cut in range(3, len(word) - 2):
                if self._uses[word[:cut]] and self._uses[word[cut:]]:
                    return [word[:cut], word[cut:]]
        return [word]

    def _readings(self, word: str) -> dict[str, float]:
        readings = {self._synonyms[row][1]: SYNONYM for row in self._said.scores(word)}
        return readings | {word: 1.0} if self._written.scores(word, limit=1) else readings

    def _completions(self, start: str) -> list[str]:
        later = self._spellings[bisect_left(self._spellings, start) :]
        found = set(takewhile(lambda word: word.startswith(start), later)) - self._fillers
        return sorted(found, key=lambda word: (-self._uses[word], word))[:MOST_COMPLETIONS]

    def _corrections(self, word: str) -> list[str]:
        """The nearest spellings, or else the words that begin so."""
        if len(word) < 3 or not word.isalpha():
            return []
        near = process.extract(word, self._spellings, scorer=fuzz.ratio, score_cutoff=75, limit=12)
        slips = {
            each: OSA.distance(word, each)
            for each, likeness, _ in near
            # Two letters swapped make a short word look less alike than it is.
            if likeness >= 80 or sorted(each) == sorted(word)
        }
        # Few slips touch the first letter, while many other words differ only there.
        likely = {each: count + (each[0] != word[0]) / 2 for each, count in slips.items()}
        fewest = min(likely.values(), default=0)
        return [each for each in likely if likely[each] == fewest] or self._completions(word)

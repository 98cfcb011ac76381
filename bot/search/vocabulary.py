"""A question's words, turned into those that a game's rules use."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain, takewhile
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from bot.search.words import IN_PIECES, stemmer, words_of
from db.text_index import TextIndex
from engines.core.i18n import language
from engines.core.notation.text import bare
from engines.core.words.rulebook import SearchWords

# What a match counts for, where the word as typed counts 1.
SYNONYM, GUESS, VAGUE = 0.7, 0.8, 0.5
MOST_COMPLETIONS = 6
MOST_TERMS = 30


class Term(NamedTuple):
    """One word or phrase of a question."""

    readings: dict[str, float]  # what to search for, and what a match counts for. Empty for an unknown word
    vague: bool = False
    guessed: bool = False
    own: bool = False  # a word of this game, and not one that only turns up in talk about it

    @property
    def weight(self) -> float:
        return VAGUE if self.vague else 1


class Vocabulary:
    """The words that one game knows, with their synonyms, idioms and likely misspellings."""

    def __init__(self, words: SearchWords, texts: Iterable[str], lessons: Iterable[str]) -> None:
        self._stem = stemmer(language().locale)
        self._forms = {bare(form): bare(word) for form, word in words.forms.items()}
        self._fillers, self._vague = (
            {self._stem(bare(word)) for word in each} for each in (words.fillers, words.vague)
        )
        self._idioms = defaultdict[str, list[str]](list)
        self._synonyms: list[tuple[str, str]] = []
        self._pieced: list[tuple[list[str], list[str]]] = []
        for said, meant in words.synonyms:
            if IN_PIECES.search(said + meant):
                self._pieced.append((words_of(said), self.indexed_words(meant)))
                continue
            said_words, meant = self._plain(words_of(said)), " ".join(self._plain(words_of(meant)))
            if len(said_words) > 1:
                self._idioms[_idiom(said_words)].append(meant)
            else:
                self._synonyms.append(("".join(said_words), meant))
        own = Counter(words_of(" ".join([*texts, *chain(*words.phrases.values())])))
        self._uses = own + Counter(words_of(" ".join([*lessons, *words.situations.values()])))
        # Indexed, so that a word is known in all its forms.
        self._said = TextIndex([1], ([said] for said, _meant in self._synonyms))
        self._written = TextIndex([1], ([word] for word in self._plain(self._uses)))
        self._own = TextIndex([1], ([word] for word in self._plain(own)))
        self._spellings = sorted({*self._uses, *(said for said, _meant in self._synonyms), *self._fillers})

    def indexed_words(self, text: str) -> list[str]:
        """A text's words as they are indexed: in their plain forms, and without fillers."""
        return [word for word in self._plain(words_of(text)) if word not in self._fillers]

    def size(self, words: Iterable[str]) -> float:
        """The weight of the terms that it takes to match all these words."""
        return sum(VAGUE if self._is_vague(word) else 1 for word in words)

    def is_ordinary(self, word: str) -> bool:
        """Whether it is a common word or one of this game's, by its rules or by its players."""
        (word,) = self._plain([word])
        common = word in self._fillers or word in self._vague
        return common or bool(self._own.scores(word, limit=1) or self._said.scores(word, limit=1))

    def terms(self, words: list[str], unfinished: bool = False) -> list[Term]:
        """What to search for, given a question's words. If it is `unfinished`, the last may be half typed."""
        typed, words = dict(zip(self._plain(words), words, strict=True)), self._plain(words)
        terms, in_idioms = self._idioms_in(words)
        meant, said = self._pieced_in(words)
        in_idioms |= said
        for word in dict.fromkeys(words):
            # "to" may be the start of "token", but in "how to" it more likely is not.
            begun = unfinished and word == words[-1] and (word not in self._fillers or len(words) == 1)
            if word in self._fillers and not begun:
                continue
            readings = self._readings(word)
            completions = self._completions(word) if begun else []
            if readings or completions:
                own = any(map(self.is_ordinary, [word, *completions]))
                terms.append(Term(self._guessed(completions) | readings, self._is_vague(word), own=own))
            elif word not in in_idioms and not self._is_vague(word):
                terms += self._unknown(typed[word])
        return [*terms, *meant][:MOST_TERMS]

    def _plain(self, words: Iterable[str]) -> list[str]:
        return [self._stem(self._forms.get(word, word)) for word in words]

    def _is_vague(self, word: str) -> bool:
        """Whether a word says little. A small number mostly describes the asker's position, not the rule."""
        return word in self._vague or (len(word) == 1 and word.isdigit())

    def _idioms_in(self, words: list[str]) -> tuple[list[Term], set[str]]:
        """The terms for runs of words that mean something together, and those words."""
        terms, used = [], set()
        for start in range(len(words)):
            for run in (words[start:end] for end in range(start + 2, min(start + 4, len(words)) + 1)):
                readings = dict.fromkeys(self._idioms.get(_idiom(run), ()), SYNONYM)
                # As in "side board".
                if len(run) == 2 and min(map(len, run)) > 2 and self._uses["".join(run)]:
                    readings |= self._readings("".join(run))
                if readings:
                    vague = all(word in self._fillers or self._is_vague(word) for word in run)
                    terms.append(Term(readings, vague, own=True))
                    used.update(run)
        return terms, used

    def _pieced_in(self, words: list[str]) -> tuple[list[Term], set[str]]:
        """The terms for synonyms that are searched in pieces, one to a piece, and the pieces said."""
        text = f" {' '.join(words)} "
        found = [(said, meant) for said, meant in self._pieced if f" {' '.join(said)} " in text]
        pieces = dict.fromkeys(piece for _said, meant in found for piece in meant if piece not in words)
        terms = [Term({piece: SYNONYM}, self._is_vague(piece), own=True) for piece in pieces]
        return terms, {piece for said, _meant in found for piece in said}

    def _unknown(self, word: str) -> list[Term]:
        """Guess at an unknown word: it may be a slip, or two run together as in "deckbuilding"."""
        if corrections := self._corrections(word):
            guesses = [corrections]
        else:
            halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
            both = next((pair for pair in halves if all(self._uses[half] for half in pair)), None)
            if both is None:
                return [Term({})]
            guesses = [[half] for half in both]
        return [
            Term(self._guessed(each), all(map(self._is_vague, self._plain(each))), guessed=True)
            for each in guesses
            if not self._fillers.issuperset(self._plain(each))
        ]

    def _guessed(self, guesses: Iterable[str]) -> dict[str, float]:
        readings = (each for guess in self._plain(guesses) for each in self._readings(guess).items())
        return {reading: GUESS * worth for reading, worth in sorted(readings, key=lambda each: each[1])}

    def _readings(self, word: str) -> dict[str, float]:
        # A word that the game uses itself is less likely to stand for another.
        worth = SYNONYM
        if self._own.scores(word, limit=1):
            worth *= SYNONYM
        readings = {self._synonyms[row][1]: worth for row in self._said.scores(word)}
        if self._written.scores(word, limit=1):
            readings[word] = 1.0
        return readings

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
            for each, likeness, _index in near
            # Two letters swapped make a short word look less alike than it is.
            if likeness >= 80 or sorted(each) == sorted(word)
        }
        # Few slips touch the first letter, while many other words differ only there.
        likely = {each: count if each[0] == word[0] else count + 0.5 for each, count in slips.items()}
        fewest = min(likely.values(), default=0)
        return [each for each in likely if likely[each] == fewest] or self._completions(word)


def _idiom(words: Iterable[str]) -> str:
    """The key of a run of words, which is alike in the singular and the plural."""
    return " ".join(words).removesuffix("s")

"""One game's rules and components, indexed and ranked."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import log
from typing import NamedTuple

from bot.search.vocabulary import Term, Vocabulary
from bot.search.words import WORD, words_of
from db.text_index import TextIndex
from engines.core import AnyGame, Box, Topic
from engines.core.i18n import ENGLISH, cached_words, speaking
from engines.core.notation.text import loosely
from engines.core.words import rulebook

COLUMNS = {"title": 3.0, "phrases": 1.0, "situations": 1.2, "text": 0.8, "lessons": 0.2}
# What each counts for, beside a match in those columns.
PHRASE, NAME, CARD_TEXT = 0.8, 1.8, 0.4
TITLE = 1.3  # beside another phrase
MOST_CARDS = 200  # for one word: with more, it names none of them


class Hit(NamedTuple):
    """A topic, and how well it matches."""

    score: float
    topic: Topic


@cached_words(maxsize=24)
def topics_of(game: AnyGame, box: Box) -> list[Topic]:
    return rulebook.topics(game, box)


class Phrases:
    """Short ways to ask for a topic. One counts most when it is all of the question, and no more."""

    def __init__(self, vocabulary: Vocabulary, phrases: Iterable[tuple[Topic, str, float]]) -> None:
        rows = [(topic, vocabulary.indexed_words(phrase), worth) for topic, phrase, worth in phrases]
        self._rows = [(topic, vocabulary.size(words), worth) for topic, words, worth in rows]
        self._index = TextIndex([1], ([" ".join(words)] for _topic, words, _worth in rows))
        # BM25 grows with the number of rows, and a server's cards must not outweigh the rules by that.
        self._scale = log(100) / log(max(100, len(rows)))

    def scores(self, terms: Sequence[Term]) -> dict[Topic, float]:
        sums, matched = _matches(self._index, terms)
        whole = sum(term.weight for term in terms)
        best: dict[Topic, float] = {}
        for row, score in sums.items():
            topic, size, worth = self._rows[row]
            fit = min(1, matched[row] / size) ** 2 * (matched[row] / whole) ** 0.5
            best[topic] = max(best.get(topic, 0), score * worth * fit * self._scale)
        return best


class RuleIndex:
    """The search index of one game's rules and cards.

    The cards are indexed apart, so that their number does not change which rule is found.
    """

    def __init__(self, game: AnyGame, box: Box) -> None:
        self.game, self.topics = game, topics_of(game, box)
        words, numbered = rulebook.read_search_words(game.package), set(rulebook.rules(game))
        with speaking(ENGLISH):
            pages = rulebook.search_tables(game.package).get("pages", {})
        self._rules = [topic for topic in self.topics if topic in numbered or topic.key in pages]
        self._cards = [topic for topic in self.topics if topic not in numbered and topic.key not in pages]
        self._keys, self._titles = defaultdict[str, list[Topic]](list), defaultdict[str, list[Topic]](list)
        for topic in self.topics:
            self._keys[_squashed(topic.key)].append(topic)
            self._titles[_squashed(topic.title)].append(topic)
        self._numbers = {topic.key.partition("-")[2]: topic for topic in numbered}

        lessons = defaultdict[str, str](str)
        for lesson in rulebook.lessons(game).values():
            lessons[lesson.rules[0]] += f" {lesson.title} {lesson.text}"
        asking = {topic: words.phrases.get(topic.key, []) for topic in self._rules}
        rules = [
            (
                each.title,
                " ".join(asking[each]),
                words.situations.get(each.key, ""),
                each.text,
                lessons[each.key],
            )
            for each in self._rules
        ]
        cards = [(card.title, card.text) for card in self._cards]
        self.vocabulary = Vocabulary(
            words, (f"{each.title} {each.text}" for each in self.topics), lessons.values()
        )

        def told(rows: Iterable[Sequence[str]]) -> Iterable[list[str]]:
            return ([" ".join(self.vocabulary.indexed_words(text)) for text in row] for row in rows)

        self._rule_texts = TextIndex(list(COLUMNS.values()), told(rules))
        self._card_texts = TextIndex([1, 1], told(cards))
        self._names = Phrases(self.vocabulary, ((card, card.title, NAME) for card in self._cards))
        self._phrases = Phrases(
            self.vocabulary,
            [(topic, topic.title, PHRASE * TITLE) for topic in self._rules]
            + [(topic, phrase, PHRASE) for topic in self._rules for phrase in asking[topic]],
        )

    def keyed(self, text: str) -> list[Topic]:
        """The topics whose key this is, or whose numbers it mentions."""
        words = words_of(text)
        bare = "".join(word for word in words if word not in ("card", "rule", "number"))
        if found := self._keys.get(_squashed(text)) or self._keys.get(bare):
            # "Crates" is a page's key, as a suggestion sends it; "crates" may as well mean the rule.
            namesakes = [rule for rule in self._rules if rule.title == found[0].key]
            return [topic for topic in found if topic.key == text] or list(dict.fromkeys(namesakes + found))
        # Any "1" in a question would otherwise be a card.
        mentions = (each for each in _possible_keys(words) if len(each) > 2 and each[-1].isdigit())
        return list(dict.fromkeys(topic for mention in mentions for topic in self._keys.get(mention, ())))

    def numbered(self, text: str) -> list[Topic]:
        """The rule whose number this is, without its game's letters."""
        number = "".join(word for word in words_of(text) if word not in ("rule", "number"))
        return [self._numbers[number]] if number in self._numbers else []

    def titled(self, text: str) -> list[Topic]:
        """The first topic whose title this is."""
        return self._titles.get(_squashed(text), [])[:1]

    def with_key_prefix(self, text: str) -> list[Topic]:
        """The topics whose number starts so."""
        start = _squashed(text)
        return [
            topic
            for key, topics in self._keys.items()
            if key.startswith(start) and key[-1].isdigit()
            for topic in topics
        ]

    def with_title_prefix(self, text: str) -> list[Topic]:
        """The topics whose title starts so, one of each title."""
        start = _squashed(text)
        return [topics[0] for title, topics in self._titles.items() if title.startswith(start)]

    def ranked(self, terms: Sequence[Term]) -> list[Hit]:
        """The topics that match these terms, best first."""
        known = [term for term in terms if term.readings]
        whole = sum(term.weight for term in known)
        sums, matched = _matches(self._rule_texts, known)
        scores = defaultdict[Topic, float](float)
        for row, score in sums.items():
            scores[self._rules[row]] = score * (matched[row] / whole) ** 0.5
        for phrases in (self._phrases, self._names):
            for topic, score in phrases.scores(known).items():
                scores[topic] += score
        # Cards' texts are alike, so only one that has every word is worth showing.
        every = [max(term.readings, key=term.readings.__getitem__) for term in known if not term.vague]
        for row, score in self._card_texts.scores(*every, limit=MOST_CARDS).items():
            scores[self._cards[row]] += score * CARD_TEXT
        # Cards with the same power would crowd out the rules.
        distinct: dict[tuple[str, bool], Hit] = {}
        for topic in sorted(scores, key=lambda topic: -scores[topic]):
            distinct.setdefault((topic.title, topic.key == topic.title), Hit(scores[topic], topic))
        return list(distinct.values())


@cached_words(maxsize=16)
def index_of(game: AnyGame, box: Box) -> RuleIndex:
    return RuleIndex(game, box)


def _matches(index: TextIndex, terms: Sequence[Term]) -> tuple[dict[int, float], dict[int, float]]:
    """For each row, its score and the weight of the terms that it has. A term counts by its best reading."""
    sums, matched = defaultdict[int, float](float), defaultdict[int, float](float)
    for term in terms:
        best: dict[int, float] = {}
        for reading, worth in term.readings.items():
            for row, score in index.scores(reading, limit=MOST_CARDS).items():
                best[row] = max(best.get(row, 0), score * worth)
        for row, score in best.items():
            sums[row] += score * term.weight
            matched[row] += term.weight
    return sums, matched


def _possible_keys(words: Sequence[str]) -> Iterator[str]:
    """Each word, and each that is followed by a number joined to it, as in "gz 54"."""
    for word, following in pairwise([*words, ""]):
        yield word
        if word.isalpha() and following.isdigit():
            yield word + following


def _squashed(text: str) -> str:
    """A text's letters and digits alone, or all of it if it has none."""
    return "".join(WORD.findall(loosely(text))) or text.strip()

"""Which language a question is in. Its answers are given in the reader's, whichever that is."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from bot.search.games import FoundTopic, find_as_asked
from bot.search.index import index_of, topics_of
from bot.search.words import words_of
from engines.core import AnyGame, Box
from engines.core.i18n import ENGLISH, LANGUAGES, Language, language, speaking
from engines.core.notation.text import normalised
from engines.core.words import rulebook


def find(
    boxes: Mapping[AnyGame, Box], playing: Iterable[AnyGame], query: str, unfinished: bool = False
) -> list[FoundTopic]:
    """Search the rules and cards, and give the best answers first. A card's English name always finds it."""
    playing = list(playing)
    asked = _asked_in({game: boxes[game] for game in playing or boxes}, query, unfinished)
    with speaking(asked):
        found = find_as_asked(boxes, playing, query, unfinished)
    if asked is language():
        return found
    games = {game for game, _topic in found}
    own = {(game, topic.key): topic for game in games for topic in topics_of(game, boxes[game])}
    return [FoundTopic(game, own.get((game, topic.key), topic)) for game, topic in found]


def _asked_in(boxes: Mapping[AnyGame, Box], query: str, unfinished: bool) -> Language:
    marked = [
        each for each in LANGUAGES.values() if (sign := _sign_of(each)) and sign.search(normalised(query))
    ]
    likely = list(dict.fromkeys([*marked, language(), ENGLISH]))
    if len(likely) == 1 or not query.strip():
        return likely[0]

    @cache
    def understood(spoken: Language) -> float:
        with speaking(spoken):
            return max(_known(game, box, query, unfinished) for game, box in boxes.items())

    # Each further language costs an index, so it is tried only if need be.
    best = likely[0] if understood(likely[0]) >= 1 else max(likely, key=understood)
    # One stray kanji in common does not make a question Japanese.
    return best if best is ENGLISH or understood(best) > 1 / 3 else language()


def _known(game: AnyGame, box: Box, query: str, unfinished: bool) -> float:
    """The share of the question that the game knows without guessing."""
    index = index_of(game, box)
    if index.keyed(query) or index.titled(query):
        return 1
    terms = index.vocabulary.terms(words_of(query), unfinished)
    return sum(1 for term in terms if term.readings and not term.guessed) / max(1, len(terms))


@cache
def _sign_of(spoken: Language) -> re.Pattern[str] | None:
    """What gives away a question in that language."""
    with speaking(spoken):
        sign = rulebook.search_tables("engines.core").get("sign")
    return re.compile(sign) if sign else None

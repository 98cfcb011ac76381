"""Which games a question is about, and their answers to it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.search.index import RuleIndex, index_of
from bot.search.vocabulary import Term
from bot.search.words import words_of
from engines.core import AnyGame, Box, Topic

# What is typed of a rule's or a card's number, as in "CI-2" or "10".
NUMBER = re.compile(r"[a-z]{0,3}[- ]?\d+|[a-z]{1,3}-", re.IGNORECASE)
BASICS = "basics"  # what a game's name alone asks for
MOSTLY = 0.6  # of a question, for another game to answer it


class FoundTopic(NamedTuple):
    """A rule or a card that a search found, with its game."""

    game: AnyGame
    topic: Topic


class Ranking(NamedTuple):
    """What some games answer to a query, best first, and how well they understood it."""

    found: list[FoundTopic]
    known: float  # the largest share of the query that a game knows without guessing
    at_home: bool  # all of it is in one game's own words


def find_as_asked(
    boxes: Mapping[AnyGame, Box], playing: Iterable[AnyGame], query: str, unfinished: bool = False
) -> list[FoundTopic]:
    """Search the rules and cards in the present language, and give the best answers first.

    It looks in a game that the query names, or else in those being played, or else in the others.
    `unfinished` says that the player is still typing.
    """
    near = list(playing) or list(boxes)
    here = [index_of(game, boxes[game]) for game in near]

    def elsewhere() -> list[RuleIndex]:
        return [index_of(game, box) for game, box in boxes.items() if game not in near]

    if not query.strip():
        return _each(here, lambda index: index.topics)
    named, rest, name = _named_game(boxes, here, query)
    there = [index_of(named, boxes[named])] if named else []
    # A suggestion's value is a key, after its game's id if that is needed. A card's name may hold a game's.
    found = _each(there, lambda index: index.keyed(rest)) or _keyed(here, query, unfinished)
    if not found and named and not _each(here, lambda index: index.titled(query)):
        found = _keyed(there, rest, unfinished) or _in_named(there[0], rest, name, unfinished)
    if found:
        return found

    near_hits = _ranked(here, query, unfinished)
    if near_hits.at_home:
        return near_hits.found
    others = elsewhere()
    if (found := _keyed(others, query, unfinished)) or NUMBER.fullmatch(query):
        return found
    if found := _each(others, lambda index: index.titled(query)):
        return found + near_hits.found
    if near_hits.known:
        return near_hits.found
    # A word that another game has is likelier than a slip for one of this game's. A slip for one of
    # theirs is too long a shot, unless it is all that was typed.
    far_hits = _ranked(others, query, unfinished)
    if near_hits.found:
        needed = 1.0
    elif len(query.split()) == 1:
        needed = 0.0
    else:
        needed = MOSTLY
    return far_hits.found if far_hits.known >= needed else near_hits.found


def _each(indexes: Sequence[RuleIndex], topics: Callable[[RuleIndex], list[Topic]]) -> list[FoundTopic]:
    return [FoundTopic(index.game, topic) for index in indexes for topic in topics(index)]


def _keyed(indexes: Sequence[RuleIndex], query: str, unfinished: bool) -> list[FoundTopic]:
    found = _each(indexes, lambda index: index.keyed(query))
    if not found:
        found = _each(indexes, lambda index: index.numbered(query))
    if unfinished and NUMBER.fullmatch(query):
        found += _each(indexes, lambda index: index.with_key_prefix(query))
    return list(dict.fromkeys(found))


def _named_game(
    games: Iterable[AnyGame], here: Sequence[RuleIndex], query: str
) -> tuple[AnyGame | None, str, list[str]]:
    """The game that a query names first, the query without that name, and the name's words."""
    parts = query.split()
    plain = ["".join(words_of(part)) for part in parts]
    for start in range(len(parts)):
        for end in range(min(start + 5, len(parts)), start, -1):
            for game in games:
                if _is_name(plain[start:end], game, here):
                    return game, " ".join(parts[:start] + parts[end:]), plain[start:end]
    return None, query, []


def _is_name(words: list[str], game: AnyGame, here: Sequence[RuleIndex]) -> bool:
    title, typed = words_of(game.title), "".join(words)
    names = {game.id, "".join(title), *("".join(words_of(part)) for part in game.title.split(":"))}
    others = [index.vocabulary for index in here if index.game is not game]
    if typed in names:
        return all(words)
    # "first" and "roll" are mostly just words.
    is_in_title = any(typed in (word, f"{word}s", word.rstrip("s")) for word in title)
    if len(words) > 1 or not others or not is_in_title:
        return False
    return not any(vocabulary.is_ordinary(typed) for vocabulary in others)


def _in_named(index: RuleIndex, rest: str, name: list[str], unfinished: bool) -> list[FoundTopic]:
    if not words_of(rest):
        basics = _ranked([index], BASICS, False).found[:1]
        return list(dict.fromkeys(basics + _each([index], lambda index: index.topics)))
    if not index.vocabulary.indexed_words(rest):  # as in "what is a gizmo"
        return _ranked([index], " ".join(name), False).found or _in_named(index, "", name, unfinished)
    # In "cooper token" the game's name is part of the question too.
    hints = index.vocabulary.terms(name) if name == [index.game.id] else []
    return _ranked([index], rest, unfinished, [term._replace(vague=True) for term in hints]).found


def _ranked(
    indexes: Sequence[RuleIndex], query: str, unfinished: bool, hints: Sequence[Term] = ()
) -> Ranking:
    words = words_of(query)
    first = _each(indexes, lambda index: index.titled(query))
    scored: list[tuple[float, FoundTopic]] = []
    known = 1.0 if first else 0.0
    at_home = bool(first)
    for index in indexes:
        terms = index.vocabulary.terms(words, unfinished)
        telling = [term for term in terms if not term.vague] or terms
        read = [term for term in telling if term.readings]
        sure = [term for term in read if not term.guessed]
        # Among enough nonsense, something always resembles a word.
        if not sure and len(read) * 2 <= len(telling):
            continue
        known = max(known, len(sure) / len(telling))
        at_home = at_home or sum(term.own for term in sure) == len(telling)
        share = (len(sure) + len(read)) / 2 / len(telling)
        scored += [
            (score * share, FoundTopic(index.game, topic)) for score, topic in index.ranked([*terms, *hints])
        ]
        if unfinished and words and not index.vocabulary.is_ordinary(words[-1]):
            first += _each([index], lambda index: index.with_title_prefix(query))
    scored.sort(key=lambda each: -each[0])
    return Ranking(list(dict.fromkeys([*first, *(found for _score, found in scored)])), known, at_home)

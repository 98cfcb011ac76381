"""/rules: looking up rules and cards, and showing them in one message."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from discord import app_commands

from bot import search
from bot.jobs import JobContext
from bot.search.index import topics_of
from bot.tables import Refusal
from bot.ui.autocomplete import LONGEST, suggestions, unlabelled
from bot.ui.controls import MOST_OPTIONS
from bot.ui.messages import Post
from bot.ui.text import plain
from db import Table
from engines.core import AnyGame, Topic
from engines.core.i18n import ENGLISH, N_, _, pgettext, speaking
from engines.core.words.phrases import clip, sentences

# The marks that a rules.md puts on a rule, and what they mean.
MARKS = {"(House)": N_("House: a rule of ours."), "(Recalled)": N_("Recalled: as published, we believe.")}
ALWAYS_SHOWN, MOST_SHOWN = 3, 4
ROOM = 1850  # of Discord's 2,000 characters; the rest is for the gaps and the marks' meanings
SENTENCE_END = re.compile(r"(?<=\.)\s|(?<=。)|\n")


async def look_up(context: JobContext, tables: list[Table], query: str) -> Post:
    """A job: what answers a query, from someone who may mean these tables."""
    found, here = await _search(context, tables, query)
    if not found:
        raise Refusal(
            _("Nothing in the rules matches “{query}”. Try another word, or a card's number.", query=query)
        )
    is_elsewhere = bool(here) and found[0].game not in here
    return results(found, _("This is from another game.") if is_elsewhere else "")


async def suggest(context: JobContext, tables: list[Table], typed: str) -> list[app_commands.Choice[str]]:
    """A job: the topics for a query that is still being typed."""
    found, here = await _search(context, tables, typed, unfinished=True)
    return suggestions(
        "", [(query_for(game, topic, here), topic.title) for game, topic in found[:MOST_OPTIONS]]
    )


async def _search(
    context: JobContext, tables: list[Table], query: str, unfinished: bool = False
) -> tuple[list[search.FoundTopic], list[AnyGame]]:
    """What is found, and the tables' games. Those are searched first, and as their tables began."""
    here = {context.games[table.game]: await context.box_of(table) for table in tables}
    boxes = {game: context.boxes[game.id] for game in context.games.values()} | here
    return search.find(boxes, here, unlabelled(query)[:LONGEST], unfinished), list(here)


def topics(found: Iterable[tuple[AnyGame, Topic]], room: int = 1900) -> Post:
    """A post with as many of these topics as fit whole."""
    shown: list[tuple[AnyGame, Topic]] = []
    texts: list[str] = []
    for game, topic in found:
        text = _entry(game, topic)
        if not texts or sum(map(len, texts)) + len(text) < room - 400:
            shown.append((game, topic))
            texts.append(clip(text, room - 100))
    return _post(texts, shown)


def results(found: Sequence[tuple[AnyGame, Topic]], note: str = "") -> Post:
    """A post with a search's first three hits, the longest cut short if need be, and a fourth if it fits."""
    texts = [_entry(game, topic) for game, topic in found[:MOST_SHOWN]]
    room = ROOM - len(note)
    if sum(map(len, texts)) > room:
        texts = texts[:ALWAYS_SHOWN]
    # What a short one leaves of its share goes to the longer ones.
    shortest_first = sorted(range(len(texts)), key=lambda place: len(texts[place]))
    for done, place in enumerate(shortest_first):
        share = room // (len(texts) - done)
        if len(found) == 1:
            texts[place] = clip(texts[place], share)
        elif len(texts[place]) > share:
            texts[place] = _shortened(*found[place], share)
        room -= len(texts[place])
    return _post(texts, found[: len(texts)], note)


def source(game: AnyGame, topic: Topic) -> str:
    """Where a topic is from: its game, and its number if it has one."""
    if _as_written(game, topic).title == topic.key or not any(map(str.isdecimal, topic.key)):
        return game.title
    return pgettext("a game and a rule's number", "{game} {number}", game=game.title, number=topic.key)


def query_for(game: AnyGame, topic: Topic, here: Sequence[AnyGame] = ()) -> str:
    """What finds just this topic. Games share keys, so it says whose is meant unless that is plain."""
    key = " ".join(re.sub("[‹›`]", " ", topic.key).split())  # they would read as a label's marks, or Markdown
    return key if list(here) == [game] else f"{game.id} {key}"


def _entry(game: AnyGame, topic: Topic) -> str:
    text = topic.text if topic.markdown else plain(topic.text)
    return f"**{plain(topic.title)}** · {plain(source(game, topic))}\n{text}"


def _shortened(game: AnyGame, topic: Topic, room: int) -> str:
    note = _("This is cut short. `/rules {query}` shows all of it.", query=query_for(game, topic))
    ending = f" …\n-# {note}"
    heading, _newline, text = _entry(game, topic).partition("\n")
    text = text[: room - len(heading) - len("\n") - len(ending)]
    # A cut inside a sentence could change its sense, or leave italics open.
    end = max((gap.start() for gap in SENTENCE_END.finditer(text)), default=len(text))
    return f"{heading}\n{text[:end].rstrip()}{ending}"


def _post(texts: Sequence[str], shown: Sequence[tuple[AnyGame, Topic]], note: str = "") -> Post:
    written = [_as_written(game, topic).text for game, topic in shown]
    meanings = [meaning() for mark, meaning in MARKS.items() if any(mark in text for text in written)]
    text = "\n\n".join(texts)
    return Post(f"{text}\n-# {sentences(note, *meanings)}" if note or meanings else text)


def _as_written(game: AnyGame, topic: Topic) -> Topic:
    """A topic as the game's own files have it, before any translation. A server's own card has none."""
    return _untranslated(game).get(topic.key, topic)


@cache
def _untranslated(game: AnyGame) -> Mapping[str, Topic]:
    with speaking(ENGLISH):
        return {topic.key: topic for topic in topics_of(game, game.box)}

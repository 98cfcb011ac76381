"""Rules and components, looked up."""

import re
from collections.abc import Iterable, Sequence

from bot.ui.messages import Post
from bot.ui.text import plain
from engines.core import AnyGame, Topic
from engines.core.words.phrases import clip

MARKS = {"(House)": "House: a rule of ours.", "(Recalled)": "Recalled: as published, we believe."}
ALWAYS_SHOWN, MOST_SHOWN = 3, 4
ROOM = 1850  # of Discord's 2,000 characters; the rest is for the gaps and the marks' meanings
SENTENCE_END = re.compile(r"(?<=\.)\s|\n")


def topics(found: Iterable[tuple[AnyGame, Topic]], room: int = 1900) -> Post:
    """As many as fit whole."""
    texts: list[str] = []
    for game, topic in found:
        text = _entry(game, topic)
        if not texts or sum(map(len, texts)) + len(text) < room - 400:
            texts.append(clip(text, room - 100))
    return _post(texts)


def results(found: Sequence[tuple[AnyGame, Topic]]) -> Post:
    """A search's first three hits, the longest cut short if need be, and a fourth if it fits."""
    texts = [_entry(game, topic) for game, topic in found[:MOST_SHOWN]]
    if sum(map(len, texts)) > ROOM:
        texts = texts[:ALWAYS_SHOWN]
    room = ROOM
    # What a short one leaves of its share goes to the longer ones.
    for done, place in enumerate(sorted(range(len(texts)), key=lambda place: len(texts[place]))):
        share = room // (len(texts) - done)
        if len(texts[place]) > share:
            texts[place] = _shortened(*found[place], share) if len(found) > 1 else clip(texts[place], share)
        room -= len(texts[place])
    return _post(texts)


def source(game: AnyGame, topic: Topic) -> str:
    return game.title if topic.key == topic.title else f"{game.title} {topic.key}"


def query_for(game: AnyGame, topic: Topic, here: Sequence[AnyGame] = ()) -> str:
    """What finds just this topic. Games share keys, so it says whose is meant unless that is plain."""
    key = " ".join(re.sub("[‹›`]", " ", topic.key).split())  # they would read as a label's marks, or Markdown
    return key if list(here) == [game] else f"{game.id} {key}"


def _entry(game: AnyGame, topic: Topic) -> str:
    text = topic.text if topic.markdown else plain(topic.text)
    return f"**{plain(topic.title)}** · {plain(source(game, topic))}\n{text}"


def _shortened(game: AnyGame, topic: Topic, room: int) -> str:
    note = f"\n-# This is cut short. `/rules {query_for(game, topic)}` shows all of it."
    heading, _, text = _entry(game, topic).partition("\n")
    text = text[: room - len(heading) - len(note) - len("\n …")]
    # A cut inside a sentence could change its sense, or leave italics open.
    end = max((gap.start() for gap in SENTENCE_END.finditer(text)), default=len(text))
    return f"{heading}\n{text[:end].rstrip()} …{note}"


def _post(texts: Sequence[str]) -> Post:
    marks = [meaning for mark, meaning in MARKS.items() if any(mark in text for text in texts)]
    return Post("\n\n".join(texts) + f"\n-# {' '.join(marks)}" * bool(marks))

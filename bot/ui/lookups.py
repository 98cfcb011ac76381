"""Rules and components, looked up."""

from collections.abc import Iterable
from functools import lru_cache

from bot.ui.messages import Post
from bot.ui.text import plain
from engines.core import AnyGame, Box, Topic
from engines.core.phrases import clip

MARKS = {"(House)": "House: a rule of ours.", "(Recalled)": "Recalled: as published, we believe."}


@lru_cache(maxsize=16)
def topics_of(game: AnyGame, box: Box) -> list[Topic]:
    return game.topics(box)


def topics(found: Iterable[tuple[AnyGame, Topic]], room: int = 1900) -> Post:
    texts: list[str] = []
    for game, topic in found:
        text = f"**{plain(topic.title)}** · {plain(source(game, topic))}\n"
        text += topic.text if topic.markdown else plain(topic.text)
        if not texts or sum(map(len, texts)) + len(text) < room - 400:
            texts.append(clip(text, room - 100))
    marks = [meaning for mark, meaning in MARKS.items() if any(mark in text for text in texts)]
    return Post("\n\n".join(texts) + f"\n-# {' '.join(marks)}" * bool(marks))


def source(game: AnyGame, topic: Topic) -> str:
    return game.title if topic.key == topic.title else f"{game.title} {topic.key}"

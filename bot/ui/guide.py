"""Help, and rules looked up."""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle

from bot.ui.controls import button, rows_of
from bot.ui.messages import Post
from bot.ui.text import clip, plain
from engines.core import AnyGame, Box, Topic

HOW_TO_PLAY = """\
## Longtable
I referee tabletop games played over days, one game to a channel or thread.
**Start:** `/game new`, then others press Join, or you add a computer.
**Play:** I mention you when it is your turn. Press **Play**, or use `/play`, for your private panel. \
Secrets also come by DM.
**Type, if you like:** `/move`, or a game's own commands, suggest your legal moves. `/undo` takes one back.
**Look things up:** `/board`, `/log`, `/rules`, `/game status`.
**Bring your own:** `/deck` saves decks, and `/cards` has this server's card sets.
**Stop early:** `/game resign`, `/game end`."""
MARKS = {"(House)": "House: a rule of ours.", "(Recalled)": "Recalled: as published, we believe."}


def player_range(game: AnyGame) -> str:
    return "–".join(map(str, dict.fromkeys([game.players[0], game.players[-1]])))


def provenance(game: AnyGame, box: Box) -> str:
    return game.provenance + " Here, some components have been changed or added." * (box != game.box)


def overview(games: Sequence[tuple[AnyGame, Box]]) -> Post:
    lines = [HOW_TO_PLAY, *(f"-# **{game.title}:** {provenance(game, box)}" for game, box in games)]
    return Post(
        "\n".join(lines),
        rows_of([button(f"How to play {game.title}", "about", game.id) for game, _ in games]),
    )


def about(game: AnyGame, box: Box, offer_a_game: bool) -> Post:
    lines = [
        f"## {game.title} · {player_range(game)} players",
        game.blurb,
        *(f"- {line}" for line in game.summary),
        "Look up any rule or card with `/rules`.",
        f"-# {game.credit} {provenance(game, box)}",
        "-# Longtable is a fan project, not endorsed by the publisher.",
    ]
    starts = [
        button("Play the computer", "new", game.id, 1, style=ButtonStyle.green),
        button("Open a lobby", "new", game.id, 0),
    ]
    return Post("\n".join(lines), [starts] if offer_a_game else [])


def topics(found: Iterable[tuple[AnyGame, Topic]]) -> Post:
    texts: list[str] = []
    for game, topic in found:
        text = f"**{plain(topic.title)}** · {plain(source(game, topic))}\n"
        text += topic.text if topic.markdown else plain(topic.text)
        if not texts or sum(map(len, texts)) + len(text) < 1500:
            texts.append(clip(text, 1800))
    marks = [meaning for mark, meaning in MARKS.items() if any(mark in text for text in texts)]
    return Post("\n\n".join(texts) + f"\n-# {' '.join(marks)}" * bool(marks))


def source(game: AnyGame, topic: Topic) -> str:
    return game.title if topic.key == topic.title else f"{game.title} {topic.key}"

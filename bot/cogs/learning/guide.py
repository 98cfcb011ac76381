"""Answers to those who are new to a game: help, a guided game, its player aid, and a decision's rules."""

import asyncio

from discord import ButtonStyle

from bot.cogs.learning import help
from bot.cogs.lobby import buttons as seating
from bot.cogs.lookups import rules as lookups
from bot.cogs.play import buttons as playing
from bot.search.index import topics_of
from bot.tables import Refusal
from bot.tables.learning import guided as learning
from bot.tables.viewpoint import Viewpoint
from bot.ui import channels, pictures, switches
from bot.ui.actions import Action, handles
from bot.ui.controls import MOST_OPTIONS, Button, Row, button, option, select
from bot.ui.messages import Block, Page, Post
from bot.ui.reply import Reply
from bot.ui.text import plain
from db import Table
from engines.core import AnyGame
from engines.core.i18n import _
from engines.core.words import rulebook
from engines.core.words.phrases import clip

LOOK_EVERY, LONGEST_WAIT = 0.05, 8.0  # seconds


@handles(Action.LEARN)
async def learn(reply: Reply, game_id: str) -> None:
    """The game waits for a tap, or its first messages would push this one off the screen."""
    game, box = reply.service.game(game_id), reply.service.boxes[game_id]
    unusual = switches.summary(game.info.first_game, only_given=True) if game.info.first_game else ""
    lines = [
        f"## {game.title}",
        game.info.blurb(),
        "You will play an easy computer, with no clock. I explain each kind of decision the first time "
        "that it comes up, so there is no need to study the picture. **Hint** suggests a move.",
        *([f"In this first game: {plain(unusual)}."] if unusual else []),
        f"-# {help.provenance(game, box)}",
    ]
    begin = button(_("Begin"), Action.BEGIN_LESSON, game.id, style=ButtonStyle.green, emoji="▶️")
    aid = await pictures.player_aid(game, box, game.info.first_game or game.options())
    await reply.show(Post("\n".join(lines), [[begin, _how_to_play(game)]], aid.first))


@handles(Action.BEGIN_LESSON)
async def begin(reply: Reply, game_id: str) -> None:
    """Where another game is under way, this one gets a thread. A second tap finds the first one's game."""
    game, own = reply.service.game(game_id), await reply.service.tables_of(reply.person.id)
    place = await channels.playable(reply)
    for table in own:
        near = table.game == game_id and place.channel_id in (table.channel_id, table.parent_id)
        if near and table.status == "playing" and learning.is_lesson(table, reply.person):
            await playing.open_panel(reply, table.id)
            return
    here = await reply.service.latest_in(place.channel_id)
    busy = bool(here and here.is_open)
    if busy and place.parent_id:
        raise Refusal(_("There is a game in this thread already. Use /learn in a channel."), here)
    place = await channels.allowed(reply, busy)
    await seating.check_allowance(reply, None if busy else place)
    if busy:
        place = await channels.open_thread(reply, place, f"{reply.person.name} learns {game.title}")
    async with reply.service.open(place, game_id) as session:
        await learning.begin(session, reply.person)
    await _until_posted(reply, session.table)
    seen = await playing.open_panel(reply, session.table.id)
    playing.reopen_after_computers(reply, seen.table)


async def _until_posted(reply: Reply, table: Table) -> None:
    """Or the computer's first turn and the board would push the first lesson off the screen."""
    for _look in range(round(LONGEST_WAIT / LOOK_EVERY)):
        async with reply.service.read(table.id) as session:
            unsent = await session.store.outbox.unsent(table.id, table.channel_id)
        if not (unsent or session.table.waits_for_computers):
            return
        await asyncio.sleep(LOOK_EVERY)


@handles(Action.PLAYER_AID)
async def player_aid(reply: Reply, game_id: str, in_words: bool = False, table_id: int = 0) -> None:
    """With the figures of that table, if one is named."""
    game = reply.service.game(game_id)
    box, options = reply.service.boxes[game_id], game.options()
    if table_id:
        async with reply.service.read(table_id) as session:
            game, box, options = session.game, session.box, session.options
    aid = await pictures.player_aid(game, box, options)
    if not aid.sheets:
        raise Refusal(f"I have no player aid for {game.title}. Try /rules.")
    blocks: list[Block] = [f"**{game.title}** · player aid"]
    if in_words:
        blocks.append(clip(plain(aid.text), 3800))
        other_form = button(_("In pictures"), Action.PLAYER_AID, game_id, "no", table_id)
    else:
        for sheet, note in zip(aid.sheets, aid.notes, strict=True):
            blocks += [sheet, plain(note)]
        other_form = button(_("In words"), Action.PLAYER_AID, game_id, "yes", table_id)
    # A page would take a panel's place, so the buttons that lead here are never on one.
    await reply.show(Page([*blocks, [other_form, _how_to_play(game)]]))


@handles(Action.DECISION_RULES)
async def rules(reply: Reply, table_id: int, menu: str, wanted: str = "") -> None:
    """Of the decision that the user's panel shows: its lesson, and the cards in question or else its rule."""
    async with reply.service.read(table_id) as session:
        seen = await Viewpoint.of_seat(session, session.seat_of(reply.person.id))
    game, prompt = seen.game, seen.game.words.prompt(seen.view, seen.moves, menu)
    lesson, topics = rulebook.lessons(game).get(prompt.lesson), topics_of(game, session.box)
    cards = rulebook.cited(topics, prompt.about)
    cited = rulebook.cited(topics, lesson.rules if lesson else ())
    shown = rulebook.cited(topics, [wanted]) or cards or cited[:1]
    intro = f"### {lesson.title}\n{lesson.text}\n\n" if lesson and not wanted else ""
    choices = [
        option(topic.title, topic.key, lookups.source(game, topic), chosen=topic.key == wanted)
        for topic in list(dict.fromkeys([*cited, *cards]))[:MOST_OPTIONS]
    ]
    rows: list[Row] = (
        [[select(_("More rules and cards…"), choices, Action.DECISION_RULES, table_id, menu)]]
        if choices
        else []
    )
    rows.append([button(_("Player aid"), Action.PLAYER_AID, game.id, "no", table_id), _how_to_play(game)])
    text = intro + lookups.topics([(game, topic) for topic in shown], 1900 - len(intro)).text
    await reply.show(Post(text or "Nothing is asked of you now. Look up any rule with `/rules`.", rows))


@handles(Action.SET_GUIDED)
async def set_guided(reply: Reply, table_id: int, guided: bool) -> None:
    async with reply.service.change(table_id) as session:
        session.table.seats[session.seat_of(reply.person.id)].lessons = learning.FRESH if guided else None
    await playing.open_panel(reply, table_id)


def _how_to_play(game: AnyGame) -> Button:
    return button(_("How to play"), Action.ABOUT_GAME, game.id)


@handles(Action.ABOUT_GAME)
async def about(reply: Reply, game_id: str) -> None:
    table = await reply.service.latest_in(reply.interaction.channel_id or 0)
    free = not reply.in_dm and not (table and table.is_open)
    await reply.show(
        help.about(reply.service.game(game_id), reply.service.boxes[game_id], not reply.in_dm, free)
    )


@handles(Action.HELP_TOPIC)
async def help_page(reply: Reply, topic: str) -> None:
    await reply.show(help.overview(list(reply.service.games.values()), topic))

"""Reminders, and the news of a pause or an absence."""

from bot.tables import TableSession
from bot.tables.clocks import clocks
from bot.tables.outbox.contents import Away
from bot.tables.seats.names import person_name
from bot.ui.controls import way_in
from bot.ui.messages import Post
from bot.ui.table_text import (
    clock_notes,
    game_with_players,
    players_at,
)
from bot.ui.text import bold, mentions, plain, when
from engines.core.i18n import _
from engines.core.words.phrases import sentences


def reminder(session: TableSession, seat: int, nudged: bool, in_dm: bool) -> Post:
    table, users, game = session.table, players_at(session.table, [seat]), bold(session.game.title)
    if in_dm:
        game = game_with_players(game, table, seat)
    if nudged and in_dm:
        told = [_("👋 A nudge: it is your turn in {game}.", game=game)]
    elif nudged:
        told = [_("👋 A nudge: {player}, it is your turn in {game}.", player=mentions(users), game=game)]
    elif in_dm:
        told = [_("⏰ A reminder: it is your turn in {game}.", game=game)]
    else:
        told = [_("⏰ A reminder: {player}, it is your turn in {game}.", player=mentions(users), game=game)]
    told.append(clock_notes(table, [seat], session.now))
    if seat in clocks.voted_on(table):
        told.append(_("Your time is up, and the others' vote goes on until you play."))
    return Post(sentences(*told), [way_in(table)], pings=users)


def paused(name: str) -> Post:
    return Post(
        _(
            "{name} has paused the clocks. Moves still count. Any player can `/game resume`.",
            name=plain(person_name(name)),
        )
    )


def resumed(name: str) -> Post:
    return Post(_("{name} has started the clocks again.", name=plain(person_name(name))))


def away(news: Away) -> Post:
    name = plain(person_name(news.name))
    if news.until is None:
        return Post(_("{name} is back.", name=name))
    return Post(
        _("{name} is away, with their clock stopped, until {date}.", name=name, date=when(news.until, "f"))
    )

"""Reminders, and the news of a pause or an absence."""

from collections.abc import Sequence

from bot.tables import TableSession
from bot.tables.clocks import clocks
from bot.tables.outbox.contents import Away
from bot.tables.seats.names import person_name
from bot.ui.actions import Action
from bot.ui.controls import button, play_button, way_in
from bot.ui.messages import Post
from bot.ui.table_text import (
    clock_notes,
    due,
    game_with_players,
    players_at,
)
from bot.ui.text import bold, mentions, plain, when
from db import Table
from engines import GAMES
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import full_stop, sentences

LIST_LENGTH = 1900  # characters


def reminder(
    session: TableSession, seat: int, nudged: bool, in_dm: bool, others: Sequence[Table] = ()
) -> Post:
    """Remind a player of their turn here, and at the `others`. Only a DM names those, since it is private."""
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
    if not others:
        return Post(sentences(*told), [way_in(table)], pings=users)
    told.append(
        ngettext(
            "{count} other table waits for you too.", "{count} other tables wait for you too.", len(others)
        )
    )
    lines = [sentences(*told)]
    for other in others if in_dm else ():
        line = _waiting_line(other, users[0], session.now)
        if len("\n".join([*lines, line])) > LIST_LENGTH:
            lines.append("- …")
            break
        lines.append(line)
    buttons = [play_button(table), button(_("My games"), Action.MY_GAMES, 0)]
    return Post("\n".join(lines), [buttons], pings=users)


def _waiting_line(table: Table, user_id: int, now: float) -> str:
    seat = table.owned_by(user_id) or 0
    game = game_with_players(bold(GAMES[table.game].title), table, seat)
    return f"- {sentences(full_stop(game), due(table, [seat], now))}"


def paused(name: str) -> Post:
    return Post(
        _(
            "{name} has paused the clocks. Moves still count. Any player can `/game resume`.",
            name=plain(person_name(name)),
        )
    )


def resumed(name: str) -> Post:
    return Post(_("{name} has started the clocks again.", name=plain(person_name(name))))


def away(table: Table, news: Away) -> Post:
    name = plain(person_name(news.name))
    if news.until is None:
        return Post(_("{name} is back.", name=name))
    if table.policy:
        return Post(
            _(
                "{name} is away until {date}. A computer plays any turn that they miss.",
                name=name,
                date=when(news.until, "f"),
            )
        )
    return Post(
        _("{name} is away, with their clock stopped, until {date}.", name=name, date=when(news.until, "f"))
    )

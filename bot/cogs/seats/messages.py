"""Messages about an open seat, and alerts to players whose game has changed."""

from discord import ButtonStyle

from bot.cogs.records.messages import winners
from bot.tables import TableSession
from bot.tables.outbox import enqueue
from bot.tables.outbox.contents import Alert
from bot.tables.records.results import result_of
from bot.tables.seats.names import player_name
from bot.ui.actions import Action
from bot.ui.controls import button, next_steps
from bot.ui.messages import Post
from bot.ui.table_text import (
    game_with_players,
)
from bot.ui.text import bold, mentions, plain, when
from db import Seat, Table
from engines.core import AnyGame
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import full_stop, labelled, sentences


def vacancy(session: TableSession, index: int) -> Post:
    table, title, seat = session.table, session.game.title, session.table.seats[index]
    if not seat.vacant:
        return Post(_("Seat {seat} in **{game}** is no longer open.", seat=index + 1, game=title))
    answers = [button(_("Take the seat"), Action.TAKE_SEAT, table.id, index, style=ButtonStyle.green)]
    if not seat.computer:
        meanwhile = _("{name} plays it until then.", name=plain(seat.name))
    elif seat.awaited and seat.since > session.now:
        meanwhile = _("A computer plays it until then, starting {when}.", when=when(seat.since))
        answers.append(button(_("Start the computer now"), Action.REPLACE_SEAT, table.id, index, "computer"))
    else:
        meanwhile = _("A computer plays it until then.")
    text = sentences(
        _("🪑 Seat {seat} in **{game}** is open to a volunteer.", seat=index + 1, game=title), meanwhile
    )
    owner = [seat.user_id] if seat.ousted and seat.user_id else []
    if owner:
        ousting = sentences(
            _("{player}, the others voted for this.", player=mentions(owner)), _way_back(table)
        )
        text = f"{text}\n{ousting}"
    pings = [] if enqueue.prefers_dm(session, index) else owner
    return Post(text, [[*answers, button(_("Board"), Action.BOARD, table.id)]], pings=pings)


def alert(table: Table, game: AnyGame, content: Alert, in_dm: bool) -> Post | None:
    """An alert to some seats, unless it no longer holds."""
    users = [user for seat in content.seats if (user := table.seats[seat].user_id)]
    text = _alert_text(table, game, content)
    if not users or not text:
        return None
    if in_dm:
        text = labelled(game_with_players(bold(game.title), table, content.seats[0]), text)
    else:
        text = _("{players}, **{game}**: {news}", players=mentions(users), game=game.title, news=text)
    return Post(text, next_steps(table, users[0]), pings=users)


def _alert_text(table: Table, game: AnyGame, content: Alert) -> str:
    if content.what == "ended":
        result = result_of(table)
        outcome = full_stop(winners(table, game, result)) if result else _("There is no winner.")
        return sentences(_("The game is over."), outcome)
    if content.what == "forfeited":
        return _("You have missed too many deadlines, and so have forfeited this game.")
    if content.what == "missed":
        return _missed(table, table.seats[content.seats[0]])
    gone = None if content.about is None else table.seats[content.about]
    if table.status != "playing" or (gone and not gone.resigned):
        return ""
    if content.what == "ousted":
        return sentences(_("The others have voted your seat open."), _way_back(table))
    told = []
    if gone and gone.ousted:
        told.append(_("{name} has been voted out.", name=plain(player_name(gone))))
    elif gone:
        told.append(_("{name} has resigned.", name=plain(player_name(gone))))
    if content.what == "resigned":
        told.append(_("A computer plays their seat."))
    elif table.last_player in content.seats:
        told.append(_("You are the last player left: claim the win with `/game end`, or play on."))
    return sentences(*told)


def _missed(table: Table, seat: Seat) -> str:
    if not table.policy or table.status != "playing" or seat.resigned:
        return ""
    warning = ngettext(
        "If you miss {count} more, you forfeit the game.",
        "If you miss {count} more, you forfeit the game.",
        table.policy.forfeit_at - seat.missed,
    )
    return sentences(_("You missed your deadline, so a computer has played that turn."), warning)


def _way_back(table: Table) -> str:
    if table.last_player is None:
        return _("You can take your seat back until a volunteer takes it.")
    return _("You can take your seat back until a volunteer takes it, or the last player claims the win.")

"""Messages about a table whose channel has failed, or that has been moved or restored."""

from bot.tables.seats.names import person_name
from bot.ui.controls import play_button
from bot.ui.messages import Post
from bot.ui.table_text import (
    game_with_players,
    parked_note,
)
from bot.ui.text import bold, mentions, plain
from db import Table
from engines.core import AnyGame
from engines.core.i18n import _
from engines.core.words.phrases import labelled, sentences


def parked_by_dm(table: Table, game: AnyGame, seat: int) -> Post:
    lead = labelled(game_with_players(bold(game.title), table, seat), parked_note(table))
    if table.status == "lobby":
        return Post(sentences(lead, _("Nobody can see its lobby until then.")))
    told = [lead, _("Nothing is lost. Its clocks are stopped, and you can play on here.")]
    if table.seats[seat].awaited:
        told.append(_("It is your turn."))
    return Post(sentences(*told), [[play_button(table)]])


def parked_in_channel(table: Table, game: AnyGame) -> Post:
    users = [seat.user_id for seat in table.humans if seat.user_id and seat.profile.notices == "no_dm"]
    if not users:
        return Post(labelled(bold(game.title), parked_note(table)))
    text = _(
        "{players}, **{game}**: {news}", players=mentions(users), game=game.title, news=parked_note(table)
    )
    return Post(text, pings=users)


def mended() -> str:
    return _("I can post here again.")


def moved(game: AnyGame, name: str) -> Post:
    return Post(
        _("{name} has moved this game of {game} here.", name=plain(person_name(name)), game=game.title)
    )


def restored() -> Post:
    return Post(_("The bot was restored from a backup, so any later moves are lost."))

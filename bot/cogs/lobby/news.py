"""What is said about a lobby apart from its own message: to those outside it, and to those who wait in it."""

from discord import ButtonStyle

from bot.cogs.lobby import messages
from bot.tables import TableSession
from bot.tables.lobby import seating, terms
from bot.tables.outbox.contents import LobbyCall, SeatAnswer, SelfStarted
from bot.tables.seats.names import person_name, player_name
from bot.ui.actions import Action
from bot.ui.controls import Button, button
from bot.ui.messages import Post
from bot.ui.table_text import link, titled, where
from bot.ui.text import mentions, plain
from db import Table
from engines.core import AnyGame
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import all_of, clip, sentences


async def summary(session: TableSession) -> str:
    """A lobby in two lines, with all the terms that Join accepts."""
    table = session.table
    facts = [f"**[{titled(table, session.game.title)}]({link(table)})**"]
    if seated := [player_name(seat) for seat in table.seats if not seat.invited]:
        facts.append(plain(clip(all_of(seated), 80)))
    facts.append(_seats_left(table, session.game))
    return f"{' · '.join(facts)}\n-# {await messages.terms_to_accept(session)}"


async def join_button(session: TableSession) -> Button:
    return button(
        _("Join"), Action.JOIN, session.table.id, await terms.digest(session), style=ButtonStyle.blurple
    )


async def advert(session: TableSession) -> Post | None:
    if session.table.status != "lobby" or session.table.parked:
        return None
    about = button(_("How to play"), Action.ABOUT_GAME, session.game.id)
    return Post(await summary(session), [[await join_button(session), about]])


def call(table: Table, game: AnyGame, content: LobbyCall) -> Post | None:
    if table.status != "lobby":
        return None
    text = _("A lobby of **{game}** is open in {channel}.", game=game.title, channel=where(table))
    called = [*(f"<@&{role}>" for role in content.role_ids), *(mentions([user]) for user in content.user_ids)]
    return Post(f"{text}\n{' '.join(called)}", pings=content.user_ids, role_pings=content.role_ids)


def seat_answer(table: Table, game: AnyGame, content: SeatAnswer, in_dm: bool) -> Post | None:
    told = [user for user in content.user_ids if table.seat_of(user) is not None]
    if table.status != "lobby" or not told:
        return None
    name = plain(person_name(content.name))
    if content.has_joined:
        news = _("{name} has joined the lobby of **{game}**.", name=name, game=game.title)
    else:
        news = _("{name} will not play this game of **{game}**.", name=name, game=game.title)
    return Post(
        f"{news}\n-# {_seats_left(table, game)} · {where(table) if in_dm else mentions(told)}", pings=told
    )


def self_started(table: Table, game: AnyGame, content: SelfStarted, in_dm: bool) -> Post | None:
    if table.status != "playing" or not content.user_ids:
        return None
    if in_dm:
        news = _(
            "Your game of **{game}** in {channel} has started.",
            game=titled(table, game.title),
            channel=where(table),
        )
    else:
        news = _(
            "{players}, your game of **{game}** has started.",
            players=mentions(content.user_ids),
            game=titled(table, game.title),
        )
    return Post(sentences(news, _("You will get a notice when it is your turn.")), pings=content.user_ids)


def _seats_left(table: Table, game: AnyGame) -> str:
    if free := seating.size(table, game) - len(table.seats):
        return ngettext("{count} free seat", "{count} free seats", free)
    if invited := sum(seat.invited for seat in table.seats):
        return ngettext("{count} seat held for a guest", "{count} seats held for guests", invited)
    return _("every seat is taken")

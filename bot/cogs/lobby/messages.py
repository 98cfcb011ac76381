"""A lobby's messages in the channel."""

from discord import ButtonStyle

from bot.cogs.learning.about import provenance
from bot.tables import GameSession, TableSession
from bot.tables.clocks import pace
from bot.tables.lobby import seating, terms
from bot.tables.seats.names import person_name, player_name
from bot.ui import switches
from bot.ui.actions import Action
from bot.ui.controls import Button, Row, button
from bot.ui.messages import Post
from bot.ui.table_text import titled
from bot.ui.text import mentions, plain
from db import Seat, Table
from engines.core.game import player_range
from engines.core.i18n import N_, _, ngettext
from engines.core.words.phrases import all_of, sentences

UNRATED = {
    terms.Unrated.COMPUTER: N_("Not rated, with a computer player."),
    terms.Unrated.BY_CHOICE: N_("Not rated, by choice."),
    terms.Unrated.CUSTOM_CARDS: N_("Not rated, with custom cards."),
}


async def terms_text(session: TableSession) -> str:
    """The table's pace, rating and hints, as plain text."""
    table = session.table
    if table.pace:
        speed = _("Pace: {length} a turn.", length=pace.spoken(table.pace))
    else:
        speed = _("Pace: relaxed, with no deadlines.")
    if table.status == "lobby" and (why := await terms.unrated(session)):
        rating = UNRATED[why]()
    else:
        rating = _("Rated.") if table.rated else _("Not rated.")
    return sentences(speed, rating, _("Hints allowed.") if terms.allows_hints(table) else "")


async def settings_text(session: TableSession) -> str:
    """The terms with the game's own options, as plain text."""
    summary = switches.summary(session.options)
    return sentences(await terms_text(session), _("Options: {options}.", options=summary) if summary else "")


async def terms_to_accept(session: TableSession) -> str:
    """All that a player agrees to, escaped."""
    levels = [switches.level_name(seat.computer) for seat in session.table.seats if seat.computer]
    computers = _("Computer players: {levels}.", levels=all_of(levels)) if levels else ""
    return sentences(plain(await settings_text(session)), computers)


def next_step(table: Table) -> str:
    """What happens next, for someone who has just changed a lobby. That may have started its game."""
    if table.status == "playing":
        return _("The game has started. You will get a notice whenever it is your turn.")
    return _("The game starts when the lobby is full, or when someone presses Start there.")


def terms_buttons(table: Table) -> list[Button]:
    return [
        button(_("Accept"), Action.ACCEPT_TERMS, table.id, table.terms, style=ButtonStyle.green),
        button(_("Options"), Action.OPTIONS, table.id),
        button(_("Leave"), Action.LEAVE, table.id),
    ]


async def lobby(session: GameSession) -> Post:
    table, game = session.table, session.game
    if table.status == "closed":
        return Post(f"**{game.title}** · {_('This lobby has closed. Open another with `/game new`.')}")
    if table.status != "lobby":
        return Post(
            sentences(_("**{game}** has started.", game=game.title), plain(await settings_text(session)))
        )
    invited = [seat.user_id for seat in table.seats if seat.invited and seat.user_id]
    lines = []
    if invited:  # first, since a push shows only the start of a message
        lines.append(
            ngettext(
                "{players}, you are invited to play **{game}**: press Join.",
                "{players}, you are invited to play **{game}**: press Join.",
                len(invited),
                players=mentions(invited),
                game=game.title,
            )
        )
    players = table.wanted if table.wanted > 1 else player_range(game)
    lines += [
        f"## {_('{game} · {range} players', game=titled(table, game.title), range=players)}",
        game.info.blurb(),
        "",
    ]
    lines += [_seat_line(seat, seat in terms.unaccepted(table)) for seat in table.seats]
    if free := seating.size(table, game) - len(table.seats):
        lines.append(f"▫️ {ngettext('{count} free seat', '{count} free seats', free)}")
    if len(table.seats) == game.players[0] == 1:
        lines.append(_("Start now to play solo."))
    elif free and game.decks:
        lines.append(_("It starts by itself when it is full, and everyone has chosen a deck."))
    elif free:
        lines.append(_("It starts by itself when it is full."))
    small_print = sentences(
        provenance(game, session.box), _("I may DM those who play; `/settings` stops that.")
    )
    lines += ["", plain(await settings_text(session)), f"-# {small_print}"]
    return Post("\n".join(lines), await _lobby_controls(session), pings=invited)


async def _lobby_controls(session: TableSession) -> list[Row]:
    table, game = session.table, session.game
    joining = [
        button(_("Join"), Action.JOIN, table.id, await terms.digest(session), style=ButtonStyle.blurple),
        button(_("Leave"), Action.LEAVE, table.id),
        button(_("How to play"), Action.ABOUT_GAME, game.id),
        button(_("Start"), Action.START, table.id, style=ButtonStyle.green),
    ]
    arranging = [
        button(_("Options"), Action.OPTIONS, table.id),
        button(_("Add computer"), Action.ADD_COMPUTER, table.id),
    ]
    if game.decks:
        arranging.insert(0, button(_("Choose deck"), Action.DECK_LIST, table.id))
    rows: list[Row] = [joining, arranging]
    if levels := {seat.computer for seat in table.seats if seat.computer}:
        arranging.append(button(_("Remove computer"), Action.REMOVE_COMPUTER, table.id))
        rows.append(
            [switches.level_select(levels.pop() if len(levels) == 1 else "", Action.SET_ALL_LEVELS, table.id)]
        )
    return rows


def _seat_line(seat: Seat, must_accept: bool) -> str:
    name = plain(player_name(seat))
    if seat.invited:
        return f"✉️ {_('{player} · invited', player=mentions([seat.user_id]))}"
    if seat.computer:
        return f"🤖 {name} · {switches.level_name(seat.computer)}"
    if must_accept:
        return f"⏳ {_('{player} · has yet to accept the terms', player=name)}"
    if seat.has_chosen:
        return f"✅ {_('{player} · has chosen', player=name)}"
    return f"✅ {name}"


async def changed_terms(session: TableSession) -> Post:
    table, game = session.table, session.game.title
    if table.status != "lobby":
        return Post(_("The terms of **{game}** were changed in its lobby.", game=game))
    asked = [seat.user_id for seat in terms.unaccepted(table) if seat.user_id]
    if not asked:
        return Post(
            _("Everyone seated has accepted the terms of **{game}**. Press Start in the lobby.", game=game)
        )
    question = ngettext(
        "{players}, the terms of **{game}** have changed. The game starts only if you accept them.",
        "{players}, the terms of **{game}** have changed. The game starts only if you accept them.",
        len(asked),
        players=mentions(asked),
        game=game,
    )
    return Post(f"{question}\n{await terms_to_accept(session)}", [terms_buttons(table)], pings=asked)


def deck_unplayable(name: str) -> Post:
    text = _(
        "{name} must choose again, because their deck is gone or can no longer be played here. Press "
        "“Choose deck” in the lobby.",
        name=plain(person_name(name)),
    )
    return Post(text)

"""Making a move, typed or tapped, and the suggestions for typing one."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.cogs.play.panel import open_panel, reopen_after_computers
from bot.tables import GameSession, Refusal, Stale, TableService, TableSession
from bot.tables.learning import guided
from bot.tables.play import moves
from bot.tables.refusals import AgainstTheRules
from bot.ui.actions import Action, handles
from bot.ui.autocomplete import suggestions, unlabelled
from bot.ui.choices import PanelStep
from bot.ui.panel import seat_panel
from bot.ui.reply import Reply
from bot.ui.table_choice import candidates, table_for
from engines.core.i18n import _
from engines.core.notation.text import normalised

Asked = tuple[int, int]  # the seat and prompt number that a control was made for


async def move_typed(
    service: TableService, interaction: discord.Interaction, game_id: str | None, text: str
) -> None:
    """Answer /move, or with a `game_id` one of that game's own commands."""
    async with Reply.to(interaction, service) as reply:
        if table_id := await table_for(reply, game_id=game_id, to_move=True):
            await _move(reply, table_id, PanelStep(unlabelled(text)), None)


async def move_suggestions(
    service: TableService, interaction: discord.Interaction, typed: str, game_id: str | None, verb: str = ""
) -> list[app_commands.Choice[str]]:
    """What the user could type now, or after a `verb`. It is nothing if several tables could be meant."""
    tables = await candidates(service, interaction, game_id, to_move=True)
    if len(tables) == 1 and game_id in (None, tables[0].game):
        with suppress(Refusal):
            return await service.work(tables[0].id, _suggest, interaction.user.id, typed, verb)
    return []


async def _suggest(
    session: GameSession, user_id: int, typed: str, verb: str
) -> list[app_commands.Choice[str]]:
    game, seat = session.game, session.seat_of(user_id)
    offers = game.words.offers(game.view(session.state, seat), game.moves(session.state, seat))
    if not verb:
        return suggestions(typed, offers)
    choices = []
    for offer in offers:
        name, _space, argument = offer.notation.partition(" ")
        if name == verb and argument:
            choices.append((argument, offer.label))
    return suggestions(typed, choices)


@handles(Action.MOVE_BUTTON)
async def move_clicked(reply: Reply, table_id: int, seat: int, prompt: int, *steps: str) -> None:
    step = PanelStep.joined(steps)
    try:
        if step.play:
            await _move(reply, table_id, step, (seat, prompt))
        else:
            await _open_menu(reply, table_id, step, (seat, prompt))
    except Stale as stale:
        await open_panel(reply, table_id, str(stale))
    except AgainstTheRules as refusal:
        # Only a combination from a list can be refused, so the list is shown again.
        await _open_menu(reply, table_id, PanelStep("", step.menu), (seat, prompt), refusal.rule)


@handles(Action.MOVE_SELECT)
async def move_selected(
    reply: Reply, table_id: int, seat: int, prompt: int, _group: int, *steps: str
) -> None:
    await move_clicked(reply, table_id, seat, prompt, *steps)


async def _open_menu(reply: Reply, table_id: int, step: PanelStep, asked: Asked, warning: str = "") -> None:
    session = await reply.service.load(table_id)
    seat = session.seat_asked(reply.person.id, asked)
    if session.table.seats[seat].lessons is not None:
        await reply.service.apply(table_id, _note_lesson, reply.person.id, asked, step.menu)
    await reply.show(await session.work(seat_panel, seat, step, (), warning))


async def _note_lesson(session: TableSession, user_id: int, asked: Asked, menu: str) -> None:
    await guided.note(session, session.seat_asked(user_id, asked), menu)


async def _move(reply: Reply, table_id: int, step: PanelStep, asked: Asked | None) -> None:
    made = (table_id, normalised(step.play))
    if reply.arrival <= reply.queue.made.get(made, 0):
        # A typed move has no prompt number, but this one was sent before its twin had been answered.
        await open_panel(reply, table_id, _("That move came twice at once, so I made it once."))
        return
    applied = await reply.service.apply(table_id, _play, reply.person.id, asked, step, reply.on_dm_panel)
    reopen_after_computers(reply, applied.table)
    seat, (entries, stopped) = applied.result
    try:
        page = await applied.session.work(seat_panel, seat, step, entries, stopped, not reply.in_dm)
    finally:
        reply.queue.made[made] = reply.queue.arrivals
    await reply.show(page)


async def _play(
    session: TableSession, user_id: int, asked: Asked | None, step: PanelStep, in_dm: bool
) -> tuple[int, moves.Moved]:
    seat = session.seat_asked(user_id, asked)
    await guided.note(session, seat)
    moved = await moves.play(session, seat, step.play, in_dm)
    await guided.note(session, seat, step.menu)
    return seat, moved

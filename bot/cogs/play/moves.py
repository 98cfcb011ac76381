"""Making a move, typed or tapped, and the suggestions for typing one."""

from contextlib import suppress

import discord

from bot.cogs.play.panel import open_panel, reopen_after_computers
from bot.tables import Refusal, Stale, TableService
from bot.tables.learning import guided
from bot.tables.play import moves
from bot.tables.viewpoint import Viewpoint
from bot.ui.actions import Action, handles
from bot.ui.autocomplete import unlabelled
from bot.ui.choices import PanelStep
from bot.ui.panel import panel
from bot.ui.reply import Reply
from bot.ui.table_choice import candidates, table_for
from engines import IllegalMove
from engines.core import Offer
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


async def legal_moves(
    service: TableService, interaction: discord.Interaction, game_id: str | None
) -> list[Offer]:
    """What the user could type now. It is nothing unless it is plain which table they mean."""
    tables = await candidates(service, interaction, game_id, to_move=True)
    if len(tables) == 1 and game_id in (None, tables[0].game):
        with suppress(Refusal):
            async with service.read(tables[0].id) as session:
                viewpoint = await Viewpoint.of_seat(session, session.seat_of(interaction.user.id))
            return viewpoint.game.words.offers(viewpoint.view, viewpoint.moves)
    return []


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
    except Refusal as refusal:
        if not isinstance(refusal.__cause__, IllegalMove):
            raise
        # Only a combination from a list can be refused, so the list is shown again.
        await _open_menu(reply, table_id, PanelStep("", step.menu), (seat, prompt), str(refusal.__cause__))


@handles(Action.MOVE_SELECT)
async def move_selected(
    reply: Reply, table_id: int, seat: int, prompt: int, _group: int, *steps: str
) -> None:
    await move_clicked(reply, table_id, seat, prompt, *steps)


async def _open_menu(reply: Reply, table_id: int, step: PanelStep, asked: Asked, warning: str = "") -> None:
    async with reply.service.read(table_id) as session:
        seat = session.seat_asked(reply.person.id, asked)
        viewpoint = await Viewpoint.of_seat(session, seat)
    if viewpoint.table.seats[seat].lessons is not None:
        async with reply.service.change(table_id) as session:
            guided.note(session, session.seat_asked(reply.person.id, asked), step.menu)
    await reply.show(await panel(viewpoint, step, warning=warning))


async def _move(reply: Reply, table_id: int, step: PanelStep, asked: Asked | None) -> None:
    made = (table_id, normalised(step.play))
    if reply.arrival <= reply.queue.made.get(made, 0):
        # A typed move has no prompt number, but this one was sent before its twin had been answered.
        await open_panel(reply, table_id, _("That move came twice at once, so I made it once."))
        return
    async with reply.service.change(table_id) as session:
        seat = session.seat_asked(reply.person.id, asked)
        guided.note(session, seat)
        entries, stopped = await moves.play(session, seat, step.play, reply.on_dm_panel)
        guided.note(session, seat, step.menu)
        viewpoint = await Viewpoint.of_seat(session, seat)
        reopen_after_computers(reply, session.table)
    page = await panel(viewpoint, step, entries, stopped, brief=not reply.in_dm)
    reply.queue.made[made] = reply.queue.arrivals
    await reply.show(page)

"""Answers to moves, typed or tapped."""

import json

from bot.tables import Refusal, Stale, lobby, moves, sight, undo
from bot.ui import switches
from bot.ui.controls import button
from bot.ui.messages import Page
from bot.ui.panel import Step, panel
from bot.ui.reply import Reply

Asked = tuple[int, int]  # the seat and prompt number that a control was made for


async def open_panel(reply: Reply, table_id: int, warning: str = "") -> None:
    async with (reply.hall.change if reply.on_dm_panel else reply.hall.read)(table_id) as visit:
        seat = visit.seat_of(reply.person.id)
        visit.table.seats[seat].has_dm_panel |= reply.on_dm_panel
        seen = await sight.of_seat(visit, seat)
        # In other games the channel has just told all that happened.
        missed = await visit.store.log.since_last_by(table_id, seat) if visit.game.played_by_dm else []
    await reply.show(await panel(seen, happened=missed, warning=warning))


async def typed_move(reply: Reply, table_id: int, text: str) -> None:
    await _move(reply, table_id, Step(text), None)


async def clicked(reply: Reply, table_id: int, seat: int, prompt: int, *steps: str) -> None:
    chosen = [Step.parse(step) for step in steps]
    step = chosen[-1]._replace(play=";".join(each.play for each in chosen if each.play))
    try:
        if step.play:
            await _move(reply, table_id, step, (seat, prompt))
        else:
            async with reply.hall.read(table_id) as visit:
                seen = await sight.of_seat(visit, visit.seat_asked(reply.person.id, (seat, prompt)))
            await reply.show(await panel(seen, step))
    except Stale as stale:
        await open_panel(reply, table_id, str(stale))


async def selected(reply: Reply, table_id: int, seat: int, prompt: int, _group: int, *steps: str) -> None:
    await clicked(reply, table_id, seat, prompt, *steps)


async def take_back(
    reply: Reply, table_id: int, asked: Asked | None = None, everything: bool = False
) -> None:
    async with reply.hall.change(table_id) as visit:
        seat = visit.seat_asked(reply.person.id, asked)
        entries = await (undo.reset if everything else undo.take_back)(visit, seat, reply.on_dm_panel)
        seen = await sight.of_seat(visit, seat)
    await reply.show(await panel(seen, happened=entries))


async def undo_clicked(reply: Reply, table_id: int, seat: int, prompt: int, everything: bool = False) -> None:
    try:
        await take_back(reply, table_id, (seat, prompt), everything)
    except Refusal as refusal:
        await open_panel(reply, table_id, str(refusal))


async def habits(reply: Reply, table_id: int) -> None:
    async with reply.hall.read(table_id) as visit:
        blocks = switches.blocks(await visit.habits(reply.person.id), "habit", table_id)
    heading = f"### Your settings, in all your games of {visit.game.title}"
    await reply.show(Page([heading, *blocks, [button("Back", "play", table_id, emoji="◀️")]]))


async def set_habit(reply: Reply, table_id: int, name: str, value: str) -> None:
    async with reply.hall.read(table_id) as visit:
        chosen = lobby.switched(await visit.habits(reply.person.id), name, json.loads(value))
        await visit.store.users.set_habits(reply.person.id, visit.game.id, chosen.model_dump_json())
    await habits(reply, table_id)


async def _move(reply: Reply, table_id: int, step: Step, asked: Asked | None) -> None:
    async with reply.hall.change(table_id) as visit:
        seat = visit.seat_asked(reply.person.id, asked)
        entries, stopped = await moves.play(visit, seat, step.play, reply.on_dm_panel)
        seen = await sight.of_seat(visit, seat)
    await reply.show(await panel(seen, step, entries, stopped, reply.in_dm))

"""Answers to moves, typed or tapped."""

from contextlib import suppress
from functools import partial

from bot.tables import Person, Refusal, Stale, Visit, clocks, learning, moves, profiles, sight, undo
from bot.tables.hall import OpenedPanel
from bot.tables.sight import Sight
from bot.ui.choices import Step
from bot.ui.controls import button, rows_of
from bot.ui.messages import Page
from bot.ui.panel import panel
from bot.ui.reply import NETWORK, Reply
from bot.ui.text import where
from db import Entry, Table
from engines import IllegalMove
from engines.core.notation.text import normalised

Asked = tuple[int, int]  # the seat and prompt number that a control was made for


async def open_panel(reply: Reply, table_id: int, warning: str = "") -> Sight:
    async with reply.hall.read(table_id) as visit:
        seen, missed = await _caught_up(visit, reply.person)
    holder = visit.table.seats[visit.seat_of(reply.person.id)]
    await reply.show(await panel(seen, happened=missed, warning=warning))
    if reply.on_dm_panel or holder.unnoticed_since is not None:
        async with reply.hall.change(table_id) as visit:
            for seat in visit.table.humans:
                if (seat.user_id, seat.prompt) == (holder.user_id, holder.prompt):
                    seat.has_dm_panel |= reply.on_dm_panel
                    clocks.notice(visit, seat)
                    await clocks.wind(visit)
    return seen


async def play_pressed(reply: Reply, table_id: int) -> None:
    """A second press, straight after the first, takes its panel's place."""
    earlier = reply.hall.just_opened.get(reply.person.id)
    seen = await open_panel(reply, table_id)
    _note_opened(reply, seen)
    if earlier and earlier.moment == (table_id, seen.table.entries, reply.arrival - 1) and reply.has_added:
        await earlier.withdraw()


def _note_opened(reply: Reply, seen: Sight) -> None:
    moment = seen.table.id, seen.table.entries, reply.arrival
    reply.hall.just_opened[reply.person.id] = OpenedPanel(moment, reply.withdraw)


async def typed_move(reply: Reply, table_id: int, text: str) -> None:
    await _move(reply, table_id, Step(text), None)


async def clicked(reply: Reply, table_id: int, seat: int, prompt: int, *steps: str) -> None:
    step = Step.joined(steps)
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
        await _open_menu(reply, table_id, Step("", step.menu), (seat, prompt), str(refusal.__cause__))


async def selected(reply: Reply, table_id: int, seat: int, prompt: int, _group: int, *steps: str) -> None:
    await clicked(reply, table_id, seat, prompt, *steps)


async def take_back(
    reply: Reply, table_id: int, asked: Asked | None = None, everything: bool = False
) -> None:
    async with reply.hall.change(table_id) as visit:
        seat = visit.seat_asked(reply.person.id, asked)
        entries = await (undo.reset if everything else undo.take_back)(visit, seat, reply.on_dm_panel)
        seen = await sight.of_seat(visit, seat)
    await reply.show(await panel(seen, happened=entries, brief=not reply.in_dm))


async def undo_clicked(reply: Reply, table_id: int, seat: int, prompt: int, everything: bool = False) -> None:
    try:
        await take_back(reply, table_id, (seat, prompt), everything)
    except Refusal as refusal:
        await open_panel(reply, table_id, str(refusal))


async def more(reply: Reply, table_id: int) -> None:
    async with reply.hall.read(table_id) as visit:
        seat = visit.table.seats[visit.seat_of(reply.person.id)]
    game, in_words, guided = visit.game, seat.profile.text_form, seat.lessons is not None
    buttons = [
        *([button("Hint", "hint", table_id)] if visit.table.hints else []),
        button("Notes", "notes", table_id),
        button("History", "history", table_id),
        button(
            "Use pictures" if in_words else "Use words, not pictures", "form", table_id, int(not in_words)
        ),
        *(
            [button("Automatic choices", "habits", table_id, game.id)]
            if game.automatic.choices.model_fields
            else []
        ),
        button("Stop explaining" if guided else "Explain each decision", "guided", table_id, int(not guided)),
        button("My games", "games", 0),
        button("Settings", "settings"),
        button("Back", "play", table_id, emoji="◀️"),
    ]
    await reply.show(Page([f"**{game.title}** · {where(visit.table)}", *rows_of(buttons)]))


async def set_form(reply: Reply, table_id: int, in_words: str) -> None:
    await profiles.change(reply.hall, reply.person, "text_form", in_words)
    await open_panel(reply, table_id)


async def _open_menu(reply: Reply, table_id: int, step: Step, asked: Asked, warning: str = "") -> None:
    async with reply.hall.read(table_id) as visit:
        seat = visit.seat_asked(reply.person.id, asked)
        seen = await sight.of_seat(visit, seat)
    if seen.table.seats[seat].lessons is not None:
        async with reply.hall.change(table_id) as visit:
            learning.note(visit, visit.seat_asked(reply.person.id, asked), step.menu)
    await reply.show(await panel(seen, step, warning=warning))


async def _move(reply: Reply, table_id: int, step: Step, asked: Asked | None) -> None:
    made = (table_id, normalised(step.play))
    if reply.arrival <= reply.lane.made.get(made, 0):
        # A typed move has no prompt number, but this one was sent before its twin had been answered.
        await open_panel(reply, table_id, "That move came twice at once, so I made it once.")
        return
    async with reply.hall.change(table_id) as visit:
        seat = visit.seat_asked(reply.person.id, asked)
        learning.note(visit, seat)
        entries, stopped = await moves.play(visit, seat, step.play, reply.on_dm_panel)
        learning.note(visit, seat, step.menu)
        seen = await sight.of_seat(visit, seat)
        reopen_after_computers(reply, visit.table)
    page = await panel(seen, step, entries, stopped, brief=not reply.in_dm)
    reply.lane.made[made] = reply.lane.arrivals
    await reply.show(page)


def reopen_after_computers(reply: Reply, table: Table) -> None:
    if table.waits_for_computers and not reply.in_dm:
        reply.hall.watching.setdefault(table.id, {})[reply.person.id] = partial(_reopen, reply, table.id)


async def _reopen(reply: Reply, table_id: int) -> None:
    """It only saves a tap on the notice's Play, so it gives way to anything that the user has done since."""
    async with reply.lane.turn():
        if reply.arrival == reply.lane.arrivals:
            with suppress(Refusal, *NETWORK):
                async with reply.hall.read(table_id) as visit:
                    seen, missed = await _caught_up(visit, reply.person)
                await reply.add(await panel(seen, happened=missed))
                _note_opened(reply, seen)


async def _caught_up(visit: Visit, person: Person) -> tuple[Sight, list[Entry]]:
    seat = visit.seat_of(person.id)
    return await sight.of_seat(visit, seat), await visit.store.log.missed_by(visit.table.id, seat)

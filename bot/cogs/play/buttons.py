"""Answers to moves, typed or tapped."""

from contextlib import suppress
from functools import partial

from bot.tables import Person, Refusal, Stale, TableSession
from bot.tables.clocks import clocks
from bot.tables.learning import guided as learning
from bot.tables.play import moves, undo
from bot.tables.service import OpenedPanel
from bot.tables.users import profiles
from bot.tables.viewpoint import Viewpoint
from bot.ui.actions import Action, handles
from bot.ui.choices import Step
from bot.ui.controls import button, rows_of
from bot.ui.messages import Page
from bot.ui.panel import panel
from bot.ui.reply import NETWORK, Reply
from bot.ui.table_text import where
from db import Entry, Table
from engines import IllegalMove
from engines.core.i18n import _
from engines.core.notation.text import normalised

Asked = tuple[int, int]  # the seat and prompt number that a control was made for


async def open_panel(reply: Reply, table_id: int, warning: str = "") -> Viewpoint:
    async with reply.service.read(table_id) as session:
        seen, missed = await _caught_up(session, reply.person)
    holder = session.table.seats[session.seat_of(reply.person.id)]
    await reply.show(await panel(seen, happened=missed, warning=warning))
    if reply.on_dm_panel or holder.unnoticed_since is not None:
        async with reply.service.change(table_id) as session:
            for seat in session.table.humans:
                if (seat.user_id, seat.prompt) == (holder.user_id, holder.prompt):
                    seat.has_dm_panel |= reply.on_dm_panel
                    clocks.notice(session, seat)
    return seen


@handles(Action.PLAY)
async def play_pressed(reply: Reply, table_id: int) -> None:
    """A second press, straight after the first, takes its panel's place."""
    earlier = reply.service.just_opened.get(reply.person.id)
    seen = await open_panel(reply, table_id)
    _note_opened(reply, seen)
    if earlier and earlier.moment == (table_id, seen.table.entries, reply.arrival - 1) and reply.has_added:
        await earlier.withdraw()


def _note_opened(reply: Reply, seen: Viewpoint) -> None:
    moment = seen.table.id, seen.table.entries, reply.arrival
    reply.service.just_opened[reply.person.id] = OpenedPanel(moment, reply.withdraw)


async def typed_move(reply: Reply, table_id: int, text: str) -> None:
    await _move(reply, table_id, Step(text), None)


@handles(Action.MOVE_BUTTON)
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


@handles(Action.MOVE_SELECT)
async def selected(reply: Reply, table_id: int, seat: int, prompt: int, _group: int, *steps: str) -> None:
    await clicked(reply, table_id, seat, prompt, *steps)


async def take_back(
    reply: Reply, table_id: int, asked: Asked | None = None, everything: bool = False
) -> None:
    async with reply.service.change(table_id) as session:
        seat = session.seat_asked(reply.person.id, asked)
        entries = await (undo.reset if everything else undo.take_back)(session, seat, reply.on_dm_panel)
        seen = await Viewpoint.of_seat(session, seat)
    await reply.show(await panel(seen, happened=entries, brief=not reply.in_dm))


@handles(Action.UNDO)
async def undo_clicked(reply: Reply, table_id: int, seat: int, prompt: int, everything: bool = False) -> None:
    try:
        await take_back(reply, table_id, (seat, prompt), everything)
    except Refusal as refusal:
        await open_panel(reply, table_id, str(refusal))


@handles(Action.MORE)
async def more(reply: Reply, table_id: int) -> None:
    async with reply.service.read(table_id) as session:
        seat = session.table.seats[session.seat_of(reply.person.id)]
    game, in_words, guided = session.game, seat.profile.text_form, seat.lessons is not None
    buttons = [
        *([button(_("Hint"), Action.HINT, table_id)] if session.table.hints else []),
        button(_("Notes"), Action.NOTES, table_id),
        button(_("History"), Action.HISTORY, table_id),
        button(
            _("Use pictures") if in_words else _("Use words, not pictures"),
            Action.SET_TEXT_FORM,
            table_id,
            int(not in_words),
        ),
        *(
            [button(_("Automatic choices"), Action.AUTO_CHOICES, table_id, game.id)]
            if game.automatic.choices.model_fields
            else []
        ),
        button(
            _("Stop explaining") if guided else _("Explain each decision"),
            Action.SET_GUIDED,
            table_id,
            int(not guided),
        ),
        button(_("My games"), Action.MY_GAMES, 0),
        button(_("Settings"), Action.SETTINGS),
        button(_("Back"), Action.PLAY, table_id, emoji="◀️"),
    ]
    await reply.show(Page([f"**{game.title}** · {where(session.table)}", *rows_of(buttons)]))


@handles(Action.SET_TEXT_FORM)
async def set_form(reply: Reply, table_id: int, in_words: str) -> None:
    await profiles.change(reply.service, reply.person, "text_form", in_words)
    await open_panel(reply, table_id)


async def _open_menu(reply: Reply, table_id: int, step: Step, asked: Asked, warning: str = "") -> None:
    async with reply.service.read(table_id) as session:
        seat = session.seat_asked(reply.person.id, asked)
        seen = await Viewpoint.of_seat(session, seat)
    if seen.table.seats[seat].lessons is not None:
        async with reply.service.change(table_id) as session:
            learning.note(session, session.seat_asked(reply.person.id, asked), step.menu)
    await reply.show(await panel(seen, step, warning=warning))


async def _move(reply: Reply, table_id: int, step: Step, asked: Asked | None) -> None:
    made = (table_id, normalised(step.play))
    if reply.arrival <= reply.queue.made.get(made, 0):
        # A typed move has no prompt number, but this one was sent before its twin had been answered.
        await open_panel(reply, table_id, "That move came twice at once, so I made it once.")
        return
    async with reply.service.change(table_id) as session:
        seat = session.seat_asked(reply.person.id, asked)
        learning.note(session, seat)
        entries, stopped = await moves.play(session, seat, step.play, reply.on_dm_panel)
        learning.note(session, seat, step.menu)
        seen = await Viewpoint.of_seat(session, seat)
        reopen_after_computers(reply, session.table)
    page = await panel(seen, step, entries, stopped, brief=not reply.in_dm)
    reply.queue.made[made] = reply.queue.arrivals
    await reply.show(page)


def reopen_after_computers(reply: Reply, table: Table) -> None:
    if table.waits_for_computers and not reply.in_dm:
        reply.service.watching.setdefault(table.id, {})[reply.person.id] = partial(_reopen, reply, table.id)


async def _reopen(reply: Reply, table_id: int) -> None:
    """It only saves a tap on the notice's Play, so it gives way to anything that the user has done since."""
    async with reply.queue.turn():
        if reply.arrival == reply.queue.arrivals:
            with suppress(Refusal, *NETWORK):
                async with reply.service.read(table_id) as session:
                    seen, missed = await _caught_up(session, reply.person)
                await reply.add(await panel(seen, happened=missed))
                _note_opened(reply, seen)


async def _caught_up(session: TableSession, person: Person) -> tuple[Viewpoint, list[Entry]]:
    seat = session.seat_of(person.id)
    return await Viewpoint.of_seat(session, seat), await session.store.log.missed_by(session.table.id, seat)

"""/history: stepping through a game's past boards."""

from bot.tables import GameSession
from bot.tables.lookups import history
from bot.tables.viewpoint import Viewpoint
from bot.ui import pictures
from bot.ui.actions import Action, handles
from bot.ui.controls import Row, button, option, play_on_button, select
from bot.ui.messages import Block, Page
from bot.ui.pager import Direction, Pager, earlier_and_later
from bot.ui.reply import Reply
from bot.ui.table_text import where
from bot.ui.text import first_lines, latest, plain
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import all_of, clip
from render import Picture


@handles(Action.HISTORY, leads_away=True)
async def show_history(
    reply: Reply, table_id: int, own: bool = False, number: int = -1, _direction: str = ""
) -> None:
    """Show a past moment, by default the last. `own` asks for the viewer's secrets of the time."""
    await reply.show_from(table_id, _page, reply.person.id, own, number)


async def _page(session: GameSession, user_id: int, own: bool, number: int) -> Page:
    table_id = session.table.id
    past = await history.moment(session, user_id, number)
    in_words = (await session.store.users.profile(user_id)).text_form
    viewpoint = past.own or past.public
    sheets = [] if in_words else _pictures(past, own)
    position = f"{plain(_title(past.public))} · {_position(past.number, past)}"
    lines = [
        f"**{session.game.title}** · {position} · {where(session.table)}",
        latest(viewpoint.story(past.happened), 700) if past.number else _("The game begins."),
    ]
    if not sheets:
        described = viewpoint if own else past.public
        lines.append(first_lines([described.describe()], 1100))
    blocks: list[Block] = ["\n".join(filter(None, lines)), *sheets]
    rows = _controls(table_id, past, own)
    if not session.table.is_open and (waiting := past.public.waiting):
        seat = past.own.seat if past.own and past.own.seat is not None else waiting[0]
        rows.append([play_on_button(table_id, seat, past.entry + 1)])
    return Page([*blocks, *rows], "" if in_words else session.game.id)


def _pictures(past: history.Moment, own: bool) -> list[Picture]:
    if own and past.own:
        return pictures.panel(past.own, None)
    if past.before is None:
        return pictures.post(past.public)
    awaited = past.before.waiting
    mover = awaited[0] if len(awaited) == 1 else None  # of several who played at once, nobody
    return pictures.post(past.public, past.before.view, mover)


def _controls(table_id: int, past: history.Moment, own: bool) -> list[Row]:
    labels: dict[Direction, str] = {
        "first": pgettext("turns a page", "First"),
        **earlier_and_later(),
        "last": pgettext("turns a page", "Last"),
    }
    buttons = Pager(range(past.last + 1), past.number).fixed_buttons(labels, Action.HISTORY, table_id, own)
    if past.own:
        label = _("The table") if own else _("My view")
        buttons.append(button(label, Action.HISTORY, table_id, not own, past.number))
    rows: list[Row] = [buttons]
    if past.last > len(labels):
        jumps = [option(_title(mark), str(to), _position(to, past)) for to, mark in past.marks.items()]
        rows.append([select(_("Jump to"), jumps, Action.HISTORY, table_id, own)])
    return rows


def _position(number: int, past: history.Moment) -> str:
    return pgettext(
        "a place in a game's history", "{number} of {last}", number=number + 1, last=past.last + 1
    )


def _title(viewpoint: Viewpoint) -> str:
    """A moment's stage, and who was to play."""
    names = [viewpoint.names[seat] for seat in viewpoint.waiting]
    if not names:
        return viewpoint.stage
    if len(names) > 1 and len(names) == len(viewpoint.names):
        turn = _("everyone to play")
    else:
        turn = ngettext("{players} to play", "{players} to play", len(names), players=clip(all_of(names), 60))
    return f"{viewpoint.stage} · {turn}"

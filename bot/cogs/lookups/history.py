"""Stepping through a game's past boards."""

from bot.tables.lookups import history
from bot.tables.viewpoint import Viewpoint
from bot.ui import pictures
from bot.ui.actions import Action, handles
from bot.ui.controls import Row, button, option, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.table_text import where
from bot.ui.text import first_lines, latest, plain
from engines.core.i18n import _
from engines.core.words.phrases import clip, series


@handles(Action.HISTORY, apart=True)
async def moment(reply: Reply, table_id: int, own: bool = False, number: int = -1, _button: str = "") -> None:
    """`own` asks for the viewer's secrets of the time. Ids must differ, so a button adds its name."""
    async with reply.service.read(table_id) as session:
        past = await history.moment(session, reply.person.id, number)
        in_words = (await session.store.users.profile(reply.person.id)).text_form
    seen, at = past.own or past.public, past.number
    if in_words:
        sheets = []
    elif own and past.own:
        sheets = await pictures.panel(past.own, None)
    else:
        sheets = await pictures.post(past.public, past.before and past.before.view, _mover(past))
    step = f"{plain(_name(past.public))} · {at + 1} of {past.last + 1}"
    lines = [
        f"**{session.game.title}** · {step} · {where(session.table)}",
        latest(seen.story(past.happened), 700) if at else "The game begins.",
        "" if sheets else first_lines([(seen if own else past.public).describe()], 1100),
    ]
    steps = {"First": 0, "Earlier": max(0, at - 1), "Later": min(past.last, at + 1), "Last": past.last}
    buttons = [button(label, Action.HISTORY, table_id, own, to, label) for label, to in steps.items()]
    for each, to in zip(buttons, steps.values(), strict=True):
        each.disabled = to == at
    if past.own:
        buttons.append(button(_("The table") if own else _("My view"), Action.HISTORY, table_id, not own, at))
    rows: list[Row] = [buttons]
    if past.last > len(steps):
        jumps = [
            option(_name(mark), str(to), f"{to + 1} of {past.last + 1}") for to, mark in past.marks.items()
        ]
        rows.append([select(_("Jump to"), jumps, Action.HISTORY, table_id, own)])
    page = Page(["\n".join(filter(None, lines)), *sheets, *rows], "" if in_words else session.game.id)
    await reply.show(page)


def _name(seen: Viewpoint) -> str:
    if not seen.waiting:
        return seen.stage
    if len(seen.waiting) == len(seen.names) > 1:
        return f"{seen.stage} · everyone to play"
    return f"{seen.stage} · {clip(series([seen.names[seat] for seat in seen.waiting]), 60)} to play"


def _mover(past: history.Moment) -> int | None:
    """Of several who played at once, nobody."""
    awaited = past.before.waiting if past.before else ()
    return awaited[0] if len(awaited) == 1 else None

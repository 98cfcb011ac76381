"""Stepping through a game's past boards."""

from bot.tables import history
from bot.ui import pictures
from bot.ui.controls import Row, button, option, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import first_lines, latest, where

JUMPS = 20


async def moment(reply: Reply, table_id: int, own: bool = False, number: int = -1, _button: str = "") -> None:
    """`own` asks for the viewer's secrets of the time. Ids must differ, so a button adds its name."""
    async with reply.hall.read(table_id) as visit:
        past = await history.moment(visit, reply.person.id, number)
        in_words = (await visit.store.users.profile(reply.person.id)).text_form
    seen, at = past.own or past.public, past.number
    shown = seen if own else past.public
    sheets = []
    if not in_words:
        sheets = await (pictures.panel(seen, None) if own and past.own else pictures.post(shown))
    lines = [
        f"**{visit.game.title}** · {seen.stage} · {at + 1} of {past.last + 1} · {where(visit.table)}",
        latest(seen.story(past.happened), 700) if at else "The game begins.",
        "" if sheets else first_lines([shown.describe()], 1100),
    ]
    steps = {"First": 0, "Earlier": max(0, at - 1), "Later": min(past.last, at + 1), "Last": past.last}
    buttons = [button(label, "history", table_id, own, to, label) for label, to in steps.items()]
    for each, to in zip(buttons, steps.values(), strict=True):
        each.disabled = to == at
    if past.own:
        buttons.append(button("The table" if own else "My view", "history", table_id, not own, at))
    rows: list[Row] = [buttons]
    if past.last > JUMPS:
        marks = (past.last * step // JUMPS for step in range(1, JUMPS))
        rows.append(
            [
                select(
                    "Jump to",
                    [option(f"Position {to + 1}", str(to)) for to in marks],
                    "history",
                    table_id,
                    own,
                )
            ]
        )
    await reply.show(
        Page(["\n".join(filter(None, lines)), *sheets, *rows], "" if in_words else visit.game.id)
    )

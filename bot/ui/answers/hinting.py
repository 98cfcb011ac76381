"""Showing a player what the strongest computer would do."""

from discord import ButtonStyle

from bot.tables import Refusal, TooSoon, terms
from bot.ui.answers import playing
from bot.ui.choices import Step, asked
from bot.ui.controls import button
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.planning.steps import move_text
from engines.core.words.phrases import clip


async def hint(reply: Reply, table_id: int) -> None:
    async with reply.hall.read(table_id) as visit:
        table, game, seat = visit.table, visit.game, visit.seat_of(reply.person.id)
    if not terms.allows_hints(table):
        raise Refusal("This table does not allow hints. That is chosen in the lobby, under Options.", table)
    if seat not in table.waiting:
        raise Refusal("It is not your turn, so there is nothing to hint at.", table)
    if wait := reply.hall.manners.hints.wait(reply.person.id, visit.now):
        raise TooSoon("Hints take some thought. You can have another", visit.now + wait, table)
    moves = await reply.hall.thinker.sitting(visit, seat, "hard", blind=True)
    state, lines = game.redeal(visit.state, seat, 0), []
    for move in moves:
        if deal := move_text(game, visit.parts, state, seat, move):
            lines.append(f"- {clip(plain(deal), 200)}")
        game.apply(state, seat, move)
    hint_id = reply.interaction.id  # two hints at one decision can differ
    notation = reply.hall.hinted[table_id, seat, hint_id] = ";".join(map(str, moves))
    buttons = [
        button("Play this", "hinted", *asked(table, seat), hint_id, style=ButtonStyle.blurple),
        button("Back", "play", table_id, emoji="◀️"),
    ]
    note = f"-# It sees only what you see. To type it: `/move {notation[:900]}`"
    await reply.show(Page(["### The hard computer would play", clip("\n".join(lines), 2800), note, buttons]))


async def follow(reply: Reply, table_id: int, seat: int, prompt: int, hint_id: int) -> None:
    if notation := reply.hall.hinted.get((table_id, seat, hint_id)):
        await playing.clicked(reply, table_id, seat, prompt, str(Step(notation)))
    else:
        await playing.open_panel(reply, table_id, "I no longer have that hint, so nothing changed.")

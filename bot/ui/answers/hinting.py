"""Showing a player what the strongest computer would do."""

from itertools import accumulate

from discord import ButtonStyle

from bot.tables import Refusal, TooSoon, lobby
from bot.ui.choices import Step, asked
from bot.ui.controls import button
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.phrases import clip, count

MOST_MOVES = 70  # characters that a control can carry


async def hint(reply: Reply, table_id: int) -> None:
    async with reply.hall.read(table_id) as visit:
        table, game, seat = visit.table, visit.game, visit.seat_of(reply.person.id)
    if not lobby.allows_hints(table):
        raise Refusal("This table does not allow hints. That is chosen in the lobby, under Options.", table)
    if seat not in table.waiting:
        raise Refusal("It is not your turn, so there is nothing to hint at.", table)
    if wait := reply.hall.manners.hints.wait(reply.person.id, visit.now):
        raise TooSoon("Hints take some thought. You can have another", visit.now + wait, table)
    moves = await reply.hall.thinker.sitting(visit, seat, "hard", blind=True)
    state, lines = game.redeal(visit.state, seat, 0), []
    for move in moves:
        deal = game.words.terms(game.view(state, seat), game.moves(state, seat), move).deal
        lines.append(f"- {clip(plain(deal), 200)}")
        game.apply(state, seat, move)
    notation = ";".join(map(str, moves))
    buttons = [button("Back", "play", table_id, emoji="◀️")]
    fitting = [each for each in accumulate(map(str, moves), "{};{}".format) if len(each) <= MOST_MOVES]
    if fitting:
        label = "Play this" if len(fitting) == len(moves) else f"Play the first {count(len(fitting), 'step')}"
        buttons.insert(
            0, button(label, "do", *asked(table, seat), Step(fitting[-1]), style=ButtonStyle.blurple)
        )
    note = f"-# It sees only what you see. To type it: `/move {notation[:900]}`"
    await reply.show(Page(["### The hard computer would play", clip("\n".join(lines), 2800), note, buttons]))

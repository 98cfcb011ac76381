"""/hint: showing a player what the strongest computer would do."""

from discord import ButtonStyle

from bot.cogs.play.moves import move_clicked
from bot.cogs.play.panel import open_panel
from bot.jobs import Priority, requesting
from bot.tables import GameSession, Refusal, TooSoon
from bot.tables.lobby import terms
from bot.tables.play import computers
from bot.tables.refusals import BLANK
from bot.ui.actions import Action, handles
from bot.ui.choices import PanelStep, asked
from bot.ui.controls import button
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core import Move
from engines.core.i18n import _
from engines.core.planning.steps import move_text
from engines.core.words.phrases import clip


@handles(Action.HINT)
async def show_hint(reply: Reply, table_id: int) -> None:
    session = await reply.service.load(table_id)
    table, seat = session.table, session.seat_of(reply.person.id)
    if not terms.allows_hints(table):
        raise Refusal(
            _("This table does not allow hints. That is chosen in the lobby, under Options."), table
        )
    if seat not in table.waiting:
        raise Refusal(_("It is not your turn, so there is nothing to hint at."), table)
    if wait := reply.service.rate_limits.hints.wait(reply.person.id, session.now):
        raise TooSoon(
            _("Hints take some thought. You can have another {when}.", when=BLANK), session.now + wait, table
        )
    with requesting(priority=Priority.HINT):
        moves, lines = await session.work(_hint, seat, reply.service.effort)
    hint_id = reply.interaction.id  # two hints at one decision can differ
    notation = reply.service.hinted[table_id, seat, hint_id] = ";".join(map(str, moves))
    buttons = [
        button(_("Play this"), Action.FOLLOW_HINT, *asked(table, seat), hint_id, style=ButtonStyle.blurple),
        button(_("Back"), Action.PLAY, table_id, emoji="◀️"),
    ]
    title = _("The hard computer would play")
    note = _("It sees only what you see. To type it: `/move {moves}`", moves=notation[:900])
    await reply.show(Page([f"### {title}", clip("\n".join(lines), 2800), f"-# {note}", buttons]))


async def _hint(session: GameSession, seat: int, effort: float) -> tuple[list[Move], list[str]]:
    """The moves, and a line about each that has anything to tell."""
    game, moves = session.game, await computers.sitting(session, seat, "hard", effort, blind=True)
    state, lines = game.redeal(session.state, seat, 0), []
    for move in moves:
        if deal := move_text(game, session.parts, state, seat, move):
            lines.append(f"- {clip(plain(deal), 200)}")
        game.apply(state, seat, move)
    return moves, lines


@handles(Action.FOLLOW_HINT)
async def follow_hint(reply: Reply, table_id: int, seat: int, prompt: int, hint_id: int) -> None:
    if notation := reply.service.hinted.get((table_id, seat, hint_id)):
        await move_clicked(reply, table_id, seat, prompt, str(PanelStep(notation)))
    else:
        await open_panel(reply, table_id, _("I no longer have that hint, so nothing changed."))

"""/hint: showing a player what the strongest computer would do."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.cogs.play.moves import move_clicked
from bot.cogs.play.panel import open_panel
from bot.jobs import Priority, requesting
from bot.tables import GameSession, Refusal, TooSoon
from bot.tables.lobby import terms
from bot.tables.play import computers
from bot.tables.refusals import BLANK
from bot.ui import advice_text
from bot.ui.actions import Action, handles
from bot.ui.choices import PanelStep, asked
from bot.ui.controls import button
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import bold
from engines.core import Move
from engines.core.i18n import _
from engines.core.words import lines

ROOM = 1000  # characters for the moves that one tap plays, which should all be seen first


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
        moves, text = await session.work(_hint, seat, reply.service.effort)
    hint_id = reply.interaction.id  # two hints at one decision can differ
    notation = reply.service.hinted[table_id, seat, hint_id] = ";".join(map(str, moves))
    buttons = [
        button(_("Play this"), Action.FOLLOW_HINT, *asked(table, seat), hint_id, style=ButtonStyle.blurple),
        button(_("Back"), Action.PLAY, table_id, emoji="◀️"),
    ]
    note = _("It sees only what you see. To type it: `/move {moves}`", moves=notation[:900])
    await reply.show(Page([text, f"-# {note}", buttons]))


async def _hint(session: GameSession, seat: int, effort: float) -> tuple[Sequence[Move], str]:
    """The moves, and the text that tells them with their reason and the runner-up."""
    game, (best, runner_up, comparison) = session.game, computers.advice(session, seat, effort)

    def listed(moves: Sequence[Move], other: Sequence[Move], room: int = 0) -> list[str]:
        return advice_text.listed(lines.told(game, session.parts, session.state, seat, moves, other, room))

    told = [f"### {_('The hard computer would play')}", *listed(best, runner_up, ROOM)]
    if comparison:
        told += [bold(_("The runner-up")), *listed(runner_up, best)]
        title = _("Why the first is better") if comparison.is_clear else _("How the first compares")
        told += advice_text.why(game, comparison, title)
    else:
        told.append(_("The computer sees no other move that is worth a thought."))
    chance = lines.percent(computers.win_chance(session, seat))
    told.append(_("The computer puts your chance of winning at {chance}.", chance=chance))
    return best, "\n".join(told)


@handles(Action.FOLLOW_HINT)
async def follow_hint(reply: Reply, table_id: int, seat: int, prompt: int, hint_id: int) -> None:
    if notation := reply.service.hinted.get((table_id, seat, hint_id)):
        await move_clicked(reply, table_id, seat, prompt, str(PanelStep(notation)))
    else:
        await open_panel(reply, table_id, _("I no longer have that hint, so nothing changed."))

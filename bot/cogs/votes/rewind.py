"""Choosing the point to rewind a game to."""

from bot.tables import GameSession, Refusal
from bot.tables.play import rewind
from bot.tables.viewpoint import Viewpoint
from bot.tables.votes import polls
from bot.tables.votes.kinds import RewindProposal
from bot.ui.actions import Action, handles
from bot.ui.controls import Select, option, select
from bot.ui.reply import Reply
from engines.core.i18n import _
from engines.core.words.phrases import sentences


async def ask_rewind(reply: Reply, table_id: int) -> None:
    text, choices = await reply.service.work(table_id, _question, reply.person.id)
    await reply.say(text, rows=[[choices]])


async def _question(session: GameSession, user_id: int) -> tuple[str, Select]:
    RewindProposal.check_allowed(session, user_id)
    viewpoint = await Viewpoint.of_seat(session, session.seat_of(user_id))
    points = await rewind.points(session)
    if not points:
        raise Refusal(_("Nobody has moved yet, so there is nothing to go back to."), session.table)
    options = []
    for entry, (point, followed) in points.items():
        story = viewpoint.story(followed)
        hint = _("Before: {event}", event=story[0]) if story else ""
        options.append(option(point.label(session.game, session.roster.holders(entry)), str(entry), hint))
    text = sentences(
        _("Go back to which point? What nobody had seen by then is dealt afresh, and the log records it."),
        _("Everyone must agree.") if len(polls.deciders(session.table)) > 1 else _("It happens at once."),
    )
    return text, select(_("The newest first"), options, Action.PROPOSE_REWIND, session.table.id)


@handles(Action.PROPOSE_REWIND)
async def propose_rewind(reply: Reply, table_id: int, entry: int) -> None:
    session = (await reply.service.apply(table_id, RewindProposal.go_back_to, reply.person, entry)).session
    asking = RewindProposal.at(session.table)
    await reply.say(_("I have asked the others.") if asking else _("The game is rewound."), session.table)

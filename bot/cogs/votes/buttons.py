"""Answering a proposal or a vote."""

from bot.cogs.records.export import send_export
from bot.cogs.votes.wording import ANSWERS
from bot.tables import Person, TableSession
from bot.tables.votes import polls
from bot.tables.votes.kinds import EndProposal, ExportProposal, LateVote
from bot.tables.votes.outcomes import PollOutcome
from bot.tables.votes.polls import Proposal
from bot.ui.actions import Action, handles
from bot.ui.reply import Reply
from db import Table
from engines.core.i18n import _
from engines.core.words.phrases import sentences

NEW_PROPOSAL_TO_END = 0  # in place of a poll's number, on the button that confirms /game end


@handles(Action.AGREE, answered_in_channel=True)
async def agree(reply: Reply, table_id: int, number: int) -> None:
    applied = await reply.service.apply(table_id, _agree, reply.person, number)
    session, proposal = applied.session, applied.result
    if isinstance(proposal, ExportProposal):  # asking for the file is how one agrees
        await send_export(reply, table_id)
    elif session.table.status != "playing":
        await reply.confirm(_("The game has ended."), session.table)
    elif proposal is None or isinstance(proposal, EndProposal):
        await reply.confirm(_("The game ends when all its players agree."), session.table)


async def _agree(session: TableSession, person: Person, number: int) -> Proposal | None:
    proposal = None if number == NEW_PROPOSAL_TO_END else _proposal(session.table, number)
    if proposal is None:
        await EndProposal.propose(session, person)
    elif not isinstance(proposal, ExportProposal):
        await proposal.agree(session, person)
    return proposal


@handles(Action.DECLINE, answered_in_channel=True)
async def decline(reply: Reply, table_id: int, number: int) -> None:
    async with reply.service.change(table_id) as session:
        await _proposal(session.table, number).decline(session, reply.person)


@handles(Action.VOTE)
async def vote(reply: Reply, table_id: int, number: int, answer: PollOutcome) -> None:
    async with reply.service.change(table_id) as session:
        session.seat_of(reply.person.id)
        found = polls.numbered(session.table, number)
        if not isinstance(found, LateVote):
            raise polls.lapsed(session.table)
        await found.cast(session, reply.person, answer)
    later = _("You can change it until the vote closes.") if LateVote.at(session.table) else ""
    await reply.say(sentences(_("Your answer: {answer}.", answer=ANSWERS[answer]), later))


def _proposal(table: Table, number: int) -> Proposal:
    found = polls.numbered(table, number)
    if not isinstance(found, Proposal):
        raise polls.lapsed(table)
    return found

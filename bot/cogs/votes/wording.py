"""The sentences of each kind of poll."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from discord import ButtonStyle

from bot.tables import TableSession
from bot.tables.seats.names import seat_titles
from bot.tables.votes.kinds import EndProposal, ExportProposal, LateVote, RewindProposal
from bot.tables.votes.outcomes import PollOutcome
from bot.tables.votes.polls import Poll
from bot.ui.text import plain
from engines.core.i18n import N_, NP_, Translatable


@dataclass(frozen=True, kw_only=True)
class PollWords:
    question: Translatable  # for a player who has yet to answer
    past: Translatable  # what its message begins with once it has closed
    outcomes: dict[PollOutcome, Translatable] = field(default_factory=dict)  # in place of those in `OUTCOMES`


def _no_fields(session: TableSession, poll: Poll) -> dict[str, object]:
    return {}


@dataclass(frozen=True, kw_only=True)
class ProposalWords(PollWords):
    wish: Translatable  # may use {players}, {game}, and what `fields` gives
    yes: Translatable
    no: Translatable = field(default=N_("No"))
    yes_style: ButtonStyle = ButtonStyle.red  # red is for what gives something up
    fields: Callable[[TableSession, Any], dict[str, object]] = _no_fields


def _rewind_fields(session: TableSession, proposal: RewindProposal) -> dict[str, object]:
    return {"point": plain(proposal.point.label(session.game, seat_titles(session.table)))}


GAME_GOES_ON = {
    PollOutcome.DECLINED: N_("{name} wants to keep playing, so the game goes on."),
    PollOutcome.PLAYED_ON: N_("{name} has played on, so the game goes on."),
}

WORDS: dict[type[Poll], PollWords] = {
    EndProposal: ProposalWords(
        wish=N_("{players} would like to end this game of **{game}** with no winner."),
        yes=N_("End the game"),
        no=N_("Keep playing"),
        outcomes=GAME_GOES_ON,
        question=N_("Shall the game end?"),
        past=N_("Ending the game was proposed."),
    ),
    RewindProposal: ProposalWords(
        wish=N_("{players} would like to rewind this game of **{game}** to **{point}**."),
        fields=_rewind_fields,
        yes=N_("Rewind"),
        no=N_("Keep playing"),
        outcomes=GAME_GOES_ON,
        question=N_("Shall the game be rewound?"),
        past=N_("Rewinding the game was proposed."),
    ),
    ExportProposal: ProposalWords(
        wish=N_(
            "{players} would like to export this game of **{game}**, which shows each player's whole deck."
        ),
        yes=N_("Allow it"),
        question=N_("May the game be exported?"),
        past=N_("An export was asked for."),
        outcomes={PollOutcome.AGREED: N_("Everyone agreed, so it can be downloaded.")},
    ),
    LateVote: PollWords(
        question=N_("What shall we do about a missed deadline?"),
        past=N_("There was a vote on a missed deadline."),
    ),
}

OUTCOMES = {
    PollOutcome.AGREED: N_("Everyone agreed."),
    PollOutcome.DECLINED: N_("{name} would rather not."),
    PollOutcome.PLAYED_ON: N_("{name} has played on, so it has lapsed."),
    PollOutcome.REPLACED: N_("Another proposal has taken its place."),
    PollOutcome.SEAT_CHANGED: N_("A seat has changed hands, so this proposal has lapsed."),
    PollOutcome.PLAYER_LEFT: N_("A player has left, so it has lapsed."),
    PollOutcome.GAME_OVER: N_("The game is over."),
    PollOutcome.NOT_NEEDED: N_("It is no longer needed."),
    PollOutcome.NO_ANSWER: N_("Nobody answered, so the table waits."),
    PollOutcome.NO_MAJORITY: N_("There was no majority, so the table waits."),
    PollOutcome.WAIT: N_("The others will wait."),
    PollOutcome.COMPUTER: N_("A computer plays this turn."),
    PollOutcome.OPEN_SEAT: N_("The seat is open to a volunteer."),
    PollOutcome.END: N_("The game ends."),
}

# The buttons of a vote on a missed deadline.
ANSWERS = {
    PollOutcome.WAIT: NP_("an answer to a vote", "Wait"),
    PollOutcome.COMPUTER: N_("Computer plays this turn"),
    PollOutcome.OPEN_SEAT: N_("Open the seat"),
    PollOutcome.END: N_("End the game"),
}

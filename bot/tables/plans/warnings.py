"""What a player is told about a plan that was not played. It shows on their panel until they move."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel

from bot.tables.session import GameSession
from db import Seat
from engines.core.i18n import N_
from engines.core.planning.steps import PlanStop, explain
from engines.core.words.phrases import sentences

WarningKind = Literal["not_played", "rest_not_played", "unconfirmed", "unchanged", "rewound"]
SENTENCES = {
    "not_played": N_("Your plan was not played."),
    "rest_not_played": N_("The rest of your plan was not played."),
    "unconfirmed": N_("You did not confirm the plan that you began, so it was not played."),
    "unchanged": N_("You did not confirm the changes to your plan, so I followed it as it was."),
    "rewound": N_("The rewind has dropped your plan."),
}


class PlanWarning(BaseModel):
    """Why a plan was not played as it was written. The seat stores it as JSON."""

    kind: WarningKind
    stops: list[PlanStop] = []  # one for each alternative that was tried
    entry: int = 0  # the length of the log when it stopped


def warn(seat: Seat, kind: WarningKind, stops: Iterable[PlanStop] = (), entry: int = 0) -> None:
    """Leave a warning on the seat, in place of any other."""
    seat.warning = PlanWarning(kind=kind, stops=list(stops), entry=entry).model_dump_json()


def warning_text(session: GameSession, seat: int) -> str:
    """The seat's warning in words, if it has one."""
    if not (stored := session.table.seats[seat].warning):
        return ""
    game, parts = session.game, session.parts
    warning = PlanWarning.model_validate_json(stored, context=(game, parts))
    # The game may have gone on without the player, such as when a computer stood in for them.
    state = session.state if warning.entry == session.table.entries else None
    reasons = (explain(game, parts, state, seat, stop) for stop in warning.stops)
    return sentences(SENTENCES[warning.kind](), *reasons)

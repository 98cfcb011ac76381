"""A sandbox: a private copy of a seat's position, in which moves can be tried.

It is made from a redeal whose seed owes nothing to the table's, so it can teach nothing that is hidden.
"""

from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Any, NamedTuple

from bot.tables.refusals import AgainstTheRules, Refusal
from bot.tables.session import GameSession
from engines.core import Event, IllegalMove, Move
from engines.core.i18n import _, ngettext
from engines.core.notation import shortcuts

MOST_STEPS = 80


@dataclass(frozen=True)
class Sandbox:
    """A copy and what has been tried in it. It lives only in the bot's memory."""

    seat: int
    deal: int  # counts the times that it has been dealt afresh
    copied: str  # the redeal, which shows whether the table has moved on
    is_ahead: bool  # it skips to the seat's next turn
    steps: tuple[str, ...] = ()  # the notation of each tap or command

    @property
    def version(self) -> int:
        """Its controls carry this, so that an old one changes nothing."""
        return int.from_bytes(blake2b(repr(self).encode(), digest_size=2).digest())


class Trial(NamedTuple):
    """Where a sandbox's steps have led."""

    state: Any
    events: list[Event]  # of the last step
    foreseen: list[Move]  # the player's moves, up to the first that would reveal something
    is_made_up: bool  # something has turned up that will not at the table


def fresh(session: GameSession, seat: int, deal: int = 0) -> Sandbox:
    """An untouched copy of the seat's position, or of its next turn. Raises `Refusal` if there is neither."""
    game, is_ahead = session.game, seat not in session.table.waiting
    copied = game.redeal(session.state, seat, deal)
    if is_ahead and not (game.planning and game.planning.ahead(game.copy(copied), seat)):
        raise Refusal(_("Your next turn cannot be foreseen yet, so there is nothing to try."), session.table)
    return Sandbox(seat, deal, game.dump(copied), is_ahead)


def is_current(session: GameSession, sandbox: Sandbox) -> bool:
    """Whether the seat still sees the table as it was copied. A move that it cannot see must not matter."""
    game, seat = session.game, sandbox.seat
    return bool(game.view(game.load(sandbox.copied, session.box), seat) == game.view(session.state, seat))


async def tried(session: GameSession, sandbox: Sandbox) -> Trial:
    game, seat = session.game, sandbox.seat
    state, user_id = game.load(sandbox.copied, session.box), session.table.seats[seat].user_id
    assert user_id
    if sandbox.is_ahead and game.planning:
        state = game.planning.ahead(state, seat)
    choices, events, foreseen, is_made_up = (
        await session.auto_choices(user_id),
        list[Event](),
        list[Move](),
        False,
    )
    for step in sandbox.steps:
        events = []
        for move in map(Move.parse, step.split(";")):
            if not is_made_up:
                foreseen.append(move)
            outcome = game.apply(state, seat, move)
            events, is_made_up = events + outcome.events, is_made_up or not outcome.undoable
        while (moves := game.moves(state, seat)) and (
            automatic := game.automatic.move(game.view(state, seat), moves, choices)
        ):
            outcome = game.apply(state, seat, automatic)
            events, is_made_up = events + outcome.events, is_made_up or not outcome.undoable
    return Trial(state, [event for event in events if event.visible_to(seat)], foreseen, is_made_up)


async def extended(session: GameSession, sandbox: Sandbox, text: str) -> Sandbox:
    """The sandbox with some typed or tapped moves made. Raises `Refusal`."""
    state = (await tried(session, sandbox)).state
    if sandbox.seat not in session.game.waiting(state):
        over = _("The turn is over in this sandbox. Take a move back, or start again.")
        raise AgainstTheRules(over, over, session.table)
    if len(sandbox.steps) >= MOST_STEPS:
        raise Refusal(ngettext("A sandbox holds {count} step.", "A sandbox holds {count} steps.", MOST_STEPS))
    try:
        played = shortcuts.play(session.game, state, sandbox.seat, text)
    except IllegalMove as illegal:
        raise AgainstTheRules(str(illegal), str(illegal), session.table) from illegal
    return replace(sandbox, steps=(*sandbox.steps, ";".join(str(move) for move, _outcome in played.steps)))

"""The steps of a plan and the reasons why one stops: how they are stored, and how they are told."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import PlainSerializer, PlainValidator, ValidationInfo

from engines.core.box import Parts
from engines.core.game import AnyGame
from engines.core.i18n import _
from engines.core.moves import IllegalMove, Move
from engines.core.planning.contract import Terms
from engines.core.words.phrases import sentences


class Agreed(NamedTuple):
    """A queued move, with the terms on which its player agreed to it."""

    notation: str
    terms: Terms


def _load(stored: Any, info: ValidationInfo) -> Agreed:
    """Read a stored move. The validation context is the game and its parts, as terms differ by game."""
    if isinstance(stored, Agreed):
        return stored
    assert info.context
    (notation, terms), (game, parts) = stored, info.context
    if isinstance(terms, dict):
        return Agreed(notation, game.planning.terms_type.model_validate(terms))
    try:
        return Agreed(notation, game.planning.upgrade_terms(parts, Move.parse(notation), *terms))
    except ValueError:
        # Without its deal the move is not made unasked: the plan stops there, and its owner is told.
        return Agreed(notation, game.planning.terms_type())


def _dump(agreed: Agreed) -> tuple[str, dict[str, Any]]:
    return agreed.notation, agreed.terms.model_dump(mode="json")


StoredMove = Annotated[Agreed, PlainValidator(_load), PlainSerializer(_dump)]
PlanStep = Sequence[StoredMove]  # the moves of one tap


class PlanStop(NamedTuple):
    """Why a plan was not followed further."""

    why: Literal["impossible", "deal", "setting"]  # the move is not legal, or that part of its terms changed
    named: StoredMove  # the move that stopped it, or the later one that sums that up
    planned: StoredMove
    now: StoredMove | None = None
    taken_back: tuple[str, ...] = ()  # the moves that came before it in the turn


def deal_text(game: AnyGame, parts: Parts, agreed: Agreed) -> str:
    """A queued move with its price and result, in words. It is empty if a later step sums it up."""
    assert game.planning
    if agreed.terms.deal is None:
        return ""
    return game.planning.deal_text(parts, Move.parse(agreed.notation), agreed.terms.deal)


def move_text(game: AnyGame, parts: Parts, state: Any, seat: int, move: Move) -> str:
    """Put a legal move into words: as a plan would tell it, or else by its label."""
    view, moves = game.view(state, seat), game.moves(state, seat)
    if game.planning:
        return deal_text(game, parts, Agreed(str(move), game.planning.terms(view, moves, move)))
    return next(offer.label for offer in game.words.offers(view, moves) if offer.notation == str(move))


def explain(game: AnyGame, parts: Parts, state: Any | None, seat: int, stop: PlanStop) -> str:
    """Why the plan stopped, for its owner. The rules' own reason needs the `state` that it left."""
    assert game.planning
    name = deal_text(game, parts, stop.named) or stop.named.notation
    if stop.now is None:
        reason = "" if state is None else _refusal(game, state, seat, stop)
        return sentences(_("“{move}” is not possible now.", move=name), reason)
    if stop.why == "setting":
        move = Move.parse(stop.now.notation)
        then, now = (
            game.planning.setting_text(parts, move, each.terms.setting) for each in (stop.planned, stop.now)
        )
        return _("You planned “{move}” with “{then}”, which is now “{now}”.", move=name, then=then, now=now)
    if now := deal_text(game, parts, stop.now):
        return _("You planned “{move}”, which is now “{now}”.", move=name, now=now)
    return _("You planned “{move}”, which now needs more.", move=name)


def _refusal(game: AnyGame, state: Any, seat: int, stop: PlanStop) -> str:
    """The rules' own reason, found by trying the move again on a copy."""
    trial = game.copy(state)
    try:
        for notation in (*stop.taken_back, stop.planned.notation):
            if not game.apply(trial, seat, Move.parse(notation)).undoable:
                break
    except IllegalMove as reason:
        return str(reason)
    return ""

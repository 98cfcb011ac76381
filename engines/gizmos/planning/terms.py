"""The terms on which a move is queued. Plans are stored, so these models are a stored format."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from engines.core import Facts, Move, Terms
from engines.gizmos.components.marbles import COLOURS, Colour, listed
from engines.gizmos.view import GizmosView


class GizmosFixedDeal(Facts):
    """A move whose notation says all that it does. How many more of a colour lie in the row is no matter."""

    kind: Literal["fixed"] = "fixed"


class GizmosResearchDeal(Facts):
    """A Research, with how many cards it shows."""

    kind: Literal["research"] = "research"
    cards: int


class GizmosFreeBuildDeal(Facts):
    """A Build that a gizmo gives for free."""

    kind: Literal["free_build"] = "free_build"


class GizmosPaymentDeal(Facts):
    """What a `build` or a `pay` costs. Only a `pay` counts on how its marbles are converted."""

    kind: Literal["payment"] = "payment"
    marbles: tuple[Colour, ...]  # one entry for each, in the order of `COLOURS`
    conversions: tuple[tuple[Colour, Colour], ...] = ()  # from and to; a colour is doubled into itself


GizmosDeal = GizmosFixedDeal | GizmosResearchDeal | GizmosFreeBuildDeal | GizmosPaymentDeal


class GizmosTerms(Terms):
    """A move's deal. No move in Gizmos counts on a setting."""

    deal: Annotated[GizmosDeal, Field(discriminator="kind")] | None = None
    setting: None = None


def terms_of(view: GizmosView, moves: Sequence[Move], move: Move) -> GizmosTerms:
    return GizmosTerms(deal=deal_of(view, move, by_effect=view.running is not None))


def deal_of(view: GizmosView, move: Move, by_effect: bool) -> GizmosDeal:
    """What the move would cost or give now. A Build that is made by a gizmo's effect is free."""
    match move.verb:
        case "research":
            in_deck = view.deck_sizes[int(move.args[0])]
            return GizmosResearchDeal(cards=min(in_deck, view.mine.machine.research))
        case "build" if by_effect:
            return GizmosFreeBuildDeal()
        case "build":
            price = view.price(view.parts.cards[int(move.args[0])])
            return GizmosPaymentDeal(marbles=tuple(listed(view.purse.best(price).marbles)))
        case "pay" if not move.args:
            assert view.draft
            payment = view.purse.best(view.price(view.parts.cards[view.draft.card]), view.draft.marbles)
            conversions = tuple((COLOURS[source], COLOURS[target]) for source, target in payment.steps)
            return GizmosPaymentDeal(marbles=tuple(listed(payment.marbles)), conversions=conversions)
    return GizmosFixedDeal()

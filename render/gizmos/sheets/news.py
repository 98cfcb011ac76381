"""What differs between two views of a table."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.core.counts import minus
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import NO_MARBLES, Marbles
from engines.gizmos.view import GizmosView


class SeatNews(NamedTuple):
    """What has changed for one player. Each number is a difference, and may be negative."""

    points: int = 0
    marbles: Marbles = NO_MARBLES
    gizmos: int = 0
    level_3: int = 0
    cards: frozenset[int] = frozenset()  # new among the gizmos, or new in the archive


class MarketNews(NamedTuple):
    """What is new on display and in the row."""

    cards: frozenset[int] = frozenset()
    marbles: int = 0  # how many have rolled into the row


NOTHING_NEW = MarketNews()


def of_seat(view: GizmosView, before: GizmosView | None, seat: int) -> SeatNews:
    if before is None:
        return SeatNews()
    now, then = view.areas[seat], before.areas[seat]
    return SeatNews(
        points=now.score - then.score,
        marbles=minus(now.ring, then.ring),
        gizmos=len(now.machine.cards) - len(then.machine.cards),
        level_3=now.machine.level_3 - then.machine.level_3,
        cards=_new(now.machine.cards, then.machine.cards) | _new(now.archive, then.archive),
    )


def of_market(view: GizmosView, before: GizmosView | None) -> MarketNews:
    if before is None:
        return NOTHING_NEW
    return MarketNews(_new(view.on_display(), before.on_display()), _rolled_in(view.row, before.row))


def _new(now: Sequence[GizmosCard], then: Sequence[GizmosCard]) -> frozenset[int]:
    return frozenset(card.id for card in now) - {card.id for card in then}


def _rolled_in(now: Sequence[str], then: Sequence[str]) -> int:
    """How many marbles are new in the row. Those that stay keep their order, and new ones join the end."""
    older = iter(then)
    for place, colour in enumerate(now):
        if colour not in older:
            return len(now) - place
    return 0

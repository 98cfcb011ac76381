"""What a seat or a spectator may see."""

from dataclasses import dataclass

from engines.core.game import SeatView
from engines.gizmos.components.cards import COLUMNS, Column, GizmosCard, Origin
from engines.gizmos.components.marbles import NO_MARBLES, Colour, Marbles
from engines.gizmos.components.parts import GizmosParts
from engines.gizmos.rules import legal, scoring
from engines.gizmos.rules.conversions import MarblePrice
from engines.gizmos.rules.flow import is_last_round
from engines.gizmos.rules.machine import Machine
from engines.gizmos.rules.payments import Purse
from engines.gizmos.state import GizmosChanges, GizmosDraft, GizmosState, Research, RunningEffect


@dataclass(frozen=True, slots=True)
class Area:
    """One player's things, all of them public."""

    machine: Machine
    ring: Marbles
    archive: tuple[GizmosCard, ...]
    tokens: int
    score: int  # if the game ended now

    @property
    def room(self) -> int:
        """How many more marbles the ring can hold."""
        return self.machine.storage - sum(self.ring)

    def column(self, column: Column) -> list[GizmosCard]:
        """The gizmos of one type, in the order in which they were built."""
        return [card for card in self.machine.cards if card.type == column]

    def by_column(self) -> list[GizmosCard]:
        """All the gizmos, column by column."""
        return [card for column in COLUMNS for card in self.column(column)]


@dataclass(frozen=True, slots=True)
class GizmosView(SeatView):
    """The table as one seat or a spectator sees it."""

    parts: GizmosParts
    seat: int | None
    round: int
    turn: int
    last_round: bool
    over: bool
    display: dict[int, tuple[GizmosCard | None, ...]]
    deck_sizes: dict[int, int]
    row: tuple[Colour, ...]
    hopper_size: int
    hopper: Marbles | None  # None at a table that does not show the colours
    areas: tuple[Area, ...]
    acted: bool
    pending: tuple[int, ...]
    usable: tuple[int, ...]  # those of the pending gizmos whose effect is possible
    used: tuple[int, ...]
    running: RunningEffect | None
    researching: tuple[int, int] | None  # the level, and how many cards
    changes: GizmosChanges
    # The secrets of the player whose turn it is:
    research: Research | None
    draft: GizmosDraft | None

    @property
    def mine(self) -> Area:
        return self.areas[self.me]

    @property
    def purse(self) -> Purse:
        return self.mine.machine.purse(self.mine.ring, self.used if self.seat == self.turn else ())

    @property
    def set_aside(self) -> Marbles:
        """The marbles that the draft's payment holds so far."""
        return self.draft.marbles if self.draft else NO_MARBLES

    def on_display(self) -> list[GizmosCard]:
        return [card for row in self.display.values() for card in row if card]

    def reachable(self) -> list[GizmosCard]:
        """The cards that this seat's next Build could take."""
        if self.research:
            return [self.parts.cards[card] for card in self.research.cards]
        return [*self.mine.archive, *self.on_display()]

    def affordable(self) -> list[GizmosCard]:
        return [card for card in self.reachable() if self.purse.can_pay(self.price(card))]

    def origin(self, card: GizmosCard) -> Origin:
        """Where a card that this seat can reach lies."""
        if self.research:
            return "research"
        return "archive" if card in self.mine.archive else "display"

    def price(self, card: GizmosCard) -> MarblePrice:
        return self.mine.machine.price(card, self.origin(card))


def view(state: GizmosState, seat: int | None) -> GizmosView:
    """What the seat, or with `None` a spectator, may see of the state."""
    cards, research = state.parts.cards, state.research
    areas = (
        Area(
            machine=state.machine_of(player),
            ring=player.ring,
            archive=tuple(cards[card] for card in player.archive),
            tokens=player.tokens,
            score=sum(scoring.breakdown(state, player).values()),
        )
        for player in state.players
    )
    # Judged without the cards in hand, which a free Build or a File effect could not take anyway.
    public = state.copy()
    public.research = None
    return GizmosView(
        parts=state.parts,
        seat=seat,
        round=state.round,
        turn=state.turn,
        last_round=is_last_round(state),
        over=state.over,
        display={
            level: tuple(cards[card] if card else None for card in row)
            for level, row in state.display.items()
        },
        deck_sizes={level: len(deck) for level, deck in state.decks.items()},
        row=state.row,
        hopper_size=sum(state.hopper),
        hopper=state.hopper if state.options.show_hopper else None,
        areas=tuple(areas),
        acted=state.acted,
        pending=state.pending,
        usable=tuple(legal.usable(public)),
        used=state.used,
        running=state.running,
        researching=(research.level, len(research.cards)) if research else None,
        changes=state.changes,
        research=research if seat == state.turn else None,
        draft=state.draft if seat == state.turn else None,
    )

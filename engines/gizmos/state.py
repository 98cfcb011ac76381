"""A game of Gizmos at one moment. Cards are held by id, and tuples make copies cheap."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from engines.core import Chance, Switch, Switches
from engines.core.i18n import N_
from engines.gizmos.components.cards import Origin
from engines.gizmos.components.marbles import NO_MARBLES, Colour, Marbles
from engines.gizmos.components.parts import GizmosParts
from engines.gizmos.rules.conversions import MarblePrice
from engines.gizmos.rules.machine import Machine, assemble
from engines.gizmos.rules.payments import Purse


class GizmosOptions(Switches):
    """What is chosen for a table in the lobby."""

    show_hopper: Annotated[
        bool,
        Switch(
            N_("Hopper colours"),
            N_("Show how many marbles of each colour the hopper holds. Anyone could count them."),
        ),
    ] = True


@dataclass(slots=True)
class GizmosPlayer:
    """One player's built gizmos, marbles, filed cards and point tokens."""

    gizmos: tuple[int, ...]
    ring: Marbles = NO_MARBLES
    archive: tuple[int, ...] = ()
    tokens: int = 0

    def copy(self) -> "GizmosPlayer":
        return GizmosPlayer(self.gizmos, self.ring, self.archive, self.tokens)


class RunningEffect(NamedTuple):
    """An effect that has been started, and must be finished before another (GZ-45)."""

    gizmo: int
    done: int = 0  # marbles taken so far


class Research(NamedTuple):
    """The secret cards in hand, top to bottom as they would go back (GZ-25)."""

    level: int
    cards: tuple[int, ...]
    ordered: int = 0  # how many of them the player has put in place


class GizmosDraft(NamedTuple):
    """A Build whose payment is being chosen. Only its player sees it."""

    card: int
    marbles: Marbles = NO_MARBLES


class GizmosChanges(NamedTuple):
    """What the latest turn did, for the picture to mark."""

    seat: int | None = None
    cards: tuple[int, ...] = ()  # built, filed or turned up
    marbles: Marbles = NO_MARBLES  # gained
    picks: int = 0


@dataclass(slots=True)
class GizmosState:
    """Everything on the table, hidden things included, and how far the turn has come."""

    parts: GizmosParts
    options: GizmosOptions
    chance: Chance
    players: list[GizmosPlayer]
    decks: dict[int, tuple[int, ...]]  # by level, top first
    display: dict[int, tuple[int | None, ...]]
    out: tuple[int, ...]  # left the game unseen (GZ-5)
    row: tuple[Colour, ...]
    hopper: Marbles
    round: int = 1
    turn: int = 0
    acted: bool = False  # this turn's main action is spent
    pending: tuple[int, ...] = ()
    used: tuple[int, ...] = ()
    running: RunningEffect | None = None
    research: Research | None = None
    draft: GizmosDraft | None = None
    quiet: bool = True  # no File, Pick or Build yet this round (GZ-51)
    over: bool = False
    changes: GizmosChanges = GizmosChanges()  # noqa: RUF009
    under: tuple[int, ...] = (0, 0, 0, 0)  # by level: how many of the bottom cards a Research has shown

    def copy(self) -> "GizmosState":
        return GizmosState(
            self.parts,
            self.options,
            self.chance.copy(),
            [player.copy() for player in self.players],
            self.decks.copy(),
            self.display.copy(),
            self.out,
            self.row,
            self.hopper,
            self.round,
            self.turn,
            self.acted,
            self.pending,
            self.used,
            self.running,
            self.research,
            self.draft,
            self.quiet,
            self.over,
            self.changes,
            self.under,
        )

    @property
    def player(self) -> GizmosPlayer:
        """The player whose turn it is; `machine` and `purse` are theirs too."""
        return self.players[self.turn]

    @property
    def machine(self) -> Machine:
        return assemble(self.parts, self.players[self.turn].gizmos)

    @property
    def purse(self) -> Purse:
        return self.machine.purse(self.player.ring, self.used)

    def machine_of(self, player: GizmosPlayer) -> Machine:
        return assemble(self.parts, player.gizmos)

    def on_display(self) -> list[int]:
        return [card for row in self.display.values() for card in row if card]

    def origin(self, card: int) -> Origin | None:
        """Where the card lies, if it is among the `reachable` ones."""
        if self.research:
            return "research" if card in self.research.cards else None
        if card in self.player.archive:
            return "archive"
        for row in self.display.values():
            if card in row:
                return "display"
        return None

    def price(self, card: int) -> MarblePrice:
        """What a reachable card costs the player whose turn it is."""
        origin = self.origin(card)
        assert origin
        return self.machine.prices[origin][card]

    def reachable(self) -> dict[int, Origin]:
        """The cards that a File or Build could take now, and where they lie (GZ-22)."""
        if self.research:
            return dict.fromkeys(self.research.cards, "research")
        cards: dict[int, Origin] = dict.fromkeys(self.on_display(), "display")
        for card in self.player.archive:
            cards[card] = "archive"
        return cards

"""The contract between a game and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Generic, Protocol, Self, TypeVar

from engines.core.automatic import AutoPlay
from engines.core.box import Box, Parts
from engines.core.decks import Decks
from engines.core.i18n import is_aloud, pgettext
from engines.core.info import GameInfo
from engines.core.moves import Move, Outcome
from engines.core.planning.contract import Planning
from engines.core.results import Result
from engines.core.saves import SaveFormat
from engines.core.strategy.contract import Strategy
from engines.core.switches import Switches
from engines.core.words.contract import Words
from engines.core.words.phrases import span


class Copyable(Protocol):
    """A game state that can copy itself."""

    def copy(self) -> Self:
        """An independent copy. Write it out field by field, since a search makes thousands."""


S = TypeVar("S", bound=Copyable)
V = TypeVar("V")


class SeatView:
    """The base class of views, which are frozen dataclasses of what one seat may see."""

    __slots__ = ()
    seat: int | None  # None for a spectator

    @property
    def me(self) -> int:
        """The view's seat, in code that is never given a spectator's view."""
        assert self.seat is not None
        return self.seat


class Game(ABC, Generic[S, V]):
    """A game's rules over its state `S`, and what a seat sees of it, `V`.

    The methods are the rules. All else is in the attributes from `info` on, and a game leaves out those that
    it lacks.
    """

    id: str
    players: range
    rules_version: int  # raised when a rule's outcome changes
    parts_type: type[Parts] = Parts
    options: type[Switches] = Switches  # chosen for each table, in the lobby

    info: GameInfo
    saves: SaveFormat[S]
    words: Words[V]
    strategy: Strategy[S]
    automatic: AutoPlay[V] = AutoPlay()
    planning: Planning[S, V] | None = None
    decks: Decks | None = None

    @property
    def title(self) -> str:
        return self.info.title()

    @cached_property
    def package(self) -> str:
        """The package that holds the game's state.py, and so its rules.md, lessons.md and data/."""
        return self.saves.state_type.__module__.rpartition(".")[0]

    @cached_property
    def box(self) -> Box:
        """The component data that comes with the game."""
        return Box.shipped(self.package)

    def parts(self, box: Box | None = None) -> Parts:
        """The validated components of a box; by default, of the game's own. Raises `BadData`."""
        return self.parts_type.of(box or self.box)

    def setup(
        self,
        players: int,
        seed: int,
        options: Switches | None = None,
        brought: Sequence[object] | None = None,
        box: Box | None = None,
    ) -> S:
        """Set up a new game. `brought` is each seat's own material, such as a deck.

        Raises `ValueError` if that or the number of players does not fit the game.
        """
        brought = tuple(brought or (None,) * players)
        if players not in self.players:
            raise ValueError(f"{self.title} takes {player_range(self)} players, not {players}.")
        if not self.decks and any(material is not None for material in brought):
            raise ValueError(f"Players bring nothing of their own to {self.title}.")
        if len(brought) != players:
            raise ValueError(f"Each of the {players} players brings one thing or `None`.")
        return self.lay_out(self.parts(box), brought, seed, self.options.model_validate(options or {}))

    @abstractmethod
    def lay_out(self, parts: Any, seats: Sequence[object], seed: int, options: Any) -> S:
        """Build the first state, once `setup` has checked the input.

        `seats` has what each seat brought, or `None`.
        """

    @abstractmethod
    def waiting(self, state: S) -> tuple[int, ...]:
        """The seats that the table waits for; none once the game is over."""

    @abstractmethod
    def moves(self, state: S, seat: int) -> list[Move]:
        """The seat's legal moves; none unless it is awaited."""

    @abstractmethod
    def apply(self, state: S, seat: int, move: Move) -> Outcome:
        """Make a move by changing the state in place, or raise `IllegalMove` before changing anything."""

    def apply_legal(self, state: S, seat: int, move: Move) -> Outcome:
        """`apply` a move that is known to be legal. A search makes thousands, so checks may be skipped."""
        return self.apply(state, seat, move)

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What a seat, or with `None` a spectator, may see."""

    @abstractmethod
    def redeal(self, state: S, seat: int | None, seed: int) -> S:
        """A state with the same view and moves for the seat, and all else dealt afresh from `seed`."""

    @abstractmethod
    def reshuffle(self, state: S, seed: int) -> S:
        """A state in which every seat keeps all that it knows, and the rest is dealt afresh from `seed`."""

    @abstractmethod
    def standing(self, state: S) -> Result:
        """The result if the game ended now."""

    def copy(self, state: S) -> S:
        return state.copy()

    @abstractmethod
    def check(self, state: S) -> None:
        """Raise `AssertionError` if an invariant of the rules is broken."""

    def result(self, state: S) -> Result | None:
        """The result, or None while the game is running."""
        return None if self.waiting(state) else self.standing(state)

    def dump(self, state: S) -> str:
        return self.saves.dump(state)

    def load(self, text: str, box: Box | None = None) -> S:
        """Read a state that `dump` wrote, in this or any earlier release.

        `box` is the one that the game was set up with.
        """
        return self.saves.load(text, self.parts(box))


AnyGame = Game[Any, Any]


def player_range(game: AnyGame) -> str:
    """How many can play, as in "2–4"."""
    fewest, most = game.players[0], game.players[-1]
    if fewest == most or is_aloud():
        return span(fewest, most)
    return pgettext("a range of numbers", "{low}–{high}", low=fewest, high=most)


def require(holds: object, otherwise: str) -> None:
    """Assert an invariant in a game's `check`. Unlike `assert`, it survives `python -O`."""
    if not holds:
        raise AssertionError(otherwise)


def ready_made_decks(game: AnyGame, box: Box) -> list[str]:
    """The ids of the decks that come with the game. A game without decks has none."""
    return [deck.text for deck in game.decks.ready_made(box)] if game.decks else []

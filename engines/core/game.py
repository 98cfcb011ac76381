"""The contract between a game and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, create_model

from engines.core.box import Box, Parts
from engines.core.foresight import Features, SearchStyle, forecast
from engines.core.moves import Move, Outcome, Verb
from engines.core.prompts import Lesson, Topic, Words


class Copyable(Protocol):
    def copy(self) -> Self:
        """Written out field by field: a search makes thousands."""


S = TypeVar("S", bound=Copyable)
V = TypeVar("V")


class Switches(BaseModel):
    """Options or habits. Controls are made from the fields: a bool, a Literal or a bounded int each."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Placing(NamedTuple):
    name: str
    score: int
    rank: int
    breakdown: dict[str, int]


@dataclass(frozen=True, slots=True)
class Result:
    """By seat. Rank 1 is first, and ties share a rank."""

    scores: tuple[int, ...]
    ranks: tuple[int, ...]
    breakdown: tuple[dict[str, int], ...]
    note: str = ""  # why the ranks are not simply the order of the scores
    automata: tuple[Placing, ...] = ()  # opponents run by the rules, which are ranked but hold no seat

    @classmethod
    def by_score(
        cls, breakdown: Iterable[dict[str, int]], tie_breaks: Sequence[tuple[int, ...]] = (), note: str = ""
    ) -> Self:
        """The highest sum wins, and then the highest of its seat's `tie_breaks`. `note` is for a tie."""
        breakdown = tuple(breakdown)
        scores = tuple(sum(parts.values()) for parts in breakdown)
        keys = list(zip(scores, tie_breaks or [()] * len(scores), strict=True))
        ranks = tuple(1 + sum(other > key for other in keys) for key in keys)
        return cls(scores, ranks, breakdown, note * (len(set(scores)) < len(scores)))

    def placings(self, names: Sequence[str]) -> list[tuple[int, Placing]]:
        """Best first, each with its seat. Automata are numbered after the seats."""
        seated = map(Placing, names, self.scores, self.ranks, self.breakdown)
        return sorted(enumerate([*seated, *self.automata]), key=lambda entry: entry[1].rank)


class Kit(NamedTuple):
    """Something that a player can bring, such as a deck. `text` is what `setup` takes."""

    name: str
    about: str
    text: str


class Game(ABC, Generic[S, V]):
    """A game's rules over its state `S`, and what a seat sees of it, `V`."""

    id: str
    title: str
    blurb: str
    summary: tuple[str, ...]  # how to play, in a few lines
    credit: str
    provenance: str  # which components are the published ones and which are house designs
    published = False  # all of them are the published ones
    players: range
    rules_version: int  # raised when a rule's outcome changes
    save_format = 1  # raised when the state's shape changes
    verbs: tuple[Verb, ...]
    words: Words[V]
    lessons: Mapping[str, Lesson] = MappingProxyType({})  # by the kind of decision that a prompt names
    box: Box
    state_type: type[S]
    played_by_dm = False  # every decision is private, so a player's notice is their panel, by DM
    has_hands = False  # a seat holds secrets from the start, and keeps those that its turn brings
    brings = ""  # what each player chooses in the lobby, if anything: "deck"
    plans_ahead = 0  # how many of their coming turns a player may queue
    search = SearchStyle()
    slip = 3.0  # `easy` takes no move that is rated further than this below the best
    options: type[Switches] = Switches  # chosen per table, in the lobby
    first_game: Switches | None = None  # the options for /learn, if not the usual ones
    habits: type[Switches] = Switches  # chosen per player: what `automatic` may do for them

    @abstractmethod
    def parts(self, box: Box | None = None) -> Parts:
        """The validated components of a box; by default, of the game's own. Raises `BadData`."""

    @abstractmethod
    def setup(
        self,
        players: int,
        seed: int,
        options: Switches | None = None,
        brought: Sequence[object] | None = None,
        box: Box | None = None,
    ) -> S:
        """A new game. `brought` is each seat's own material. Raises `ValueError` if either does not fit."""

    @abstractmethod
    def waiting(self, state: S) -> tuple[int, ...]:
        """The seats that the table waits for; none once the game is over."""

    @abstractmethod
    def moves(self, state: S, seat: int) -> list[Move]:
        """The seat's legal moves; none unless it is awaited."""

    @abstractmethod
    def apply(self, state: S, seat: int, move: Move) -> Outcome:
        """Change the state in place, or raise `IllegalMove` before changing anything."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What a seat, or with `None` a spectator, may see."""

    @abstractmethod
    def redeal(self, state: S, seat: int | None, seed: int) -> S:
        """A state with the same view and moves for the seat, and all else dealt afresh from `seed`."""

    @abstractmethod
    def reshuffle(self, state: S, seed: int) -> S:
        """A state in which every seat keeps all that it knows, and the rest is dealt afresh from `seed`."""

    def ahead(self, state: S, seat: int) -> S | None:
        """A redealt state as it would be if the seat's next turn began now, if that can be foreseen."""
        return None

    @abstractmethod
    def standing(self, state: S) -> Result:
        """The result if the game ended now."""

    def copy(self, state: S) -> S:
        return state.copy()

    @abstractmethod
    def check(self, state: S) -> None:
        """Raise `AssertionError` if an invariant of the rules is broken."""

    @abstractmethod
    def rate(self, state: S, seat: int, moves: Sequence[Move]) -> list[float]:
        """How good each move looks to a computer player, in rough points. The state is a redealt one."""

    @abstractmethod
    def topics(self, box: Box | None = None) -> list[Topic]:
        """The rules and components, to be looked up."""

    def search_style(self, state: S, seat: int) -> SearchStyle:
        return self.search

    def round_of(self, state: S, seat: int) -> int | None:
        """The round that the seat is in, for a game whose positions are best compared between rounds."""
        return None

    def features(self, state: S) -> Features | None:
        """For a search that stops before the end. Their weights are in the game's weights.json."""
        return None

    def lead(self, state: S, seat: int) -> float:
        """By how many points the seat can expect to beat the best of the others."""
        if self.waiting(state) and (known := self.features(state)):
            package = type(self).__module__.rpartition(".")[0]
            scores = [forecast(package, each, known.progress) for each in known.seats]
        else:
            scores = list(self.standing(state).scores)
        return scores.pop(seat) - max(scores, default=0)

    def automatic(self, view: V, moves: Sequence[Move], habits: Switches) -> Move | None:
        """The move to make for a player without asking, if there is one."""
        return None

    def kits(self, box: Box) -> list[Kit]:
        """The ready-made ones. The text of each is a short id."""
        return []

    def kit(self, box: Box, text: str) -> Kit:
        """A player's own, described. Raises `ValueError`, with the reason, if the box cannot use it."""
        raise ValueError(f"Players bring nothing of their own to {self.title}.")

    def with_sets(self, box: Box, texts: Sequence[str]) -> Box:
        """The box, with the components that a server has added."""
        return box

    def admit(self, players: int, brought: Sequence[object] | None) -> None:
        """For the `setup` of a game to which players bring nothing."""
        if players not in self.players:
            raise ValueError(f"{self.title} takes {self.players[0]} to {self.players[-1]} players.")
        if any(material is not None for material in brought or ()):
            raise ValueError(f"Players bring nothing of their own to {self.title}.")

    def result(self, state: S) -> Result | None:
        return None if self.waiting(state) else self.standing(state)

    def dump(self, state: S) -> str:
        save: BaseModel = self._save.model_construct(format=self.save_format, state=state)
        return save.model_dump_json()

    def load(self, text: str, box: Box | None = None) -> S:
        """The inverse of `dump`. `box` is the one that the game was set up with."""
        state: S = self._save.model_validate_json(text, context=self.parts(box)).state
        return state

    @cached_property
    def _save(self) -> Any:
        known = Field(ge=self.save_format, le=self.save_format)
        return create_model("Save", format=(int, known), state=(self.state_type, ...))


AnyGame = Game[Any, Any]


def require(holds: object, otherwise: str) -> None:
    """For `check`: unlike `assert`, it survives `python -O`."""
    if not holds:
        raise AssertionError(otherwise)

"""The contract between a game and everything else."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, create_model

from engines.core.box import Box, Parts
from engines.core.foresight import Features, SearchStyle, forecast
from engines.core.moves import IllegalMove, Move, Outcome, Verb
from engines.core.results import Result
from engines.core.rulebook import read_lessons, read_rules
from engines.core.words import Lesson, Topic, Words


class Copyable(Protocol):
    def copy(self) -> Self:
        """Written out field by field: a search makes thousands."""


S = TypeVar("S", bound=Copyable)
V = TypeVar("V")


class Switches(BaseModel):
    """Options or habits. Controls are made from the fields: a bool, a Literal or a bounded int each."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class _AnySave(BaseModel):
    format: PositiveInt
    state: dict[str, Any]


class SeatView:
    """A base for views, which are frozen dataclasses."""

    __slots__ = ()
    seat: int | None  # None for a spectator

    @property
    def me(self) -> int:
        assert self.seat is not None
        return self.seat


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
    # One for each change of the state's shape, oldest first. Each edits a saved state's JSON into the next.
    save_upgrades: tuple[Callable[[dict[str, Any]], None], ...] = ()
    verbs: tuple[Verb, ...]
    words: Words[V]
    state_type: type[S]  # its package holds rules.md, lessons.md, data/ and weights.json
    parts_type: type[Parts] = Parts
    played_by_dm = False  # every decision is private, so a player's notice is their panel, by DM
    has_hands = False  # a seat holds secrets from the start, and keeps those that its turn brings
    brings = ""  # what each player chooses in the lobby, if anything: "deck"
    plans_ahead = 0  # how many of their coming turns a player may queue
    search = SearchStyle()
    slip = 3.0  # `easy` takes no move that is rated further than this below the best
    options: type[Switches] = Switches  # chosen per table, in the lobby
    first_game: Switches | None = None  # the options for /learn, if not the usual ones
    habits: type[Switches] = Switches  # chosen per player: what `automatic` may do for them

    @property
    def player_range(self) -> str:
        return "–".join(map(str, dict.fromkeys([self.players[0], self.players[-1]])))

    @property
    def save_format(self) -> int:
        return 1 + len(self.save_upgrades)

    @cached_property
    def package(self) -> str:
        return self.state_type.__module__.rpartition(".")[0]

    @cached_property
    def box(self) -> Box:
        return Box.shipped(self.package)

    @cached_property
    def lessons(self) -> Mapping[str, Lesson]:
        """By the kind of decision that a prompt names."""
        return read_lessons(self.package)

    def parts(self, box: Box | None = None) -> Parts:
        """The validated components of a box; by default, of the game's own. Raises `BadData`."""
        return self.parts_type.of(box or self.box)

    def topics(self, box: Box | None = None) -> list[Topic]:
        """The rules and components, to be looked up."""
        return [*read_rules(self.package), *self.words.topics(self.parts(box))]

    def setup(
        self,
        players: int,
        seed: int,
        options: Switches | None = None,
        brought: Sequence[object] | None = None,
        box: Box | None = None,
    ) -> S:
        """A new game. `brought` is each seat's own material. Raises `ValueError` if either does not fit."""
        brought = tuple(brought or (None,) * players)
        if players not in self.players:
            raise ValueError(f"{self.title} takes {self.player_range} players, not {players}.")
        if not self.brings and any(material is not None for material in brought):
            raise ValueError(f"Players bring nothing of their own to {self.title}.")
        if len(brought) != players:
            raise ValueError(f"Each of the {players} players brings one thing or `None`.")
        return self.lay_out(self.parts(box), brought, seed, self.options.model_validate(options or {}))

    @abstractmethod
    def lay_out(self, parts: Any, seats: Sequence[object], seed: int, options: Any) -> S:
        """The work of `setup`. `seats` has what each one brought, or `None`."""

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

    def interrupts(self, state: S, seat: int) -> bool:
        """Whether the awaited seat is asked something other than what to do with a turn. A plan waits."""
        return False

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
            scores = [forecast(self.package, each, known.progress) for each in known.seats]
        else:
            scores = list(self.standing(state).scores)
        return scores.pop(seat) - max(scores, default=0)

    def automatic(self, view: V, moves: Sequence[Move], habits: Any) -> Move | None:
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

    def use_rules(self, state: S, version: int) -> None:
        """Go on under that version of the rules, for a replay of moves that were made under it.

        Going back to the present version must leave what `load` makes of a save from that moment.
        """

    def check_turn(self, state: S, seat: int) -> None:
        """For `apply`: raise `IllegalMove` unless the seat is awaited."""
        if seat not in (waiting := self.waiting(state)):
            raise IllegalMove("It is not your turn." if waiting else "The game is over.")

    def result(self, state: S) -> Result | None:
        return None if self.waiting(state) else self.standing(state)

    def dump(self, state: S) -> str:
        save: BaseModel = self._save.model_construct(format=self.save_format, state=state)
        return save.model_dump_json()

    def load(self, text: str, box: Box | None = None) -> S:
        """The inverse of `dump`, in any release so far. `box` is the one that the game was set up with."""
        if not text.startswith(f'{{"format":{self.save_format},'):
            text = self._upgraded(text)
        state: S = self._save.model_validate_json(text, context=self.parts(box)).state
        return state

    def _upgraded(self, text: str) -> str:
        save = _AnySave.model_validate_json(text)
        for upgrade in self.save_upgrades[save.format - 1 :]:
            upgrade(save.state)
        return json.dumps({"format": max(save.format, self.save_format), "state": save.state})

    @cached_property
    def _save(self) -> Any:
        known = Field(ge=self.save_format, le=self.save_format)
        return create_model("Save", format=(int, known), state=(self.state_type, ...))


AnyGame = Game[Any, Any]


def require(holds: object, otherwise: str) -> None:
    """For `check`: unlike `assert`, it survives `python -O`."""
    if not holds:
        raise AssertionError(otherwise)

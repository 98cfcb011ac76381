"""The part of a game that speaks to its players. All text here is plain: whoever shows it escapes it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from engines.core.i18n import Translatable
from engines.core.moves import Event, Move, Verb
from engines.core.words.measures import AT_THE_END, Measure
from engines.core.words.phrases import out_of
from engines.core.words.prompts import Prompt
from engines.core.words.results import ResultWords

V = TypeVar("V")


class Lesson(NamedTuple):
    """A kind of decision, explained to a newcomer."""

    title: str
    text: str  # in Markdown
    rules: tuple[str, ...]  # the keys of its topics, the most telling first


class Offer(NamedTuple):
    """A suggestion for autocomplete: notation to type, and what it does."""

    notation: str
    label: str


class Topic(NamedTuple):
    """A rule or a component, to be looked up."""

    key: str
    title: str
    text: str
    markdown: bool = True  # or else plain text, which may hold users' words


class Passage(NamedTuple):
    """One part of a position, in words."""

    title: str
    lines: Sequence[str]
    area: str | int | None = None  # what it tells of: a seat, or the key of one of the painter's areas


class Stage(NamedTuple):
    """How far a game has come. The log stores it with a rewind, so no `kind` may be removed."""

    kind: str  # a key of the game's `stages`
    numbers: tuple[int, ...] = ()  # the round, and then the last round if that is told too

    def text(self, stages: Mapping[str, Translatable]) -> str:
        if len(self.numbers) == 2:
            return stages[self.kind](round=out_of(*self.numbers))
        return stages[self.kind](round=self.numbers[0] if self.numbers else "")


class Words(ABC, Generic[V]):
    """Puts a game into words, and reads typed moves. It works from a view, so it has no secret to leak."""

    verbs: tuple[Verb, ...]
    results: ResultWords
    stages: Mapping[str, Translatable]  # by a stage's kind; they may use {round}
    measures: Mapping[str, Measure] = AT_THE_END  # by the name of a feature; a game adds its own to these
    minor_verbs: tuple[str, ...] = ()  # of steps that a long line is told without
    confirming_verbs: tuple[str, ...] = ()  # of moves that only end a secret plan
    synonyms: Mapping[str, str] = MappingProxyType({})  # for a move's first word: what to put in its place

    @abstractmethod
    def prompt(self, view: V, moves: Sequence[Move], menu: str = "") -> Prompt:
        """What the view's seat is asked, in one of its menus.

        Opening a menu changes no state, and an unknown menu gives the first.
        """

    def standing_order(self, view: V) -> str:
        """What the table has been told to do for a waiting seat, if anything."""
        return ""

    @abstractmethod
    def offers(self, view: V, moves: Sequence[Move]) -> list[Offer]:
        """Every legal move and the useful shortcuts, for autocomplete."""

    def read(self, view: V, moves: Sequence[Move], typed: Move) -> list[Move]:
        """The moves that a typed one stands for. May raise `IllegalMove`; `apply` judges the rest."""
        return [typed]

    def seating_note(self, view: V, names: Sequence[str]) -> str:
        """What follows from the seating order that players would not expect, if anything."""
        return ""

    @abstractmethod
    def story(self, view: V, events: Sequence[Event], names: Sequence[str]) -> list[str]:
        """The events as sentences."""

    @abstractmethod
    def stage_of(self, view: V) -> Stage:
        """How far the game has come."""

    def stage(self, view: V) -> str:
        """How far the game has come, in words: "Round 4"."""
        return self.stage_of(view).text(self.stages)

    @abstractmethod
    def describe(self, view: V, names: Sequence[str]) -> str:
        """Describe the position for someone who cannot see it.

        The most important facts come first. The stage and the turn are left out, since the caller tells them.
        """

    @abstractmethod
    def text_board(self, view: V, names: Sequence[str]) -> list[Passage]:
        """All that the pictures show, in words and enough to play by. A seat's own things come first."""

    def cards_in_play(self, view: V, names: Sequence[str]) -> list[Passage]:
        """What each face-up card or tile does, by holder or place, since sheets have no room for its text."""
        return []

    def component_topics(self, parts: Any) -> Iterable[Topic]:
        """The components, to be looked up beside the rules."""
        return ()

"""How a game speaks to its players. All text here is plain: whoever shows it escapes it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Generic, NamedTuple, Self, TypeVar

from engines.core.moves import Event, Move

V = TypeVar("V")


@dataclass(frozen=True, slots=True)
class Choice:
    """Plays `play`, which is notation as a player could type it, then shows `menu`. Either may be empty.

    Controls carry these two texts, so they are stable across releases and at most 70 characters in all.
    """

    label: str
    play: str = ""
    menu: str = ""
    hint: str = ""
    emoji: str | None = None
    final: bool = False  # cannot be undone
    suggested: bool = False


@dataclass(frozen=True, slots=True)
class Group:
    """Choices of one kind. An empty group tells, in `missing`, why it is empty."""

    title: str
    choices: tuple[Choice, ...] = ()
    listed: bool = False  # long labels, to be read as a list
    several: bool = False  # any number of the listed choices may be played together
    exactly: int = 0  # or this many must be
    note: str = ""  # about all the choices
    missing: str = ""

    @classmethod
    def of(
        cls, title: str, choices: Iterable[Choice], buttons: int, note: str = "", missing: str = ""
    ) -> Self:
        """As buttons, which take one tap where a list takes two, if there are no more than so many."""
        choices = tuple(choices)
        return cls(title, choices, len(choices) > buttons, note=note, missing=missing)

    @classmethod
    def answering(cls, title: str, choices: Iterable[Choice], buttons: int, note: str = "") -> Self:
        """As `of`, where buttons need no title, since they answer the prompt's own question."""
        group = cls.of(title, choices, buttons, note)
        return group if group.listed else replace(group, title="")


def not_now(reasons: Mapping[str, str], title: str = "Not now") -> tuple[Group, ...]:
    """Why each of some choices is not offered. Those without a reason are left out."""
    told = " ".join(f"{choice}: {reason}." for choice, reason in reasons.items() if reason)
    return (Group(title, missing=told),) if told else ()


@dataclass(frozen=True, slots=True)
class Prompt:
    question: str
    groups: tuple[Group, ...] = ()
    detail: str = ""
    back: str | None = None  # the menu that this one was opened from
    resets: bool = False  # offer to undo all that can be undone, at one go
    focus: object = None  # the thing asked about, for the game's picture to show large
    lesson: str = ""  # the kind of decision: a key of the game's `lessons`
    about: tuple[str, ...] = ()  # the cards in question, by their topics' keys or titles

    def teaching(self, lesson: str, *about: str) -> "Prompt":
        """With that lesson, unless it has one that is more exact."""
        return replace(self, lesson=self.lesson or lesson, about=self.about or about)


class Lesson(NamedTuple):
    """A kind of decision, explained to a newcomer."""

    title: str
    text: str  # in Markdown
    rules: tuple[str, ...]  # the keys of its topics, the most telling first


class Offer(NamedTuple):
    """Something to type, and what it does."""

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


class Terms(NamedTuple):
    """What a queued move was agreed on. It is made only if these still read the same."""

    deal: str  # the move, with its price and result
    setting: str = ""  # what else it counts on, which a player may waive


class Words(ABC, Generic[V]):
    """A game's language. It works from a view, so it has no secret to give away."""

    synonyms: Mapping[str, str] = MappingProxyType({})  # for a move's first word: what to put in its place

    @abstractmethod
    def prompt(self, view: V, moves: Sequence[Move], menu: str = "") -> Prompt:
        """What the view's seat is asked. A menu changes no state; an unknown one is the first."""

    @abstractmethod
    def offers(self, view: V, moves: Sequence[Move]) -> list[Offer]:
        """Every legal move and the useful shortcuts, for autocomplete."""

    def read(self, view: V, moves: Sequence[Move], typed: Move) -> list[Move]:
        """The moves that a typed one stands for. May raise `IllegalMove`; `apply` judges the rest."""
        return [typed]

    def terms(self, view: V, moves: Sequence[Move], move: Move) -> Terms:
        """Of one of the legal moves."""
        return Terms(next(offer.label for offer in self.offers(view, moves) if offer.notation == str(move)))

    @abstractmethod
    def story(self, view: V, events: Sequence[Event], names: Sequence[str]) -> list[str]:
        """The events as sentences."""

    @abstractmethod
    def stage(self, view: V) -> str:
        """How far the game has come: "Round 4"."""

    @abstractmethod
    def describe(self, view: V, names: Sequence[str]) -> str:
        """The position but for stage and turn, most important first, for someone who cannot see it."""

    @abstractmethod
    def recite(self, view: V, names: Sequence[str]) -> list[Passage]:
        """All that the pictures show, enough to play by. A seat's own things come first."""

"""What a player is asked. A prompt knows no Discord, and its text is plain."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from engines.core.i18n import _
from engines.core.moves import Move
from engines.core.words.phrases import full_stop, labelled, sentences

V = TypeVar("V")


LONGEST_CHOICE = 70  # characters, for a control's id has 100
LONGEST_LABEL = 80  # of a button
FINAL = "*"  # shown after the label of what cannot be undone


@dataclass(frozen=True, slots=True)
class Choice:
    """Plays `play`, which is notation as a player could type it, then shows `menu`. Either may be empty.

    Controls carry both texts, so they are stable across releases, and together at most `LONGEST_CHOICE`.
    """

    label: str
    play: str = ""
    menu: str = ""
    hint: str = ""
    emoji: str | None = None
    final: bool = False  # cannot be undone
    suggested: bool = False  # the likely step
    gives_up: bool = False  # it forgoes something: passing, skipping, discarding
    symbol: str = ""  # the key of a picture that takes the emoji's place, once Discord has it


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
    most: int = 0  # of several, if there is a limit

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


def not_now(reasons: Mapping[str, str], title: str = "") -> tuple[Group, ...]:
    """Why each of some choices is not offered. Those without a reason are left out."""
    told = sentences(*(full_stop(labelled(choice, reason)) for choice, reason in reasons.items() if reason))
    return (Group(title or _("Not now"), missing=told),) if told else ()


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


class Prompter(Generic[V]):
    """What a game's prompts are made from: a seat's view and its legal moves."""

    def __init__(self, view: V, moves: Sequence[Move]) -> None:
        self.view, self.moves = view, moves

    def of(self, *verbs: str) -> list[Move]:
        return [move for move in self.moves if move.verb in verbs]

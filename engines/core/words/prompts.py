"""What a player is asked. A prompt knows no Discord, and its text is plain."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from engines.core.i18n import _, pgettext
from engines.core.moves import Move
from engines.core.words.phrases import sentences

V = TypeVar("V")


LONGEST_CHOICE = 70  # characters, for a control's id has 100
LONGEST_LABEL = 80  # of a button
FINAL = "*"  # shown after the label of what cannot be undone


@dataclass(frozen=True, slots=True)
class Choice:
    """A button or list entry. It plays the notation `play`, and then shows `menu`.

    Either may be empty. Controls carry both texts, so they must be stable across releases, and together at
    most `LONGEST_CHOICE` long.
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
    exactly: int = 0  # if set, exactly this many must be played together
    note: str = ""  # about all the choices
    missing: str = ""
    most: int = 0  # the limit for `several`, if there is one

    @classmethod
    def of(
        cls, title: str, choices: Iterable[Choice], buttons: int, note: str = "", missing: str = ""
    ) -> Self:
        """A group that is shown as buttons if it has at most `buttons` choices, and otherwise as a list.

        A button takes one tap, where a list takes two.
        """
        choices = tuple(choices)
        return cls(title, choices, len(choices) > buttons, note=note, missing=missing)

    @classmethod
    def answering(cls, title: str, choices: Iterable[Choice], buttons: int, note: str = "") -> Self:
        """A group like `of` makes, but with no title over buttons, as they answer the prompt's question."""
        group = cls.of(title, choices, buttons, note)
        return group if group.listed else replace(group, title="")


def not_now(reasons: Mapping[str, str], title: str = "") -> tuple[Group, ...]:
    """A group that says why each of some choices is not offered. Those without a reason are left out."""
    told = sentences(
        *(
            pgettext(
                "a choice, and why it is not offered", "{choice}: {reason}.", choice=choice, reason=reason
            )
            for choice, reason in reasons.items()
            if reason
        )
    )
    return (Group(title or _("Not now"), missing=told),) if told else ()


@dataclass(frozen=True, slots=True)
class Prompt:
    """A question to a player, with the choices that answer it."""

    question: str
    groups: tuple[Group, ...] = ()
    detail: str = ""
    back: str | None = None  # the menu that this one was opened from
    resets: bool = False  # offer to undo all that can be undone, at one go
    focus: object = None  # the thing asked about, for the game's picture to show large
    lesson: str = ""  # the kind of decision: a key of the game's `lessons`
    about: tuple[str, ...] = ()  # the cards in question, by their topics' keys or titles

    def teaching(self, lesson: str, *about: str) -> "Prompt":
        """A copy with this lesson and these cards, except where it has its own already."""
        return replace(self, lesson=self.lesson or lesson, about=self.about or about)


class Prompter(Generic[V]):
    """What a game's prompts are made from: a seat's view and its legal moves."""

    def __init__(self, view: V, moves: Sequence[Move]) -> None:
        self.view, self.moves = view, moves

    def of(self, *verbs: str) -> list[Move]:
        """The legal moves that have one of these verbs."""
        return [move for move in self.moves if move.verb in verbs]

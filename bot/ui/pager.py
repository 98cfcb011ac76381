"""Splitting what is too long for one message into pages, and the controls that turn them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from bot.ui.actions import Action
from bot.ui.controls import MOST_OPTIONS, Button, Select, SelectOption, button, option, select
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import clip
from engines.core.words.symbols import shown

T = TypeVar("T")

Direction = Literal["first", "previous", "next", "last"]


class LineGroup(NamedTuple):
    """Lines that belong together, already escaped. An empty heading leaves a blank line."""

    heading: str
    lines: Iterable[str]


def previous_and_next() -> dict[Direction, str]:
    return {"previous": pgettext("turns a page", "Previous"), "next": pgettext("turns a page", "Next")}


def earlier_and_later() -> dict[Direction, str]:
    return {"previous": pgettext("turns a page", "Earlier"), "next": pgettext("turns a page", "Later")}


def split_items(items: Sequence[T], per_page: int) -> list[Sequence[T]]:
    """The items in pages of equal size. There is always at least one page."""
    return [items[start : start + per_page] for start in range(0, len(items), per_page)] or [items]


def split_lines(groups: Iterable[LineGroup], limit: int, most_lines: int | None = None) -> list[list[str]]:
    """The lines in pages of at most `limit` characters. There is always at least one page.

    A group that runs over has its heading again on the next page, and no line takes more than half a page.
    No further group begins on a page that has over `most_lines`.
    """
    pages: list[list[str]] = [[]]
    used = 0
    for heading, lines in groups:
        for index, whole in enumerate(lines):
            line = clip(whole, limit // 2)
            added = [heading, line] if index == 0 else [line]
            is_tall = index == 0 and most_lines is not None and len(pages[-1]) > most_lines
            if is_tall or used + _length(added) > limit:
                pages.append([])
                added, used = [heading, line], 0
            pages[-1] += added
            used += _length(added)
    return pages


def _length(lines: Iterable[str]) -> int:
    return sum(len(shown(line)) + len("\n") for line in lines)


class Pager(Generic[T]):
    """Some pages, one of which is open.

    Pages are numbered from 0. Each control gives its action's handler the arguments that it was made with,
    and then the number of the page to open.
    """

    def __init__(self, pages: Sequence[T], wanted: int) -> None:
        self.pages = pages
        self.last = len(pages) - 1
        self.number = max(0, min(wanted, self.last))  # an old control may ask for a page that has gone

    @property
    def page(self) -> T:
        return self.pages[self.number]

    @property
    def next_page(self) -> T | None:
        return self.pages[self.number + 1] if self.number < self.last else None

    def buttons(self, labels: Mapping[Direction, str], action: Action, *arguments: object) -> list[Button]:
        """A button for each of these directions that leads to another page, in the order of the labels."""
        return [
            button(label, action, *arguments, self._target(direction))
            for direction, label in labels.items()
            if self._target(direction) != self.number
        ]

    def fixed_buttons(
        self, labels: Mapping[Direction, str], action: Action, *arguments: object
    ) -> list[Button]:
        """Like `buttons`, but one that leads nowhere is disabled, so that none moves under the thumb.

        Two may lead to the same page and ids must differ, so each id ends in its direction.
        """
        buttons = []
        for direction, label in labels.items():
            made = button(label, action, *arguments, self._target(direction), direction)
            made.disabled = self._target(direction) == self.number
            buttons.append(made)
        return buttons

    def select(
        self, placeholder: str, title: Callable[[T], str], action: Action, *arguments: object
    ) -> Select:
        """A list of the pages by title. If there are too many, it has those around the open one."""
        first = max(0, min(self.number - MOST_OPTIONS // 2, len(self.pages) - MOST_OPTIONS))
        options = [
            option(title(page), str(number), chosen=number == self.number)
            for number, page in enumerate(self.pages[first : first + MOST_OPTIONS], first)
        ]
        return select(placeholder, options, action, *arguments)

    def _target(self, direction: Direction) -> int:
        match direction:
            case "first":
                return 0
            case "previous":
                return max(0, self.number - 1)
            case "next":
                return min(self.last, self.number + 1)
            case "last":
                return self.last


def page_of_options(options: Sequence[SelectOption], wanted: int, more_value: str) -> list[SelectOption]:
    """As many options as a select holds. If that is not all, the last is "More…", with that value.

    After the last page comes the first again, since a select has no way back.
    """
    if len(options) <= MOST_OPTIONS:
        return list(options)
    pages = split_items(options, MOST_OPTIONS - 1)
    number = wanted % len(pages)
    hint = _("This is page {page} of {pages}", page=number + 1, pages=len(pages))
    return [*pages[number], option(_("More…"), more_value, hint)]

"""A prompt's choices as buttons, selects and pages."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, Self

from discord import ButtonStyle

from bot.ui.actions import Action
from bot.ui.controls import MOST_OPTIONS, Button, Row, Select, SelectOption, button, option, rows_of, select
from bot.ui.pager import page_of_options
from bot.ui.text import bold, plain
from db import Table
from engines.core import Choice, Group, Prompt
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import capital, clip, sentences
from engines.core.words.prompts import FINAL
from engines.core.words.symbols import shown


class PanelStep(NamedTuple):
    """What a control does: play some notation, then show a page of a menu."""

    play: str = ""
    menu: str = ""
    page: int = 0

    def __str__(self) -> str:
        return f"{self.play}|{self.menu}|{self.page}"

    @classmethod
    def parse(cls, text: str) -> Self:
        play, menu, page = text.split("|")
        return cls(play, menu, int(page))

    @classmethod
    def joined(cls, texts: Sequence[str]) -> Self:
        """One step that plays all the options that were selected together."""
        chosen = [cls.parse(text) for text in texts]
        return chosen[-1]._replace(play=";".join(each.play for each in chosen if each.play))


def asked(table: Table, seat: int) -> tuple[int, int, int]:
    """The table, seat and prompt number that a control is made for. Its id carries them."""
    return table.id, seat, table.seats[seat].prompt


def is_list(group: Group) -> bool:
    """Whether a group is shown as a select, and not as buttons."""
    return group.listed or len(group.choices) > 10


class Chooser(NamedTuple):
    """Makes the controls of a prompt. `step` is the one that led here, and says which page is open."""

    asked: tuple[int, int, int]
    step: PanelStep
    on_button: Action = Action.MOVE_BUTTON
    on_select: Action = Action.MOVE_SELECT

    def blocks(self, prompt: Prompt) -> list[str | Row]:
        return _joined(
            [block for number, group in enumerate(prompt.groups) for block in self._group(group, number)]
        )

    def back(self, prompt: Prompt) -> list[Button]:
        """The button to the menu that this one was opened from, if there is one."""
        if prompt.back is None:
            return []
        return [button(_("Back"), self.on_button, *self.asked, PanelStep("", prompt.back), emoji="◀️")]

    def _group(self, group: Group, number: int) -> list[str | Row]:
        if not group.choices:
            title = pgettext("a heading before what it lists", "{title}.", title=plain(group.title))
            return [f"-# 🚫 {sentences(bold(title), plain(group.missing))}"]
        is_about_no_mark = FINAL.strip() in group.note and self.on_button != Action.MOVE_BUTTON
        note = [f"-# {plain(group.note)}"] if group.note and not is_about_no_mark else []
        if is_list(group):
            return [[self._select(group, number)], *note]
        caption = [f"**{plain(group.title)}**", *note] if group.title else note
        buttons = rows_of([self._button(choice) for choice in group.choices])
        return ["\n".join([*caption, *_hints(group.choices)]), *buttons]

    def _select(self, group: Group, number: int) -> Select:
        title = self._marked(group.title, all(choice.final for choice in group.choices), 150)
        control = select(title, self._options(group.choices), self.on_select, *self.asked, number)
        most = group.exactly or 1
        if group.several:
            most = group.most or MOST_OPTIONS
        control.max_values = min(most, len(control.options))
        if len(group.choices) <= MOST_OPTIONS:  # or else they may lie on several pages
            control.min_values = group.exactly or 1
        return control

    def _options(self, choices: Sequence[Choice]) -> list[SelectOption]:
        mixed = not all(choice.final for choice in choices)
        options = [
            option(
                self._marked(each.label, each.final and mixed, 100),
                str(PanelStep(each.play, each.menu)),
                each.hint,
                each.emoji,
                symbol=each.symbol,
            )
            for each in choices
        ]
        next_page = PanelStep("", self.step.menu, self.step.page + 1)
        return page_of_options(options, self.step.page, str(next_page))

    def _button(self, choice: Choice) -> Button:
        style = ButtonStyle.grey
        if choice.suggested:
            style = ButtonStyle.blurple
        elif choice.gives_up:
            style = ButtonStyle.red
        label, step = self._marked(choice.label, choice.final, 80), PanelStep(choice.play, choice.menu)
        return button(
            label, self.on_button, *self.asked, step, style=style, emoji=choice.emoji, symbol=choice.symbol
        )

    def _marked(self, label: str, final: bool, limit: int) -> str:
        """The label, with a mark if its move cannot be undone. One that is only planned always can."""
        if final and self.on_button == Action.MOVE_BUTTON:
            return clip(shown(label), limit - len(FINAL)) + FINAL
        return label


def _joined(blocks: Sequence[str | Row]) -> list[str | Row]:
    """Merge texts that follow one another, and let buttons share rows, which saves height and components."""
    found: list[str | Row] = []
    for kind, run in groupby(filter(None, blocks), _kind_of):
        if kind is str:
            found.append("\n".join(map(str, run)))
        elif kind is Button:
            found += rows_of([each for row in run for each in row if isinstance(each, Button)])
        else:
            found += run
    return found


def _kind_of(block: str | Row) -> type:
    return str if isinstance(block, str) else type(block[0])


def _hints(choices: Sequence[Choice]) -> list[str]:
    """The choices' hints as lines, since buttons have no room for them. One that all share is said once."""
    if len({choice.hint for choice in choices}) > 1:
        return [f"-# **{plain(each.label)}** · {plain(capital(each.hint))}" for each in choices if each.hint]
    shared = plain(capital(choices[0].hint))
    if not shared:
        return []
    if len(choices) == 1:
        return [f"-# {shared}"]
    label = pgettext("before a hint that holds for every button", "Each")
    return [f"-# **{label}** · {shared}"]


def move_button(table: Table, seat: int, move: str) -> Button:
    """A button that plays a move, and shows its notation."""
    return button(move, Action.MOVE_BUTTON, *asked(table, seat), PanelStep(move), style=ButtonStyle.blurple)

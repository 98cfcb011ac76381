"""A prompt's choices as buttons, selects and pages."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, Self

import discord
from discord import ButtonStyle

from bot.ui.actions import Action
from bot.ui.controls import MOST_OPTIONS, Button, Row, button, option, rows_of, select
from bot.ui.text import plain
from db import Table
from engines.core import Choice, Group, Prompt
from engines.core.i18n import _
from engines.core.words.phrases import capital, clip
from engines.core.words.prompts import FINAL
from engines.core.words.symbols import shown


class Step(NamedTuple):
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
        """Of all that was selected together."""
        chosen = [cls.parse(text) for text in texts]
        return chosen[-1]._replace(play=";".join(each.play for each in chosen if each.play))


def asked(table: Table, seat: int) -> tuple[int, int, int]:
    """What a control's id says it was made for."""
    return table.id, seat, table.seats[seat].prompt


def is_list(group: Group) -> bool:
    return group.listed or len(group.choices) > 10


class Chooser(NamedTuple):
    asked: tuple[int, int, int]
    step: Step
    on_button: Action = Action.MOVE_BUTTON
    on_select: Action = Action.MOVE_SELECT

    def blocks(self, prompt: Prompt) -> list[str | Row]:
        return _joined(
            [block for number, group in enumerate(prompt.groups) for block in self._group(group, number)]
        )

    def back(self, prompt: Prompt) -> list[Button]:
        if prompt.back is None:
            return []
        return [button(_("Back"), self.on_button, *self.asked, Step("", prompt.back), emoji="◀️")]

    def _group(self, group: Group, number: int) -> list[str | Row]:
        if not group.choices:
            return [f"-# 🚫 **{plain(group.title)}.** {plain(group.missing)}"]
        note = [f"-# {plain(group.note)}"] if group.note else []
        if is_list(group):
            title = self._marked(group.title, all(choice.final for choice in group.choices), 150)
            control = select(title, self._options(group.choices), self.on_select, *self.asked, number)
            control.max_values = min(
                (group.most or MOST_OPTIONS) if group.several else group.exactly or 1, len(control.options)
            )
            if len(group.choices) <= MOST_OPTIONS:  # or else they may lie on several pages
                control.min_values = group.exactly or 1
            return [[control], *note]
        caption = [f"**{plain(group.title)}**", *note] if group.title else note
        buttons = rows_of([self._button(choice) for choice in group.choices])
        return ["\n".join([*caption, *_hints(group.choices)]), *buttons]

    def _options(self, choices: Sequence[Choice]) -> list[discord.SelectOption]:
        mixed = not all(choice.final for choice in choices)
        options = [
            option(
                self._marked(each.label, each.final and mixed, 100),
                str(Step(each.play, each.menu)),
                each.hint,
                each.emoji,
                symbol=each.symbol,
            )
            for each in choices
        ]
        if len(options) <= MOST_OPTIONS:
            return options
        size, step = MOST_OPTIONS - 1, self.step
        pages = -(-len(options) // size)
        page = step.page % pages
        more = option(
            _("More…"), str(Step("", step.menu, step.page + 1)), f"This is page {page + 1} of {pages}"
        )
        return [*options[page * size : (page + 1) * size], more]

    def _button(self, choice: Choice) -> Button:
        style = ButtonStyle.grey
        if choice.suggested:
            style = ButtonStyle.blurple
        elif choice.gives_up:
            style = ButtonStyle.red
        label, step = self._marked(choice.label, choice.final, 80), Step(choice.play, choice.menu)
        return button(
            label, self.on_button, *self.asked, step, style=style, emoji=choice.emoji, symbol=choice.symbol
        )

    def _marked(self, label: str, final: bool, limit: int) -> str:
        """A move that is only planned can always be taken back."""
        return (
            clip(shown(label), limit - len(FINAL)) + FINAL
            if final and self.on_button == Action.MOVE_BUTTON
            else label
        )


def _joined(blocks: Sequence[str | Row]) -> list[str | Row]:
    """Texts that follow one another become one, and buttons share rows, which saves height and components."""
    found: list[str | Row] = []
    for kind, run in groupby(
        filter(None, blocks), lambda block: str if isinstance(block, str) else type(block[0])
    ):
        if kind is str:
            found.append("\n".join(map(str, run)))
        elif kind is Button:
            found += rows_of([each for row in run for each in row if isinstance(each, Button)])
        else:
            found += run
    return found


def _hints(choices: Sequence[Choice]) -> list[str]:
    """Buttons have no room for them. One that all share is said once."""
    if len({choice.hint for choice in choices}) > 1:
        return [f"-# **{plain(each.label)}** · {plain(capital(each.hint))}" for each in choices if each.hint]
    lead = "**Each** · " if len(choices) > 1 else ""
    return [f"-# {lead}{plain(capital(choices[0].hint))}"] if choices[0].hint else []


def move_button(table: Table, seat: int, move: str) -> Button:
    return button(move, Action.MOVE_BUTTON, *asked(table, seat), Step(move), style=ButtonStyle.blurple)

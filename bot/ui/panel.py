"""A player's private panel: a game's prompt as text, picture and controls."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import discord
from discord import ButtonStyle

from bot.tables.sight import Sight
from bot.ui import pictures
from bot.ui.controls import MOST_OPTIONS, Button, Row, button, option, play_button, rows_of, select
from bot.ui.messages import Page
from bot.ui.text import advice, clip, latest, plain, where
from db import Entry, Table
from engines.core import Choice, Group, Prompt
from engines.core.phrases import series
from render import Picture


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


async def panel(
    sight: Sight, step: Step = Step(), happened: Sequence[Entry] = (), warning: str = "", in_dm: bool = False
) -> Page:
    story = sight.story(happened)
    if happened and not sight.moves and not (sight.can_undo or in_dm or sight.game.played_by_dm):
        # The sitting is over, and the channel is about to show the same board.
        return layout(sight, Prompt(""), None, step, story, warning)
    prompt = sight.game.words.prompt(sight.view, sight.moves, step.menu)
    return layout(sight, prompt, await pictures.panel(sight, prompt.focus), step, story, warning)


def layout(
    sight: Sight,
    prompt: Prompt,
    picture: Picture | None,
    step: Step,
    story: Sequence[str] = (),
    warning: str = "",
) -> Page:
    assert sight.seat is not None
    table, game = sight.table, sight.game
    asked = (table.id, sight.seat, table.seats[sight.seat].prompt)
    lines = [
        latest(story, 1000),
        warning and f"⚠️ {clip(advice(warning), 500)}",
        f"### {plain(prompt.question) if sight.moves else _waiting(sight)}",
        clip(plain(prompt.detail), 800),
    ]
    blocks: list[str | Picture | Row] = [
        f"**{game.title}** · {game.words.stage(sight.view)} · {where(table)}"
    ]
    blocks += [picture] if picture else []
    blocks.append("\n".join(filter(None, lines)))
    for number, group in enumerate(prompt.groups):
        blocks += _group(group, number, asked, step)
    unexplained = (group for group in prompt.groups if not group.listed and not group.note)
    if any(choice.final for group in unexplained for choice in group.choices):
        blocks.append("-# Highlighted buttons cannot be undone.")
    return Page([*blocks, *rows_of(_footer(sight, prompt, asked))])


def move_button(table: Table, seat: int, move: str) -> Button:
    return button(move, "do", table.id, seat, table.seats[seat].prompt, Step(move), style=ButtonStyle.blurple)


def collapsed(table: Table, title: str) -> Page:
    over = table.status != "playing"
    text = f"**{title}** · {where(table)} · {'This game is over.' if over else 'The game has moved on.'}"
    return Page([text, [button("Board", "board", table.id) if over else play_button(table)]])


def _waiting(sight: Sight) -> str:
    if not sight.waiting:
        return "The game is over."
    return f"Waiting for {plain(series([sight.table.names[seat] for seat in sight.waiting]))}."


def _group(group: Group, number: int, asked: tuple[int, int, int], step: Step) -> list[str | Row]:
    if not group.choices:
        return [f"🚫 **{plain(group.title)}.** {plain(group.missing)}"]
    note = [f"-# {plain(group.note)}"] if group.note else []
    if group.listed or len(group.choices) > 10:
        final = " (no undo)" if all(choice.final for choice in group.choices) else ""
        control = select(group.title + final, _options(group.choices, step), "list", *asked, number)
        control.max_values = min(MOST_OPTIONS if group.several else group.exactly or 1, len(control.options))
        if len(group.choices) <= MOST_OPTIONS:  # or else they may lie on several pages
            control.min_values = group.exactly or 1
        return [[control], *note]
    caption = [f"**{plain(group.title)}**", *note] if group.title else note
    for choice in (choice for choice in group.choices if choice.hint):
        hint = (
            f"{choice.label}: {choice.hint}"
            if len(group.choices) > 1
            else choice.hint[0].upper() + choice.hint[1:]
        )
        caption.append(f"-# {plain(hint)}")
    return ["\n".join(caption), *rows_of([_button(choice, asked) for choice in group.choices])]


def _options(choices: Sequence[Choice], step: Step) -> list[discord.SelectOption]:
    options = [option(each.label, str(Step(each.play, each.menu)), each.hint, each.emoji) for each in choices]
    if len(options) <= MOST_OPTIONS:
        return options
    size = MOST_OPTIONS - 1
    pages = -(-len(options) // size)
    page = step.page % pages
    more = option("More…", str(Step("", step.menu, step.page + 1)), f"This is page {page + 1} of {pages}")
    return [*options[page * size : (page + 1) * size], more]


def _button(choice: Choice, asked: tuple[int, int, int]) -> Button:
    highlight = ButtonStyle.green if choice.suggested else ButtonStyle.blurple
    style = highlight if choice.final else ButtonStyle.grey
    return button(choice.label, "do", *asked, Step(choice.play, choice.menu), style=style, emoji=choice.emoji)


def _footer(sight: Sight, prompt: Prompt, asked: tuple[int, int, int]) -> list[Button]:
    table = sight.table
    buttons = [] if sight.moves or not sight.waiting else [button("Refresh", "play", table.id, emoji="🔄")]
    if prompt.back is not None:
        buttons.append(button("Back", "do", *asked, Step("", prompt.back), emoji="◀️"))
    if sight.can_undo:
        buttons.append(button("Undo", "undo", *asked, emoji="↩️"))
    if sight.can_undo and prompt.resets:
        buttons.append(button("Reset", "undo", *asked, "yes"))
    buttons += [button("Board", "board", table.id), button("Log", "log", table.id, 0)]
    if sight.waiting and sight.game.habits.model_fields:
        buttons.append(button("Settings", "habits", table.id))
    return [*buttons, button("Help", "about", sight.game.id)] if sight.moves else buttons

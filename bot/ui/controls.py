"""Buttons and selects. Everything that a click needs is in its id, so controls outlive restarts."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle

from bot.ui.actions import Action
from db import Table
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import clip
from engines.core.words.symbols import shown

PREFIX = "lt"
MOST_OPTIONS = 25


@dataclass(slots=True)
class Button:
    """A button. Like the other controls it is plain data, so that a job can return it."""

    label: str
    custom_id: str
    style: int  # the value of a `ButtonStyle`
    emoji: str | None = None
    symbol: str = ""  # the key of a game's emoji, which takes the place of `emoji` where it can be shown
    disabled: bool = False


class SelectOption(NamedTuple):
    """An option of a select. Its `emoji` and `symbol` are as a button's."""

    label: str
    value: str
    description: str | None
    emoji: str | None
    symbol: str
    chosen: bool


@dataclass(slots=True)
class Select:
    """A list to choose from."""

    placeholder: str
    custom_id: str
    options: list[SelectOption]
    min_values: int = 1
    max_values: int = 1


Row = (
    list[Button]
    | list[Select]
    | list[discord.ui.ChannelSelect[Any]]
    | list[discord.ui.RoleSelect[Any]]
    | list[discord.ui.UserSelect[Any]]
)


def control_id(action: Action, *arguments: object) -> str:
    return ":".join([PREFIX, action, *map(str, arguments)])


def button(
    label: str,
    action: Action,
    *arguments: object,
    style: ButtonStyle = ButtonStyle.grey,
    emoji: str | None = None,
    symbol: str = "",
) -> Button:
    return Button(clip(shown(label), 80), control_id(action, *arguments), style.value, emoji, symbol)


def option(
    label: str, value: str, hint: str = "", emoji: str | None = None, chosen: bool = False, symbol: str = ""
) -> SelectOption:
    """An option of a select. Symbols in its texts become words, since Discord shows no emoji there."""
    description = clip(shown(hint), 100) or None
    return SelectOption(clip(shown(label), 100), value, description, emoji, symbol, chosen)


def select(placeholder: str, options: Iterable[SelectOption], action: Action, *arguments: object) -> Select:
    return Select(clip(shown(placeholder), 150), control_id(action, *arguments), list(options))


def as_item(control: object, emojis: Mapping[str, str]) -> discord.ui.Item[Any]:
    """A control as discord.py takes it, with these emojis for a game's symbols."""
    if isinstance(control, Button):
        return discord.ui.Button(
            label=control.label,
            custom_id=control.custom_id,
            style=ButtonStyle(control.style),
            emoji=emojis.get(control.symbol, control.emoji),
            disabled=control.disabled,
        )
    if isinstance(control, Select):
        options = [
            discord.SelectOption(
                label=label, value=value, description=hint, emoji=emojis.get(symbol, emoji), default=chosen
            )
            for label, value, hint, emoji, symbol, chosen in control.options
        ]
        return discord.ui.Select(
            placeholder=control.placeholder,
            custom_id=control.custom_id,
            options=options,
            min_values=control.min_values,
            max_values=control.max_values,
        )
    assert isinstance(control, discord.ui.Item)
    return control


def form_fields(data: Any) -> dict[str, str]:
    """What was typed into a form, by each field's id."""
    fields = (field for row in data["components"] for field in row.get("components") or [row["component"]])
    return {field["custom_id"]: field.get("value") or "" for field in fields}


def rows_of(buttons: list[Button]) -> list[Row]:
    return [buttons[start : start + 5] for start in range(0, len(buttons), 5)]


def play_button(table: Table) -> Button:
    return button(
        pgettext("opens a player's panel", "Play"),
        Action.PLAY,
        table.id,
        style=ButtonStyle.blurple,
        emoji="▶️",
    )


def way_in(table: Table) -> Row:
    """The Play and Board buttons, for the newest message in a table's channel."""
    return [play_button(table), button(_("Board"), Action.BOARD, table.id)]


def next_steps(table: Table | None, user_id: int) -> list[Row]:
    """What this user can do at the table, to go under a reply."""
    if table is None or table.status == "closed":
        return []
    seated = table.seat_of(user_id) is not None
    if table.status == "lobby" and seated:
        return [[button(_("Start"), Action.START, table.id, style=ButtonStyle.green)]]
    if table.status == "lobby":
        return [[button(_("Join"), Action.JOIN, table.id, style=ButtonStyle.green)]]
    buttons = []
    if table.status == "playing":
        owned = table.owned_by(user_id)
        if seated:
            buttons.append(play_button(table))
        elif owned is not None and not table.seats[owned].given_up:
            buttons.append(take_back_button(table, owned))
        elif owned is None:
            buttons.append(follow_button(table))
    return [[*buttons, button(_("Board"), Action.BOARD, table.id)]]


def take_back_button(table: Table, seat: int) -> Button:
    return button(_("Take my seat back"), Action.TAKE_SEAT, table.id, seat, style=ButtonStyle.green)


def follow_button(table: Table) -> Button:
    return button(pgettext("to hear of a result", "Follow"), Action.FOLLOW_TABLE, table.id, True)


def play_on_button(table_id: int, seat: int, number: int) -> Button:
    """Starts a game in that seat, from just before the log entry with that number."""
    return button(_("Play on from here"), Action.PLAY_ON, table_id, seat, number, style=ButtonStyle.green)

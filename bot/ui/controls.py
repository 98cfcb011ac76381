"""Buttons and selects. Everything that a click needs is in its id, so controls outlive restarts."""

from collections.abc import Iterable
from typing import Any

import discord
from discord import ButtonStyle

from bot.ui.actions import Action
from db import Table
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import clip
from engines.core.words.symbols import shown

PREFIX = "lt"
MOST_OPTIONS = 25


class Button(discord.ui.Button[Any]):
    """A button that can show one of a game's symbols as its emoji."""

    symbol = ""  # the key of the game's emoji for it
    stand_in: str | None = None  # the emoji without that


class SymbolOption(discord.SelectOption):
    """An option of a select that can show one of a game's symbols as its emoji."""

    symbol = ""
    stand_in: str | None = None


Select = discord.ui.Select[Any]
Row = list[Button] | list[Select] | list[discord.ui.ChannelSelect[Any]] | list[discord.ui.RoleSelect[Any]]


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
    custom_id = control_id(action, *arguments)
    made = Button(label=clip(shown(label), 80), custom_id=custom_id, style=style, emoji=emoji)
    made.symbol, made.stand_in = symbol, emoji
    return made


def option(
    label: str, value: str, hint: str = "", emoji: str | None = None, chosen: bool = False, symbol: str = ""
) -> discord.SelectOption:
    """An option of a select. Symbols in its texts become words, since Discord shows no emoji there."""
    description = clip(shown(hint), 100) or None
    made = SymbolOption(
        label=clip(shown(label), 100), value=value, description=description, emoji=emoji, default=chosen
    )
    made.symbol, made.stand_in = symbol, emoji
    return made


def select(
    placeholder: str, options: Iterable[discord.SelectOption], action: Action, *arguments: object
) -> Select:
    return Select(
        placeholder=clip(shown(placeholder), 150),
        options=list(options),
        custom_id=control_id(action, *arguments),
    )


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
    return [[*buttons, button(_("Board"), Action.BOARD, table.id)]]


def take_back_button(table: Table, seat: int) -> Button:
    return button(_("Take my seat back"), Action.TAKE_SEAT, table.id, seat, style=ButtonStyle.green)

"""Each game's own commands, such as /gizmos pick: one for each of its verbs."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.play.moves import move_suggestions, move_typed
from bot.tables import TableService
from engines.core import AnyGame, Verb


def verb_commands(service: TableService, game: AnyGame) -> app_commands.Group:
    """The group of commands that is named for a game."""
    group = app_commands.Group(name=game.id, description=locale_str("Make a move in this game"))
    for verb in game.words.verbs:
        group.add_command(_verb_command(service, game, verb))
    return group


def _verb_command(service: TableService, game: AnyGame, verb: Verb) -> app_commands.Command[Any, ..., None]:
    # discord.py reads a command's options from its callback's signature.
    async def required(interaction: discord.Interaction, argument: str) -> None:
        await move_typed(service, interaction, game.id, f"{verb.name} {argument}")

    async def optional(interaction: discord.Interaction, argument: str = "") -> None:
        await required(interaction, argument)

    async def bare(interaction: discord.Interaction) -> None:
        await required(interaction, "")

    async def complete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await move_suggestions(service, interaction, typed, game.id, verb.name)

    callback: Any = bare
    if verb.argument:
        assert verb.argument_help
        about = app_commands.locale_str(verb.argument_help.english)
        callback = optional if verb.optional else required
        callback = app_commands.rename(argument=verb.argument)(callback)
        callback = app_commands.describe(argument=about)(callback)
        callback = app_commands.autocomplete(argument=complete)(callback)
    description = app_commands.locale_str(verb.help.english)
    return app_commands.Command(name=verb.name, description=description, callback=callback)

"""/play, /move, /undo, /hint, and each game's own commands."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.play import buttons, hints
from bot.tables import Refusal, TableService
from bot.tables.viewpoint import Viewpoint
from bot.ui.autocomplete import suggestions, unlabelled
from bot.ui.cog import FeatureCog
from bot.ui.reply import Reply
from bot.ui.table_choice import candidates, table_for
from engines.core import AnyGame, Offer, Verb


class PlayCommands(FeatureCog):
    @app_commands.command(description=locale_str("Open your private panel"))
    async def play(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            if table_id := await table_for(reply):
                await buttons.open_panel(reply, table_id)

    @app_commands.command(description=locale_str("Make a move by typing it"))
    @app_commands.describe(move=locale_str("Choose a suggestion, or type several moves with ; between them"))
    async def move(self, interaction: discord.Interaction, move: str) -> None:
        await _typed(self.service, interaction, None, move)

    @move.autocomplete("move")
    async def _legal_moves(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return suggestions(typed, await _offers(self.service, interaction, None))

    @app_commands.command(description=locale_str("Take back your last move, if it revealed nothing"))
    async def undo(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            if table_id := await table_for(reply, to_move=True):
                await buttons.take_back(reply, table_id)

    @app_commands.command(
        description=locale_str("See what the hard computer would do, if this table allows it")
    )
    async def hint(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            if table_id := await table_for(reply, then="hint"):
                await hints.hint(reply, table_id)


def verb_commands(service: TableService, game: AnyGame) -> app_commands.Group:
    group = app_commands.Group(name=game.id, description=f"Make a move in {game.title}")
    for verb in game.words.verbs:
        group.add_command(_verb_command(service, game, verb))
    return group


def _verb_command(service: TableService, game: AnyGame, verb: Verb) -> app_commands.Command[Any, ..., None]:
    # discord.py reads a command's options from its callback's signature.
    async def required(interaction: discord.Interaction, argument: str) -> None:
        await _typed(service, interaction, game.id, f"{verb.name} {argument}")

    async def optional(interaction: discord.Interaction, argument: str = "") -> None:
        await required(interaction, argument)

    async def bare(interaction: discord.Interaction) -> None:
        await required(interaction, "")

    async def complete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        parts = [
            (*offer.notation.partition(" "), offer.label.removeprefix(f"{verb.name.capitalize()} "))
            for offer in await _offers(service, interaction, game.id)
        ]
        return suggestions(
            typed, [(rest, label) for name, _, rest, label in parts if name == verb.name and rest]
        )

    callback: Any = bare
    if verb.argument:
        callback = optional if verb.optional else required
        callback = app_commands.rename(argument=verb.argument)(callback)
        callback = app_commands.describe(argument=str(verb.argument_help))(callback)
        callback = app_commands.autocomplete(argument=complete)(callback)
    return app_commands.Command(name=verb.name, description=verb.help(), callback=callback)


async def _typed(
    service: TableService, interaction: discord.Interaction, game_id: str | None, text: str
) -> None:
    async with Reply.to(interaction, service) as reply:
        if table_id := await table_for(reply, game_id=game_id, to_move=True):
            await buttons.typed_move(reply, table_id, unlabelled(text))


async def _offers(
    service: TableService, interaction: discord.Interaction, game_id: str | None
) -> list[Offer]:
    tables = await candidates(service, interaction, game_id, to_move=True)
    if len(tables) == 1 and game_id in (None, tables[0].game):
        with suppress(Refusal):
            async with service.read(tables[0].id) as session:
                seen = await Viewpoint.of_seat(session, session.seat_of(interaction.user.id))
            return seen.game.words.offers(seen.view, seen.moves)
    return []

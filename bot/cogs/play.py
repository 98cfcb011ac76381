"""/play, /move, /undo, /hint, /plan, /notes, and each game's own commands."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.finding import candidates, table_for
from bot.cogs.suggesting import suggestions, unlabelled
from bot.tables import Hall, Refusal, sight
from bot.tables import planning as plans
from bot.ui.answers import hinting, notes, planning, playing
from bot.ui.reply import Reply
from engines.core import AnyGame, Offer, Verb


class PlayCommands(commands.Cog):
    def __init__(self, hall: Hall) -> None:
        self.hall = hall

    @app_commands.command(description="Open your private panel")
    async def play(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            if table_id := await table_for(reply):
                await playing.open_panel(reply, table_id)

    @app_commands.command(description="Make a move by typing it")
    @app_commands.describe(move="Choose a suggestion, or type several moves with ; between them")
    async def move(self, interaction: discord.Interaction, move: str) -> None:
        await _typed(self.hall, interaction, None, move)

    @move.autocomplete("move")
    async def _legal_moves(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return suggestions(typed, await _offers(self.hall, interaction, None))

    @app_commands.command(description="Take back your last move, if it revealed nothing")
    async def undo(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            if table_id := await table_for(reply, to_move=True):
                await playing.take_back(reply, table_id)

    @app_commands.command(description="See what the hard computer would do, if this table allows it")
    async def hint(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            if table_id := await table_for(reply, then="hint"):
                await hinting.hint(reply, table_id)

    @app_commands.command(description="Queue your next move, in private")
    @app_commands.describe(
        moves="Such as “pick red, else pick blue”; “clear” drops your plan. Leave out for buttons"
    )
    async def plan(self, interaction: discord.Interaction, moves: str = "") -> None:
        async with Reply.to(interaction, self.hall) as reply:
            if table_id := await table_for(reply, then="plan", typed=bool(moves)):
                await planning.show(reply, table_id, unlabelled(moves))

    @plan.autocomplete("moves")
    async def _plannable(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        tables, typed = await candidates(self.hall, interaction), unlabelled(typed).replace("；", ";")
        cut = max([typed.rfind(";") + 1, *(found.end() for found in plans.OTHERWISE.finditer(typed))])
        before, offers = typed[:cut].strip(), []
        if len(tables) == 1 and len(typed) < 100:
            with suppress(Refusal):
                async with self.hall.read(tables[0].id) as visit:
                    seat, game = visit.seat_of(interaction.user.id), visit.game
                    if state := await plans.foresee(visit, seat, await plans.written(visit, seat, before)):
                        offers = game.words.offers(game.view(state, seat), game.moves(state, seat))
        return suggestions(typed[cut:], offers, before)

    @app_commands.command(description="Read or add to your private notes on this table")
    @app_commands.describe(add="A line to add")
    async def notes(self, interaction: discord.Interaction, add: str = "") -> None:
        async with Reply.to(interaction, self.hall) as reply:
            if table_id := await table_for(reply, then="notes", typed=bool(add)):
                await notes.show(reply, table_id, add)


def verb_commands(hall: Hall, game: AnyGame) -> app_commands.Group:
    group = app_commands.Group(name=game.id, description=f"Make a move in {game.title}")
    for verb in game.words.verbs:
        group.add_command(_verb_command(hall, game, verb))
    return group


def _verb_command(hall: Hall, game: AnyGame, verb: Verb) -> app_commands.Command[Any, ..., None]:
    # discord.py reads a command's options from its callback's signature.
    async def required(interaction: discord.Interaction, argument: str) -> None:
        await _typed(hall, interaction, game.id, f"{verb.name} {argument}")

    async def optional(interaction: discord.Interaction, argument: str = "") -> None:
        await required(interaction, argument)

    async def bare(interaction: discord.Interaction) -> None:
        await required(interaction, "")

    async def complete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        parts = [
            (*offer.notation.partition(" "), offer.label.removeprefix(f"{verb.name.capitalize()} "))
            for offer in await _offers(hall, interaction, game.id)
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


async def _typed(hall: Hall, interaction: discord.Interaction, game_id: str | None, text: str) -> None:
    async with Reply.to(interaction, hall) as reply:
        if table_id := await table_for(reply, game_id=game_id, to_move=True):
            await playing.typed_move(reply, table_id, unlabelled(text))


async def _offers(hall: Hall, interaction: discord.Interaction, game_id: str | None) -> list[Offer]:
    tables = await candidates(hall, interaction, game_id, to_move=True)
    if len(tables) == 1 and game_id in (None, tables[0].game):
        with suppress(Refusal):
            async with hall.read(tables[0].id) as visit:
                seen = await sight.of_seat(visit, visit.seat_of(interaction.user.id))
            return seen.game.words.offers(seen.view, seen.moves)
    return []

"""/board, /log, /history, /rules, /learn and /help, which need no seat."""

from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot import search
from bot.cogs.contexts import on_servers_only
from bot.cogs.finding import candidates, table_for
from bot.cogs.suggesting import LONGEST, game_choices, suggestions, unlabelled
from bot.tables import Hall, Refusal, sight
from bot.ui import areas, guide, lookups
from bot.ui.answers import learning, looking, reading, recalling, sharing
from bot.ui.controls import MOST_OPTIONS
from bot.ui.reply import Reply
from engines.core import AnyGame


class LookupCommands(commands.Cog):
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        app_commands.choices(game=game_choices(hall))(self.learn)

    @app_commands.command(description="Learn a game: a guided first one, against an easy computer")
    @app_commands.describe(game="What to learn")
    @on_servers_only
    async def learn(self, interaction: discord.Interaction, game: str) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await learning.learn(reply, game)

    @app_commands.command(description="See the board, in private")
    @app_commands.describe(
        area="A player or a part of the board to zoom in on", text="In words, not as a picture"
    )
    async def board(self, interaction: discord.Interaction, area: str = "", text: bool | None = None) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            action = {None: "board", True: "words", False: "zoom"}[text]
            if table_id := await table_for(reply, then=f"{action} {area.replace(':', ' ')[:40]}"):
                await looking.board(reply, table_id, area, text)

    @board.autocomplete("area")
    async def _areas(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        tables = await candidates(self.hall, interaction)
        if len(tables) != 1 or not tables[0].seed:
            return []
        async with self.hall.read(tables[0].id) as visit:
            seen = sight.of_spectator(visit)
        if typed.strip():
            with suppress(Refusal):
                meant = areas.named(seen, typed, interaction.user.id)
                return suggestions("", [(meant, meant)])
        return suggestions(typed, ((area, area) for area in areas.of(seen)))

    @app_commands.command(description="Read what has happened in the game, in private")
    async def log(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            if table_id := await table_for(reply, then="log"):
                await reading.log(reply, table_id)

    @app_commands.command(description="Step through the game's past boards, in private")
    async def history(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            if table_id := await table_for(reply, then="history"):
                await recalling.moment(reply, table_id)

    @app_commands.command(description="Look up a rule or a card")
    @app_commands.describe(query="A few words, or the number of a rule or card")
    async def rules(self, interaction: discord.Interaction, query: app_commands.Range[str, 1, 100]) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            found, _ = await self._search(interaction, query)
            if not found:
                raise Refusal(
                    f"Nothing in the rules matches “{query}”. Try another word, or a card's number."
                )
            await reply.show(replace(lookups.results(found), rows=[sharing.for_text(reply)]))

    @rules.autocomplete("query")
    async def _topics(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        found, here = await self._search(interaction, typed, unfinished=True)
        return suggestions(
            "", [(lookups.query_for(game, topic, here), topic.title) for game, topic in found[:MOST_OPTIONS]]
        )

    @app_commands.command(description="How to play with Longtable")
    async def help(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await reply.show(guide.overview(list(self.hall.games.values())))

    async def _search(
        self, interaction: discord.Interaction, query: str, unfinished: bool = False
    ) -> tuple[list[search.Found], list[AnyGame]]:
        """What is found, and this channel's games, which are searched first and as their tables began."""
        games = self.hall.games
        tables = await candidates(self.hall, interaction)
        here = {games[table.game]: await self.hall.box_of(table) for table in tables}
        boxes = {game: self.hall.boxes[game.id] for game in games.values()} | here
        return search.find(boxes, here, unlabelled(query)[:LONGEST], unfinished), list(here)

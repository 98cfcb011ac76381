"""What every feature's cog has."""

from discord.ext import commands

from bot.tables import TableService


class FeatureCog(commands.Cog):
    """A cog that reaches the tables through the one `TableService`."""

    def __init__(self, service: TableService) -> None:
        self.service = service

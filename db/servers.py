"""Each server's settings."""

import json

from db.queries import Queries
from db.records import Server


class Servers(Queries):
    """Queries on servers' settings."""

    async def get(self, guild_id: int) -> Server:
        row = await self._one(f"SELECT {', '.join(Server._fields)} FROM servers WHERE guild_id = ?", guild_id)
        return Server(tuple(json.loads(row[0])), *row[1:]) if row else Server()

    async def save(self, guild_id: int, server: Server) -> None:
        row = server._asdict() | {"guild_id": guild_id, "channels": json.dumps(server.channels)}
        await self._replace("servers", row)

"""A user's automatic choices in each game."""

import json

from bot.tables import arranging
from bot.ui import switches
from bot.ui.controls import button
from bot.ui.messages import Page
from bot.ui.reply import Reply


async def show(reply: Reply, table_id: int, game_id: str) -> None:
    """`table_id` is the table to go back to, or 0 for the settings."""
    game = reply.hall.game(game_id)
    async with reply.hall.database.transaction() as store:
        chosen = game.automatic.choices.model_validate_json(
            await store.users.habits(reply.person.id, game.id)
        )
    back = button("Back", "play", table_id, emoji="◀️") if table_id else button("Back", "settings", emoji="◀️")
    heading = f"### Your automatic choices, in all your games of {game.title}"
    await reply.show(Page([heading, *switches.blocks(chosen, "habit", table_id, game.id), [back]]))


async def change(reply: Reply, table_id: int, game_id: str, name: str, value: str) -> None:
    game = reply.hall.game(game_id)
    async with reply.hall.database.transaction() as store:
        old = game.automatic.choices.model_validate_json(await store.users.habits(reply.person.id, game.id))
        new = arranging.switched(old, name, json.loads(value))
        await store.users.set_habits(reply.person.id, game.id, new.model_dump_json())
    await show(reply, table_id, game_id)

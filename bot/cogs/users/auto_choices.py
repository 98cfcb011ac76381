"""A user's automatic choices in each game."""

import json

from bot.tables.lobby import options
from bot.ui import switches
from bot.ui.actions import Action, handles
from bot.ui.controls import button
from bot.ui.messages import Page
from bot.ui.reply import Reply
from engines.core.i18n import _


@handles(Action.AUTO_CHOICES)
async def show(reply: Reply, table_id: int, game_id: str) -> None:
    """Show the user's choices for one game. `table_id` is the table to go back to, or 0 for the settings."""
    game = reply.service.game(game_id)
    async with reply.service.database.read() as store:
        chosen = game.automatic.choices.model_validate_json(
            await store.users.auto_choices(reply.person.id, game.id)
        )
    if table_id:
        back = button(_("Back"), Action.PLAY, table_id, emoji="◀️")
    else:
        back = button(_("Back"), Action.SETTINGS, emoji="◀️")
    heading = _("Your automatic choices, in all your games of {game}", game=game.title)
    await reply.show(
        Page([f"### {heading}", *switches.blocks(chosen, Action.SET_AUTO_CHOICE, table_id, game.id), [back]])
    )


@handles(Action.SET_AUTO_CHOICE)
async def change(reply: Reply, table_id: int, game_id: str, name: str, value: str) -> None:
    """Change one choice. `value` is JSON."""
    game = reply.service.game(game_id)
    async with reply.service.database.transaction() as store:
        old = game.automatic.choices.model_validate_json(
            await store.users.auto_choices(reply.person.id, game.id)
        )
        new = options.switched(old, name, json.loads(value))
        await store.users.set_auto_choices(reply.person.id, game.id, new.model_dump_json())
    await show(reply, table_id, game_id)

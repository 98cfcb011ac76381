"""Asking to be told of a game's new lobbies."""

from bot.cogs.matchmaking import status
from bot.ui.actions import Action, handles
from bot.ui.reply import Reply
from engines.core.i18n import _
from engines.core.words.phrases import any_of


@handles(Action.SET_WATCHED)
async def set_watched(reply: Reply, *game_ids: str) -> None:
    games = [reply.service.game(each) for each in dict.fromkeys(game_ids)]
    async with reply.service.write() as store:
        await store.interests.set_watched(
            status.server_of(reply), reply.person.id, [game.id for game in games]
        )
    if games:
        note = _(
            "I will mention you when a lobby opens for {games}: at most once an hour for each game, and not "
            "in your quiet hours.",
            games=any_of(game.title for game in games),
        )
    else:
        note = _("I will not tell you of new lobbies.")
    await status.show(reply, note)


async def switch(reply: Reply, game_id: str, is_on: bool) -> None:
    """Change one game, and leave the others."""
    async with reply.service.database.read() as store:
        watched = await store.interests.watched(status.server_of(reply), reply.person.id)
    others = [each for each in watched if each != game_id and each in reply.service.games]
    await set_watched(reply, *([*others, game_id] if is_on else others))

"""Joining and leaving the queue."""

from bot.cogs.matchmaking import deck_choice, status
from bot.competitions.matchmaking import entries
from bot.competitions.matchmaking.entries import QueuePlace
from bot.ui import channels
from bot.ui.actions import Action, handles
from bot.ui.reply import Reply
from engines.core.i18n import _
from engines.core.words.phrases import all_of, sentences


@handles(Action.JOIN_QUEUE)
async def join(reply: Reply, game_id: str, players: int | None = None, pace: int | None = None) -> None:
    game, place = reply.service.game(game_id), await _place(reply)
    if await entries.join(reply.service, reply.person, place, game, players, pace):
        news = _("You are in the queue for **{game}**.", game=game.title)
    else:
        news = _("Your entry for **{game}** is renewed, and you keep your place.", game=game.title)
    note = sentences(news, _("When there are enough players, I will ask you to confirm."))
    if game.decks:
        await deck_choice.show(reply, place.guild_id, game.id, note)
    else:
        await status.show(reply, note)


async def _place(reply: Reply) -> QueuePlace:
    venue = await channels.venue_for(reply, from_thread=True)
    here = await channels.playable(reply)  # since a mention here stands in for a refused DM
    anyone = venue.permissions_for(venue.guild.default_role)
    is_public = anyone.view_channel and anyone.send_messages_in_threads
    return QueuePlace(here.guild_id, here.channel_id, venue.id, is_public)


@handles(Action.LEAVE_QUEUE)
async def leave(reply: Reply, game_id: str | None) -> None:
    """Leave one game's queue, or with None all."""
    service = reply.service
    game = service.game(game_id) if game_id else None
    if left := await entries.leave(service, status.server_of(reply), reply.person.id, game_id):
        note = _(
            "You have left the queue for {games}.", games=all_of(service.game(each).title for each in left)
        )
    elif game:
        note = _("You were not in the queue for {game}, so nothing changed.", game=game.title)
    else:
        note = _("You were not in the queue, so nothing changed.")
    await status.show(reply, note)

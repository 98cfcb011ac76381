"""Play on from here: a new game against computers, from a position of a finished one."""

from bot.cogs.lobby.new import place_for_own_game
from bot.cogs.play.panel import open_first_panel
from bot.cogs.review.access import secrets_are_open
from bot.tables import GameSession, Refusal
from bot.tables.review import continuations
from bot.ui.actions import Action, handles
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.table_text import link
from engines.core.i18n import _


@handles(Action.PLAY_ON, is_lookup=True)
async def play_on(reply: Reply, table_id: int, seat: int, number: int) -> None:
    """Start it in this channel, or in a thread if a game is under way here."""
    old = await reply.service.load(table_id)
    snapshot = await old.work(_position, number)
    place = await place_for_own_game(reply, old.game, _("{name} plays on", name=reply.person.name))
    table = (
        await reply.service.open(
            place, old.game.id, continuations.begin, reply.person, old.table, seat, number, snapshot
        )
    ).table
    if place.channel_id == reply.interaction.channel_id:
        await open_first_panel(reply, table)
    else:
        await reply.show(Post(_("Your game is in {link}", link=link(table))))


async def _position(session: GameSession, number: int) -> str:
    snapshot = await continuations.position(session, number)
    if not await secrets_are_open(session):
        raise Refusal(
            _("Playing on would show this game's decks, so it waits until the game may be exported.")
        )
    return snapshot

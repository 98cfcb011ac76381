"""The private page on which someone in the queue chooses their deck."""

from bot.competitions.matchmaking import entries
from bot.jobs import JobContext
from bot.tables import Refusal
from bot.tables.lobby.terms import deck_fault
from bot.ui import deck_picker
from bot.ui.actions import Action, handles
from bot.ui.controls import button
from bot.ui.messages import Block, Page
from bot.ui.reply import Reply
from db.matchmaking import QueueEntry
from engines.core import AnyGame, Box
from engines.core.i18n import _
from engines.core.words.phrases import sentences


@handles(Action.QUEUE_DECKS, leads_away=True)
async def show(reply: Reply, guild_id: int, game_id: str, note: str = "") -> None:
    game = reply.service.game(game_id)
    if game.decks is None:
        raise Refusal(_("Players bring no deck to {game}.", game=game.title))
    await reply.show_result(_page, guild_id, game_id, reply.person.id, note, reply.in_dm)


@handles(Action.CHOOSE_QUEUE_DECK)
async def choose(reply: Reply, guild_id: int, game_id: str, kind: str, choice: str) -> None:
    service, user_id = reply.service, reply.person.id
    game = service.game(game_id)
    deck = await deck_picker.playable(service, guild_id, user_id, game_id, kind, choice)
    await entries.bring(service, guild_id, user_id, game, deck)
    await show(reply, guild_id, game_id)


async def _page(
    context: JobContext, guild_id: int, game_id: str, user_id: int, note: str, in_dm: bool
) -> Page:
    game, store = context.games[game_id], context.store
    entry, box = (
        await entries.required(store, guild_id, user_id, game),
        await context.box_at(game_id, guild_id),
    )
    deck = entry.brought
    if deck and deck.startswith("{"):  # a copy of a saved one, which may have changed since
        deck = await store.loadouts.successor(user_id, game_id, deck)
    title = _("Your deck for {game}", game=game.title)
    standing = sentences(_standing(game, box, entry, deck), _("Only you see this."))
    blocks: list[Block] = [note, f"### {title}\n{standing}"]
    blocks += await deck_picker.lists(
        store, game, box, user_id, deck, Action.CHOOSE_QUEUE_DECK, guild_id, game_id
    )
    if not in_dm:
        blocks.append([button(_("Your queue"), Action.QUEUE_STATUS)])
    return Page(blocks)


def _standing(game: AnyGame, box: Box, entry: QueueEntry, deck: str | None) -> str:
    if deck and not deck_fault(game, box, deck):
        return deck_picker.prospect(game, box, deck)
    lost = _("The deck that you chose cannot be played.") if entry.brought else ""
    return sentences(lost, deck_picker.prospect(game, box, None))

"""Changing a user's saved decks, together with the lobbies in which they have chosen them."""

from bot.cogs.decks import lookup
from bot.cogs.decks.lookup import GAME, Shelved
from bot.tables import Refusal
from bot.tables.lobby import decks, terms
from bot.tables.lobby.decks import ChangedLobby
from bot.ui.controls import MOST_OPTIONS
from bot.ui.reply import Reply
from bot.ui.table_text import where
from engines.core.words.phrases import series
from engines.metazoo.components.decks import Deck

MOST_DECKS = MOST_OPTIONS  # so that all fit in the lobby's menu


class NameTaken(Exception):
    """Each command has its own way round that."""

    def __init__(self, name: str) -> None:
        self.name = name


async def save(reply: Reply, shelved: Shelved, replace: bool = False) -> str:
    """Returns what its owner is to be told of their lobbies, as Markdown. Raises `NameTaken`."""
    deck, user_id = shelved.deck, reply.person.id
    key, text = lookup.name_key(deck.name), deck.model_dump_json()
    async with reply.service.changing() as store:
        saved = await store.loadouts.of_user(user_id, GAME)
        own = next((kit for kit in saved if kit.id == shelved.id), None)
        namesake = next((kit for kit in saved if lookup.name_key(kit.name) == key), None)
        is_repeat = not own and namesake and Deck.model_validate_json(namesake.text) == deck
        if namesake and namesake != own and not replace and not is_repeat:
            raise NameTaken(namesake.name)
        old = own or namesake
        if not old and len(saved) >= MOST_DECKS:
            raise Refusal(f"You can save {MOST_DECKS} decks. Make room with /deck delete. Nothing was saved.")
        if own and not namesake:
            await store.loadouts.rename(own.id, key, deck.name, text)
        else:
            await store.loadouts.save(user_id, GAME, key, deck.name, text, shelved.guild_id)
        return _told(await decks.follow(reply.service, store, reply.person, old.text, text)) if old else ""


async def delete(reply: Reply, kit_id: int) -> str:
    """Returns the same as `save`."""
    async with reply.service.changing() as store:
        old = next(kit for kit in await store.loadouts.of_user(reply.person.id, GAME) if kit.id == kit_id)
        await store.loadouts.delete(kit_id)
        lobbies = await decks.follow(reply.service, store, reply.person, old.text, terms.GONE)
    if not lobbies:
        return ""
    return (
        f"You had chosen it in {_channels(lobbies)}. Press **Choose deck** there, or the game cannot start."
    )


def _told(lobbies: list[ChangedLobby]) -> str:
    told = []
    if playable := [each for each in lobbies if not each.fault]:
        told.append(f"You will play it as it is now in {_channels(playable)}.")
    if held_up := [each for each in lobbies if each.fault]:
        told.append(
            f"You have chosen it in {_channels(held_up)}, where it cannot be played as it is. "
            "Mend it, or press **Choose deck** there."
        )
    if unrated := [each for each in lobbies if each.was_rated and not each.is_rated]:
        told.append(f"With its custom cards, the game in {_channels(unrated)} will not be rated.")
    if rated := [each for each in lobbies if each.is_rated and not each.was_rated]:
        told.append(f"The game in {_channels(rated)} will now be rated.")
    return " ".join(told)


def _channels(lobbies: list[ChangedLobby]) -> str:
    return series([where(each.table) for each in lobbies])

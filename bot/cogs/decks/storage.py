"""Changing a user's saved decks, together with the lobbies in which they have chosen them."""

from collections.abc import Iterable

from bot.cogs.decks import lookup
from bot.cogs.decks.lookup import GAME, DeckRecord
from bot.tables import Refusal
from bot.tables.lobby import decks, terms
from bot.tables.lobby.decks import ChangedLobby
from bot.ui.controls import MOST_OPTIONS
from bot.ui.reply import Reply
from bot.ui.table_text import where
from db import Store
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import (
    all_of,
    sentences,
)
from engines.metazoo.components.decks import MetaZooDeck

MOST_DECKS = MOST_OPTIONS  # so that all fit in the lobby's menu


class NameTaken(Exception):
    """The user has another deck of that name. Each command advises its own way round that."""

    def __init__(self, name: str) -> None:
        self.name = name


async def save(reply: Reply, found: DeckRecord, replace: bool = False) -> str:
    """Save a deck. Returns what that means for its owner's lobbies, as Markdown. Raises `NameTaken`."""
    return await reply.service.transact(_save, reply, found, replace)


async def _save(store: Store, reply: Reply, found: DeckRecord, replace: bool) -> str:
    deck, user_id = found.deck, reply.person.id
    key, text = lookup.name_key(deck.name), deck.model_dump_json()
    saved = await store.loadouts.of_user(user_id, GAME)
    own = next((each for each in saved if each.id == found.id), None)
    namesake = next((each for each in saved if lookup.name_key(each.name) == key), None)
    is_repeat = not own and namesake and MetaZooDeck.model_validate_json(namesake.text) == deck
    if namesake and namesake != own and not replace and not is_repeat:
        raise NameTaken(namesake.name)
    old = own or namesake
    if not old and len(saved) >= MOST_DECKS:
        reason = ngettext(
            "You can save {count} deck. Make room with /deck delete. Nothing was saved.",
            "You can save {count} decks. Make room with /deck delete. Nothing was saved.",
            MOST_DECKS,
        )
        raise Refusal(reason)
    if own and not namesake:
        await store.loadouts.rename(own.id, key, deck.name, text)
    else:
        await store.loadouts.save(user_id, GAME, key, deck.name, text, found.guild_id)
    if not old:
        return ""
    return _lobby_news(await decks.update_lobbies(reply.service, store, reply.person, old.text, text))


async def delete(reply: Reply, deck_id: int) -> str:
    """Delete a saved deck. Returns what that means for its owner's lobbies, as Markdown."""
    lobbies = await reply.service.transact(_delete, reply, deck_id)
    if not lobbies:
        return ""
    return pgettext(
        "of a deck",
        "You had chosen it in {channels}. Press **Choose deck** there, or the game cannot start.",
        channels=_channels(lobbies),
    )


async def _delete(store: Store, reply: Reply, deck_id: int) -> list[ChangedLobby]:
    old = next(each for each in await store.loadouts.of_user(reply.person.id, GAME) if each.id == deck_id)
    await store.loadouts.delete(deck_id)
    return await decks.update_lobbies(reply.service, store, reply.person, old.text, terms.DELETED_DECK)


def _lobby_news(lobbies: list[ChangedLobby]) -> str:
    news = []
    if playable := _channels(each for each in lobbies if not each.fault):
        news.append(pgettext("of a deck", "You will play it as it is now in {channels}.", channels=playable))
    if held_up := _channels(each for each in lobbies if each.fault):
        news.append(
            pgettext(
                "of a deck",
                "You have chosen it in {channels}, where it cannot be played as it is. Mend it, or press "
                "**Choose deck** there.",
                channels=held_up,
            )
        )
    if unrated := _channels(each for each in lobbies if each.was_rated and not each.is_rated):
        news.append(
            pgettext(
                "of a deck",
                "With its custom cards, the game in {channels} will not be rated.",
                channels=unrated,
            )
        )
    if rated := _channels(each for each in lobbies if each.is_rated and not each.was_rated):
        news.append(_("The game in {channels} will now be rated.", channels=rated))
    return sentences(*news)


def _channels(lobbies: Iterable[ChangedLobby]) -> str:
    return all_of(where(each.table) for each in lobbies)

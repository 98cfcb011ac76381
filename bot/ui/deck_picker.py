"""The lists from which a player chooses a deck, for a lobby, a queue or a league."""

from bot.jobs import JobContext
from bot.tables import Refusal, TableService
from bot.tables.lobby.terms import deck_fault
from bot.ui.actions import Action
from bot.ui.controls import MOST_OPTIONS, Row, option, select
from bot.ui.text import plain
from db import Store
from engines.core import AnyGame, Box
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import sentences

AT_RANDOM = "-"


def prospect(game: AnyGame, box: Box, deck: str | None) -> str:
    """What the user will play, given a deck that can be played or none."""
    if deck and game.decks:
        return _("You will play **{deck}**.", deck=plain(game.decks.describe(box, deck).name))
    return _("Unless you choose, you get a ready-made deck at random.")


async def lists(
    store: Store,
    game: AnyGame,
    box: Box,
    user_id: int,
    brought: str | None,
    action: Action,
    *arguments: object,
) -> list[str | Row]:
    """In a job: the selects. The action's handler gets the arguments, and then what `chosen` takes."""
    assert game.decks
    ready = [option(pgettext("a deck", "One at random"), AT_RANDOM)]
    for deck in game.decks.ready_made(box):
        ready.append(option(deck.name, deck.text, deck.about, chosen=deck.text == brought))
    saved = []
    for own in (await store.loadouts.of_user(user_id, game.id))[:MOST_OPTIONS]:
        if fault := deck_fault(game, box, own.text):
            about = _("Cannot be played: {reason}", reason=fault)
        else:
            about = game.decks.describe(box, own.text).about
        saved.append(option(own.name, str(own.id), about, chosen=own.text == brought))
    first: Row = [select(_("Ready-made decks"), ready, action, *arguments, "ready")]
    if not saved:
        return [first, f"-# {_('Save your own with `/deck import`.')}"]
    return [first, [select(_("Your saved decks"), saved, action, *arguments, "saved")]]


async def chosen(store: Store, user_id: int, game_id: str, kind: str, choice: str) -> str | None:
    """The text of the deck that was selected, or None for one at random."""
    if kind != "saved":
        return None if choice == AT_RANDOM else choice
    for deck in await store.loadouts.of_user(user_id, game_id):
        if str(deck.id) == choice:
            return deck.text
    raise Refusal(_("You no longer have that deck."))


async def playable(
    service: TableService, guild_id: int, user_id: int, game_id: str, kind: str, choice: str
) -> str | None:
    """As `chosen`, where there is no table yet. Raises `Refusal` if the server cannot play the deck."""
    return await service.jobs.run(_playable, guild_id, user_id, game_id, kind, choice)


async def _playable(
    context: JobContext, guild_id: int, user_id: int, game_id: str, kind: str, choice: str
) -> str | None:
    text = await chosen(context.store, user_id, game_id, kind, choice)
    if text and (fault := deck_fault(context.games[game_id], await context.box_at(game_id, guild_id), text)):
        raise Refusal(sentences(_("That deck cannot be played here."), fault))
    return text

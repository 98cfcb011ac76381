"""The private page on which a player chooses their deck for a game."""

from discord import ButtonStyle

from bot.tables import GameSession, Person, Refusal, TableSession
from bot.tables.lobby import decks, seating, terms
from bot.ui.actions import Action, handles
from bot.ui.controls import MOST_OPTIONS, Row, SelectOption, button, option, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import clip, sentences

AT_RANDOM = "-"


@handles(Action.DECK_LIST)
async def show_decks(reply: Reply, table_id: int) -> None:
    await reply.show_from(table_id, _page, reply.person)


@handles(Action.CHOOSE_DECK)
async def choose_deck(reply: Reply, table_id: int, kind: str, choice: str) -> None:
    """Bring a deck. `choice` is a ready-made one's id, `AT_RANDOM`, or the number of a saved one."""
    applied = await reply.service.apply(table_id, _choose, reply.person, kind, choice)
    await reply.show(await applied.session.work(_page, reply.person))


async def _choose(session: TableSession, person: Person, kind: str, choice: str) -> None:
    text = None if choice == AT_RANDOM else choice
    if kind == "saved":
        saved = await session.store.loadouts.of_user(person.id, session.game.id)
        text = next((deck.text for deck in saved if str(deck.id) == choice), None)
        if text is None:
            raise Refusal(_("You no longer have that deck."))
    await decks.bring(session, person, text)


async def _page(session: GameSession, person: Person) -> Page:
    game, table = session.game, session.table
    seat = seating.seat_in_lobby(session, person)
    if game.decks is None:
        raise Refusal(_("Players bring no deck to {game}.", game=game.title), table)
    brought = await decks.as_saved_now(session, seat.user_id, seat.brought)
    title = _("Your deck for this game of {game}", game=game.title)
    status = sentences(_("You have a seat."), await _status(session, brought), _("Only you see this."))
    ready = [option(pgettext("a deck", "One at random"), AT_RANDOM)]
    for deck in game.decks.ready_made(session.box):
        ready.append(option(deck.name, deck.text, deck.about, chosen=deck.text == brought))
    blocks: list[str | Row] = [
        f"### {title}\n{status}",
        [select(_("Ready-made decks"), ready, Action.CHOOSE_DECK, table.id, "ready")],
    ]
    if saved := await _saved_options(session, person.id, brought):
        blocks.append([select(_("Your saved decks"), saved, Action.CHOOSE_DECK, table.id, "saved")])
    else:
        blocks.append(f"-# {_('Save your own with `/deck import`.')}")
    if len(table.seats) in game.players:
        blocks.append([button(_("Start the game"), Action.START, table.id, style=ButtonStyle.green)])
    else:
        blocks.append(f"-# {_('The game starts from the lobby, when it has enough players.')}")
    return Page(blocks)


async def _status(session: GameSession, brought: str | None) -> str:
    assert session.game.decks
    if fault := await terms.unusable(session, brought):
        why = plain(clip(fault, 300))
        return sentences(_("The deck that you chose cannot be played."), why, _("Choose again."))
    if brought:
        name = session.game.decks.describe(session.box, brought).name
        return _("You will play **{deck}**.", deck=plain(name))
    return _("Unless you choose, you get a ready-made deck at random.")


async def _saved_options(session: GameSession, user_id: int, brought: str | None) -> list[SelectOption]:
    assert session.game.decks
    options = []
    for deck in (await session.store.loadouts.of_user(user_id, session.game.id))[:MOST_OPTIONS]:
        if fault := await terms.unusable(session, deck.text):
            about = _("Cannot be played: {reason}", reason=fault)
        else:
            about = session.game.decks.describe(session.box, deck.text).about
        options.append(option(deck.name, str(deck.id), about, chosen=deck.text == brought))
    return options

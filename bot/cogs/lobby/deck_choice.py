"""Choosing, in private, what to bring to a game: a deck."""

from discord import ButtonStyle

from bot.tables import Refusal, TableSession
from bot.tables.lobby import decks, seating, terms
from bot.ui.actions import Action, handles
from bot.ui.controls import MOST_OPTIONS, Row, button, option, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.i18n import _
from engines.core.words.phrases import clip


@handles(Action.DECK_LIST)
async def picker(reply: Reply, table_id: int) -> None:
    async with reply.service.read(table_id) as session:
        page = await _page(session, reply)
    await reply.show(page)


@handles(Action.CHOOSE_DECK)
async def choose(reply: Reply, table_id: int, kind: str, choice: str) -> None:
    """`choice` is a ready-made one's id, "-" for a random one, or the number of a saved one."""
    async with reply.service.change(table_id) as session:
        text = None if choice == "-" else choice
        if kind == "saved":
            saved = await session.store.loadouts.of_user(reply.person.id, session.game.id)
            text = next((kit.text for kit in saved if str(kit.id) == choice), None)
            if text is None:
                raise Refusal(_("You no longer have that deck."))
        await decks.bring(session, reply.person, text)
        page = await _page(session, reply)
    await reply.show(page)


async def _page(session: TableSession, reply: Reply) -> Page:
    game, table = session.game, session.table
    seat = seating.seat_in_lobby(session, reply.person)
    if game.decks is None:
        raise Refusal(_("Players bring no deck to {game}.", game=game.title), table)
    brought = await decks.as_saved_now(session, seat.user_id, seat.brought)
    ready = [
        option(kit.name, kit.text, kit.about, chosen=kit.text == brought)
        for kit in game.decks.ready_made(session.box)
    ]
    saved = []
    for kit in (await session.store.loadouts.of_user(reply.person.id, game.id))[:MOST_OPTIONS]:
        fault = terms.unusable(session, kit.text)
        about = f"Cannot be played: {fault}" if fault else game.decks.describe(session.box, kit.text).about
        saved.append(option(kit.name, str(kit.id), about, chosen=kit.text == brought))
    if fault := terms.unusable(session, brought):
        status = f"The deck that you chose cannot be played. {plain(clip(fault, 300))} Choose again."
    elif brought:
        status = f"You will play **{plain(game.decks.describe(session.box, brought).name)}**."
    else:
        status = "Unless you choose, you get a ready-made deck at random."
    blocks: list[str | Row] = [
        f"### Your deck for this game of {game.title}\nYou have a seat. {status} Only you see this.",
        [
            select(
                _("Ready-made decks"),
                [option(_("One at random"), "-"), *ready],
                Action.CHOOSE_DECK,
                table.id,
                "ready",
            )
        ],
        [select(_("Your saved decks"), saved, Action.CHOOSE_DECK, table.id, "saved")]
        if saved
        else "-# Save your own with `/deck import`.",
        [button(_("Start the game"), Action.START, table.id, style=ButtonStyle.green)]
        if len(table.seats) in game.players
        else "-# The game starts from the lobby, when it has enough players.",
    ]
    return Page(blocks)

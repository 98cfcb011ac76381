"""Choosing, in private, what to bring to a game: a deck."""

from discord import ButtonStyle

from bot.tables import Refusal, Visit, arranging, lobby, terms
from bot.ui.controls import MOST_OPTIONS, Row, button, option, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.words.phrases import clip


async def picker(reply: Reply, table_id: int) -> None:
    async with reply.hall.read(table_id) as visit:
        page = await _page(visit, reply)
    await reply.show(page)


async def choose(reply: Reply, table_id: int, kind: str, choice: str) -> None:
    """`choice` is a ready-made one's id, "-" for a random one, or the number of a saved one."""
    async with reply.hall.change(table_id) as visit:
        text = None if choice == "-" else choice
        if kind == "saved":
            saved = await visit.store.kits.of_user(reply.person.id, visit.game.id)
            text = next((kit.text for kit in saved if str(kit.id) == choice), None)
            if text is None:
                raise Refusal("You no longer have that deck.")
        await arranging.bring(visit, reply.person, text)
        page = await _page(visit, reply)
    await reply.show(page)


async def _page(visit: Visit, reply: Reply) -> Page:
    game, table = visit.game, visit.table
    assert game.decks
    seat = lobby.seat_in_lobby(visit, reply.person)
    brought = await arranging.as_saved_now(visit, seat.user_id, seat.brought)
    ready = [
        option(kit.name, kit.text, kit.about, chosen=kit.text == brought)
        for kit in game.decks.ready_made(visit.box)
    ]
    saved = []
    for kit in (await visit.store.kits.of_user(reply.person.id, game.id))[:MOST_OPTIONS]:
        fault = terms.unusable(visit, kit.text)
        about = f"Cannot be played: {fault}" if fault else game.decks.describe(visit.box, kit.text).about
        saved.append(option(kit.name, str(kit.id), about, chosen=kit.text == brought))
    if fault := terms.unusable(visit, brought):
        status = f"The deck that you chose cannot be played. {plain(clip(fault, 300))} Choose again."
    elif brought:
        status = f"You will play **{plain(game.decks.describe(visit.box, brought).name)}**."
    else:
        status = "Unless you choose, you get a ready-made deck at random."
    blocks: list[str | Row] = [
        f"### Your deck for this game of {game.title}\nYou have a seat. {status} Only you see this.",
        [select("Ready-made decks", [option("One at random", "-"), *ready], "bring", table.id, "ready")],
        [select("Your saved decks", saved, "bring", table.id, "saved")]
        if saved
        else "-# Save your own with `/deck import`.",
        [button("Start the game", "start", table.id, style=ButtonStyle.green)]
        if len(table.seats) in game.players
        else "-# The game starts from the lobby, when it has enough players.",
    ]
    return Page(blocks)

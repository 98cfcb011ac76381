"""The private page on which a player chooses their deck for a game."""

from discord import ButtonStyle

from bot.cogs.lobby import messages
from bot.tables import GameSession, Person, Refusal, TableSession
from bot.tables.lobby import decks, seating, start, terms
from bot.ui import deck_picker
from bot.ui.actions import Action, handles
from bot.ui.controls import Row, button, next_steps
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core.i18n import _
from engines.core.words.phrases import clip, sentences


@handles(Action.DECK_LIST)
async def show_decks(reply: Reply, table_id: int) -> None:
    await reply.show_from(table_id, _page, reply.person)


@handles(Action.CHOOSE_DECK)
async def choose_deck(reply: Reply, table_id: int, kind: str, choice: str) -> None:
    """Bring a deck, which may be all that the game was waiting for."""
    applied = await reply.service.apply(table_id, start.arrange, _choose, reply.person, kind, choice)
    if applied.table.status == "lobby":
        await reply.show(await applied.session.work(_page, reply.person))
    else:
        await reply.show(
            Page([messages.next_step(applied.table), *next_steps(applied.table, reply.person.id)])
        )


async def _choose(session: TableSession, person: Person, kind: str, choice: str) -> None:
    text = await deck_picker.chosen(session.store, person.id, session.game.id, kind, choice)
    await decks.bring(session, person, text)


async def _page(session: GameSession, person: Person) -> Page:
    game, table = session.game, session.table
    seat = seating.seat_in_lobby(session, person)
    if game.decks is None:
        raise Refusal(_("Players bring no deck to {game}.", game=game.title), table)
    brought = await decks.as_saved_now(session, seat.user_id, seat.brought)
    title = _("Your deck for this game of {game}", game=game.title)
    status = sentences(_("You have a seat."), await _status(session, brought), _("Only you see this."))
    blocks: list[str | Row] = [f"### {title}\n{status}"]
    blocks += await deck_picker.lists(
        session.store, game, session.box, person.id, brought, Action.CHOOSE_DECK, table.id
    )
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
    return deck_picker.prospect(session.game, session.box, brought)

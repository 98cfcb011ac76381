"""/game status: who is playing, and who is awaited."""

from bot.cogs.lobby import messages
from bot.tables import GameSession
from bot.tables.clocks import clocks
from bot.tables.lobby import terms
from bot.tables.seats.names import seat_title
from bot.tables.viewpoint import Viewpoint
from bot.ui.controls import next_steps
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.table_text import parked_note
from bot.ui.text import plain, when
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import commas, labelled, sentences


async def show_status(reply: Reply, table_id: int) -> None:
    await reply.show_from(table_id, _status, reply.person.id)


async def _status(session: GameSession, user_id: int) -> Post:
    table = session.table
    rows = next_steps(table, user_id)
    if table.status == "lobby":
        if terms.must_accept(table, user_id):
            rows = [messages.terms_buttons(table)]
        return Post((await messages.lobby(session)).text, rows)
    viewpoint = Viewpoint.of_spectator(session)
    paused = _("The clocks are paused.") if table.paused_at else ""
    lines = [
        f"**{session.game.title}** · {viewpoint.stage}",
        sentences(await messages.terms_text(session), paused),
    ]
    if table.parked and table.is_open:
        lines.append(parked_note(table))
    for index, seat in enumerate(table.seats):
        lines.append(f"{index + 1}. {labelled(plain(seat_title(seat)), _standing(viewpoint, index))}")
    return Post("\n".join(lines), rows)


def _standing(viewpoint: Viewpoint, index: int) -> str:
    """A seat's place in a finished game, or else whether it is awaited and anything unusual about it."""
    if result := viewpoint.result:
        rank, score = result.ranks[index], result.scores[index]
        return pgettext("a player's status", "place {rank}, with {score}", rank=rank, score=score)
    table, seat, now = viewpoint.table, viewpoint.table.seats[index], viewpoint.now
    due = clocks.deadline(table, index, now)
    if not seat.awaited:
        facts = [pgettext("a player's status", "done")]
    elif due and due > now:
        facts = [pgettext("a player's status", "**to play**, due {when}", when=when(due))]
    else:
        facts = [pgettext("a player's status", "**to play**")]
    if index in clocks.voted_on(table):
        facts.append(pgettext("a player's status", "out of time, and the others are voting"))
    elif due and due <= now:
        facts.append(pgettext("a player's status", "out of time"))
    if seat.human and seat.profile.away_until > now:
        facts.append(
            pgettext("a player's status", "away until {date}", date=when(seat.profile.away_until, "f"))
        )
    if seat.vacant:
        facts.append(pgettext("a seat's status", "open to a volunteer"))
    return commas(facts)

"""/game status: who is playing, and who is awaited."""

from bot.cogs.lobby import messages
from bot.tables.clocks import clocks
from bot.tables.lobby import terms
from bot.tables.seats.names import seat_title
from bot.tables.viewpoint import Viewpoint
from bot.ui.controls import next_steps
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.table_text import parked_note
from bot.ui.text import plain, when


async def status(reply: Reply, table_id: int) -> None:
    async with reply.service.read(table_id) as session:
        table, game = session.table, session.game
    steps = next_steps(table, reply.person.id)
    if table.status == "lobby":
        asked = terms.must_accept(table, reply.person.id)
        await reply.show(
            Post(messages.lobby(session).text, [messages.terms_buttons(table)] if asked else steps)
        )
        return
    seen = Viewpoint.of_spectator(session)
    lines = [
        f"**{game.title}** · {seen.stage}",
        messages.terms_text(session) + " The clocks are paused." * bool(table.paused_at),
        *([parked_note(table)] if table.parked and table.is_open else []),
    ]
    for index, seat in enumerate(table.seats):
        due = clocks.deadline(table, index, session.now)
        facts = [
            "**to play**" + (f", due {when(due)}" if due and due > session.now else "")
            if seat.awaited
            else "done"
        ]
        if index in clocks.voted_on(table):
            facts.append("out of time, and the others are voting")
        elif due and due <= session.now:
            facts.append("out of time")
        if seat.human and seat.profile.away_until > session.now:
            facts.append(f"away until {when(seat.profile.away_until, 'f')}")
        facts += ["open to a volunteer"] * seat.vacant
        if seen.result:
            facts = [f"place {seen.result.ranks[index]}, with {seen.result.scores[index]}"]
        lines.append(f"{index + 1}. {plain(seat_title(seat))}: {', '.join(facts)}")
    await reply.show(Post("\n".join(lines), steps))

"""Writing out a letter other than a panel, as things stand when it is sent."""

from bot.tables import Hall, Visit, history, sight
from bot.ui import notices, posts
from bot.ui.messages import Post
from db import Letter, Seat


async def write(hall: Hall, letter: Letter) -> tuple[Visit, Post | None]:
    """There is no post if events have overtaken the letter."""
    kind, details = letter.kind.partition(" ")[0], letter.details
    async with hall.read(letter.table_id) as visit:
        table, store = visit.table, visit.store
        entries = (
            await store.log.between(table.id, details["first"], details["last"]) if kind == "board" else []
        )
        snapshots = await history.samples(visit) if kind == "chart" else []
        closes = await store.timers.due(table.id, "vote") if kind == "late" else None
        if kind == "export":  # it is for those who began the game, whoever finished it
            for holder in (await store.holders.at(table.id)).values():
                if not holder.came:
                    table.seats[holder.position] = Seat(holder.name, holder.user_id)
    match kind:
        case "board":
            seen = sight.of_snapshot(visit, details["snapshot"])
            return visit, await posts.board(seen, entries, details["first"] == 0)
        case "chart":
            scores = await history.scores(visit.game, visit.box, snapshots)
            return visit, await posts.chart(sight.of_spectator(visit), scores)
        case "final" | "dm_final":
            return visit, await posts.final(sight.of_spectator(visit), details["why"])
    return visit, in_words(visit, letter, closes)


def in_words(visit: Visit, letter: Letter, closes: float | None = None) -> Post | None:
    table, game, details = visit.table, visit.game, letter.details
    match kind := letter.kind.partition(" ")[0]:
        case "lobby":
            return posts.lobby(visit)
        case "results":
            return posts.results(table, game)
        case "question" | "dm_question":
            return notices.question(table, game, details["seat"])
        case "dm_parked":
            return notices.parked(table, game) if table.parked else None
        case "news":
            return notices.news(details["text"], details["until"])
        case "vacancy":
            return notices.vacancy(table, game, details["seat"], visit.now)
        case "end" | "rewind" | "export" | "late":
            if details["outcome"]:
                return notices.settled(table, kind, details["outcome"])
            if kind not in table.polls or f"ballot {table.polls[kind].number}" != letter.slot:
                return None
            return notices.vote(table, game, closes) if closes else notices.proposal(table, game, kind)
    # Nobody needs a notice of a turn that they have already begun.
    awaited = {seat: table.seats[seat] for seat in table.waiting if table.seats[seat].human}
    current = {seat: each.called if kind == "notice" else each.prompt for seat, each in awaited.items()}
    due = [seat for seat, prompt in details["prompts"] if prompt is not None and current.get(seat) == prompt]
    if not due:
        return None
    seen = sight.of_spectator(visit)
    if kind == "notice":
        return notices.turn(seen, due, details["dm_refused"])
    return notices.reminder(seen, due[0], details["nudged"], in_dm=kind == "dm_reminder")

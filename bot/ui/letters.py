"""Writing out a letter other than a panel, as things stand when it is sent."""

from bot.tables import Hall, Visit, history, sight
from bot.ui import notices, posts
from bot.ui.messages import Post
from db import Letter, Seat

MENDED = "I can post here again."


async def write(hall: Hall, letter: Letter) -> tuple[Visit, Post | None]:
    """There is no post if events have overtaken the letter."""
    kind, details = letter.kind.partition(" ")[0], letter.details
    async with hall.read(letter.table_id) as visit:
        table, store = visit.table, visit.store
        entries = []
        if kind == "board":
            entries = await store.log.between(table.id, details["first"], details["last"])
        elif kind == "trial":
            entries = await store.log.between(table.id, table.chapter, table.entries)
        snapshots = await history.samples(visit) if kind == "chart" else []
        closes = await store.timers.due(table.id, "vote") if kind == "late" else None
        if kind in ("starter", "dm_starter"):
            for holder in (await store.holders.at(table.id)).values():
                if holder.rated and holder.position == details["seat"]:
                    return visit, notices.to_starter(table, visit.game, holder)
            return visit, None
        if kind == "export":  # it is for those who began the game, whoever finished it
            for holder in (await store.holders.at(table.id)).values():
                if not holder.came:
                    table.seats[holder.position] = Seat(holder.name, holder.user_id)
    match kind:
        case "board":
            seen = sight.of_snapshot(visit, details["snapshot"])
            return visit, await posts.board(seen, entries, details["first"] == 0)
        case "trial":
            if not (table.parked and table.is_open):
                return visit, None
            if table.status == "lobby":
                return visit, Post(MENDED)
            # With the board, so that it tries all that a game needs.
            return visit, await posts.board(sight.of_spectator(visit), entries, table.chapter == 0, MENDED)
        case "chart":
            scores = await history.scores(visit.game, visit.box, snapshots)
            return visit, await posts.chart(sight.of_spectator(visit), scores)
        case "final" | "dm_final":
            facts = details["why"], details["too_short"], details["seats"]
            return visit, await posts.final(sight.of_spectator(visit), *facts, letter.is_dm)
    return visit, in_words(visit, letter, closes)


def in_words(visit: Visit, letter: Letter, closes: float | None = None) -> Post | None:
    table, game, details = visit.table, visit.game, letter.details
    match kind := letter.kind.partition(" ")[0]:
        case "lobby":
            return posts.lobby(visit)
        case "terms":
            return notices.changed_terms(visit)
        case "alert" | "dm_alert":
            return notices.alert(
                table, game, details["what"], details["about"], details["seats"], letter.is_dm
            )
        case "results":
            return posts.results(table, game)
        case "question" | "dm_question":
            return notices.question(table, game, details["seat"])
        case "dm_parked":
            seat = table.seat_of(letter.destination)
            return (
                notices.parked(table, game, seat)
                if table.parked and table.is_open and seat is not None
                else None
            )
        case "parked":
            return notices.parked_in_channel(table, game) if table.parked else None
        case "news":
            return notices.news(details["text"], details["until"])
        case "vacancy":
            return notices.vacancy(visit, details["seat"])
        case "end" | "rewind" | "export" | "late":
            if details["outcome"]:
                return notices.settled(table, kind, details["outcome"])
            if kind not in table.polls or f"ballot {table.polls[kind].number}" != letter.slot:
                return None
            return notices.vote(table, game, closes) if closes else notices.proposal(table, game, kind)
    due = [seat for seat, prompt in details["prompts"] if _is_due(table.seats[seat], prompt, kind)]
    if not due or (letter.is_dm and table.seat_of(letter.destination) != due[0]):
        return None
    seen = sight.of_spectator(visit)
    if kind == "notice":
        return notices.turn(seen, due, details["dm_refused"])
    if kind == "dm_notice":
        return notices.turn_by_dm(seen, due[0])
    return notices.reminder(seen, due[0], details["nudged"], letter.is_dm)


def _is_due(seat: Seat, prompt: int | None, kind: str) -> bool:
    """Nobody needs a notice of a turn that they have already begun."""
    if not (seat.awaited and seat.human) or prompt is None:
        return False
    if kind.endswith("notice"):
        return seat.called == prompt
    return seat.prompt == prompt or seat.unnoticed_since is not None

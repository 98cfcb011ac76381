"""Writing out a letter other than a panel, as things stand when it is sent."""

from dataclasses import replace
from typing import Any

from bot.tables import Hall, Visit, history, mail, sight, tidying
from bot.ui import notices, pictures, posts
from bot.ui.messages import Message, Page, Post
from db import Letter, Seat

MENDED = "I can post here again."


async def board(
    hall: Hall, table_id: int, details: dict[str, Any], controls: bool = False, news: str = ""
) -> Page:
    """Of one chapter of the log."""
    first, before = details["first"], None
    async with hall.read(table_id) as visit:
        entries = await visit.store.log.between(table_id, first, details["last"])
        if first:
            _, before = await visit.store.log.checkpoint_before(table_id, first)
    seen = sight.of_snapshot(visit, details["snapshot"])
    earlier = sight.of_snapshot(visit, before).view if before else None
    return await posts.board(seen, entries, earlier, controls, news)


async def write(hall: Hall, letter: Letter) -> tuple[Visit, Message | None]:
    """There is no message if events have overtaken the letter."""
    kind, details = letter.kind.partition(" ")[0], letter.details
    async with hall.read(letter.table_id) as visit:
        table, store = visit.table, visit.store
        controls = kind == "board" and await tidying.needs_controls(visit, letter)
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
            return visit, await board(hall, table.id, details, controls)
        case "trial":
            if not (table.parked and table.is_open):
                return visit, None
            if table.status == "lobby":
                return visit, Post(MENDED)
            # With the board, so that it tries all that a game needs.
            return visit, await board(hall, table.id, mail.chapter(visit), news=MENDED)
        case "chart":
            scores = await history.scores(visit.game, visit.box, snapshots)
            return visit, await posts.chart(sight.of_spectator(visit), scores)
        case "final" | "dm_final" | "final_sheets":
            seen = sight.of_spectator(visit)
            final = posts.final(seen, details["why"], details["too_short"], details["seats"], letter.is_dm)
            if letter.is_dm:
                return visit, replace(final, picture=await pictures.scores(seen))
            is_push = kind == "final" and final.pings
            return visit, final if is_push else await posts.with_last_board(seen, final)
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
    due = [seat for seat, prompt in details["prompts"] if tidying.is_due(table.seats[seat], prompt, kind)]
    if not due or (letter.is_dm and table.seat_of(letter.destination) != due[0]):
        return None
    seen = sight.of_spectator(visit)
    if kind == "notice":
        return notices.turn(seen, due, details["dm_refused"])
    if kind == "dm_notice":
        return notices.turn_by_dm(seen, due[0])
    return notices.reminder(seen, due[0], details["nudged"], letter.is_dm)

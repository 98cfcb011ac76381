"""The others' vote on what to do about players who are late."""

from collections import Counter

from bot.tables import clocks, mail, polls, results, seats
from bot.tables.visit import Person, Refusal, Visit

ANSWERS = {
    "wait": "Wait",
    "computer": "Computer plays this turn",
    "open": "Open the seat",
    "end": "End the game",
}


async def begin(visit: Visit) -> None:
    table = visit.table
    vote = polls.begin(visit, "late", clocks.late(table, visit.now))
    await visit.store.timers.set(table.id, "vote", visit.now + clocks.vote_length(table))
    await mail.poll(visit, "late", vote)


async def cast(visit: Visit, person: Person, number: int, answer: str) -> None:
    """An answer can be changed until the vote closes, which it does as soon as the outcome is certain."""
    table, seat = visit.table, visit.seat_of(person.id)
    if polls.kind_of(table, number) != "late" or answer not in ANSWERS:
        raise Refusal("That question has lapsed, so nothing changed.", table)
    vote = table.polls["late"]
    if seat in vote.about:
        raise Refusal("This vote is about your turn. Finish it, and the vote ends.", table)
    vote.answers[seat] = answer
    left = len(polls.unanswered(table, "late"))
    if not left or 2 * Counter(vote.answers.values())[answer] > len(vote.answers) + left:
        await close(visit)
    else:
        await mail.poll(visit, "late", vote)


async def close(visit: Visit) -> None:
    table, vote = visit.table, visit.table.polls["late"]
    tally = Counter(vote.answers.values())
    chosen = next((answer for answer, votes in tally.items() if 2 * votes > tally.total()), None)
    outcomes = {
        None: "There was no majority, so the table waits."
        if tally
        else "Nobody answered, so the table waits.",
        "wait": "The others will wait.",
        "computer": "A computer plays this turn.",
        "open": "The seat is open to a volunteer.",
        "end": "The game ends.",
    }
    await polls.close(visit, "late", outcomes[chosen])
    if chosen == "end":
        await results.abandon(visit, "The players have voted to end the game, with no winner.")
        return
    together = table.entries + 1
    for seat in vote.about:
        if chosen == "open":
            await seats.oust(visit, seat, together)
        elif chosen == "computer":
            await seats.stand_in(visit, seat)
        elif tally:
            clocks.start(visit, table.seats[seat])
        else:
            table.seats[seat].votes += 1
    if chosen == "open" and table.last_player is not None:
        await mail.alert(visit, [table.last_player], "claim", vote.about[0])
    await clocks.wind(visit)

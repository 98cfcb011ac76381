"""Answers to resigning and ending. Neither can be undone, so each is confirmed first."""

from discord import ButtonStyle

from bot.tables import Refusal, ending, lobby, polls, ratings, seats
from bot.ui.answers.proposing import agree
from bot.ui.controls import button
from bot.ui.reply import Reply

NEW_BALLOT = 0


async def ask_resign(reply: Reply, table_id: int) -> None:
    async with reply.hall.read(table_id) as visit:
        if visit.table.status == "lobby":
            raise Refusal("The game has not started. To give up your seat, use /game leave.")
        seat = visit.seat_of(reply.person.id)
        too_early = visit.table.rated and await ratings.counts_from(visit) is None
    text = "If you resign, you rank last and a computer takes your seat."
    if visit.table.last_player == seat:
        text = "You are the last player left, so /game end would make you the winner. Resign all the same?"
    elif len(visit.table.players_left) == 1:
        text = "If you resign, you rank last and the game ends."
    text += " To leave without ranking last, see /game replace." * (len(visit.table.humans) > 1)
    if too_early and len(visit.table.players_left) <= 2:
        text += " Not everyone has had two turns, so the game will not be rated."
    answers = [
        button("Resign", "resign", table_id, style=ButtonStyle.red),
        button("Keep playing", "play", table_id),
    ]
    await reply.say(f"{text} Resigning cannot be undone.", rows=[answers])


async def resign(reply: Reply, table_id: int) -> None:
    async with reply.hall.change(table_id) as visit:
        await ending.resign(visit, reply.person)
    await reply.say("You have resigned. Thank you for playing.", visit.table)


async def ask_end(reply: Reply, table_id: int) -> None:
    person = reply.person
    async with reply.hall.change(table_id) as visit:
        table, seat = visit.table, visit.table.seat_of(person.id)
        if table.status == "lobby":
            await lobby.close(visit, person)
    if table.status == "closed":
        await reply.say("The lobby is closed. Open another with /game new.")
        return
    if table.status != "playing":
        raise Refusal("This game is already over. Open another with /game new.", table)
    if seat is None and not ending.may_overrule(visit, person):
        raise Refusal(seats.OWN_GAME if person.organiser else ending.NEEDS_CONSENT, table)
    alone = polls.deciders(table) == [seat]
    if alone:
        wins = table.last_player == seat
        text = (
            "You are the last player left. End the game as its winner?"
            if wins
            else "End this game with no winner?"
        )
        await reply.say(
            text, rows=[[button("End the game", "agree", table_id, NEW_BALLOT, style=ButtonStyle.red)]]
        )
    elif ending.may_overrule(visit, person):
        answers = [button("End it now", "overrule", table_id, style=ButtonStyle.red)]
        answers += [button("Ask the others", "agree", table_id, NEW_BALLOT)] if seat is not None else []
        why = "You are an organiser" if person.organiser else "This table has been deserted"
        await reply.say(f"{why}, so you can end the game at once.", rows=[answers])
    else:
        await agree(reply, table_id, NEW_BALLOT)


async def overrule(reply: Reply, table_id: int) -> None:
    async with reply.hall.change(table_id) as visit:
        await ending.overrule(visit, reply.person)
    await reply.say("The game has ended.", visit.table)

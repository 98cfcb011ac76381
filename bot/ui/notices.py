"""Messages that call on someone: a turn, a reminder, a vote, a proposal, an open seat."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.tables import Visit, clocks, mail, polls, terms, votes
from bot.tables.mail import Alert
from bot.tables.results import result_of
from bot.tables.sight import Sight
from bot.ui import posts
from bot.ui.controls import Button, button, next_steps, play_button, rows_of, way_in
from bot.ui.messages import Post
from bot.ui.text import advice, due, mentions, parked_note, plain, when, where
from db import Holder, Table
from engines.core import AnyGame
from engines.core.words.phrases import clip, series

ASKED = {
    "end": "Ending the game was proposed.",
    "rewind": "Rewinding the game was proposed.",
    "export": "An export was asked for.",
    "late": "There was a vote on a missed deadline.",
}
WANTED = {
    "end": "shall the game end?",
    "rewind": "shall the game be rewound?",
    "export": "may the game be exported?",
    "late": "what shall we do about a missed deadline?",
}


def turn(sight: Sight, seats: Sequence[int], dm_refused: bool) -> Post:
    users, stage = _users(sight.table, seats), sight.game.words.stage(sight.view)
    text = f"{mentions(users)}, it is your turn in **{sight.game.title}** ({stage}).{_clock(sight, seats)}"
    text += " I cannot send you a DM, so press Play to see your secrets here, in private." * dm_refused
    return Post(text, [way_in(sight.table)], pings=users)


def turn_by_dm(sight: Sight, seat: int) -> Post:
    table, stage = sight.table, sight.game.words.stage(sight.view)
    text = (
        f"It is your turn in **{sight.game.title}** ({stage}) {_which(table, seat)}.{_clock(sight, [seat])}"
    )
    return Post(text, [[play_button(table)]])


def reminder(sight: Sight, seat: int, nudged: bool, in_dm: bool = False) -> Post:
    table, users = sight.table, _users(sight.table, [seat])
    who = "" if in_dm else f"{mentions(users)}, "
    game = f"**{sight.game.title}**" + f" {_which(table, seat)}" * in_dm
    kind = "👋 A nudge" if nudged else "⏰ A reminder"
    text = f"{kind}: {who}it is your turn in {game}.{_clock(sight, [seat])}"
    if seat in clocks.voted_on(table):
        text += " Your time is up, and the others' vote goes on until you play."
    return Post(text, [way_in(table)], pings=users)


def question(table: Table, game: AnyGame, seat: int) -> Post | None:
    user = table.seats[seat].user_id
    wanted = [WANTED[kind] for kind in table.polls if seat in polls.unanswered(table, kind)]
    if not user or not wanted:
        return None
    text = (
        f"{mentions([user])}, a question about **{game.title}** waits for you in {where(table)}: {wanted[0]}"
    )
    return Post(text, pings=[user])


def alert(
    table: Table, game: AnyGame, what: Alert, about: int | None, seats: Sequence[int], in_dm: bool
) -> Post | None:
    """None if it no longer holds."""
    users = [user for seat in seats if (user := table.seats[seat].user_id)]
    gone = None if about is None else table.seats[about]
    if not users or (what != "ended" and (table.status != "playing" or (gone and not gone.resigned))):
        return None
    result, sentences = result_of(table), []
    if what == "ended":
        sentences.append("The game is over.")
        sentences.append(f"{posts.winners(table, game, result)}." if result else "There is no winner.")
    elif what == "ousted":
        sentences += ["The others have voted your seat open.", _way_back(table)]
    elif gone:
        told = "{name} has been voted out." if gone.ousted else "{name} has resigned."
        sentences.append(told.format(name=plain(gone.name)))
    if what == "resigned":
        sentences.append("A computer plays their seat.")
    elif what == "claim" and table.last_player in seats:
        sentences.append("You are the last player left: claim the win with `/game end`, or play on.")
    lead = f"**{game.title}** {_which(table, seats[0])}" if in_dm else f"{mentions(users)}, **{game.title}**"
    return (
        Post(f"{lead}: {' '.join(sentences)}", next_steps(table, users[0]), pings=users)
        if sentences
        else None
    )


def to_starter(table: Table, game: AnyGame, starter: Holder) -> Post:
    text = (
        f"the game of **{game.title}** that you began in {where(table)} is over. "
        f"You are rated on place {starter.rank} of {len(table.seats)}."
    )
    pings = [starter.user_id]
    return Post(f"{mentions(pings)}, {text}", [[button("Board", "board", table.id)]], pings=pings)


def changed_terms(visit: Visit) -> Post:
    table, title = visit.table, visit.game.title
    asked = [seat.user_id for seat in terms.unaccepted(table) if seat.user_id and table.status == "lobby"]
    if table.status != "lobby":
        return Post(f"The terms of **{title}** were changed in its lobby.")
    if not asked:
        return Post(f"Everyone seated has accepted the terms of **{title}**. Press Start in the lobby.")
    lines = [
        f"{mentions(asked)}, the terms of **{title}** have changed. The game starts only if you accept them.",
        terms_told(visit),
    ]
    return Post("\n".join(lines), [terms_buttons(table)], pings=asked)


def terms_told(visit: Visit) -> str:
    levels = [seat.computer for seat in visit.table.seats if seat.computer]
    settings = plain(posts.settings(visit))
    return f"{settings} Computer players: {series(levels)}." if levels else settings


def terms_buttons(table: Table) -> list[Button]:
    accept = button("Accept", "accept", table.id, table.terms, style=ButtonStyle.green)
    return [accept, button("Options", "options", table.id), button("Leave", "leave", table.id)]


def settled(table: Table, kind: str, outcome: str) -> Post:
    granted = kind == "export" and "export" in table.polls
    return Post(f"{ASKED[kind]} {plain(outcome)}", [[button("Export", "export", table.id)]] * granted)


def proposal(table: Table, game: AnyGame, kind: str) -> Post:
    poll = table.polls[kind]
    what, yes, no = {
        "end": (f"end this game of **{game.title}** with no winner", "End the game", "Keep playing"),
        "rewind": (
            f"rewind this game of **{game.title}** to **{plain(poll.label.format(*table.names))}**",
            "Rewind",
            "Keep playing",
        ),
        "export": (
            f"export this game of **{game.title}**, which shows each player's whole deck",
            "Allow it",
            "No",
        ),
    }[kind]
    agreed = plain(series([table.seats[seat].name for seat in poll.answers]))
    others = [user for seat in polls.unanswered(table, kind) if (user := table.seats[seat].user_id)]
    pings = others if kind == "export" else _asked_here(table, kind)
    answers = [
        button(yes, "agree", table.id, poll.number, style=ButtonStyle.red),
        button(no, "decline", table.id, poll.number),
    ]
    return Post(f"{agreed} would like to {what}. {mentions(others)}: do you agree?", [answers], pings=pings)


def vote(table: Table, game: AnyGame, closes: float) -> Post:
    poll = table.polls["late"]
    late, voters = _users(table, poll.about), _users(table, polls.unanswered(table, "late"))
    stakes = "Whoever's seat is opened ranks last, unless they come back before a volunteer takes it."
    if len(set(table.players_left).difference(poll.about)) == 1:
        stakes = "Whoever's seat is opened ranks last, and the one player left can claim the win at once."
    lines = [
        f"⏰ {mentions(late)}, your time in **{game.title}** is up. Finish your turn, and this vote ends.",
        f"{mentions(voters)}: what shall we do? "
        f"A majority of those who answer decides, {when(closes)} at the latest.",
        f"-# {stakes}",
    ]
    answers = [
        button(label, "vote", table.id, poll.number, answer) for answer, label in votes.ANSWERS.items()
    ]
    pings = [*late, *_asked_here(table, "late")]
    return Post("\n".join(lines), [*rows_of(answers), [play_button(table)]], pings=pings)


def _asked_here(table: Table, kind: str) -> list[int]:
    """The others get the question by DM."""
    seats = [table.seats[seat] for seat in polls.unanswered(table, kind)]
    return [seat.user_id for seat in seats if seat.user_id and seat.profile.notices != "dm"]


def vacancy(visit: Visit, index: int) -> Post:
    table, game, now, seat = visit.table, visit.game, visit.now, visit.table.seats[index]
    if not seat.vacant:
        return Post(f"Seat {index + 1} in **{game.title}** is no longer open.")
    waits = seat.computer and seat.awaited and seat.since > now
    meanwhile = f"{'A computer' if seat.computer else plain(seat.name)} plays it until then"
    text = (
        f"🪑 Seat {index + 1} in **{game.title}** is open to a volunteer. "
        f"{meanwhile}{f', starting {when(seat.since)}' if waits else ''}."
    )
    answers = [button("Take the seat", "take", table.id, index, style=ButtonStyle.green)]
    answers += [button("Start the computer now", "replace", table.id, index, "computer")] if waits else []
    owner = [seat.user_id] if seat.ousted and seat.user_id else []
    if owner:
        text += f"\n{mentions(owner)}, the others voted for this. {_way_back(table)}"
    pings = [] if mail.prefers_dm(visit, index) else owner
    return Post(text, [[*answers, button("Board", "board", table.id)]], pings=pings)


def _way_back(table: Table) -> str:
    if table.last_player is None:
        return "You can take your seat back until a volunteer takes it."
    return "You can take your seat back until a volunteer takes it, or the last player claims the win."


def parked(table: Table, game: AnyGame, seat: int) -> Post:
    lines = [f"**{game.title}** {_which(table, seat)}: {parked_note(table)}"]
    if table.status == "lobby":
        return Post(f"{lines[0]} Nobody can see its lobby until then.")
    lines.append("Nothing is lost. Its clocks are stopped, and you can play on here.")
    if table.seats[seat].awaited:
        lines.append("It is your turn.")
    return Post(" ".join(lines), [[play_button(table)]])


def parked_in_channel(table: Table, game: AnyGame) -> Post:
    users = [seat.user_id for seat in table.humans if seat.user_id and seat.profile.notices == "no_dm"]
    lead = f"{mentions(users)}, **{game.title}**" if users else f"**{game.title}**"
    return Post(f"{lead}: {parked_note(table)}", pings=users)


def news(text: str, until: float | None) -> Post:
    return Post(advice(text) + (f" {when(until, 'f')}." if until else ""))


def _which(table: Table, seat: int) -> str:
    """For a DM. A push may not give a channel's name, so the other players' go first."""
    others = [
        clip(plain(each.name), 40) for index, each in enumerate(table.seats) if index != seat and each.name
    ]
    return f"with {series(others)} in {where(table)}" if others else f"in {where(table)}"


def _users(table: Table, seats: Sequence[int]) -> list[int]:
    return [user for seat in seats if (user := table.seats[seat].human)]


def _clock(sight: Sight, seats: Sequence[int]) -> str:
    table = sight.table
    away = [table.seats[seat] for seat in seats if table.seats[seat].profile.away_until > sight.now]
    text = "".join(
        f" {plain(seat.name)} is away until {when(seat.profile.away_until, 'D')}." for seat in away
    )
    return text + due(table, seats, sight.now)

"""A guided game, in which each kind of decision is explained the first time that it comes up."""

import json

from bot.tables.lobby import options, seating, start
from bot.tables.session import GameSession, Person, TableSession
from db import Seat, Table

FRESH = "{}"  # a seat's `lessons` before any has been shown


async def begin(session: TableSession, person: Person) -> None:
    """Start a guided game against an easy computer, with no clock."""
    table, game = session.table, session.game
    table.pace = 0
    if game.info.first_game:
        table.options = game.info.first_game.model_dump_json()
    await seating.gather(session, person, computers=max(1, game.players[0] - 1))
    await options.set_level(session, person, "easy")
    table.seats[0].lessons = FRESH
    await start.start(session, person)


def is_lesson(table: Table, person: Person) -> bool:
    """Whether the table is still this person's guided game, as `begin` set it up."""
    others = [seat.computer for seat in table.seats if seat.human != person.id]
    guided = any(seat.human == person.id and seat.lessons is not None for seat in table.seats)
    return guided and set(others) == {"easy"} and not table.pace


def is_due(seat: Seat, lesson: str) -> bool:
    """Whether a learner's panel should show this lesson.

    A lesson stays until the seat's next move, however often the panel is drawn meanwhile.
    """
    return seat.lessons is not None and json.loads(seat.lessons).get(lesson, seat.prompt) == seat.prompt


async def note(session: TableSession, seat: int, menu: str = "") -> None:
    """Record that a learner has been shown the lesson of this menu."""
    player = session.table.seats[seat]
    if player.lessons is not None and player.awaited:
        lesson = await session.work(_lesson, seat, menu)
        player.lessons = json.dumps({lesson: player.prompt} | json.loads(player.lessons))


async def _lesson(session: GameSession, seat: int, menu: str) -> str:
    game, state = session.game, session.state
    return game.words.prompt(game.view(state, seat), game.moves(state, seat), menu).lesson

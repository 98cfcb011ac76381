"""A guided game, in which each kind of decision is explained the first time that it comes up."""

import json

from bot.tables import arranging, lobby, starting
from bot.tables.visit import Person, Visit
from db import Seat, Table

FRESH = "{}"


async def begin(visit: Visit, person: Person) -> None:
    """Against one easy computer, with no clock."""
    table, game = visit.table, visit.game
    table.pace = 0
    table.options = game.info.first_game.model_dump_json() if game.info.first_game else table.options
    await lobby.gather(visit, person, computers=max(1, game.players[0] - 1))
    await arranging.set_level(visit, person, "easy")
    table.seats[0].lessons = FRESH
    await starting.start(visit, person)


def is_lesson(table: Table, person: Person) -> bool:
    others = [seat.computer for seat in table.seats if seat.human != person.id]
    guided = any(seat.human == person.id and seat.lessons is not None for seat in table.seats)
    return guided and set(others) == {"easy"} and not table.pace


def is_due(seat: Seat, lesson: str) -> bool:
    """A lesson stays until the seat's next move, however often the panel is drawn meanwhile."""
    return seat.lessons is not None and json.loads(seat.lessons).get(lesson, seat.prompt) == seat.prompt


def note(visit: Visit, seat: int, menu: str = "") -> None:
    """That the seat has been shown this menu."""
    holder, game = visit.table.seats[seat], visit.game
    if holder.lessons is not None and (moves := game.moves(visit.state, seat)):
        lesson = game.words.prompt(game.view(visit.state, seat), moves, menu).lesson
        holder.lessons = json.dumps({lesson: holder.prompt} | json.loads(holder.lessons))

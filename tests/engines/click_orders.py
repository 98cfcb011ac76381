"""A phase that several seats play at once, played again with the same moves in other orders."""

from random import Random
from typing import NamedTuple

from engines.core.strategy import computer


class Course(NamedTuple):
    """All of a shared phase that must not depend on the order of clicks."""

    known: dict  # by seat: what they knew before each of their moves
    events: dict  # by the seat that they are about
    end: object


def play_phase(game, state, phase, level, rng):
    """In place, until `phase(state)` changes. Returns the clicks, each a seat and its move."""
    began, clicks = phase(state), []
    while phase(state) == began and (waiting := game.waiting(state)):
        seat = rng.choice(waiting)
        clicks.append((seat, computer.choose(game, state, seat, level, rng)))
        game.apply(state, *clicks[-1])
    return clicks


def shared_phases(game, players, seed, phase, level="normal"):
    """Each of a game's phases that awaits several seats: the state as it began, and its clicks."""
    state, rng = game.setup(players, seed), Random(seed)
    while waiting := game.waiting(state):
        start = game.copy(state)
        clicks = play_phase(game, state, phase, level, rng)
        if len(waiting) > 1:
            yield start, clicks


def other_orders(clicks):
    """Each seat is once the first to finish and once the last, and then all click in a muddle."""
    seats = [seat for seat, _ in clicks]
    for first in sorted(set(seats)):
        yield sorted(seats, key=lambda seat: (seat < first, seat))
    yield Random(len(seats)).sample(seats, len(seats))


def course(game, start, clicks, order, knowledge):
    state, known, events = game.copy(start), {}, {}
    scripts = {seat: iter([move for mover, move in clicks if mover == seat]) for seat in set(order)}
    for seat in order:
        known.setdefault(seat, []).append(knowledge(state, seat))
        for event in game.apply(state, seat, next(scripts[seat])).events:
            events.setdefault(event.seat, []).append(event)
    return Course(known, events, state)


def check_every_order(game, start, clicks, knowledge):
    """`knowledge(state, seat)` is what the seat may not learn more of by waiting. Returns the one course."""
    played = course(game, start, clicks, [seat for seat, _ in clicks], knowledge)
    for order in other_orders(clicks):
        other = course(game, start, clicks, order, knowledge)
        assert other.events == played.events, order
        assert other.known == played.known, order
        assert other.end == played.end, order
    return played

"""The event, the roll, and assigning dice to garages and farms: the planning phase (CF-23 to CF-27)."""

from engines.circadians.rules import harvest, tasks
from engines.circadians.state import Board, CircadiansState, Screen
from engines.core import Chance, Event, Move
from engines.core.counts import replaced, without

CONFIRM = Move("confirm")


def reveal_event(state: CircadiansState, events: list[Event]) -> None:
    board, parts = state.board, state.board.parts
    last = board.round + 1 == parts.figures.rounds
    unseen = [
        event.id for event in parts.events.values() if event.final == last and event.id not in board.events
    ]
    board.events += (state.chance.pick("events", unseen),)
    board.phase = "event"
    events.append(Event("round", None, {"round": board.round, "event": board.events[-1]}))
    for seat in board.in_order(board.start):
        # Counted now, since a die that the event gives is first rolled next round (CF-6).
        board.bases[seat].rolled = board.bases[seat].active - harvest.at_headquarters(board, seat)
        board.tasks += tasks.of_card(board, seat, board.events[-1])


def roll(board: Board, seat: int, screen: Screen, chance: Chance) -> None:
    """Roll a seat's dice behind its screen."""
    screen.roll = tuple(sorted(1 + chance.below(f"dice {seat}", 6) for _ in range(board.bases[seat].rolled)))
    screen.farm_dice = (0,) * len(board.parts.plots)
    screen.confirmed = not screen.roll


def roll_all(state: CircadiansState, events: list[Event]) -> None:
    state.board.phase = "plan"
    for seat, screen in enumerate(state.screens):
        roll(state.board, seat, screen, state.chance)
        if screen.roll:
            events.append(Event("roll", seat, {"dice": list(screen.roll)}, (seat,)))


def free_plots(board: Board, seat: int, screen: Screen) -> list[int]:
    """The farm positions on which the player can still put a die."""
    tables = harvest.tables(board, seat)
    return [
        at
        for at, plot in enumerate(board.parts.plots)
        if not screen.farm_dice[at] and (tables[at] or plot.kind == "booster")
    ]


def moves(board: Board, seat: int, screen: Screen) -> list[Move]:
    if not screen.roll:
        return [CONFIRM]
    values, plots = dict.fromkeys(screen.roll), free_plots(board, seat, screen)
    garages = [Move("garage", (value,)) for value in values if len(screen.garages) < len(board.parts.fees)]
    return garages + [Move("farm", (value, board.parts.plots[at].id)) for value in values for at in plots]


def apply(board: Board, screen: Screen, move: Move) -> None:
    if move == CONFIRM:
        screen.confirmed = True
        return
    value = int(move.args[0])
    screen.roll = without(screen.roll, value)
    if move.verb == "garage":
        screen.garages += (value,)
    else:
        screen.farm_dice = replaced(screen.farm_dice, board.parts.plot_at[move.args[1]], value)


def reveal_assignments(state: CircadiansState, events: list[Event]) -> None:
    """Lift the screens and begin the actions."""
    board = state.board
    for seat in board.in_order(board.start):
        base, screen = board.bases[seat], state.screens[seat]
        base.garages, base.farm_dice = screen.garages, screen.farm_dice
        state.screens[seat] = Screen(screen.hand)
        farmed = [value for value in base.farm_dice if value]
        events.append(Event("plan", seat, {"garages": list(base.garages), "farms": farmed}))
    board.early = tuple(die for die in board.placed["hq"] if die)
    board.placed = {**board.placed, "hq": (None,) * len(board.placed["hq"])}
    board.phase, board.next_up, board.fresh = "action", board.start, ()

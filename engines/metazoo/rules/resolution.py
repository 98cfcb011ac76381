"""Making a legal move, and all that then follows by itself."""

from engines.core import Event, Move, Outcome
from engines.metazoo.rules import actions, dispels, operations, orders, phases, triggers, zones
from engines.metazoo.rules.legal_moves import AUTO_PLACE, HIDDEN, KEEP, WRAP_REST
from engines.metazoo.rules.run import Run, Unanswered
from engines.metazoo.state import MetaZooState, MetaZooTable

# Events that show the player in turn something new, or draw on chance.
REVEALING = {"drawn", "mill", "look", "search", "revealed", "round", "mulligan"}


def make_move(state: MetaZooState, seat: int, move: Move) -> Outcome:
    """Make a move that is known to be legal, and go on until a player is needed."""
    table, secrets, ask, run = state.table, state.secrets[seat], state.table.ask, Run(state)
    assert ask
    # These three are orders for the table to carry out.
    if move == WRAP_REST:
        secrets.finishing = orders.leads(table, seat)
        return Outcome([], True)
    if move.verb == "wrap":
        secrets.wrap_up += tuple(int(lane) - 1 for lane in move.args)
        return Outcome([], True)
    if move == AUTO_PLACE:
        secrets.auto_place = True
        return Outcome([], True)
    if ask.kind == "turn":
        state.shown, table.steps = table.copy(), table.steps[1:]
        if move.verb != "declare":
            secrets.finishing = ()
        actions.begin(run, seat, move)
        run.changed()
    elif move == KEEP:
        secrets.kept = True
    elif ask.kind in HIDDEN or ask.kind == "mulligan":
        secrets.picked += (move,)
    else:
        table.answers += (move,)
    theirs = state.secrets[1 - seat].hand
    run_on(run)
    # A turn that has ended stands, even if the next is the same player's.
    goes_on = ask.kind == "mulligan" or (
        table.ask is not None and table.ask.seat == seat and table.ask.kind not in ("turn", "place")
    )
    undoable = goes_on and all(event.kind not in REVEALING for event in run.events)
    undoable &= state.secrets[1 - seat].hand == theirs  # which they see at once
    events = (*state.held, *run.events)
    if state.shown and undoable:
        state.held = events
        return Outcome([], True)
    if state.shown and events[0].kind != "declare":
        state.secrets[0].wrap_up = state.secrets[1].wrap_up = ()
    state.shown, state.held = None, ()
    return Outcome([event for event in events if event.kind != "revealed"], undoable)


def run_on(run: Run) -> None:
    """Resolve whatever is waiting, until a player is needed or no step is left."""
    state, table = run.state, run.table
    # With answers in hand, the table is as it was when they were asked for.
    table.ask, changed = None, not table.answers
    try:
        while not table.over and (table.frames or table.queue or table.steps):
            if changed and dispels.check_damage(run):
                changed = False
                continue
            changed = not _changes_nothing(table)
            _advance(run)
            if changed:
                run.changed()
    except Unanswered as unanswered:
        ask = table.ask = unanswered.ask
        state.secrets[ask.seat].offered = unanswered.offered
        if ask.kind == "discover":
            run.events.append(Event("look", ask.seat, {"cards": list(unanswered.offered)}, (ask.seat,)))


def _changes_nothing(table: MetaZooTable) -> bool:
    """Whether what comes next leaves alone all that a static or a unit's life could depend on."""
    if table.frames:
        return table.frames[0].kind == "trigger" or (
            table.frames[0].kind == "run" and not table.frames[0].todo
        )
    return bool(table.queue) or table.steps[0].name in ("declared", "resolved", "destruction", "end_turn")


def _advance(run: Run) -> None:
    table = run.table
    if not table.frames:
        if table.queue:
            triggers.start_next(run)
        else:
            phases.take_step(run, table.steps[0])
        return
    frame = table.frames[0]
    if frame.kind == "spent":
        table.sides[frame.seat].discard += (frame.card,)
        table.frames = table.frames[1:]
    else:
        HANDLERS[frame.kind](run, frame)


HANDLERS = {
    "trigger": triggers.begin,
    "run": operations.run_next,
    "play": actions.play,
    "use": actions.use,
    "dispel": dispels.go_on_dispelling,
    "reach": zones.choose_reach,
}

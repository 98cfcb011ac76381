"""Who is awaited, what they may do, and all that follows by itself."""

from engines.core import Event, Move, Outcome
from engines.metazoo.rules import actions, dispelling, operations, phases, triggers, zones
from engines.metazoo.rules.facts import Facts
from engines.metazoo.rules.run import Run, Unanswered, card_moves
from engines.metazoo.state import MetaZooState, Secrets, Table

KEEP, AUTO_PLACE = Move("keep"), Move("place", ("auto",))
HIDDEN = {"discard": "discard", "discover": "take", "search": "take"}  # kinds of question, with their verbs
# Events that show the player in turn something new, or draw on chance.
REVEALING = {"drawn", "mill", "look", "search", "revealed", "round", "mulligan"}


def awaits(table: Table, seat: int, secrets: Secrets) -> bool:
    if table.ask is None:
        return False
    return not secrets.kept if table.ask.kind == "mulligan" else table.ask.seat == seat


def waiting(state: MetaZooState) -> tuple[int, ...]:
    return tuple(seat for seat in (0, 1) if awaits(state.table, seat, state.secrets[seat]))


def moves(table: Table, seat: int, secrets: Secrets, only: str = "") -> list[Move]:
    """With `only`, actions of other verbs may be left out."""
    ask = table.ask
    if not ask or not awaits(table, seat, secrets):
        return []
    if ask.kind == "turn":
        facts, verbs = Facts(table), [verb for verb in actions.VERBS if only in ("", verb)]
        found = [move for verb in verbs for move in actions.moves(facts, seat, secrets.hand, verb)]
        return found + [Move("wrap", (lane + 1,)) for lane in table.open_lanes if lane not in secrets.wrap_up]
    if ask.kind == "mulligan":
        more = len(secrets.picked) < table.parts.figures.mulligan
        return [KEEP, *card_moves("mulligan", secrets.hand * more, secrets.picked)]
    if ask.kind in HIDDEN:
        return [*card_moves(HIDDEN[ask.kind], secrets.offered, secrets.picked), *ask.moves]
    return [*ask.moves, *[AUTO_PLACE] * (ask.kind == "place" and not secrets.auto_place)]


def apply(state: MetaZooState, seat: int, move: Move) -> Outcome:
    """The move must be legal."""
    table, secrets, ask, run = state.table, state.secrets[seat], state.table.ask, Run(state)
    assert ask
    if move.verb == "wrap" or move == AUTO_PLACE:  # orders for the table to carry out
        secrets.auto_place |= move == AUTO_PLACE
        secrets.wrap_up += tuple(int(lane) - 1 for lane in move.args if move != AUTO_PLACE)
        return Outcome([], True)
    if ask.kind == "turn":
        state.shown, table.steps = table.copy(), table.steps[1:]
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


def ahead(state: MetaZooState, seat: int) -> MetaZooState | None:
    """Only between two actions: one that is resolving cannot be left half done."""
    table = state.table
    if not table.ask or table.ask.kind != "turn":
        return None
    table.turn, table.ask = seat, table.ask._replace(seat=seat)
    return state


def interrupts(state: MetaZooState, seat: int) -> bool:
    return state.table.ask is not None and state.table.ask.kind != "turn"


def run_on(run: Run) -> None:
    """Until a player is needed, or no step is left."""
    state, table = run.state, run.table
    # With answers in hand, the table is as it was when they were asked for.
    table.ask, changed = None, not table.answers
    try:
        while not table.over and (table.frames or table.queue or table.steps):
            if changed and dispelling.check_damage(run):
                changed = False
                continue
            changed = not _only_paperwork(table)
            _advance(run)
            if changed:
                run.changed()
    except Unanswered as unanswered:
        ask = table.ask = unanswered.ask
        state.secrets[ask.seat].offered = unanswered.offered
        if ask.kind == "discover":
            run.events.append(Event("look", ask.seat, {"cards": list(unanswered.offered)}, (ask.seat,)))


def _only_paperwork(table: Table) -> bool:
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
    "dispel": dispelling.go_on_dispelling,
    "reach": zones.choose_reach,
}

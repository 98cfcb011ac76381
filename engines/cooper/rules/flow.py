"""Who is awaited, what they may do, and the passing of turns and rounds (CI-31, CI-35, CI-59, CI-60)."""

from engines.cooper.rules import anytime, holdings, purchases, refusals, supply, tasks, tiles, upkeep, workers
from engines.cooper.rules.tasks import Follow
from engines.cooper.state import CooperDraft, CooperState, CooperTable, Names
from engines.core import Event, IllegalMove, Move, Outcome
from engines.core.moves import require_turn

REVEALING = {"draw", "logbook", "cards", "kept"}
NEVER_LAST = {"work", "fee", "anchor", "spend", "discount", "trade", "feed"}  # in a draft


def waiting(state: CooperState) -> tuple[int, ...]:
    seats: tuple[int, ...] = ()
    for seat, player in enumerate(state.table.players):
        if player.tasks:
            seats += (seat,)
    return seats


def moves(state: CooperState, seat: int) -> list[Move]:
    if not 0 <= seat < len(state.drafts):
        return []
    return moves_at(state.table, seat, state.drafts[seat], state.drawn)


def apply(state: CooperState, seat: int, move: Move) -> Outcome:
    players = state.table.players
    if not (0 <= seat < len(players) and players[seat].tasks):
        require_turn(waiting(state), seat)
    if not is_legal(state, seat, move):
        raise IllegalMove(refusals.why(state.table, seat, state.drafts[seat], moves(state, seat), move))
    return make(state, seat, move)


def moves_at(table: CooperTable, seat: int, draft: CooperDraft | None, drawn: Names) -> list[Move]:
    """The legal moves, from no more than a view holds."""
    player = table.players[seat]
    if not player.tasks:
        return []
    if draft:
        return _steps(table, seat, draft)
    return tasks.moves(table, seat, drawn) + anytime.all_moves(table.parts, player)


def is_legal(state: CooperState, seat: int, move: Move) -> bool:
    """Whether the move is among `moves`, without listing the moves of other kinds."""
    table, player, draft = state.table, state.table.players[seat], state.drafts[seat]
    if not player.tasks:
        return False
    if draft:
        return move in _steps(table, seat, draft)
    if move.verb in anytime.VERBS:
        return move in anytime.moves(table.parts, player, move.verb)
    return tasks.allows(table, seat, state.drawn, move)


def _steps(table: CooperTable, seat: int, draft: CooperDraft) -> list[Move]:
    if draft.deed in tiles.VERBS:
        return tiles.steps(table.parts, table.players[seat], draft)
    if draft.deed == "ready":
        return [] if draft.paid else upkeep.reactivations(table.parts, table.players[seat], draft.spent)
    return purchases.steps(table, seat, draft)


def _drafted(table: CooperTable, seat: int, draft: CooperDraft | None, move: Move) -> CooperDraft | None:
    """The draft with this step added, or None if the move is whole by itself."""
    parts = table.parts
    if (draft.deed if draft else move.verb) in tiles.VERBS:
        return tiles.extended(parts, table.players[seat], draft, move)
    if move.verb == "ready":
        chosen = draft.spent if draft else ()
        return CooperDraft("ready", spent=(*chosen, move.subject))
    if draft:
        return purchases.extended(draft, move)
    name = move.subject
    if move.verb == "work" and (space := (name, str(move.args[1]))) in parts.deeds:
        return purchases.begun_at(table, space)
    if move == purchases.STATUE:
        return purchases.STATUE_DRAFT
    is_priced_card = move.verb == "use" and name in parts.cards and parts.cards[name].cost
    if is_priced_card or move.verb in ("trade", "feed"):
        return CooperDraft(move.verb, subject=name)
    return None


def _is_whole(table: CooperTable, seat: int, draft: CooperDraft, last: Move) -> bool:
    """Whether a draft has no more steps. Mostly that is plain without working them out."""
    if draft.deed in tiles.VERBS:
        return tiles.is_whole(draft)
    return last.verb not in NEVER_LAST and not _steps(table, seat, draft)


def make(state: CooperState, seat: int, move: Move) -> Outcome:
    """Make a move that is known to be legal."""
    table, player = state.table, state.table.players[seat]
    draft = _drafted(table, seat, state.drafts[seat], move)
    if draft and not _is_whole(table, seat, draft, move):
        state.drafts[seat] = draft
        return Outcome([], True)
    events: list[Event] = []
    state.drafts[seat] = None
    task = player.tasks[0]
    if (draft.deed if draft else move.verb) not in anytime.VERBS:
        player.tasks = player.tasks[1:]
    if draft:
        follow = _commit(state, seat, draft, events)
    elif move.verb in anytime.VERBS:
        follow = _at_once(table, seat, move, events)
    else:
        follow = tasks.answer(state, seat, task, move, events)
    player.tasks = follow + player.tasks
    _run_on(state, seat, events)
    if not player.tasks:
        if not waiting(state):
            _hand_over(state, events)
            return Outcome(events, False)
        # Having finished income can be taken back until the last player has.
        if task.op != "done":
            return Outcome(events, False)
    return Outcome(events, REVEALING.isdisjoint([event.kind for event in events]))


def ahead(state: CooperState, seat: int) -> CooperState | None:
    """Skip an imagined state on to the seat's next worker turn of this round, if it has one."""
    table, player = state.table, state.table.players[seat]
    if table.phase != "workers" or not any(workers.available(player)):
        return None
    if state.drawn:
        deck = table.parts.cards[state.drawn[0]].deck
        state.decks, state.drawn = {**state.decks, deck: state.decks[deck] + state.drawn}, ()
    table.players[table.turn].tasks = ()
    table.turn, player.tasks, player.fresh = seat, workers.TURN, ()
    return state


def _commit(state: CooperState, seat: int, draft: CooperDraft, events: list[Event]) -> Follow:
    parts, player = state.table.parts, state.table.players[seat]
    if draft.deed == "ready":
        upkeep.reactivate(
            player, seat, draft.spent, len(draft.spent) * parts.constants.reactivation_coins, events
        )
        return ()
    if draft.deed not in tiles.VERBS:
        return purchases.commit(state, seat, draft, events)
    tiles.commit(parts, player, seat, draft, events)
    return parts.islets[draft.subject].effects if draft.deed == "islet" else ()


def _at_once(table: CooperTable, seat: int, move: Move, events: list[Event]) -> Follow:
    """Carry out an anytime action that costs nothing."""
    parts, player, name = table.parts, table.players[seat], move.subject
    if move.verb == "store":
        anytime.store(player, seat, name, events)
        return ()
    player.used += (name,)
    events.append(Event("use", seat, {"subject": name, "paid": []}))
    return (parts.crates.get(name) or parts.cards[name]).effects


def _run_on(state: CooperState, seat: int, events: list[Event]) -> None:
    """Resolve the player's tasks until one needs a decision."""
    player = state.table.players[seat]
    while player.tasks and not tasks.needs_player(state.table, seat):
        task, player.tasks = player.tasks[0], player.tasks[1:]
        follow = tasks.resolve(state, seat, task, events)
        player.tasks = follow + player.tasks


def begin_upkeep(state: CooperState, duties: Follow, events: list[Event]) -> None:
    """Give every player these duties, which they go through at the same time."""
    if not state.unshared:
        supply.share_out(state.table)
    for seat, player in enumerate(state.table.players):
        player.tasks, player.placed, player.fresh = duties, (0, 0), ()
        _run_on(state, seat, events)


def _hand_over(state: CooperState, events: list[Event]) -> None:
    """Begin the next turn, phase or round, when nobody is awaited any more."""
    table, count = state.table, len(state.table.players)
    first = table.turn + 1
    if table.phase == "upkeep":
        supply.pool(state, events)
        if table.round == table.parts.constants.rounds:
            _finish(table)
            return
        table.round += 1
        table.phase, table.bargain = "workers", True
        first = table.start
        for player in table.players:
            player.market, player.transit = holdings.added(player.market, *player.transit), ()
        events.append(Event("round", table.start, {"round": table.round}))
    for seat in ((first + step) % count for step in range(count)):
        if any(workers.available(table.players[seat])):
            table.turn, table.players[seat].tasks, table.players[seat].fresh = seat, workers.TURN, ()
            return
    if table.cooper is not None:
        table.start = table.cooper
    table.phase, table.stacks, table.cooper, table.fresh = "upkeep", {}, None, ""
    events.append(Event("clean_up", None, {"round": table.round}))
    begin_upkeep(state, upkeep.CLEAN_UP, events)


def _finish(table: CooperTable) -> None:
    table.phase = "over"
    for player in table.players:
        arriving = sorted(player.transit, key=lambda item: item == "coin")
        kept = arriving[: holdings.room(table.parts, player)]
        player.stored, player.transit = holdings.added(player.stored, *kept), ()

"""A player's next task: whether it needs them, their choices, and what each does (CI-65)."""

from engines.cooper.components.effects import CooperCounted
from engines.cooper.components.parts import Space
from engines.cooper.rules import holdings, land, prices, purchases, supply, tiles, upkeep, voyages, workers
from engines.cooper.rules.listing import moves_naming
from engines.cooper.state import CooperDraft, CooperPlayer, CooperState, CooperTable, Duty, Names, Task
from engines.core import Event, Move
from engines.core.moves import cached_move

SKIP, DONE, FEED = Move("skip"), Move("done"), Move("feed")
ALL, STEPS = Move("collect", ("all",)), Move("gain", ("steps",))
Follow = tuple[Task, ...]


def needs_player(table: CooperTable, seat: int) -> bool:
    """Whether the player's next task waits for a move of theirs."""
    parts, player = table.parts, table.players[seat]
    task = player.tasks[0]
    match task.op:
        case "gain":
            return len(task.of) > 1
        case "steps":
            spendable = player.steps >= parts.cheapest_single
            return spendable and player.steps + task.n > parts.constants.max_steps
        case "helm":
            return task.n > 0
        case "place_double" | "double":
            return bool(player.hand or _could_act(table, player))
        case "place_islet" | "islet":
            return bool(land.unused_islets(parts, player) or _could_act(table, player))
        case "clear_ruin":
            return bool(player.ruins or _could_act(table, player))
        case "boat_income":
            return len(player.boats) > 1
        case "collect":
            return len(task.left) > 1
        case "milestones":
            return bool(workers.reached(table, seat) and workers.rewards(table, seat))
        case "feed":
            return prices.food_due(parts, player) > 0
        case "ready":
            return bool(player.used) and not upkeep.has_fortress(parts, player)
        case "close":
            return bool(player.market) or player.round == parts.constants.rounds
    return task.op not in ("draw", "income", "cards", "lid", "score", "sail", "logbook")


def _could_act(table: CooperTable, player: CooperPlayer) -> bool:
    """Whether a crate or a card might still make the task possible."""
    return bool(holdings.ready_lids(table.parts, player) or holdings.ready_cards(table.parts, player))


def resolve(state: CooperState, seat: int, task: Task, events: list[Event]) -> Follow:
    """Carry out a task that leaves no choice, and return the tasks that it sets off."""
    table, parts, player = state.table, state.table.parts, state.table.players[seat]
    match task.op:
        case "gain":
            holdings.gain(parts, player, seat, task.of[0], task.n, events)
        case "steps":
            gained = min(task.n, max(0, parts.constants.max_steps - player.steps))
            player.steps += gained
            events.append(Event("steps", seat, {"n": gained, "lost": task.n - gained}))
        case "draw":
            supply.draw_tiles(state, seat, task.n, events)
        case "double" | "place_double" | "islet" | "place_islet" | "clear_ruin":
            events.append(Event("lacked", seat, {"what": task.op.rpartition("_")[2]}))
        case "boat_income" if player.boats:
            return _collect(table, seat, player.boats, events)
        case "income":
            return (Duty(op="collect", left=upkeep.incomes(parts, player)),)
        case "collect":
            return _collect(table, seat, task.left, events)
        case "cards":
            return _draw_cards(state, seat, task.left[0], events)
        case "lid":
            player.lids = min(player.lids + 1, parts.pieces["crate_lid"])
        case "sail":
            rest = (Duty(op="sail", n=task.n - 1, ship=task.ship),) if task.n > 1 else ()
            return (*voyages.one_point(table, seat, task.ship, events), *rest)
        case "logbook":
            return voyages.draw_logbook(state, seat, events)
        case "feed":
            player.fed = True
        case "ready" if player.used:
            upkeep.reactivate(player, seat, player.used, 0, events)
        case "score" if any((award := upkeep.award(parts, player)).values()):
            events.append(Event("scored", seat, {"award": award}))
            return (CooperCounted(op="helm", n=sum(award.values())),)
        case "close":
            return upkeep.close(parts, player, seat, events)
    return ()


def moves(table: CooperTable, seat: int, drawn: Names) -> list[Move]:
    """The moves that answer the player's next task."""
    parts, player = table.parts, table.players[seat]
    task = player.tasks[0]
    match task.op:
        case "work":
            spaces = workers.open_spaces(table, seat)
            return [cached_move("work", *space) for space in spaces if _can_use(table, seat, space)]
        case "gain":
            return list(moves_naming("gain", task.of))
        case "steps":
            return [STEPS]
        case "choice":
            return [Move("gain", (number + 1,)) for number in range(len(task.options))]
        case "helm":
            return list(voyages.SAIL)
        case "anchor":
            return list(voyages.ANCHOR)
        case "fee":
            return voyages.fees(player)
        case "place_double" | "double":
            must = task.op == "double" and any(land.doubles(parts, player, shims=False))
            found = tiles.openings(parts, player, "lay")
            return found if must else [*found, SKIP]
        case "place_islet" | "islet":
            found = tiles.openings(parts, player, "islet")
            return found if found and task.op == "islet" else [*found, SKIP]
        case "refill":
            cubes = (
                Move("gain", (kind, spot))
                for spot in land.free_hexes(player)
                for kind in land.cubes_for(parts, player, player.lands[spot], player.levels[spot])
            )
            return [*cubes, SKIP]
        case "clear_ruin":
            return [*(Move("clear", (spot,)) for spot in land.clearable(parts, player)), SKIP]
        case "statue":
            return [*purchases.subjects(table, seat, CooperDraft("ruin_work")), SKIP]
        case "boat_income":
            return [Move("collect", (boat,)) for boat in player.boats]
        case "collect":
            return [ALL, *(Move("collect", (source,)) for source in task.left)]
        case "keep":
            return [Move("keep", (card,)) for card in drawn]
        case "milestones":
            return workers.rewards(table, seat)
        case "feed":
            return [FEED]
        case "ready":
            return [*upkeep.reactivations(parts, player, ()), SKIP]
    return [DONE]


def allows(table: CooperTable, seat: int, drawn: Names, move: Move) -> bool:
    """Whether the move is among `moves`. The two slow lists are not made for this."""
    player = table.players[seat]
    op = player.tasks[0].op
    if op == "work" and move.verb == "work":
        for space in workers.open_spaces(table, seat):
            if space == move.args:
                return _can_use(table, seat, space)
        return False
    if op in ("place_double", "double") and move.verb == "lay":
        first = move.subject
        return (
            first in table.parts.land
            and move.args == (first,)
            and any(land.doubles(table.parts, player, first))
        )
    return move in moves(table, seat, drawn)


def _can_use(table: CooperTable, seat: int, space: Space) -> bool:
    return space not in table.parts.deeds or purchases.can_begin(table, seat, space)


def answer(state: CooperState, seat: int, task: Task, move: Move, events: list[Event]) -> Follow:
    """Settle a task with a whole move, and return the tasks that it sets off."""
    table, parts, player = state.table, state.table.parts, state.table.players[seat]
    name = move.subject
    if move == SKIP:
        return ()
    match task.op:
        case "work":
            space = (name, str(move.args[1]))
            owed = workers.creditor(table, seat, space)
            workers.place(table, seat, space, events)
            effects = parts.free_effects[space]
            return effects if owed is None else (Duty(op="fee", n=owed), *effects)
        case "gain":
            holdings.gain(parts, player, seat, name, task.n, events)
        case "steps" | "close":
            return resolve(state, seat, task, events)
        case "choice":
            return task.options[int(name) - 1]
        case "helm":
            events.append(Event("award", seat, {"n": task.n, "ship": int(name) - 1}))
            return (Duty(op="sail", n=task.n, ship=int(name) - 1),)
        case "anchor":
            voyages.drop_anchor(player, seat, move, events)
        case "fee":
            voyages.settle_fee(table, seat, task.n, move, events)
        case "refill":
            spot = str(move.args[1])
            player.cubes, player.fresh = {**player.cubes, spot: name}, (*player.fresh, spot)
            events.append(Event("refill", seat, {"hex": spot, "kind": name, "level": player.levels[spot]}))
        case "clear_ruin":
            purchases.clear(player, seat, name, events)
        case "boat_income":
            return _collect(table, seat, (name,), events)
        case "collect":
            taken = task.left if move == ALL else (name,)
            rest = Duty(op="collect", left=tuple(source for source in task.left if source not in taken))
            return (*_collect(table, seat, taken, events), rest)
        case "keep":
            _keep(state, seat, name, events)
        case "milestones":
            return (*workers.take_reward(table, seat, move, events), task)
    return ()


def _collect(table: CooperTable, seat: int, sources: Names, events: list[Event]) -> Follow:
    if sources:
        events.append(Event("income", seat, {"sources": list(sources)}))
    return tuple(effect for source in sources for effect in upkeep.income_of(table.parts, source))


def _draw_cards(state: CooperState, seat: int, deck: str, events: list[Event]) -> Follow:
    cards, most = state.decks[deck], state.table.parts.constants.cards_drawn
    state.drawn, state.decks = cards[:most], {**state.decks, deck: cards[most:]}
    if not state.drawn:
        return ()
    events.append(Event("cards", seat, {"cards": list(state.drawn)}, (seat,)))
    return (Duty(op="keep", n=len(state.drawn), left=(deck,)),)


def _keep(state: CooperState, seat: int, card: str, events: list[Event]) -> None:
    deck = state.table.parts.cards[card].deck
    state.table.players[seat].cards += (card,)
    seen = min(state.under.get(deck, 0), len(state.decks[deck])) + len(state.drawn) - 1
    state.under = {**state.under, deck: seen}
    state.decks = {
        **state.decks,
        deck: state.decks[deck] + tuple(each for each in state.drawn if each != card),
    }
    state.drawn = ()
    events.append(Event("kept", seat, {"card": card}))

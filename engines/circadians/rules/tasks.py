"""Instant effects, and the choices that they ask for (CF-8, CF-52 to CF-58)."""

from engines.circadians.components.effects import Instant, LoseGoods
from engines.circadians.components.goods import DIE, Bundle
from engines.circadians.components.parts import FARM, UPGRADE
from engines.circadians.rules import negotiation, planet, supply
from engines.circadians.state import Board, CircadiansState, NegotiationOutcome, Task
from engines.core import Event, Move
from engines.core.counts import holds, minus, replaced, without

USE, DECLINE = Move("clan"), Move("decline")


def of_card(board: Board, seat: int, card: str) -> tuple[Task, ...]:
    """The tasks that a card or tile brings at once."""
    effects = board.parts.cards[card].effects
    return tuple(Task(seat, effect, card) for effect in effects if isinstance(effect, Instant))


def possible(board: Board, seat: int, effect: Instant) -> bool:
    """Whether an effect can be carried out, as far as everyone can tell. A loss must be paid in full."""
    base = board.bases[seat]
    match effect.op:
        case "gain":
            return supply.can_gain(board, seat, effect.get)
        case "lose":
            return holds((*base.stock, base.dice, base.cards), effect.what)
        case "take_farm":
            return any(board.offer[FARM]) and not all(base.farms[at] for at in board.parts.tile_slots)
        case "take_upgrade":
            return any(board.offer[UPGRADE]) and not all(base.upgrades)
        case "lose_farm":
            return any(base.farms)
        case "lose_upgrade":
            return any(base.upgrades)
        case "move":
            return bool(planet.directions(board, seat))
        case "play_item":
            return base.cards > 0
        case "reveal_caches":
            return not board.cache_points


def resolve_next(state: CircadiansState, events: list[Event]) -> bool:
    """Carry out the next task, unless it needs its player."""
    board = state.board
    seat, effect, source = board.tasks[0]
    rest: tuple[Task, ...] = ()
    if isinstance(effect, NegotiationOutcome):
        clan = board.parts.clans.get(effect.about) if effect.op == "clan" else None
        # Whether a card in hand could be paid for is a secret, so it must not decide who is awaited.
        if not clan or (holds(board.bases[seat].stock, clan.pay) and possible(board, seat, clan.effect)):
            return False
    elif effect.op == "gain":
        supply.gain(state, seat, effect.get, events, source=source)
    elif effect.op == "lose":
        if not any(effect.what[:-1]) and 0 < effect.what.card < board.bases[seat].cards:
            return False
        rest = _lose(state, seat, effect.what, events)
    elif effect.op == "reveal_caches":
        planet.reveal_caches(state, events)
    elif possible(board, seat, effect):
        return False
    board.tasks = rest + board.tasks[1:]
    return True


def _lose(state: CircadiansState, seat: int, what: Bundle, events: list[Event]) -> tuple[Task, ...]:
    """Take as much of a loss as the player has (CF-57). A choice of cards is returned as a task."""
    base = state.board.bases[seat]
    lost = tuple(map(min, (*base.stock, base.dice), what))
    base.stock, base.owed = minus(base.stock, lost), base.owed + lost[DIE]
    if any(lost):
        events.append(Event("lost", seat, {"what": list(lost)}))
    if 0 < what.card < base.cards:
        return (Task(seat, LoseGoods(what=Bundle(card=what.card))),)
    if what.card and base.cards:
        supply.discard_from_hand(state, seat, state.screens[seat].hand, events)
    return ()


def moves(board: Board, hand: tuple[str, ...]) -> list[Move]:
    """The answers to the next task."""
    seat, effect, _ = board.tasks[0]
    base, parts = board.bases[seat], board.parts
    match effect.op:
        case "take_farm":
            return [Move("take", (tile,)) for tile in board.offer[FARM] if tile]
        case "take_upgrade":
            empty = [garage + 1 for garage, tile in enumerate(base.upgrades) if not tile]
            return [Move("take", (tile, garage)) for tile in board.offer[UPGRADE] if tile for garage in empty]
        case "lose_farm" | "lose_upgrade":
            owned = base.farms if effect.op == "lose_farm" else base.upgrades
            return [Move("scrap", (tile,)) for tile in owned if tile]
        case "move":
            return [*(Move("step", (value,)) for value in planet.directions(board, seat)), DECLINE]
        case "play_item":
            plays = [Move("play", (item,)) for item in hand if holds(base.stock, parts.items[item].pay)]
            return plays or [DECLINE]
        case "lose":
            return [Move("discard", (item,)) for item in hand]
        case "advancement":
            return [Move("advance", (slot,)) for slot in negotiation.free_slots(board, "advancement")]
        case "setback":
            free = negotiation.free_slots(board, "setback")
            payable = [slot for slot in free if possible(board, seat, parts.incidents[slot].effect)]
            return [Move("suffer", (slot,)) for slot in payable or free]
    assert isinstance(effect, NegotiationOutcome)
    clan = parts.clans[effect.about]
    left = minus(base.stock, clan.pay)
    usable = clan.effect.op != "play_item" or any(holds(left, parts.items[item].pay) for item in hand)
    return [USE, DECLINE] if usable else [DECLINE]


def apply(state: CircadiansState, move: Move, events: list[Event]) -> None:
    board = state.board
    (seat, effect, _), board.tasks = board.tasks[0], board.tasks[1:]
    base, name = board.bases[seat], move.subject
    follow: tuple[Task, ...] = ()
    if move.verb == "take":
        follow = _take(state, seat, name, int(move.args[1]) if move.args[1:] else 0, events)
    elif move.verb == "scrap":
        _scrap(board, seat, name, events)
    elif move.verb == "step":
        planet.step(state, seat, int(name), events)
    elif move.verb == "play":
        base.stock = minus(base.stock, board.parts.items[name].pay)
        events.append(Event("played", seat, {"item": name}))
        follow = play_item(state, seat, name)
    elif isinstance(effect, LoseGoods):
        supply.discard_from_hand(state, seat, (name,), events)
        follow = (Task(seat, LoseGoods(what=Bundle(card=effect.what.card - 1))),)
    elif isinstance(effect, NegotiationOutcome) and move == USE:
        clan = board.parts.clans[effect.about]
        base.stock = minus(base.stock, clan.pay)
        events.append(Event("clan", seat, {"clan": clan.id}))
        follow = (Task(seat, clan.effect),)
    elif isinstance(effect, NegotiationOutcome) and move != DECLINE:
        board.markers = {**board.markers, name: effect.about}
        events.append(Event(effect.op, seat, {"slot": name, "marker": effect.about}))
        follow = (Task(seat, board.parts.incidents[name].effect),)
    board.tasks = follow + board.tasks


def play_item(state: CircadiansState, seat: int, item: str) -> tuple[Task, ...]:
    """Move an item that is paid for from the hand to the base (CF-49). Returns its tasks."""
    supply.set_hand(state, seat, without(state.screens[seat].hand, item))
    state.board.bases[seat].items += (item,)
    return of_card(state.board, seat, item)


def _take(state: CircadiansState, seat: int, tile: str, garage: int, events: list[Event]) -> tuple[Task, ...]:
    board, base = state.board, state.board.bases[seat]
    if garage:
        base.upgrades = replaced(base.upgrades, garage - 1, tile)
    else:
        slot = next(at for at in board.parts.tile_slots if not base.farms[at])
        base.farms = replaced(base.farms, slot, tile)
    kind = UPGRADE if garage else FARM
    board.fresh += (tile,)
    events.append(Event("took", seat, {"tile": tile, "garage": garage}))
    supply.take_top(state, kind, board.offer[kind].index(tile), events)
    return of_card(board, seat, tile)


def _scrap(board: Board, seat: int, tile: str, events: list[Event]) -> None:
    base = board.bases[seat]
    if tile in base.upgrades:
        base.upgrades = replaced(base.upgrades, base.upgrades.index(tile), "")
    else:
        slot = base.farms.index(tile)
        base.farms = replaced(base.farms, slot, "")
        # Its die stays active but yields nothing (CF-57), even if another tile takes this place.
        if base.farm_dice:
            base.farm_dice = replaced(base.farm_dice, slot, 0)
    board.scrapped += (tile,)
    events.append(Event("scrapped", seat, {"tile": tile}))

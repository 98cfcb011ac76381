"""Setting up (CI-11 to CI-13), and dealing afresh all that a view does not show."""

from collections.abc import Sequence
from functools import lru_cache

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import flow, supply, upkeep
from engines.cooper.state import CooperPlayer, CooperState, CooperTable, Duty, Names
from engines.cooper.view import CooperView, view
from engines.core import Chance, Switches
from engines.core.chance import with_new_chance


def setup(parts: CooperParts, seats: Sequence[object], seed: int, options: Switches) -> CooperState:
    chance, constants, (start,) = Chance.seeded(seed), parts.constants, parts.marked["start"]
    players = [
        CooperPlayer(
            {start: 1},
            {start: "meadow"},
            {start: parts.landscapes["meadow"].resource},
            parts.marked["ruin"],
            ("coin",) * min(constants.start_coins, constants.base_storage),
            min(steps, constants.max_steps),
            (constants.start_round_workers, 0),
        )
        for steps in constants.start_steps_by_seat[: len(seats)]
    ]
    orders = chance.shuffled("orders", parts.orders)[: constants.royal_orders_by_players[len(seats)]]
    table = CooperTable(parts, players, dict.fromkeys(sorted(orders)), parts.bag)
    state = _deal(CooperView(table, None, None, ()), chance)
    for seat in range(len(seats)):
        supply.draw_tiles(state, seat, constants.start_double_tiles, [])
    flow.begin_upkeep(state, upkeep.INCOME, [])
    return state


def redeal(state: CooperState, seat: int | None, seed: int) -> CooperState:
    return imagine(view(state, seat), seed)


def imagine(view: CooperView, seed: int) -> CooperState:
    """A state that would look like this. Others' drafts are yet to be begun."""
    return _deal(view, Chance.seeded(seed, "redeal"))


def imagine_any(view: CooperView) -> CooperState:
    """`imagine` with the seed 0. Every prompt needs one, so its shuffles are remembered."""
    decks, chance = _any_decks(view.table.parts, _seen(view))
    return _state(view, decks.copy(), chance.copy())


@lru_cache(maxsize=128)
def _any_decks(parts: CooperParts, seen: frozenset[str]) -> tuple[dict[str, Names], Chance]:
    chance = Chance.seeded(0, "redeal")
    return _decks(parts, seen, chance), chance


def reshuffle(state: CooperState, seed: int) -> CooperState:
    fresh = with_new_chance(state, seed)
    fresh.decks = {
        deck: fresh.chance.reshuffled(deck, cards, bottom=state.under.get(deck, 0))
        for deck, cards in state.decks.items()
    }
    return fresh


def _deal(view: CooperView, chance: Chance) -> CooperState:
    return _state(view, _decks(view.table.parts, _seen(view), chance), chance)


def _seen(view: CooperView) -> frozenset[str]:
    """The cards that are known not to be in a deck."""
    return frozenset(view.drawn).union(*(player.cards for player in view.table.players))


def _decks(parts: CooperParts, seen: frozenset[str], chance: Chance) -> dict[str, Names]:
    unseen = [card for card in parts.cards.values() if card.id not in seen]
    return {
        deck: tuple(chance.shuffled(deck, (card.id for card in unseen if card.deck == deck)))
        for deck in ("small", "large")
    }


def _state(view: CooperView, decks: dict[str, Names], chance: Chance) -> CooperState:
    table, drawn = view.table.copy(), view.drawn
    for task in table.players[table.turn].tasks:
        if isinstance(task, Duty) and task.op == "keep" and not drawn:
            deck = task.left[0]
            drawn, decks[deck] = decks[deck][: task.n], decks[deck][task.n :]
    drafts = [view.draft if seat == view.seat else None for seat in range(len(table.players))]
    return CooperState(table, drafts, decks, drawn, chance)

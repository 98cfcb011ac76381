"""Setting up (CI-11 to CI-13), and dealing afresh all that a view does not show."""

from collections.abc import Sequence

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import flow, supply, upkeep
from engines.cooper.state import CooperPlayer, CooperState, CooperTable, Duty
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


def reshuffle(state: CooperState, seed: int) -> CooperState:
    fresh = with_new_chance(state, seed)
    fresh.decks = {
        deck: fresh.chance.reshuffled(deck, cards, bottom=state.under.get(deck, 0))
        for deck, cards in state.decks.items()
    }
    return fresh


def _deal(view: CooperView, chance: Chance) -> CooperState:
    table, drawn = view.table.copy(), view.drawn
    seen = {*drawn, *(card for player in table.players for card in player.cards)}
    decks = {
        deck: tuple(
            chance.shuffled(
                deck, (c.id for c in table.parts.cards.values() if c.deck == deck and c.id not in seen)
            )
        )
        for deck in ("small", "large")
    }
    for task in table.players[table.turn].tasks:
        if isinstance(task, Duty) and task.op == "keep" and not drawn:
            deck = task.left[0]
            drawn, decks[deck] = decks[deck][: task.n], decks[deck][task.n :]
    drafts = [view.draft if seat == view.seat else None for seat in range(len(table.players))]
    return CooperState(table, drafts, decks, drawn, chance)

"""What bears on each seat's final score. weights.json says how much, at each stage of the game."""

from engines.core.strategy.evaluation import Features
from engines.gizmos.rules import scoring
from engines.gizmos.state import GizmosState
from engines.gizmos.strategy.ratings import EFFECTS, PASSIVE, RATES


def features(state: GizmosState) -> Features:
    end = state.parts.end
    progress = max(
        max(len(player.gizmos) / end.gizmos, state.machine_of(player).level_3 / end.level_3 * 0.9)
        for player in state.players
    )
    return Features(progress, [_seat_features(state, seat) for seat in range(len(state.players))])


def _seat_features(state: GizmosState, seat: int) -> dict[str, float]:
    player, cards = state.players[seat], state.parts.cards
    machine = state.machine_of(player)
    purse = machine.purse(player.ring, ())
    prices = [(cards[card], machine.price(cards[card], "archive")) for card in player.archive]
    prices += [(cards[card], machine.price(cards[card], "display")) for card in state.on_display()]
    found: dict[str, float] = dict.fromkeys(
        [*EFFECTS, *PASSIVE, *(f"on {kind}" for kind in RATES), "end_score"], 0
    )
    for card in machine.cards:
        if card.trigger:
            often = RATES[card.trigger.on] * max(1, len(card.trigger.colours))
            amount = card.effect.n if card.effect.op == "vp" else max(1, card.marbles_given)
            found[card.effect.op] += often * amount
            found[f"on {card.trigger.on}"] += often
        else:
            found[card.effect.op] += 1
    return found | {
        "score": sum(scoring.breakdown(state, player).values()),
        "yet to play": 1 if seat >= state.turn else 0,
        "marbles": sum(player.ring),
        "of one colour": max(player.ring),
        "ring full": 1 if sum(player.ring) >= machine.storage else 0,
        "archived": len(player.archive),
        "archived points": sum(cards[card].vp for card in player.archive),
        "dearest in reach": max((card.cost for card, price in prices if purse.can_pay(price)), default=0),
    }

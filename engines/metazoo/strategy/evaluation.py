"""What bears on each seat's final score as a round begins. weights.json says how much."""

from engines.core.strategy.evaluation import Features
from engines.metazoo.state import MetaZooState
from engines.metazoo.strategy.appraisal import judge


def features(state: MetaZooState) -> Features:
    table = state.table
    progress = max(side.mp for side in table.sides) / table.options.target_mp
    return Features(progress, [_seat(state, seat) for seat in (0, 1)])


def _seat(state: MetaZooState, seat: int) -> dict[str, float]:
    table, side, cards = state.table, state.table.sides[seat], state.table.parts.cards
    own = [unit for unit in table.units.values() if unit.owner == seat]
    units = [cards[unit.card] for unit in own]
    to_play, judged = table.turn == seat, judge(state, seat)
    return {
        "points": side.mp,
        # A table is judged as if the other player moved next.
        "judged to play": judged if to_play else 0.0,
        "judged having played": 0.0 if to_play else judged,
        "to play": 1 if to_play else 0,
        "hand": side.hand,
        "influence": sum(card.influence for card in units),
        "creatures": sum(card.is_creature for card in units),
        "abilities": sum(bool(card.abilities) for card in units),
        "aura": sum(side.ready),
        "aura to spend": min(sum(side.ready), 3 * side.hand + 1),
        "lanes held": len({unit.lane for unit in own if cards[unit.card].is_creature}),
        "destruction": sum(card.keywords.get("destruction", 0) for card in units),
    }

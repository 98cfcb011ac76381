"""What bears on each seat's final score as a round begins. weights.json says how much."""

from engines.circadians.rules import scoring
from engines.circadians.state import CircadiansState
from engines.circadians.strategy.appraisal import CircadiansAppraisal
from engines.core.strategy.evaluation import Features


def features(state: CircadiansState) -> Features:
    board = state.board
    progress = (board.round - 1) / max(1, board.parts.figures.rounds - 1)
    return Features(progress, [_seat(state, seat) for seat in range(len(board.bases))])


def _seat(state: CircadiansState, seat: int) -> dict[str, float]:
    board, base, hand = state.board, state.board.bases[seat], state.screens[seat].hand
    appraisal = CircadiansAppraisal(board, seat, hand)
    water, algae, energy, gems = base.stock[:4]
    return {
        "score": sum(scoring.breakdown(board, seat).values()),
        "water": water,
        "algae": algae,
        "energy": energy,
        "gems": gems,
        "worth of stock": appraisal.stock(base.stock, 1),
        "dice": min(base.active - base.owed, board.parts.figures.dice_limit),
        "starts": 1 if board.start == seat else 0,
        "in headquarters": sum(bool(die and die.owner == seat) for die in board.placed["hq"]),
        "cards": len(hand),
        "profit in hand": max((max(0, appraisal.item_profit(item)) for item in hand), default=0),
        "worth of items": sum(appraisal.card_worth(item) - board.parts.items[item].vp for item in base.items),
        "worth of farms": sum(appraisal.card_worth(tile) for tile in base.farms if tile),
        "worth of upgrades": sum(appraisal.tile_held(tile) for tile in base.upgrades if tile),
        "worth of leader": appraisal.card_worth(base.leader) if base.leader else 0,
        "worth of hex": appraisal.hex_worth(base.hex),
    }

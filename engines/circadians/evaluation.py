"""What bears on each seat's final score. weights.json says how much, at each stage of the game."""

from engines.circadians import scoring
from engines.circadians.appraisal import Appraisal
from engines.circadians.state import State
from engines.core.foresight import Features


def features(state: State) -> Features:
    board = state.board
    dice = sum(len(base.garages) for base in board.bases)
    launched = sum(base.gone for base in board.bases) / dice if board.phase == "action" and dice else 0
    progress = (board.round - 1 + launched) / board.parts.figures.rounds
    return Features(progress, [_seat(state, seat) for seat in range(len(board.bases))])


def _seat(state: State, seat: int) -> dict[str, float]:
    board, base, hand = state.board, state.board.bases[seat], state.screens[seat].hand
    mind, acting = Appraisal(board, seat, hand), board.phase == "action"
    to_launch = (len(base.garages) - base.gone) * acting + sum(die.owner == seat for die in board.early)
    water, algae, energy, gems = base.stock[:4]
    return {
        "score": sum(scoring.breakdown(board, seat).values()),
        "water": water,
        "algae": algae,
        "energy": energy,
        "gems": gems,
        "worth of stock": mind.stock(base.stock, to_launch),
        "dice": min(base.active - base.owed, board.parts.figures.dice_limit),
        "to launch": to_launch,
        "on farms": sum(map(bool, base.farm_dice)) * acting,
        "pips on farms": sum(base.farm_dice) * acting,
        "in headquarters": sum(bool(die and die.owner == seat) for die in board.placed["hq"]),
        "cards": len(hand),
        "worth of items": sum(mind.card_worth(item) - board.parts.items[item].vp for item in base.items),
        "worth of farms": sum(mind.card_worth(tile) for tile in base.farms if tile),
        "worth of upgrades": sum(mind.tile_held(tile) for tile in base.upgrades if tile),
        "worth of leader": mind.card_worth(base.leader) if base.leader else 0,
        "worth of hex": mind.hex_worth(base.hex),
    }

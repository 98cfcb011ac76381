"""What a launch or an effect would give, worked out before the move is made."""

from collections.abc import Iterator

from engines.circadians.components.effects import GainGoods, Instant
from engines.circadians.components.goods import NOTHING, Bundle
from engines.circadians.rules import supply
from engines.circadians.rules.launches import Launch
from engines.circadians.state import Board
from engines.core.counts import Counts, plus


def option_effect(board: Board, launch: Launch) -> Instant | None:
    """What the launch buys at a location. The Market, Depository and Negotiation board have no options."""
    site = board.parts.sites.get(launch.place)
    return site.options[launch.option].effect if site and site.options else None


def own_effect(board: Board, launch: Launch) -> Instant | None:
    """What the place itself gives: its option, or the reward of the Depository's row."""
    if launch.place == "depository":
        return board.parts.rows[board.size][launch.spot].reward
    return option_effect(board, launch)


def steers(effect: Instant | None) -> bool:
    """Whether the effect moves the harvester in its die's direction."""
    return effect is not None and effect.op == "move" and effect.dir == "die"


def supplied(board: Board, seat: int, effect: Instant) -> Instant:
    """The effect, promising only the dice and cards that are left."""
    return GainGoods(get=supply.available(board, seat, effect.get)) if effect.op == "gain" else effect


def visit_rewards(board: Board, seat: int, launch: Launch) -> Iterator[tuple[str, Bundle]]:
    """Each card that rewards this visit, with as much of its reward as the supply has by then."""
    effect = own_effect(board, launch)
    taken: Counts = supply.available(board, seat, effect.get) if effect and effect.op == "gain" else NOTHING
    for card, gain in launch.pad.perks.rewards.get(launch.place, ()):
        if any(reward := supply.available(board, seat, gain.get, taken)):
            taken = plus(taken, reward)
            yield card, reward

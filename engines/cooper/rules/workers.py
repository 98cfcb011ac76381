"""Placing workers, and milestones (CI-35 to CI-37, CI-52, CI-59)."""

from functools import lru_cache

from engines.cooper.components.parts import SHAPES, CooperParts, Space
from engines.cooper.rules import holdings, scoring
from engines.cooper.state import CooperPlayer, CooperTable, Duty, Task
from engines.core import Event, Move
from engines.core.counts import changed, minus

TURN = (Duty(op="work"), Duty(op="milestones"), Duty(op="end"))


def available(player: CooperPlayer) -> tuple[int, ...]:
    """How many round and square workers the player has left to place."""
    return minus(player.workers, player.placed)


def stack(table: CooperTable, space: Space) -> tuple[int, ...]:
    """The seats whose workers are on a space, lowest first."""
    return table.stacks.get(" ".join(space), ())


def open_spaces(table: CooperTable, seat: int) -> list[Space]:
    """The spaces for which the player has a worker, whatever they could do there."""
    spaces = _spaces_for(table.parts, available(table.players[seat]))
    return [space for space, name in spaces if seat not in table.stacks.get(name, ())]


@lru_cache(maxsize=128)
def _spaces_for(parts: CooperParts, workers: tuple[int, ...]) -> tuple[tuple[Space, str], ...]:
    """The spaces that these workers fit, each with its key in `stacks`."""
    free = dict(zip(SHAPES, workers, strict=True))
    return tuple((space, " ".join(space)) for space in parts.actions if free[space[1]])


def creditor(table: CooperTable, seat: int, space: Space) -> int | None:
    """The seat that would be owed a fee for this space, if any."""
    below = stack(table, space)
    return below[-1] if below and not holdings.has(table.parts, table.players[seat], "no_fees") else None


def takes_cooper(table: CooperTable, space: Space) -> bool:
    """Whether a worker on this space would make its owner the next start player."""
    return table.parts.sections[space[0]].cooper and table.cooper is None


def lacks_tile(parts: CooperParts, player: CooperPlayer, space: Space) -> bool:
    """Whether the space begins by laying a double tile, and the player has none."""
    return not player.hand and any(effect.op == "place_double" for effect in parts.actions[space][:1])


def place(table: CooperTable, seat: int, space: Space, events: list[Event]) -> None:
    player = table.players[seat]
    table.fresh = " ".join(space)
    table.stacks = {**table.stacks, table.fresh: (*stack(table, space), seat)}
    player.placed = changed(player.placed, SHAPES.index(space[1]), 1)
    if takes_cooper(table, space):
        table.cooper = seat
    events.append(Event("work", seat, {"section": space[0], "shape": space[1]}))


def reached(table: CooperTable, seat: int) -> list[str]:
    """The milestones that the player has reached, but not yet been rewarded for."""
    parts, player = table.parts, table.players[seat]
    return [
        milestone.id
        for milestone in parts.milestones.values()
        if milestone.id not in player.milestones
        and scoring.metric(parts, player, milestone.metric) >= milestone.at_least
    ]


def rewards(table: CooperTable, seat: int) -> list[Move]:
    """The moves that take a milestone's reward."""
    parts, player, found = table.parts, table.players[seat], []
    for reward in parts.rewards.values():
        if player.rewards.count(reward.id) >= reward.slots:
            continue
        if reward.id == "square_worker":
            if available(player)[0] and player.workers[1] < parts.pieces["square_worker"]:
                found += [
                    Move("reward", (reward.id, order)) for order, held in table.orders.items() if held is None
                ]
        # Each square worker stands for a round one that has gone to an order.
        elif reward.id != "round_worker" or sum(player.workers) < parts.pieces["round_worker"]:
            found.append(Move("reward", (reward.id,)))
    return found


def take_reward(table: CooperTable, seat: int, move: Move, events: list[Event]) -> tuple[Task, ...]:
    player, milestone = table.players[seat], reached(table, seat)[0]
    reward, *order = map(str, move.args)
    player.rewards, player.milestones = (*player.rewards, reward), (*player.milestones, milestone)
    if order:
        table.orders = {**table.orders, order[0]: seat}
        player.workers = (player.workers[0] - 1, player.workers[1] + 1)
    elif reward == "round_worker":
        player.workers = changed(player.workers, 0, 1)
    events.append(Event("reward", seat, {"milestone": milestone, "reward": reward, "order": "".join(order)}))
    return table.parts.rewards[reward].effects

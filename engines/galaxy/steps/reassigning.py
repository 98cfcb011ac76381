"""Which power pays for which move (RG-17, RG-18).

It is worked out over the whole plan, so an early move never uses up a power that a later one needs.
"""

from collections.abc import Sequence

from engines.core.counts import changed
from engines.galaxy.dice import COLOURS, PHASES
from engines.galaxy.squares import Reassign
from engines.galaxy.state import Hop, Player


def unused(player: Player) -> list[Reassign]:
    """The powers that the plan so far need not use up."""
    plan = player.plan
    assert plan
    return [
        power
        for power in player.empire.powers(Reassign)
        if (
            not plan.pairs
            if power.pair
            else plan.phase is None or can_pay_for(player, plan.hops, sparing=power)
        )
    ]


def can_pay_for(player: Player, hops: Sequence[Hop], sparing: Reassign | None = None) -> bool:
    plan, empire = player.plan, player.empire
    assert plan
    assert plan.phase is not None
    powers = [power for power in empire.powers(Reassign) if not power.pair]
    limits = [
        ((player.scientists or 0) if power.when else power.max) - (power is sparing) for power in powers
    ]
    # The last payer is Dictate, which allows any move.
    room = (*limits, sum(plan.dictated) * empire.limit("dictate_moves"))
    if len(hops) > sum(room) or min(room) < 0:
        return False
    # A power is used at one moment, so it cannot both gather a pair and move one of that pair on again.
    for late in (False, True)[: 1 + bool(plan.pairs)]:
        payers = [
            [at for at, power in enumerate(powers) if _allows(power, hop, plan.phase, late)] + [len(powers)]
            for hop in hops
        ]
        if _can_share_out(payers, room):
            return True
    return False


def _allows(power: Reassign, hop: Hop, selected: int, late: bool) -> bool:
    targets = (PHASES[selected],) if power.to == "selected" else power.to or PHASES
    return (
        COLOURS[hop.colour] in (power.dice or COLOURS)
        and power.source in (None, PHASES[hop.source])
        and PHASES[hop.target] in targets
        and (power.source != PHASES[selected] or hop.after_pair == late)
    )


def _can_share_out(payers: list[list[int]], room: tuple[int, ...]) -> bool:
    rooms = {room}
    for options in payers:
        rooms = {changed(left, payer, -1) for left in rooms for payer in options if left[payer]}
    return bool(rooms)

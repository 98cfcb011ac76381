"""Which power pays for which move (RG-17, RG-18).

It is worked out over the whole plan, so an early move never uses up a power that a later one needs.
"""

from collections.abc import Iterator, Sequence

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
    return any(rooms for _, rooms in _ways(player, hops, sparing))


def spare_payers(player: Player) -> list[tuple[Reassign | None, bool]]:
    """Those that could pay for one more move, each with whether it acts after a pair. None is Dictate."""
    assert player.plan
    payers = [*_powers(player), None]
    return [
        (payer, late)
        for late, rooms in _ways(player, player.plan.hops)
        for at, payer in enumerate(payers)
        if any(left[at] for left in rooms)
    ]


def pays(payers: list[tuple[Reassign | None, bool]], hop: Hop, selected: int) -> bool:
    return any(power is None or _allows(power, hop, selected, late) for power, late in payers)


def _powers(player: Player) -> list[Reassign]:
    return [power for power in player.empire.powers(Reassign) if not power.pair]


def _ways(
    player: Player, hops: Sequence[Hop], sparing: Reassign | None = None
) -> Iterator[tuple[bool, set[tuple[int, ...]]]]:
    """What each payer can have left after these moves, for each order of using the powers."""
    plan, powers = player.plan, _powers(player)
    assert plan
    assert plan.phase is not None
    limits = [
        ((player.scientists or 0) if power.when else power.max) - (power is sparing) for power in powers
    ]
    # The last payer is Dictate, which allows any move.
    dictated = sum(plan.dictated)
    room = (*limits, dictated and dictated * player.empire.limit("dictate_moves"))
    if len(hops) > sum(room) or min(room) < 0:
        return
    # A power is used at one moment, so it cannot both gather a pair and move one of that pair on again.
    for late in (False, True)[: 1 + bool(plan.pairs)]:
        rooms = {room}
        for hop in hops:
            payers = [at for at, power in enumerate(powers) if _allows(power, hop, plan.phase, late)]
            rooms = {changed(left, at, -1) for left in rooms for at in (*payers, len(powers)) if left[at]}
        yield late, rooms


def _allows(power: Reassign, hop: Hop, selected: int, late: bool) -> bool:
    targets = (PHASES[selected],) if power.to == "selected" else power.to or PHASES
    return (
        COLOURS[hop.colour] in (power.dice or COLOURS)
        and power.source in (None, PHASES[hop.source])
        and PHASES[hop.target] in targets
        and (power.source != PHASES[selected] or hop.after_pair == late)
    )

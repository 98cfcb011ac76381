"""Which power pays for which move (RG-17, RG-18).

It is worked out over the whole plan, so an early move never uses up a power that a later one needs.
"""

from functools import lru_cache
from typing import NamedTuple

from engines.core.counts import Counts, changed
from engines.galaxy.components.dice import COLOURS, PHASES
from engines.galaxy.components.squares import Reassign
from engines.galaxy.rules.empire import Empire
from engines.galaxy.state import GalaxyPlayer, Hop


class MoveAllowance(NamedTuple):
    """The moves that a power allows; by default any, as Dictate does."""

    dice: tuple[str, ...] = ()
    source: str | None = None
    to: tuple[str, ...] | str = ()

    def allows(self, hop: Hop, selected: int, late: bool) -> bool:
        """Whether it can pay for the hop. `late` means that it acts after a pair has been gathered."""
        targets = (PHASES[selected],) if self.to == "selected" else self.to or PHASES
        return (
            COLOURS[hop.colour] in (self.dice or COLOURS)
            and self.source in (None, PHASES[hop.source])
            and PHASES[hop.target] in targets
            and (self.source != PHASES[selected] or hop.after_pair == late)
        )


Spare = tuple[tuple[MoveAllowance, bool], ...]  # those that could pay for one more move, and whether late


def unused(player: GalaxyPlayer) -> list[Reassign]:
    """The powers that the plan so far need not use up."""
    plan, empire = player.plan, player.empire
    assert plan

    def spared(power: Reassign) -> bool:
        if power.pair or plan.phase is None:
            return not plan.pairs
        payers, room = _payers(empire, (player.scientists, sum(plan.dictated)))
        room = changed(room, _singles(empire).index(power), -1)
        return any(_ways(payers, room, plan.hops, plan.phase, late) for late in _orders(plan.pairs))

    return [power for power in empire.powers(Reassign) if spared(power)]


def spare_payers(player: GalaxyPlayer, selected: int) -> Spare:
    """The allowances that could pay for one more move."""
    plan = player.plan
    assert plan
    payers, room = player.empire.derived(_payers, (player.scientists, sum(plan.dictated)))
    return _spare(payers, room, plan.hops, selected, plan.pairs) if sum(room) > len(plan.hops) else ()


def _singles(empire: Empire) -> list[Reassign]:
    """The powers that move dice one by one."""
    return [power for power in empire.powers(Reassign) if not power.pair]


def _payers(empire: Empire, extras: tuple[int | None, int]) -> tuple[tuple[MoveAllowance, ...], Counts]:
    """The allowances, and how many dice each may move. The last is Dictate."""
    powers, (scientists, dictated) = _singles(empire), extras
    payers = (*(MoveAllowance(power.dice, power.source, power.to) for power in powers), MoveAllowance())
    room = [(scientists or 0) if power.when else power.max for power in powers]
    return payers, (*room, dictated * empire.limit("dictate_moves"))


def _orders(pairs: int) -> tuple[bool, ...]:
    """The values of `late` to try.

    A power is used at one moment, so it cannot both gather a pair and move one of that pair on again.
    """
    return (False, True) if pairs else (False,)


@lru_cache(maxsize=256)
def _spare(
    payers: tuple[MoveAllowance, ...], room: Counts, hops: tuple[Hop, ...], selected: int, pairs: int
) -> Spare:
    found = []
    for late in _orders(pairs):
        rooms = _ways(payers, room, hops, selected, late)
        found += [(payer, late) for payer, *left in zip(payers, *rooms, strict=True) if any(left)]
    return ((MoveAllowance(), False),) if (MoveAllowance(), False) in found else tuple(found)


def _ways(
    payers: tuple[MoveAllowance, ...], room: Counts, hops: tuple[Hop, ...], selected: int, late: bool
) -> set[Counts]:
    """What each payer can have left after these moves."""
    rooms = {room} if min(room) >= 0 else set()
    for hop in hops:
        able = [at for at, payer in enumerate(payers) if payer.allows(hop, selected, late)]
        rooms = {changed(left, at, -1) for left in rooms for at in able if left[at]}
    return rooms

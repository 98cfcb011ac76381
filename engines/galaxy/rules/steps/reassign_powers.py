"""Which power pays for which move (RG-17, RG-18).

It is worked out over the whole plan, so an early move never uses up a power that a later one needs.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from engines.core.counts import Counts, changed
from engines.galaxy.components.dice import COLOUR, COLOURS, FACE, PHASES
from engines.galaxy.components.squares import Reassign
from engines.galaxy.rules.empire import Empire
from engines.galaxy.state import GalaxyPlayer, Hop


@dataclass(frozen=True, slots=True, eq=False)  # it is in the keys of caches, so it is hashed by identity
class MoveAllowance:
    """The moves that a power allows; by default any, as Dictate does."""

    colours: Sequence[int] = range(len(COLOURS))
    source: int | None = None
    to: Sequence[int] | None = range(len(PHASES))  # None for the selected phase

    def targets(self, colour: int, source: int, after_pair: bool, selected: int, late: bool) -> Sequence[int]:
        """Where it can move a die. `late` means that it acts after a pair has been gathered."""
        if colour not in self.colours or self.source not in (None, source):
            return ()
        if self.source == selected and after_pair != late:
            return ()
        return (selected,) if self.to is None else self.to


Spare = tuple[tuple[MoveAllowance, bool], ...]  # those that could pay for one more move, and whether late
DICTATE = MoveAllowance()
ANY_MOVE: Spare = ((DICTATE, False),)


class _Budget(NamedTuple):
    """What can pay for a plan's moves."""

    payers: tuple[MoveAllowance, ...]  # the last is Dictate
    room: Counts  # how many dice each may move
    at_first: Spare  # before any die is moved


def unused(player: GalaxyPlayer) -> list[Reassign]:
    """The powers that the plan so far need not use up."""
    plan, empire = player.plan, player.empire
    assert plan

    def spared(power: Reassign) -> bool:
        if power.pair or plan.phase is None:
            return not plan.pairs
        payers, room, _ = _budget(empire, (player.scientists, sum(plan.dictated)))
        room = changed(room, empire.facts().singles.index(power), -1)
        return any(_ways(payers, room, plan.hops, plan.phase, late) for late in _orders(plan.pairs))

    return [power for power in empire.powers(Reassign) if spared(power)]


def spare_payers(player: GalaxyPlayer, selected: int) -> Spare:
    """The allowances that could pay for one more move."""
    plan = player.plan
    assert plan
    facts, dictated = player.empire.facts(), sum(plan.dictated)
    if dictated and dictated * facts.limits["dictate_moves"] > len(plan.hops):  # it alone can pay for all
        return ANY_MOVE
    if not facts.singles:
        return ()
    budget = player.empire.derived(_budget, (player.scientists, dictated))
    if not plan.hops and not plan.pairs:
        return budget.at_first
    if sum(budget.room) <= len(plan.hops):
        return ()
    return _spare(budget.payers, budget.room, plan.hops, selected, plan.pairs)


def _budget(empire: Empire, extras: tuple[int | None, int]) -> _Budget:
    """The budget with so many scientists, and so many dice put back by Dictate."""
    powers, (scientists, dictated) = empire.facts().singles, extras
    payers = (*[_allowance(power.dice, power.source, power.to) for power in powers], DICTATE)
    room = [(scientists or 0) if power.when else power.max for power in powers]
    room.append(dictated * empire.limit("dictate_moves"))
    at_first = tuple([(payer, False) for payer, most in zip(payers, room, strict=True) if most])
    return _Budget(payers, tuple(room), ANY_MOVE if ANY_MOVE[0] in at_first else at_first)


@lru_cache(maxsize=256)
def _allowance(dice: tuple[str, ...], source: str | None, to: tuple[str, ...] | str) -> MoveAllowance:
    if not (dice or source or to):
        return DICTATE
    colours = [COLOUR[colour] for colour in dice or COLOURS]
    targets = None if to == "selected" else [FACE[phase] for phase in to or PHASES]
    return MoveAllowance(colours, FACE.get(source), targets)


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
    return ANY_MOVE if ANY_MOVE[0] in found else tuple(found)


def _ways(
    payers: tuple[MoveAllowance, ...], room: Counts, hops: tuple[Hop, ...], selected: int, late: bool
) -> set[Counts]:
    """What each payer can have left after these moves."""
    rooms = {room} if min(room) >= 0 else set()
    for colour, source, target, after_pair in hops:
        able = [
            at
            for at, payer in enumerate(payers)
            if target in payer.targets(colour, source, after_pair, selected, late)
        ]
        rooms = {changed(left, at, -1) for left in rooms for at in able if left[at]}
    return rooms

"""Roll and Assign (RG-14 to RG-20, RG-55, RG-56)."""

from itertools import combinations_with_replacement

from engines.core import Chance, Move
from engines.core.counts import changed, holds, kinds, plus
from engines.galaxy.bag import Draw
from engines.galaxy.dice import (
    COLOUR,
    COLOURS,
    FACE,
    FACES,
    NO_DICE,
    PHASES,
    WHITE,
    WILD,
    Dice,
    counted,
    listed,
)
from engines.galaxy.squares import Reassign
from engines.galaxy.state import Hop, Plan, Player
from engines.galaxy.steps.reassigning import can_pay_for

LOCK = Move("lock")


def roll(player: Player, chance: Chance, seat: int) -> None:
    faces = [NO_DICE] * len(FACES)
    for colour in listed(player.empire.cup):
        sides = player.empire.parts.dice[colour].faces
        face = FACE[sides[chance.below(f"dice {seat}", len(sides))]]
        faces[face] = changed(faces[face], colour, 1)
    player.plan = Plan(tuple(faces), tuple(faces))
    player.did("rolled")


def moves(player: Player) -> list[Move]:
    plan, empire = player.plan, player.empire
    assert plan
    if plan.phase is None:
        return [Move("select", (phase,)) for phase in PHASES]
    found = [LOCK]
    for colour, source in _kinds(plan.free):
        for target in range(len(PHASES)):
            if (
                target != plan.phase
                if source == WILD
                else _may_hop(player, Hop(colour, source, target, plan.pairs > 0))
            ):
                found.append(Move("move", (COLOURS[colour], FACES[source], PHASES[target])))
    if plan.pairs < sum(power.pair for power in empire.powers(Reassign)):
        found += [
            Move("pair", (COLOURS[one], COLOURS[two], PHASES[source]))
            for source in range(len(PHASES))
            for one, two in combinations_with_replacement(kinds(plan.free[source]), 2)
            if source != plan.phase and holds(plan.free[source], counted([one, two]))
        ]
    if not any(plan.dictated) or empire.has("dictate_repeat"):
        found += [Move("dictate", (COLOURS[colour], FACES[face])) for colour, face in _kinds(plan.free)]
    if not plan.selector_chosen:
        others = (die for die in _kinds(plan.untouched) if die != plan.selector)
        found += [Move("selector", (COLOURS[colour], FACES[face])) for colour, face in others]
    return found


def play(player: Player, move: Move, draw: Draw) -> None:
    assert player.plan
    if move == LOCK:
        player.pause = "locked"
    else:
        player.plan = adjusted(player.plan, move)


def advance(player: Player, draw: Draw) -> bool:
    """Only Reveal ends this step."""
    return False


def adjusted(plan: Plan, move: Move) -> Plan:
    if move.verb == "select":
        phase = FACE[move.args[0]]
        return _with_selector(plan._replace(phase=phase), _usual_selector(plan, phase))
    colour = COLOUR[move.args[0]]
    if move.verb == "pair":
        for each in move.args[:2]:
            plan = _shifted(plan, COLOUR[each], FACE[move.args[2]], plan.phase)
        return plan._replace(pairs=plan.pairs + 1)
    source = FACE[move.args[1]]
    if move.verb == "selector":
        return _with_selector(plan, (colour, source))._replace(selector_chosen=True)
    if move.verb == "dictate":
        return _shifted(plan, colour, source, None)._replace(dictated=changed(plan.dictated, colour, 1))
    hop = Hop(colour, source, FACE[move.args[2]], plan.pairs > 0)
    return _shifted(plan, colour, source, hop.target)._replace(
        hops=plan.hops if source == WILD else (*plan.hops, hop)
    )


def columns(plan: Plan) -> list[Dice]:
    """The workers, with the selector and any wild die not placed elsewhere in the selected phase."""
    assert plan.phase is not None
    assert plan.selector
    workers = list(plan.free[:WILD])
    workers[plan.phase] = changed(plus(workers[plan.phase], plan.free[WILD]), plan.selector[0], 1)
    return workers


def _may_hop(player: Player, hop: Hop) -> bool:
    assert player.plan
    return hop.source != hop.target and can_pay_for(player, (*player.plan.hops, hop))


def _kinds(faces: tuple[Dice, ...]) -> list[tuple[int, int]]:
    return [(colour, face) for face, dice in enumerate(faces) for colour in kinds(dice)]


def _usual_selector(plan: Plan, phase: int) -> tuple[int, int]:
    """From the fullest other column, white first."""
    return max(
        _kinds(plan.free),
        key=lambda die: (die[1] not in (phase, WILD), sum(plan.free[die[1]]), die[0] == WHITE),
    )


def _added(faces: tuple[Dice, ...], colour: int, face: int, by: int) -> tuple[Dice, ...]:
    return (*faces[:face], changed(faces[face], colour, by), *faces[face + 1 :])


def _with_selector(plan: Plan, selector: tuple[int, int]) -> Plan:
    free, untouched = plan.free, plan.untouched
    for die, by in (plan.selector, 1), (selector, -1):
        if die:
            free, untouched = _added(free, *die, by), _added(untouched, *die, by)
    return plan._replace(free=free, untouched=untouched, selector=selector)


def _shifted(plan: Plan, colour: int, source: int, target: int | None) -> Plan:
    free = _added(plan.free, colour, source, -1)
    # Of two like dice, one that was moved here is the one to move on.
    gone = free[source][colour] < plan.untouched[source][colour]
    untouched = _added(plan.untouched, colour, source, -gone)
    return plan._replace(
        free=free if target is None else _added(free, colour, target, 1), untouched=untouched
    )

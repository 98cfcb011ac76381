"""Roll and Assign (RG-14 to RG-20, RG-55, RG-56)."""

from functools import cache, lru_cache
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
from engines.galaxy.steps.reassigning import pays, spare_payers

LOCK = Move("lock")
ADJUSTING = frozenset({"select", "move", "pair", "dictate", "selector"})
SELECTS = tuple(Move("select", (phase,)) for phase in PHASES)


def roll(player: Player, chance: Chance, seat: int) -> None:
    faces = [NO_DICE] * len(FACES)
    for colour in listed(player.empire.cup):
        sides = player.empire.parts.dice[colour].faces
        face = FACE[sides[chance.below(f"dice {seat}", len(sides))]]
        faces[face] = changed(faces[face], colour, 1)
    player.plan = Plan(tuple(faces), tuple(faces))
    player.did("rolled")


def moves(player: Player, only: str = "") -> list[Move]:
    """With `only`, moves of other verbs may be left out."""
    plan = player.plan
    assert plan
    if plan.phase is None:
        return list(SELECTS)
    found = [LOCK]
    if only in ("", "move"):
        found += _shifts(player, plan, plan.phase)
    if only in ("", "pair") and (powers := player.empire.powers(Reassign)):
        found += _pairs(plan) if plan.pairs < sum(power.pair for power in powers) else ()
    if only in ("", "dictate") and (not any(plan.dictated) or player.empire.has("dictate_repeat")):
        found += _for_each("dictate", plan.free, None)
    if only in ("", "selector") and not plan.selector_chosen:
        found += _for_each("selector", plan.untouched, plan.selector)
    return found


def _shifts(player: Player, plan: Plan, selected: int) -> list[Move]:
    found, payers = list[Move](), spare_payers(player)
    any_at_all = (None, False) in payers or (None, True) in payers
    for colour, source in _kinds(plan.free):
        if source == WILD:
            found += _to_any_but(colour, source, selected).values()
        elif any_at_all:
            found += _to_any_but(colour, source, source).values()
        elif payers:
            hops = _to_any_but(colour, source, source).items()
            after_pair = plan.pairs > 0
            found += [
                each for to, each in hops if pays(payers, Hop(colour, source, to, after_pair), selected)
            ]
    return found


@cache
def _to_any_but(colour: int, source: int, but: int) -> dict[int, Move]:
    targets = (target for target in range(len(PHASES)) if target != but)
    return {target: Move("move", (COLOURS[colour], FACES[source], PHASES[target])) for target in targets}


def _pairs(plan: Plan) -> list[Move]:
    return [
        Move("pair", (COLOURS[one], COLOURS[two], PHASES[source]))
        for source in range(len(PHASES))
        for one, two in combinations_with_replacement(kinds(plan.free[source]), 2)
        if source != plan.phase and holds(plan.free[source], counted([one, two]))
    ]


def _for_each(verb: str, faces: tuple[Dice, ...], but: tuple[int, int] | None) -> list[Move]:
    found = [each for face, dice in enumerate(faces) for each in _on_face(verb, face, dice)]
    return [each for each in found if each.args != (COLOURS[but[0]], FACES[but[1]])] if but else found


@lru_cache(maxsize=4096)
def _on_face(verb: str, face: int, dice: Dice) -> list[Move]:
    return [Move(verb, (COLOURS[colour], FACES[face])) for colour in kinds(dice)]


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


@lru_cache(maxsize=256)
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

"""Roll and Assign (RG-14 to RG-20, RG-55, RG-56)."""

from functools import lru_cache
from itertools import combinations_with_replacement

from engines.core import Chance, Move
from engines.core.counts import changed, holds, kinds, plus
from engines.core.moves import cached_move
from engines.galaxy.components.dice import (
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
)
from engines.galaxy.components.squares import Reassign
from engines.galaxy.rules.bag import Draw
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps.reassign_powers import Spare, spare_payers
from engines.galaxy.state import DicePlan, GalaxyPlayer, Hop

Faces = tuple[Dice, ...]  # the dice in each column, and then the wild ones
LOCK = Move("lock")
SELECTS = tuple(Move("select", (phase,)) for phase in PHASES)


def roll(player: GalaxyPlayer, chance: Chance, seat: int) -> None:
    faces, stream = [NO_DICE] * len(FACES), f"dice {seat}"
    for colour in kinds(cup := player.empire.cup):
        sides = player.empire.parts.dice[colour].faces
        for _ in range(cup[colour]):
            face = FACE[sides[chance.below(stream, len(sides))]]
            faces[face] = changed(faces[face], colour, 1)
    rolled = tuple(faces)
    player.plan = DicePlan(rolled, rolled)
    player.did("rolled")


def moves(player: GalaxyPlayer, only: str = "") -> list[Move]:
    """The legal moves. With `only`, those of other verbs may be left out."""
    plan = player.plan
    assert plan
    if plan.phase is None:
        return list(SELECTS)
    found = [LOCK]
    if only in ("", "move"):
        found += _shifts(plan.free, plan.phase, spare_payers(player, plan.phase), plan.pairs > 0)
    if only in ("", "pair") and plan.pairs < player.empire.derived(_pairings, None):
        found += _pairs(plan)
    if only in ("", "dictate") and (not any(plan.dictated) or player.empire.has("dictate_repeat")):
        found += _for_each("dictate", plan.free, None)
    if only in ("", "selector") and not plan.selector_chosen:
        found += _for_each("selector", plan.untouched, plan.selector)
    return found


@lru_cache(maxsize=64)  # a listed move is listed again when it is made
def _shifts(free: Faces, selected: int, spare: Spare, after_pair: bool) -> list[Move]:
    found: list[Move] = []
    for face in range(len(FACES)) if spare else (WILD,):
        for colour in kinds(free[face]):
            found += _shifts_of(colour, face, selected, spare, after_pair)
    return found


@lru_cache(maxsize=8192)
def _shifts_of(colour: int, face: int, selected: int, spare: Spare, after_pair: bool) -> list[Move]:
    """The moves of one die. A wild die is in the selected column until it is moved, which is free."""
    found = []
    for target, phase in enumerate(PHASES):
        if face == WILD:
            allowed = target != selected
        else:
            hop = Hop(colour, face, target, after_pair)
            allowed = target != face and any(payer.allows(hop, selected, late) for payer, late in spare)
        if allowed:
            found.append(cached_move("move", COLOURS[colour], FACES[face], phase))
    return found


def _pairings(empire: Empire, _: None) -> int:
    return sum(power.pair for power in empire.powers(Reassign))


def _pairs(plan: DicePlan) -> list[Move]:
    return [
        Move("pair", (COLOURS[one], COLOURS[two], PHASES[source]))
        for source in range(len(PHASES))
        for one, two in combinations_with_replacement(kinds(plan.free[source]), 2)
        if source != plan.phase and holds(plan.free[source], counted([one, two]))
    ]


@lru_cache(maxsize=64)
def _for_each(verb: str, faces: Faces, but: tuple[int, int] | None) -> list[Move]:
    """A move of this verb for each colour on each face, `but` one."""
    found: list[Move] = []
    for face, dice in enumerate(faces):
        if dice != NO_DICE:
            found += _for_each_on(verb, face, dice)
    if but and faces[but[1]][but[0]]:
        found.remove(cached_move(verb, COLOURS[but[0]], FACES[but[1]]))
    return found


@lru_cache(maxsize=4096)
def _for_each_on(verb: str, face: int, dice: Dice) -> list[Move]:
    return [cached_move(verb, COLOURS[colour], FACES[face]) for colour in kinds(dice)]


def play(player: GalaxyPlayer, move: Move, draw: Draw) -> None:
    assert player.plan
    if move == LOCK:
        player.pause = "locked"
    else:
        player.plan = adjusted(player.plan, move)


def advance(player: GalaxyPlayer, draw: Draw) -> bool:
    """Do nothing: only Reveal ends this step."""
    return False


def adjusted(plan: DicePlan, move: Move) -> DicePlan:
    """The plan after a move other than Lock."""
    free, untouched, phase, selector, chosen, hops, pairs, dictated = plan
    if move.verb in ("select", "selector"):
        chosen = move.verb == "selector"
        if selector:
            free, untouched = _added(free, *selector, 1), _added(untouched, *selector, 1)
        if chosen:
            selector = COLOUR[move.args[0]], FACE[move.args[1]]
        else:
            phase = FACE[move.args[0]]
            selector = _usual_selector(free, phase)
        free, untouched = _added(free, *selector, -1), _added(untouched, *selector, -1)
    elif move.verb == "pair":
        for each in move.args[:2]:
            free, untouched = _shifted(free, untouched, COLOUR[each], FACE[move.args[2]], phase)
        pairs += 1
    else:
        colour, source = COLOUR[move.args[0]], FACE[move.args[1]]
        target = FACE[move.args[2]] if move.verb == "move" else None
        free, untouched = _shifted(free, untouched, colour, source, target)
        if target is None:
            dictated = changed(dictated, colour, 1)
        elif source != WILD:
            hops += (Hop(colour, source, target, pairs > 0),)
    return DicePlan(free, untouched, phase, selector, chosen, hops, pairs, dictated)


def columns(plan: DicePlan) -> list[Dice]:
    """The workers, with the selector and any wild die not placed elsewhere in the selected phase."""
    assert plan.phase is not None
    assert plan.selector
    workers = list(plan.free[:WILD])
    workers[plan.phase] = changed(plus(workers[plan.phase], plan.free[WILD]), plan.selector[0], 1)
    return workers


def _usual_selector(free: Faces, phase: int | None) -> tuple[int, int]:
    """The colour and face of the default selector: from the fullest other column, white first."""
    ranks = [
        (face not in (phase, WILD), sum(dice), dice[WHITE] > 0, -face)
        for face, dice in enumerate(free)
        if dice != NO_DICE
    ]
    face = -max(ranks)[-1]
    return kinds(free[face])[0], face


def _added(faces: Faces, colour: int, face: int, by: int) -> Faces:
    after = list(faces)
    after[face] = changed(faces[face], colour, by)
    return tuple(after)


def _shifted(
    free: Faces, untouched: Faces, colour: int, source: int, target: int | None
) -> tuple[Faces, Faces]:
    """The free and untouched dice after one is moved, or with no target put back."""
    free = _added(free, colour, source, -1)
    # Of two like dice, one that was moved here is the one to move on.
    if free[source][colour] < untouched[source][colour]:
        untouched = _added(untouched, colour, source, -1)
    if target is not None:
        free = _added(free, colour, target, 1)
    return free, untouched

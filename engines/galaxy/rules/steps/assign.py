"""Roll and Assign (RG-14 to RG-20, RG-55, RG-56)."""

from functools import lru_cache
from itertools import combinations_with_replacement

from engines.core import Chance, Move
from engines.core.counts import changed, holds, kinds, plus
from engines.galaxy.components.dice import (
    COLOUR,
    COLOURS,
    FACE,
    FACES,
    NO_DICE,
    ONE_DIE,
    PHASES,
    WHITE,
    WILD,
    Dice,
    counted,
)
from engines.galaxy.rules.bag import Draw
from engines.galaxy.rules.steps.reassign_powers import Spare, spare_payers
from engines.galaxy.state import DicePlan, GalaxyPlayer, Hop

Faces = tuple[Dice, ...]  # the dice in each column, and then the wild ones
LOCK = Move("lock")
SELECTS = tuple(Move("select", (phase,)) for phase in PHASES)
# By face and colour, and for a shift then by target.
DICTATES = [[Move("dictate", (colour, face)) for colour in COLOURS] for face in FACES]
SELECTORS = [[Move("selector", (colour, face)) for colour in COLOURS] for face in FACES]
SHIFTS = [[[Move("move", (colour, face, to)) for to in PHASES] for colour in COLOURS] for face in FACES]


def roll(player: GalaxyPlayer, chance: Chance, seat: int) -> None:
    faces, stream = [NO_DICE] * len(FACES), f"dice {seat}"
    for colour in kinds(cup := player.empire.cup):
        sides = player.empire.parts.sides[colour]
        for _ in range(cup[colour]):
            face = sides[chance.below(stream, len(sides))]
            faces[face] = ONE_DIE[colour] if faces[face] is NO_DICE else changed(faces[face], colour, 1)
    rolled = tuple(faces)
    player.plan = DicePlan(rolled, rolled)
    player.did("rolled")


def moves(player: GalaxyPlayer) -> list[Move]:
    plan = player.plan
    assert plan
    free, untouched, selected, selector, selector_chosen, _, pairs, _ = plan
    if selected is None:
        return list(SELECTS)
    found, dictates, selectors = [LOCK], [], []
    shifts = _shifts(spare_payers(player, selected), selected, pairs > 0)
    for face, dice in enumerate(free):
        if dice != NO_DICE:
            for colour in kinds(dice):
                die = colour, face
                found += shifts[die]
                dictates.append(DICTATES[face][colour])
                if untouched[face][colour] and die != selector:
                    selectors.append(SELECTORS[face][colour])
    if _may_pair(player, plan):
        found += _pairs(plan)
    if _may_dictate(player, plan):
        found += dictates
    if not selector_chosen:
        found += selectors
    return found


def allows(player: GalaxyPlayer, move: Move) -> bool:
    """Whether the move is among `moves`. Only the die that it names is looked at."""
    plan, (verb, args) = player.plan, move
    assert plan
    if plan.phase is None:
        return move in SELECTS
    if len(args) < 2:
        return move == LOCK
    if verb == "pair":
        return _may_pair(player, plan) and move in _pairs(plan)
    colour, face = COLOUR.get(args[0]), FACE.get(args[1])
    if colour is None or face is None or not plan.free[face][colour]:
        return False
    if verb == "move":
        return move in _shifts(spare_payers(player, plan.phase), plan.phase, plan.pairs > 0)[colour, face]
    if move == DICTATES[face][colour]:
        return _may_dictate(player, plan)
    if move == SELECTORS[face][colour] and not plan.selector_chosen:
        return plan.untouched[face][colour] > 0 and (colour, face) != plan.selector
    return False


def _may_pair(player: GalaxyPlayer, plan: DicePlan) -> bool:
    return plan.pairs < player.empire.facts().pairings


def _may_dictate(player: GalaxyPlayer, plan: DicePlan) -> bool:
    return plan.dictated == NO_DICE or player.empire.has("dictate_repeat")


class _Shifts(dict[tuple[int, int], list[Move]]):
    """The moves of a die to other columns, by its colour and face. Each is worked out when first wanted."""

    def __init__(self, spare: Spare, selected: int, after_pair: bool) -> None:
        self.spare, self.selected, self.after_pair = spare, selected, after_pair

    def __missing__(self, die: tuple[int, int]) -> list[Move]:
        colour, face = die
        if face == WILD:  # it is in the selected column until it is moved, which is free
            targets = set(range(len(PHASES))) - {self.selected}
        else:
            targets = set()
            for payer, late in self.spare:
                targets.update(payer.targets(colour, face, self.after_pair, self.selected, late))
            targets.discard(face)
        found = self[die] = [SHIFTS[face][colour][target] for target in sorted(targets)]
        return found


_shifts = lru_cache(maxsize=512)(_Shifts)


def _pairs(plan: DicePlan) -> list[Move]:
    return [
        Move("pair", (COLOURS[one], COLOURS[two], PHASES[source]))
        for source in range(len(PHASES))
        for one, two in combinations_with_replacement(kinds(plan.free[source]), 2)
        if source != plan.phase and holds(plan.free[source], counted([one, two]))
    ]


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
    verb, args = move
    if verb in ("select", "selector"):
        chosen = verb == "selector"
        if selector:
            free, untouched = _added_to_both(free, untouched, selector, 1)
        if chosen:
            selector = COLOUR[args[0]], FACE[args[1]]
        else:
            phase = FACE[args[0]]
            selector = _usual_selector(free, phase)
        free, untouched = _added_to_both(free, untouched, selector, -1)
    elif verb == "pair":
        for each in args[:2]:
            free, untouched = _shifted(free, untouched, COLOUR[each], FACE[args[2]], phase)
        pairs += 1
    else:
        colour, source = COLOUR[args[0]], FACE[args[1]]
        target = FACE[args[2]] if verb == "move" else None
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
    selected = changed(workers[plan.phase], plan.selector[0], 1)
    workers[plan.phase] = selected if plan.free[WILD] == NO_DICE else plus(selected, plan.free[WILD])
    return workers


def _usual_selector(free: Faces, phase: int | None) -> tuple[int, int]:
    """The colour and face of the default selector: from the fullest other column, white first."""
    best, face = (False, 0, False), 0
    for column, dice in enumerate(free):
        if dice != NO_DICE:
            rank = (column != phase and column != WILD, sum(dice), dice[WHITE] > 0)
            if rank > best:
                best, face = rank, column
    return kinds(free[face])[0], face


def _added(faces: Faces, colour: int, face: int, by: int) -> Faces:
    after, dice = list(faces), list(faces[face])
    dice[colour] += by
    after[face] = tuple(dice)
    return tuple(after)


def _added_to_both(free: Faces, untouched: Faces, die: tuple[int, int], by: int) -> tuple[Faces, Faces]:
    colour, face = die
    after = _added(free, colour, face, by)
    # Until a die is moved to another column, the two are the same.
    return after, after if untouched is free else _added(untouched, colour, face, by)


def _shifted(
    free: Faces, untouched: Faces, colour: int, source: int, target: int | None
) -> tuple[Faces, Faces]:
    """The free and untouched dice after one is moved, or with no target put back."""
    # Of two like dice, one that was moved here is the one to move on.
    if free[source][colour] > untouched[source][colour]:
        free = _added(free, colour, source, -1)
    else:
        free, untouched = _added_to_both(free, untouched, (colour, source), -1)
    if target is not None:
        free = _added(free, colour, target, 1)
    return free, untouched

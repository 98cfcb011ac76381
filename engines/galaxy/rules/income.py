"""Income, and the comparisons with opponents that can make a player wait (RG-62, RG-67)."""

from collections.abc import Callable

from engines.galaxy.components.dice import COLOUR, DEVELOP, SETTLE
from engines.galaxy.components.squares import PhaseIncome
from engines.galaxy.rules.empire import Empire
from engines.galaxy.state import GalaxyPlayer, GalaxyState

# What each condition compares, and the phase in which that can change.
MEASURES: dict[str, tuple[Callable[[Empire], int], int]] = {
    "sole_most_devs": (lambda empire: len(empire.derived(_costs, "dev")), DEVELOP),
    "sole_costliest_world": (lambda empire: max(empire.derived(_costs, "world")), SETTLE),
}


def _costs(empire: Empire, kind: str) -> list[int]:
    return [square.cost for square in empire.squares if square.kind == kind]


def collect(state: GalaxyState, player: GalaxyPlayer) -> bool:
    """Pay this phase's income and return True, unless an opponent may yet change it."""
    empire = player.empire
    powers = empire.facts().incomes.get(player.step)
    if not powers:
        return True
    credits = chips = 0
    for power in powers:
        due = power.when is None or _leads(state, player, power.when)
        if due is None:
            return False
        if due and power.op == "income":
            credits += power.n * _times(empire, power)
        elif due:
            chips += power.n * _times(empire, power)
    credits = empire.earn(credits)
    empire.chips += chips
    if credits or chips:
        player.did("income", phase=player.step, credits=credits, chips=chips)
    return True


def count_scientists(state: GalaxyState, player: GalaxyPlayer) -> int | None:
    """How many dice the power of RG-56 may move next, or None while an opponent may still settle."""
    most = player.empire.facts().most_scientists
    if not most:
        return 0
    rivals = [other for other in state.players if other is not player]
    if any(_may_still_build(state, other, SETTLE) for other in rivals):
        return None
    mine, *theirs = [each.empire.derived(_blue_worlds, None) for each in (player, *rivals)]
    if mine > max(theirs):
        return most
    return 1 if mine == max(theirs) else 0


def _blue_worlds(empire: Empire, _: None) -> int:
    return sum(square.color == "blue" for square in empire.squares)


def _leads(state: GalaxyState, player: GalaxyPlayer, condition: str) -> bool | None:
    """Whether the player alone leads by this measure, or None while an opponent may still catch up."""
    measure, phase = MEASURES[condition]
    rivals, mine = [other for other in state.players if other is not player], measure(player.empire)
    if player.step < phase:
        return all(measure(other.shown[0]) < mine for other in rivals)
    if any(measure(other.shown[state.frontier]) >= mine for other in rivals):
        return False
    if any(_may_still_build(state, other, phase) for other in rivals):
        return None
    return all(measure(other.empire) < mine for other in rivals)


def _may_still_build(state: GalaxyState, player: GalaxyPlayer, phase: int) -> bool:
    revealed = player.shown[0]
    had_dice = any(revealed.columns[phase]) or any(revealed.piles[phase - DEVELOP])
    return state.is_active(phase) and player.step <= phase and had_dice


def _times(empire: Empire, power: PhaseIncome) -> int:
    """How many times an income is paid."""
    match power.per:
        case "good_on_world":
            return sum(empire.parts.squares[good.world].color == power.color for good in empire.goods)
        case "good_die":
            return sum(good.colour == COLOUR[power.color] for good in empire.goods)
        case "citizen":
            return empire.citizens[COLOUR[power.color]]
        case "citizen_pair":
            return (empire.citizens[COLOUR[power.color]] + 1) // 2
    return 1

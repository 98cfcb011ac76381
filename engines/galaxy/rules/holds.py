"""When a choice must wait for the others' earlier phases, which a player at a table would have seen (RG-72).

A hold rests on face-up things that the player is shown already: the others at the frontier, and their own.
"""

from engines.galaxy.components.dice import FACE, MANAGE, PRODUCE, SHIP
from engines.galaxy.components.squares import KeepBuilders, PhaseIncome
from engines.galaxy.rules import income, scoring
from engines.galaxy.rules.outlook import RoundOutlook
from engines.galaxy.state import GalaxyPlayer, GalaxyState, Pause

CITIZENS, GOODS = {"citizen", "citizen_pair"}, {"good_on_world", "good_die"}  # what an income may count


def reason(state: GalaxyState, seat: int) -> Pause:
    """Why the choice in a phase that the player has come to must wait, if it must."""
    player, frontier = state.players[seat], state.frontier
    if player.step == frontier:
        return ""
    counts = _counts_at_the_end(state, player)
    compares = player.empire.facts().compares
    if not (counts or compares):
        return ""
    ahead = [phase for phase in range(frontier, MANAGE) if state.is_active(phase)]
    rivals = [RoundOutlook(other.shown[frontier], ahead) for other in state.players if other is not player]
    if compares and _income_is_open(state, player, rivals):
        return "income"
    # Once the end is sure, the highest score is the best choice whatever the others have done.
    if not counts or scoring.end_is_seen(state, seat):
        return ""
    if not any(rival.may_build_or_produce() for rival in rivals):
        return ""
    everyone = [RoundOutlook(player.shown[-1], [phase for phase in ahead if phase >= player.step]), *rivals]
    if any(each.may_fill_tableau() for each in everyone):
        return "tableau"
    if sum(each.most_chips() for each in everyone) >= scoring.pool([each.empire for each in everyone]):
        return "pool"
    return ""


def _income_is_open(state: GalaxyState, player: GalaxyPlayer, rivals: list[RoundOutlook]) -> bool:
    """Whether income still to come rests on what an opponent builds in an earlier phase (RG-67)."""
    for power in player.empire.powers(PhaseIncome):
        if power.when and state.is_active(FACE[power.phase]):
            measure, compared = income.MEASURES[power.when]
            if (
                compared < player.step <= FACE[power.phase]
                and all(measure(rival.empire) < measure(player.empire) for rival in rivals)
                and any(rival.most_built(compared) for rival in rivals)
            ):
                return True
    return False


def _counts_at_the_end(state: GalaxyState, player: GalaxyPlayer) -> bool:
    """Whether the choice could alter the score or the tie-break, were this the last round.

    If not, the player loses nothing by choosing as though the game went on.
    """
    if player.step == SHIP:
        return True
    empire = player.empire
    counted = {power.per for power in empire.powers(PhaseIncome)}
    if player.step == PRODUCE:
        ships = state.is_active(SHIP) and (any(empire.columns[SHIP]) or any(empire.extra_workers(SHIP)))
        return ships or not counted.isdisjoint(GOODS)
    if player.building:  # a die to lose, or dice to keep
        return player.building.effects_done is not None or not counted.isdisjoint(CITIZENS)
    return not counted.isdisjoint(CITIZENS) or any(power.color for power in empire.powers(KeepBuilders))

"""Which placements of a tile are suggested, how they are typed, and what each one takes."""

from collections import Counter
from collections.abc import Sequence

from engines.cooper.rules import land
from engines.cooper.rules.placements import Placement
from engines.cooper.strategy.appraisal import CooperAppraisal
from engines.cooper.words import symbols
from engines.cooper.words.amounts import source_text
from engines.cooper.words.prompter import CooperPrompter
from engines.core.i18n import _

MOST_SUGGESTIONS = 25
MOST_FOR_A_PAIR = 3


def ranked(ask: CooperPrompter, found: Sequence[Placement]) -> list[Placement]:
    """Sorted by cube value gained less value lost by storing. The computer player's taste settles ties."""
    appraisal = CooperAppraisal(ask.table, ask.seat)
    return sorted(
        found, key=lambda each: (each.lost(ask.player) - 2 * each.level, -appraisal.placement(each))
    )


def best(ask: CooperPrompter, found: Sequence[Placement]) -> list[Placement]:
    """The placements to suggest, with only a few on any one pair of hexes."""
    pairs, kept, in_order = Counter[tuple[str, ...]](), list[Placement](), ranked(ask, found)
    for each in in_order:
        pairs[each.hexes] += 1
        if pairs[each.hexes] <= MOST_FOR_A_PAIR and len(kept) < MOST_SUGGESTIONS:
            kept.append(each)
    # The best that costs nothing is never crowded out of sight.
    free = [each for each in in_order if not (each.shim or each.stores)][:1]
    return list(dict.fromkeys([*kept[:3], *free, *kept[3:]]))[:MOST_SUGGESTIONS]


def notation(ask: CooperPrompter, placement: Placement) -> str:
    """A placement's hexes and landscapes. Where there is a choice of cubes, one stands for its landscape."""
    words = []
    for spot, landscape, cube in zip(placement.hexes, placement.lands, placement.cubes, strict=True):
        is_a_choice = len(land.cubes_for(ask.parts, ask.player, landscape, placement.level)) > 1
        words += [spot, cube if is_a_choice else landscape]
    return " ".join(words)


def play(ask: CooperPrompter, placement: Placement) -> str:
    """All that is typed to make a placement."""
    verb = "lay" if len(placement.hexes) > 1 else "single"
    return ";".join([*(f"store {spot}" for spot in placement.stores), f"{verb} {notation(ask, placement)}"])


def outlay(ask: CooperPrompter, placement: Placement) -> list[str]:
    """What must be raised or stored for a placement, a clause for each."""
    player, clauses = ask.player, []
    if placement.shim:
        lower = land.lower(player, placement.hexes).upper()
        if price := land.shim_price(ask.parts, player):
            clauses.append(_("raises {hex} for {steps}", hex=lower, steps=symbols.steps(price)))
        else:
            clauses.append(_("raises {hex} for free", hex=lower))
    for spot in placement.stores:
        if player.levels[spot] > 1:
            clauses.append(_("stores {cube} as 1", cube=source_text(player, spot)))
        else:
            clauses.append(_("stores {cube}", cube=source_text(player, spot)))
    return clauses

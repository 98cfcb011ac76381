"""Which placements of a tile are suggested, how they are typed, and what each one takes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from engines.cooper.rules import land
from engines.cooper.rules.placements import Placement
from engines.cooper.words import symbols
from engines.cooper.words.amounts import source_text
from engines.cooper.words.prompter import CooperPrompter
from engines.core.i18n import _

MOST_SUGGESTIONS = 25
MOST_FOR_A_PAIR = 3


def ranked(ask: CooperPrompter, found: Iterable[Placement]) -> Iterator[Placement]:
    """Sorted by cube value gained less value lost by storing. The computer player's taste settles ties.

    Its taste is slow to work out, so a tie is settled only when it is reached.
    """
    ties = defaultdict(list)
    for each in found:
        ties[2 * each.level - each.lost(ask.player)].append(each)
    for gain in sorted(ties, reverse=True):
        tied = ties[gain]
        yield from sorted(tied, key=ask.appraisal.placement, reverse=True) if len(tied) > 1 else tied


def best(ask: CooperPrompter, found: Sequence[Placement], most: int = MOST_SUGGESTIONS) -> list[Placement]:
    """The placements to suggest, with only a few on any one pair of hexes."""
    pairs, kept = Counter[tuple[str, ...]](), list[Placement]()
    for each in ranked(ask, found):
        pairs[each.hexes] += 1
        if pairs[each.hexes] <= MOST_FOR_A_PAIR:
            kept.append(each)
        if len(kept) == most:
            break
    # The best that costs nothing is never crowded out of sight.
    if not any(map(_is_free, kept[:3])):
        kept[3:3] = islice(ranked(ask, filter(_is_free, found)), 1)
    return list(dict.fromkeys(kept))[:most]


def _is_free(placement: Placement) -> bool:
    return not (placement.shim or placement.stores)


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

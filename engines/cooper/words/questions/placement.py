"""The prompts for laying tiles. A tile can be laid only from a panel that shows it in its place."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engines.cooper.rules import land, placements, tasks
from engines.cooper.rules.placements import Placement
from engines.cooper.state import Names
from engines.cooper.strategy.appraisal import CooperAppraisal
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions import food
from engines.cooper.words.things import source_text
from engines.core import Choice, Group, Prompt
from engines.core.words.phrases import capital, count

MOST_SUGGESTIONS = 25
MOST_FOR_A_PAIR = 3
AT_ONE_TAP = 3
IN_A_LIST, IN_A_GROUP = 25, 10  # more would be paged, or turned into a list
SINGLE = "any single"


def notation(ask: CooperPrompter, placement: Placement) -> str:
    """Hexes and landscapes; a cube stands for its landscape where there is a choice of cubes."""
    names = (
        cube if len(land.cubes_for(ask.parts, ask.player, name, placement.level)) > 1 else name
        for name, cube in zip(placement.lands, placement.cubes, strict=True)
    )
    return " ".join(word for pair in zip(placement.hexes, names, strict=True) for word in pair)


def play(ask: CooperPrompter, placement: Placement) -> str:
    verb = "lay" if placement.hexes[1:] else "single"
    return ";".join([*(f"store {spot}" for spot in placement.stores), f"{verb} {notation(ask, placement)}"])


def label(placement: Placement) -> str:
    pairs = zip(placement.hexes, placement.cubes, strict=True)
    return " + ".join(f"{spot.upper()} {cube} {placement.level}" for spot, cube in pairs)


def costs(ask: CooperPrompter, placement: Placement) -> str:
    return ", ".join([" + ".join(placement.lands), *_outlay(ask, placement)])


def _outlay(ask: CooperPrompter, placement: Placement) -> list[str]:
    player, price, facts = ask.player, land.shim_price(ask.parts, ask.player), []
    if placement.shim:
        lower = land.lower(player, placement.hexes).upper()
        facts.append(f"raises {lower} for {count(price, 'step')}" if price else f"raises {lower} for free")
    for spot in placement.stores:
        cube = source_text(player, spot)
        facts.append(f"stores {cube} as 1" if player.levels[spot] > 1 else f"stores {cube}")
    return facts


def _ranked(ask: CooperPrompter, found: Sequence[Placement]) -> list[Placement]:
    """By cube value gained less value lost by storing. The computer player's taste settles ties."""
    appraisal = CooperAppraisal(ask.table, ask.seat)
    return sorted(
        found, key=lambda each: (each.lost(ask.player) - 2 * each.level, -appraisal.placement(each))
    )


def suggestions(ask: CooperPrompter, found: Sequence[Placement]) -> list[Placement]:
    pairs, kept, ranked = Counter[tuple[str, ...]](), list[Placement](), _ranked(ask, found)
    for each in ranked:
        pairs[each.hexes] += 1
        if pairs[each.hexes] <= MOST_FOR_A_PAIR and len(kept) < MOST_SUGGESTIONS:
            kept.append(each)
    # The best that costs nothing is never crowded out of sight.
    free = [each for each in ranked if not (each.shim or each.stores)][:1]
    return list(dict.fromkeys([*kept[:3], *free, *kept[3:]]))[:MOST_SUGGESTIONS]


def double(ask: CooperPrompter, menu: list[str]) -> Prompt:
    """A menu is a pair of hexes, or a whole placement. Older controls also name one hex."""
    found = list(placements.doubles(ask.parts, ask.player))
    both = [each for placement in found for each in (placement, placement.reversed())]
    if chosen := _chosen(ask, both, menu, ""):
        return chosen
    if beside := [each for each in both if [each.hexes[0]] == menu]:
        return _neighbours(ask, beside)
    skip = ask.choices(move for move in ask.moves if move == tasks.SKIP)
    if found:
        asked = _suggested(ask, found, "")
        return replace(asked, groups=(*asked.groups, Group("", skip))) if skip else asked
    why = "No tile in your hand fits anywhere." if ask.player.hand else "You have none."
    return Prompt(
        "Lay a double tile.", (Group("Double tile", missing=why), Group("", skip)), focus=CooperFocus()
    )


def single(ask: CooperPrompter, menu: list[str]) -> Prompt:
    found = list(placements.singles(ask.parts, ask.player))
    return _chosen(ask, found, menu, SINGLE) or replace(_suggested(ask, found, SINGLE), back="any")


def _suggested(ask: CooperPrompter, found: Sequence[Placement], root: str) -> Prompt:
    """The first suggestion is previewed at once."""
    best, *rest = suggestions(ask, found)
    groups = [Group("", (_lay(ask, best, "Lay it", suggested=True),))]
    if rest:
        groups.append(Group("Or look at another", _runners_up(ask, root, best, rest[:AT_ONE_TAP])))
    places = sorted({each.hexes: each for each in found}.values())
    for first in range(0, len(places), IN_A_LIST):
        some = places[first : first + IN_A_LIST]
        title = "Or choose any hex" if root else "Or choose any two hexes"
        if len(some) < len(places):
            title = f"Or choose from {_place(some[0])} to {_place(some[-1])}"
        options = (
            Choice(_place(each), menu=" ".join([*root.split(), *each.hexes]), hint=_ground(ask, each))
            for each in some
        )
        groups.append(Group(title, tuple(options), listed=True))
    lit = tuple(sorted({spot for each in found for spot in each.hexes}))
    return _preview(ask, best, groups, lit)


def _runners_up(
    ask: CooperPrompter, root: str, best: Placement, others: Sequence[Placement]
) -> tuple[Choice, ...]:
    """Each is named by just what tells it from the rest, so that they share a row. Its preview says more."""
    places, choices = Counter(each.hexes for each in others), []
    for each in others:
        if each.hexes == best.hexes:
            name = capital(" + ".join(each.cubes))
        elif places[each.hexes] == 1 and each.hexes[1:]:
            name = _place(each)
        else:
            name = " + ".join(
                f"{spot.upper()} {cube}" for spot, cube in zip(each.hexes, each.cubes, strict=True)
            )
        choices.append(Choice(name, menu=_menu(ask, root, each)))
    return tuple(choices)


def _chosen(ask: CooperPrompter, found: Sequence[Placement], menu: list[str], root: str) -> Prompt | None:
    """The preview on the hexes that a menu names, from which any other landscapes are one tap away."""
    named = next((each for each in found if notation(ask, each).split() == menu), None)
    hexes = named.hexes if named else tuple(menu)
    here = [each for each in found if each.hexes == hexes]
    if not here:
        return None
    shown = named or _ranked(ask, here)[0]
    # A choice between stone and gold changes only a cube, and needs no preview of its own.
    cubes = (each for each in here if each.lands == shown.lands and each != shown)
    lays = (
        _lay(ask, shown, "Lay it", suggested=True),
        *(_lay(ask, each, f"Lay {label(each)}") for each in cubes),
    )
    faces: dict[tuple[str, ...], Choice] = {}
    for each in here:
        if each.lands != shown.lands and each.lands not in faces:
            faces[each.lands] = _face(ask, root, each, here)
    others, groups = tuple(faces.values()), [Group("", lays)]
    for first in range(0, len(others), IN_A_GROUP):
        title = "" if first else f"Or look at these on {_place(shown)}"
        groups.append(Group(title, others[first : first + IN_A_GROUP]))
    return replace(_preview(ask, shown, groups), back=root)


def _face(ask: CooperPrompter, root: str, placement: Placement, here: Sequence[Placement]) -> Choice:
    alike = [each.cubes for each in here if each.lands == placement.lands]
    halves = ("/".join(dict.fromkeys(cubes)) for cubes in zip(*alike, strict=True))
    return Choice(capital(" + ".join(halves)), menu=_menu(ask, root, placement))


def _neighbours(ask: CooperPrompter, beside: Sequence[Placement]) -> Prompt:
    spot, others = beside[0].hexes[0], list(dict.fromkeys(each.hexes[1] for each in beside))
    if len(others) == 1:
        return double(ask, [spot, *others])
    buttons = (
        Choice(f"{other.upper()}: {ask.level_text((spot, other))}", menu=f"{spot} {other}")
        for other in others
    )
    question = f"Which neighbour of {spot.upper()}?"
    return Prompt(question, (Group("", tuple(buttons)),), back="", focus=CooperFocus(lit=(spot, *others)))


def _menu(ask: CooperPrompter, root: str, placement: Placement) -> str:
    return f"{root} {notation(ask, placement)}".strip()


def _place(placement: Placement) -> str:
    return " + ".join(placement.hexes).upper()


def _ground(ask: CooperPrompter, placement: Placement) -> str:
    """What a tile there comes to, whatever its landscapes."""
    facts = [f"Level {placement.level}", *_outlay(ask, placement)]
    if not placement.hexes[1:]:
        facts.insert(1, f"for {count(ask.parts.single_price(placement.level), 'step')}")
    return ", ".join(facts)


def _lay(ask: CooperPrompter, placement: Placement, name: str, suggested: bool = False) -> Choice:
    moves = placement.moves(ask.parts, ask.player)
    return ask.run(name, play(ask, placement), moves, suggested=suggested)


def _preview(
    ask: CooperPrompter, placement: Placement, groups: Sequence[Group], lit: Names | None = None
) -> Prompt:
    parts, player = ask.parts, ask.player
    halves = zip(placement.hexes, placement.cubes, strict=True)
    gains = ", ".join(f"{spot.upper()} gets {placement.level} {cube}" for spot, cube in halves)
    lines = [f"{gains}.", *_first(ask, placement), food.after_storing(ask, placement.stores)]
    if placements.blocks_islets(parts, player, placement.hexes):
        lines.append("❗ No hex will be left for an islet.")
    detail = "\n".join(filter(None, lines))
    is_last = len(placement.hexes) > 1 and len(player.hand) == 1
    question = f"{'Your last tile' if is_last else 'Lay a tile'} on {_place(placement)}?"
    return Prompt(question, tuple(groups), detail, focus=CooperFocus(lit=lit, tile=placement))


def _first(ask: CooperPrompter, placement: Placement) -> list[str]:
    """What must be paid or moved before the tile can be laid, a sentence for each."""
    player, lines = ask.player, []
    if not placement.hexes[1:]:
        lines.append(
            f"It costs {count(ask.parts.single_price(placement.level), 'step')} of your {player.steps}."
        )
    if placement.shim:
        lower, price = land.lower(player, placement.hexes).upper(), land.shim_price(ask.parts, player)
        lines.append(f"Raising {lower} costs {count(price, 'step') if price else 'nothing'}.")
    for spot in placement.stores:
        cube = f"{spot.upper()}'s old {player.levels[spot]} {player.cubes[spot]}"
        lines.append(f"❗ {cube} is stored as 1." if player.levels[spot] > 1 else f"{cube} is stored.")
    return lines

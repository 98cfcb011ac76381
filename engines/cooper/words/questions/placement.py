"""The prompts for laying tiles. A tile can be laid only from a panel that shows it in its place."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from engines.cooper.rules import land, placements, tasks
from engines.cooper.rules.placements import Placement
from engines.cooper.state import Names
from engines.cooper.words import suggestions, symbols
from engines.cooper.words.amounts import cubes_text
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions import food
from engines.cooper.words.symbols import ITEM_NAMES
from engines.core import Choice, Group, Prompt
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import capital, commas, full_stop, slashes, sum_of

AT_ONE_TAP = 3
IN_A_LIST, IN_A_GROUP = 25, 10  # more would be paged, or turned into a list
SINGLE = "any single"


def double(ask: CooperPrompter, menu: list[str]) -> Prompt:
    """The prompt for a double tile. A menu is a pair of hexes, a whole placement, or one hex."""
    found = list(placements.doubles(ask.parts, ask.player))
    if menu:
        around = [each for each in found if menu[0] in each.hexes]
        both = [each for placement in around for each in (placement, placement.reversed())]
        if chosen := _chosen(ask, both, menu, ""):
            return chosen
        if beside := [each for each in both if [each.hexes[0]] == menu]:
            return _neighbours(ask, beside)
    skip = ask.choices(move for move in ask.moves if move == tasks.SKIP)
    if found:
        asked = _suggested(ask, found, "")
        return replace(asked, groups=(*asked.groups, Group("", skip))) if skip else asked
    why = _("No tile in your hand fits anywhere.") if ask.player.hand else pgettext("tiles", "You have none.")
    groups = Group(_("Double tile"), missing=why), Group("", skip)
    return Prompt(_("Lay a double tile."), groups, focus=CooperFocus())


def single(ask: CooperPrompter, menu: list[str]) -> Prompt:
    found = list(placements.singles(ask.parts, ask.player))
    return _chosen(ask, found, menu, SINGLE) or replace(_suggested(ask, found, SINGLE), back="any")


def _suggested(ask: CooperPrompter, found: Sequence[Placement], root: str) -> Prompt:
    """Previews the first suggestion, with ways to the others. `root` begins each of their menus."""
    best, *rest = suggestions.best(ask, found, 1 + AT_ONE_TAP)
    groups = [Group("", (_lay(ask, best, _("Lay it"), suggested=True),))]
    if rest:
        groups.append(Group(_("Or look at another"), _runners_up(ask, root, best, rest)))
    places = sorted({each.hexes: each for each in found}.values())
    for first in range(0, len(places), IN_A_LIST):
        some = places[first : first + IN_A_LIST]
        if len(some) < len(places):
            title = _("Or choose from {first} to {last}", first=_hexes(some[0]), last=_hexes(some[-1]))
        elif root == SINGLE:
            title = _("Or choose any hex")
        else:
            title = _("Or choose any two hexes")
        options = (
            Choice(_hexes(each), menu=" ".join([*root.split(), *each.hexes]), hint=_ground(ask, each))
            for each in some
        )
        groups.append(Group(title, tuple(options), listed=True))
    lit = tuple(sorted({spot for each in found for spot in each.hexes}))
    return _preview(ask, best, groups, lit)


def _runners_up(
    ask: CooperPrompter, root: str, best: Placement, others: Sequence[Placement]
) -> tuple[Choice, ...]:
    """Buttons for the next suggestions, each named by just what tells it apart, so that they share a row."""
    places, choices = Counter(each.hexes for each in others), []
    for each in others:
        if each.hexes == best.hexes:
            name = capital(sum_of(ITEM_NAMES[cube] for cube in each.cubes))
        elif places[each.hexes] == 1 and len(each.hexes) > 1:
            name = _hexes(each)
        else:
            name = sum_of(
                pgettext(
                    "a cube, such as B2 wood", "{hex} {resource}", hex=spot.upper(), resource=ITEM_NAMES[cube]
                )
                for spot, cube in zip(each.hexes, each.cubes, strict=True)
            )
        choices.append(Choice(name, menu=_menu(ask, root, each)))
    return tuple(choices)


def _chosen(ask: CooperPrompter, found: Sequence[Placement], menu: list[str], root: str) -> Prompt | None:
    """The preview on the hexes that a menu names, from which any other landscapes are one tap away."""
    found = [each for each in found if [each.hexes[0]] == menu[:1]]
    named = next((each for each in found if suggestions.notation(ask, each).split() == menu), None)
    hexes = named.hexes if named else tuple(menu)
    here = [each for each in found if each.hexes == hexes]
    if not here:
        return None
    shown = named or next(suggestions.ranked(ask, here))
    lays = [_lay(ask, shown, _("Lay it"), suggested=True)]
    faces: dict[Names, Choice] = {}
    for each in here:
        if each.lands != shown.lands:
            if each.lands not in faces:
                faces[each.lands] = _face(ask, root, each, here)
        elif each != shown:  # a choice between stone and gold changes only a cube, and needs no preview
            lays.append(
                _lay(ask, each, _("Lay {cubes}", cubes=cubes_text(each.hexes, each.cubes, each.level)))
            )
    others, groups = tuple(faces.values()), [Group("", tuple(lays))]
    for first in range(0, len(others), IN_A_GROUP):
        title = "" if first else _("Or look at these on {hexes}", hexes=_hexes(shown))
        groups.append(Group(title, others[first : first + IN_A_GROUP]))
    return replace(_preview(ask, shown, groups), back=root)


def _face(ask: CooperPrompter, root: str, placement: Placement, here: Sequence[Placement]) -> Choice:
    """The button for another pair of landscapes, which is named by the cubes that it can give."""

    def either(cubes: Iterable[str]) -> str:
        return slashes(ITEM_NAMES[cube] for cube in dict.fromkeys(cubes))

    alike = [each.cubes for each in here if each.lands == placement.lands]
    return Choice(capital(sum_of(map(either, zip(*alike, strict=True)))), menu=_menu(ask, root, placement))


def _neighbours(ask: CooperPrompter, beside: Sequence[Placement]) -> Prompt:
    spot, others = beside[0].hexes[0], list(dict.fromkeys(each.hexes[1] for each in beside))
    if len(others) == 1:
        return double(ask, [spot, *others])
    buttons = tuple(Choice(_neighbour_label(ask, spot, other), menu=f"{spot} {other}") for other in others)
    question = _("Which neighbour of {hex}?", hex=spot.upper())
    return Prompt(question, (Group("", buttons),), back="", focus=CooperFocus(lit=(spot, *others)))


def _neighbour_label(ask: CooperPrompter, spot: str, other: str) -> str:
    level = land.level_over(ask.player, (spot, other))
    if land.needs_shim(ask.player, (spot, other)):
        lower = land.lower(ask.player, (spot, other)).upper()
        return _("{hex}: level {level}, raising {lower_hex}", hex=other.upper(), level=level, lower_hex=lower)
    return _("{hex}: level {level}", hex=other.upper(), level=level)


def _menu(ask: CooperPrompter, root: str, placement: Placement) -> str:
    return f"{root} {suggestions.notation(ask, placement)}".strip()


def _hexes(placement: Placement) -> str:
    return sum_of(spot.upper() for spot in placement.hexes)


def _ground(ask: CooperPrompter, placement: Placement) -> str:
    """What a tile there comes to, whatever its landscapes."""
    if len(placement.hexes) > 1:
        level = pgettext("of a tile", "Level {level}", level=placement.level)
    else:
        steps = symbols.steps(ask.parts.single_price(placement.level))
        level = _("Level {level}, for {steps}", level=placement.level, steps=steps)
    return commas([level, *suggestions.outlay(ask, placement)])


def _lay(ask: CooperPrompter, placement: Placement, label: str, suggested: bool = False) -> Choice:
    moves = placement.moves(ask.parts, ask.player)
    return ask.run(label, suggestions.play(ask, placement), moves, suggested=suggested)


def _preview(
    ask: CooperPrompter, placement: Placement, groups: Sequence[Group], lit: Names | None = None
) -> Prompt:
    gains = commas(
        _("{hex} gets {cube}", hex=spot.upper(), cube=symbols.items(placement.level, cube))
        for spot, cube in zip(placement.hexes, placement.cubes, strict=True)
    )
    lines = [full_stop(gains), *_costs(ask, placement), food.after_storing(ask, placement.stores)]
    if placements.blocks_islets(ask.parts, ask.player, placement.hexes):
        lines.append(_("❗ No hex will be left for an islet."))
    if len(placement.hexes) > 1 and len(ask.player.hand) == 1:
        question = _("Your last tile on {hexes}?", hexes=_hexes(placement))
    else:
        question = _("Lay a tile on {hexes}?", hexes=_hexes(placement))
    detail = "\n".join(filter(None, lines))
    return Prompt(question, tuple(groups), detail, focus=CooperFocus(lit=lit, tile=placement))


def _costs(ask: CooperPrompter, placement: Placement) -> list[str]:
    """What must be paid or moved before the tile can be laid, a sentence for each."""
    player, lines = ask.player, []
    if len(placement.hexes) == 1:
        steps = symbols.steps(ask.parts.single_price(placement.level))
        lines.append(_("It costs {steps} of your {total}.", steps=steps, total=player.steps))
    if placement.shim:
        lower = land.lower(player, placement.hexes).upper()
        if price := land.shim_price(ask.parts, player):
            lines.append(_("Raising {hex} costs {steps}.", hex=lower, steps=symbols.steps(price)))
        else:
            lines.append(_("Raising {hex} costs nothing.", hex=lower))
    for spot in placement.stores:
        cube = symbols.items(player.levels[spot], player.cubes[spot])
        if player.levels[spot] > 1:
            lines.append(_("❗ {hex}'s old {cube} is stored as 1.", hex=spot.upper(), cube=cube))
        else:
            lines.append(_("{hex}'s old {cube} is stored.", hex=spot.upper(), cube=cube))
    return lines

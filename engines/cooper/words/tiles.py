"""The prompts for laying tiles. Menus only narrow the choice: nothing is played before the preview."""

from collections import Counter
from collections.abc import Sequence

from engines.cooper import land, placements, tasks
from engines.cooper.appraisal import Appraisal
from engines.cooper.placements import Placement
from engines.cooper.words import food
from engines.cooper.words.asking import Asking, Focus
from engines.cooper.words.things import source_text
from engines.core import Choice, Group, Prompt
from engines.core.phrases import capital, count, series

MOST_SUGGESTIONS = 25
MOST_FOR_A_PAIR = 3
AT_ONE_TAP = 3


def notation(ask: Asking, placement: Placement) -> str:
    """Hexes and landscapes; a cube stands for its landscape where there is a choice of cubes."""
    names = (
        cube if len(land.cubes_for(ask.parts, ask.player, name, placement.level)) > 1 else name
        for name, cube in zip(placement.lands, placement.cubes, strict=True)
    )
    return " ".join(word for pair in zip(placement.hexes, names, strict=True) for word in pair)


def play(ask: Asking, placement: Placement) -> str:
    verb = "lay" if placement.hexes[1:] else "single"
    return ";".join([*(f"store {spot}" for spot in placement.stores), f"{verb} {notation(ask, placement)}"])


def label(placement: Placement) -> str:
    pairs = zip(placement.hexes, placement.cubes, strict=True)
    return " + ".join(f"{spot.upper()} {cube} {placement.level}" for spot, cube in pairs)


def costs(ask: Asking, placement: Placement) -> str:
    player, price = ask.player, land.shim_price(ask.parts, ask.player)
    facts = [" + ".join(placement.lands)]
    if placement.shim:
        lower = land.lower(player, placement.hexes).upper()
        facts.append(f"raises {lower} for {count(price, 'step')}" if price else f"raises {lower} for free")
    for spot in placement.stores:
        cube = source_text(player, spot)
        facts.append(f"stores {cube} as 1" if player.levels[spot] > 1 else f"stores {cube}")
    return ", ".join(facts)


def suggestions(ask: Asking, found: Sequence[Placement]) -> list[Placement]:
    """By cube value gained less value lost by storing. The computer player's taste settles ties."""
    mind, pairs, kept = Appraisal(ask.table, ask.seat), Counter[tuple[str, ...]](), list[Placement]()
    ranked = sorted(found, key=lambda each: (each.lost(ask.player) - 2 * each.level, -mind.placement(each)))
    for each in ranked:
        pairs[each.hexes] += 1
        if pairs[each.hexes] <= MOST_FOR_A_PAIR and len(kept) < MOST_SUGGESTIONS:
            kept.append(each)
    # The best that costs nothing is never crowded out of sight.
    free = [each for each in ranked if not (each.shim or each.stores)][:1]
    return list(dict.fromkeys([*kept[:3], *free, *kept[3:]]))[:MOST_SUGGESTIONS]


def double(ask: Asking, menu: list[str]) -> Prompt:
    """A menu is a hex, then its neighbour, and then the whole placement."""
    found = list(placements.doubles(ask.parts, ask.player))
    both = [each for placement in found for each in (placement, placement.reversed())]
    narrowed = [each for each in both if list(each.hexes[: len(menu)]) == menu] if len(menu) in (1, 2) else []
    whole = [each for each in both if len(menu) == 4 and notation(ask, each).split() == menu]
    # A step with one option is skipped, but never the preview.
    if whole or len(narrowed) == 1:
        return preview(ask, (whole or narrowed)[0], "")
    others = list(dict.fromkeys(each.hexes[1] for each in narrowed))
    if len(others) == 1:
        group = Group("Choose the landscapes", tuple(_option(ask, each) for each in narrowed), listed=True)
        hexes = narrowed[0].hexes
        question = f"What goes on {series([spot.upper() for spot in hexes])}, at {ask.level_text(hexes)}?"
        return Prompt(question, (group,), back=menu[0] * len(menu[1:]), focus=Focus("hand", hexes))
    if others:
        buttons = (
            Choice(f"{o.upper()}: {ask.level_text((menu[0], o))}", menu=f"{menu[0]} {o}") for o in others
        )
        focus = Focus("hand", (menu[0], *others))
        return Prompt(
            f"Which neighbour of {menu[0].upper()}?", (Group("", tuple(buttons)),), back="", focus=focus
        )
    hexes = tuple(sorted({each.hexes[0] for each in both}))
    groups = [
        Group(
            "Double tile",
            missing="No tile in your hand fits anywhere." if ask.player.hand else "You have none.",
        )
    ]
    focus, detail = Focus("hand", hexes), ""
    if found:
        best, *rest = suggestions(ask, found)
        # The first suggestion is previewed at once.
        focus = focus._replace(tile=best)
        detail = "\n".join(["Each half gets a cube, worth its level.", *_warnings(ask, best)])
        options = tuple(_option(ask, each) for each in rest)
        groups = [
            Group("Suggested, and not laid yet", (_lay(ask, best, f"Lay {label(best)}", costs(ask, best)),)),
            *[Group("Or look at another", options[:AT_ONE_TAP])] * bool(options),
            *[Group("More suggestions", options[AT_ONE_TAP:], listed=True)] * bool(options[AT_ONE_TAP:]),
            Group(
                "Or choose a hex",
                tuple(Choice(s.upper(), menu=s, hint=hex_text(ask, s)) for s in hexes),
                listed=True,
            ),
        ]
    groups += [Group("", ask.choices([tasks.SKIP]))] if tasks.SKIP in ask.moves else []
    return Prompt("Lay a double tile.", tuple(groups), detail, focus=focus)


def _option(ask: Asking, placement: Placement, prefix: str = "") -> Choice:
    return Choice(
        label(placement), menu=prefix + notation(ask, placement), hint=capital(costs(ask, placement))
    )


def hex_text(ask: Asking, spot: str) -> str:
    player = ask.player
    if spot not in player.levels:
        return "Uncharted"
    return f"{capital(player.lands[spot])}, level {player.levels[spot]}" + (
        "; its cube must be stored" if spot in player.cubes else ""
    )


def _lay(ask: Asking, placement: Placement, title: str, hint: str = "") -> Choice:
    return ask.run(title, play(ask, placement), placement.moves(ask.parts, ask.player), hint, suggested=True)


def _warnings(ask: Asking, placement: Placement) -> list[str]:
    parts, player = ask.parts, ask.player
    lines = []
    if placement.shim:
        lower = land.lower(player, placement.hexes).upper()
        lines.append(f"A tile must lie flat, so {lower} is first raised one level.")
    if steps := (
        land.shim_price(parts, player) * placement.shim
        if placement.hexes[1:]
        else parts.single_price(placement.level)
    ):
        lines.append(f"It costs {count(steps, 'cartographer step')} of your {player.steps}.")
    lines += ["It is your last double tile."] * (bool(placement.hexes[1:]) and len(player.hand) == 1)
    lines += [f"❗ Storing loses {placement.lost(player)} in value."] * bool(placement.lost(player))
    lines += filter(None, [food.after_storing(ask, placement.stores)])
    lines += ["❗ No hex will be left for an islet."] * placements.blocks_islets(
        parts, player, placement.hexes
    )
    return lines


def preview(ask: Asking, placement: Placement, back: str) -> Prompt:
    detail = "\n".join([f"{capital(costs(ask, placement))}.", *_warnings(ask, placement)])
    confirm = Group("", (_lay(ask, placement, "Confirm"),))
    return Prompt(f"Lay {label(placement)}?", (confirm,), detail, back, focus=Focus(tile=placement))


def single(ask: Asking, menu: list[str]) -> Prompt:
    found = list(placements.singles(ask.parts, ask.player))
    here = [each for each in found if list(each.hexes) == menu[:1]]
    if whole := [each for each in here if len(here) == 1 or notation(ask, each).split() == menu]:
        return preview(ask, whole[0], "any single")
    if here:
        buttons = tuple(
            Choice(f"{capital(e.lands[0])}: {e.cubes[0]} {e.level}", menu=f"any single {notation(ask, e)}")
            for e in here
        )
        question = f"Which landscape goes on {menu[0].upper()}?"
        return Prompt(question, (Group("", buttons),), back="any single", focus=Focus(lit=here[0].hexes))
    levels = {each.hexes[0]: each.level for each in sorted(found, key=lambda each: -each.level)}
    options = tuple(
        Choice(
            f"{spot.upper()}: level {level}, for {count(ask.parts.single_price(level), 'step')}",
            menu=f"any single {spot}",
            hint=hex_text(ask, spot),
        )
        for spot, level in levels.items()
    )
    best = tuple(
        Choice(label(each), menu=f"any single {notation(ask, each)}") for each in suggestions(ask, found)[:5]
    )
    groups = [Group("Suggestions", best)] * bool(best)
    groups.append(Group("Or choose a hex", options, listed=True, missing="You cannot lay one now."))
    detail = f"You have {count(ask.player.steps, 'cartographer step')}."
    return Prompt(
        "Where does the single tile go?", tuple(groups), detail, back="any", focus=Focus(lit=tuple(levels))
    )

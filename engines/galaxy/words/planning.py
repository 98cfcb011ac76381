"""The prompts of Assign."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce

from engines.core import Choice, Group, Move, Prompt
from engines.core.counts import minus
from engines.core.prompts import not_now
from engines.galaxy.dice import ASSIGN, COLOURS, FACE, FACES, PHASES, WILD
from engines.galaxy.state import Plan
from engines.galaxy.steps import assign
from engines.galaxy.words import layouts
from engines.galaxy.words.asking import Asking
from engines.galaxy.words.dice import EMOJI, PHASE_EMOJI, columns_text, dice_text, die_at
from engines.galaxy.words.prospects import prospect

AT_ONE_TAP, MOST_LAYOUTS = 2, 8
LONGEST_HINT = 100  # of an option in a list


def prompt(ask: Asking, plan: Plan) -> Prompt:
    if plan.phase is None:
        return _select(ask, plan)
    if ask.menu[:1] == ["move"] and ask.of("move", "pair"):
        return _move(ask, plan)
    if ask.opened("dictate"):
        dice = Group("Die to put back", ask.choices(ask.of("dictate"), then="move"))
        return Prompt(
            "Dictate: put one die back in your cup, and then move another.", (dice,), summary(plan), back=""
        )
    if ask.opened("selector"):
        dice = Group("New selector", ask.choices(ask.of("selector")))
        return Prompt(
            "Which die selects the phase? It works there whatever it shows.", (dice,), summary(plan), back=""
        )
    lock = Choice("Lock", "lock", emoji="🔒", final=_may_be_last(ask), suggested=True)
    tools = {"move": "Move a die", "dictate": "Dictate", "selector": "Selector"}
    menus = [
        Choice(label, menu=verb) for verb, label in tools.items() if ask.of(verb, "pair" * (verb == "move"))
    ]
    groups = (
        Group("", (lock,), note="The last player to lock cannot undo it. The others can, until then."),
        *_layouts(ask, plan),
        *[Group("Or adjust it die by die" * bool(menus), (*menus, *_waits(ask)))]
        * bool(menus or _waits(ask)),
        *not_now(
            {
                "Move a die": "no wild die is free, and no power or Dictate is left to move one"
                * (not ask.of("move", "pair", "dictate")),
                "Dictate": "you have used it this round" * (any(plan.dictated) and not ask.of("dictate")),
            }
        ),
    )
    return Prompt(
        f"Lock {FACES[plan.phase].capitalize()} with this plan?", groups, summary(plan), resets=True
    )


def _may_be_last(ask: Asking) -> bool:
    """A view shows whether all have finished the round, but not who has locked."""
    return ask.view.frontier == ASSIGN


def _layouts(ask: Asking, plan: Plan) -> list[Group]:
    """Those that look better than the present one can be locked at once."""
    reach = layouts.within_reach(ask.view)
    others = [
        Choice(_workers(layout), str(Move("move", layout)), hint=_changes(plan, way))
        for layout, way in reach.items()
        if way
    ][:MOST_LAYOUTS]
    better = min(AT_ONE_TAP, list(reach).index(layouts.layout_of(plan)))
    locks = tuple(
        replace(each, play=f"{each.play};lock", emoji="🔒", final=_may_be_last(ask))
        for each in others[:better]
    )
    groups = (
        Group("Or rearrange and lock", locks, note="With the workers that you would then have."),
        Group("Or rearrange, and look first", tuple(others[better:]), listed=True),
    )
    return [group for group in groups if group.choices]


def _workers(layout: layouts.Layout) -> str:
    return ", ".join(
        f"{dice} {phase.capitalize()}" for phase, dice in zip(PHASES, layout, strict=True) if dice
    )


def _changes(plan: Plan, way: list[Move]) -> str:
    """What the steps come to, since they are too many to list. Colours are named if there is room."""
    after = reduce(assign.adjusted, way, plan)
    gains = [minus(*both) for both in zip(assign.columns(after), assign.columns(plan), strict=True)]
    returned = minus(after.dictated, plan.dictated)

    def told(name: Callable[[Sequence[int]], str], arrivals: Sequence[Sequence[int]]) -> str:
        moved = ", ".join(
            f"{name(dice)} to {phase.capitalize()}"
            for phase, dice in zip(PHASES, arrivals, strict=True)
            if sum(dice) > 0
        )
        return f"Moves {moved}" + f"; {name(returned)} back to your cup, unused" * any(returned)

    in_full = told(dice_text, [[max(0, n) for n in dice] for dice in gains])
    return in_full if len(in_full) <= LONGEST_HINT else told(lambda dice: str(sum(dice)), gains)


def summary(plan: Plan) -> str:
    assert plan.selector
    colour, face = plan.selector
    selector = f"The selector is a {COLOURS[colour]} die that showed {FACES[face].capitalize()}."
    text = f"Workers: {columns_text(assign.columns(plan))}. {selector}"
    return text + (f" Back in your cup, unused: {dice_text(plan.dictated)}." if any(plan.dictated) else "")


def _select(ask: Asking, plan: Plan) -> Prompt:
    choices = []
    for move in ask.of("select"):
        phase = FACE[move.args[0]]
        workers = assign.columns(assign.adjusted(plan, move))[phase]
        choice = ask.choice(move, hint=prospect(ask.empire, phase, workers))
        choices.append(replace(choice, emoji=PHASE_EMOJI[phase]))
    groups = [
        Group("", tuple(choices), note="With your selector and wild dice, you would have:"),
        *([Group("", waits)] if (waits := _waits(ask)) else []),
    ]
    happening = (
        "Only phases that someone selects, or that the neutral die shows, will happen."
        if len(ask.view.empires) == 2
        else "Only phases that someone selects will happen."
    )
    detail = f"You rolled: {columns_text(plan.free)}. {happening}"
    return Prompt("Which phase do you select?", tuple(groups), detail, lesson="select")


def _waits(ask: Asking) -> tuple[Choice, ...]:
    labels = {(): "Tell me when the others have finished", ("scientists",): "Wait for Mad Scientists"}
    return tuple(Choice(labels[move.args], str(move), emoji="⏳") for move in ask.of("wait"))  # type: ignore[index]


def _move(ask: Asking, plan: Plan) -> Prompt:
    parts, hops = ask.view.parts, ask.of("move")
    if chosen := [move for move in hops if list(move.args[:2]) == ask.menu[1:]]:
        columns = tuple(
            Choice(str(move.args[2]).capitalize(), str(move), emoji=PHASE_EMOJI[FACE[move.args[2]]])
            for move in chosen
        )
        return Prompt(
            f"{die_at(parts, *chosen[0].args[:2])}: move it where?",
            (Group("", columns),),
            summary(plan),
            back="move",
        )
    dice = []
    for colour, face in dict.fromkeys(move.args[:2] for move in hops):
        targets: list[Move] = [move for move in hops if move.args[:2] == (colour, face)]
        held = plan.free[FACE[face]][COLOURS.index(colour)]
        label = die_at(parts, colour, face) + (f" ×{held}" if held > 1 else "")
        reach = ", ".join(str(move.args[2]).capitalize() for move in targets)
        hint = (
            "moves for free" if FACE[face] == WILD else f"to {reach}" * (len(targets) < len(PHASE_EMOJI) - 1)
        )
        # With one place to go there is nothing more to ask.
        play, menu = (str(targets[0]), "") if len(targets) == 1 else ("", f"move {colour} {face}")
        dice.append(Choice(label, play, menu, hint, EMOJI[str(colour)]))
    group = Group("Die to move", (*dice, *ask.choices(ask.of("pair"))), listed=len(dice) > 8)
    return Prompt("Which die do you move?", (group,), summary(plan), back="")

"""The prompts of Assign."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce

from engines.core import Choice, Group, Move, Prompt
from engines.core.counts import minus
from engines.core.words.prompts import not_now
from engines.core.words.symbols import shown
from engines.galaxy.rules.dice import ASSIGN, COLOURS, FACE, PHASES, WILD
from engines.galaxy.rules.steps import assign
from engines.galaxy.rules.steps.reassigning import unused
from engines.galaxy.state import Plan
from engines.galaxy.words import layouts, marks
from engines.galaxy.words.dice import die_at
from engines.galaxy.words.prompter import GalaxyPrompter, with_die, with_phase
from engines.galaxy.words.prospects import prospect
from engines.galaxy.words.squares import power_text

MOST_BUTTONS = 10
AT_ONE_TAP, MOST_LAYOUTS = 2, 8
LONGEST_HINT = 100  # of an option in a list


def prompt(ask: GalaxyPrompter, plan: Plan) -> Prompt:
    if plan.phase is None:
        return _select(ask, plan)
    if ask.menu[:1] == ["move"] and ask.of("move", "pair"):
        return _move(ask, plan)
    if ask.opened("dictate"):
        dice = Group.answering("Die to put back", ask.choices(ask.of("dictate"), then="move"), MOST_BUTTONS)
        return Prompt("Dictate: put one die back in your cup, and then move another.", (dice,), back="")
    if ask.opened("selector"):
        dice = Group.answering("New selector", ask.choices(ask.of("selector")), MOST_BUTTONS)
        return Prompt("Which die selects the phase? It works there whatever it shows.", (dice,), back="")
    lock = Choice("Lock", "lock", emoji="🔒", final=_may_be_last(ask), suggested=True)
    tools = {"move": "Move a die", "dictate": "Dictate", "selector": "Selector"}
    menus = [
        Choice(label, menu=verb) for verb, label in tools.items() if ask.of(verb, "pair" * (verb == "move"))
    ]
    groups = (
        Group("", (lock, *menus, *_waits(ask))),
        *_layouts(ask, plan),
        *not_now(
            {
                "Move a die": ""
                if ask.of("move", "pair", "dictate")
                else "no wild die, power or Dictate is left",
                "Dictate": "used this round" if any(plan.dictated) and not ask.of("dictate") else "",
            }
        ),
    )
    return Prompt(f"Lock {marks.phase(plan.phase)} with this plan?", groups, _workers_now(plan), resets=True)


def _may_be_last(ask: GalaxyPrompter) -> bool:
    """A view shows whether all have finished the round, but not who has locked."""
    return ask.view.frontier == ASSIGN


def _layouts(ask: GalaxyPrompter, plan: Plan) -> list[Group]:
    """Those that look better than the present one can be locked at once."""
    reach = layouts.within_reach(ask.view)
    others = [
        Choice(
            _difference(layouts.layout_of(plan), layout), str(Move("move", layout)), hint=_changes(plan, way)
        )
        for layout, way in reach.items()
        if way
    ][:MOST_LAYOUTS]
    better = min(AT_ONE_TAP, list(reach).index(layouts.layout_of(plan)))
    locks = tuple(
        replace(each, play=f"{each.play};lock", emoji="🔒", final=_may_be_last(ask))
        for each in others[:better]
    )
    groups = (
        Group("Or rearrange and lock", locks),
        Group("Or rearrange, and look first", tuple(others[better:]), listed=True),
    )
    return [group for group in groups if group.choices]


def _difference(present: layouts.Layout, other: layouts.Layout) -> str:
    """In each phase's workers, with the gains first."""
    changes = sorted(zip(minus(other, present), PHASES, strict=True), key=lambda change: change[0] < 0)
    return ", ".join(f"{by:+} {phase.capitalize()}" for by, phase in changes if by).replace("-", "−")


def _changes(plan: Plan, way: list[Move]) -> str:
    """What the steps come to, since they are too many to list. Colours are named if there is room."""
    after = reduce(assign.adjusted, way, plan)
    gains = [minus(*both) for both in zip(assign.columns(after), assign.columns(plan), strict=True)]
    returned = minus(after.dictated, plan.dictated)

    def told(name: Callable[[Sequence[int]], str], arrivals: Sequence[Sequence[int]]) -> str:
        moved = [
            f"{name(dice)} to {marks.face(phase)}" for phase, dice in enumerate(arrivals) if sum(dice) > 0
        ]
        put_back = [f"{name(returned)} back to your cup"] if any(returned) else []
        return ", ".join([*moved, *put_back])

    in_full = told(marks.dice, [[max(0, n) for n in dice] for dice in gains])
    return in_full if len(shown(in_full)) <= LONGEST_HINT else told(lambda dice: str(sum(dice)), gains)


def _workers_now(plan: Plan) -> str:
    layout = layouts.layout_of(plan)
    workers = ", ".join(f"{dice} {marks.face(phase)}" for phase, dice in enumerate(layout) if dice)
    return f"Workers: {workers}."


def _select(ask: GalaxyPrompter, plan: Plan) -> Prompt:
    choices = []
    for move in ask.of("select"):
        phase = FACE[move.args[0]]
        workers = assign.columns(assign.adjusted(plan, move))[phase]
        label = f"{PHASES[phase].capitalize()} ×{sum(workers) + sum(ask.empire.extra_workers(phase))}"
        choices.append(with_phase(ask.choice(move, label, prospect(ask.empire, phase, workers)), phase))
    groups = [Group("", tuple(choices)), *([Group("", waits)] if (waits := _waits(ask)) else [])]
    detail = "The numbers count the workers that you would have there."
    return Prompt("Which phase do you select?", tuple(groups), detail, lesson="select")


def _waits(ask: GalaxyPrompter) -> tuple[Choice, ...]:
    labels = {(): "Wait for the others", ("scientists",): "Wait for Mad Scientists"}
    return tuple(Choice(labels[move.args], str(move), emoji="⏳") for move in ask.of("wait"))  # type: ignore[index]


def _move(ask: GalaxyPrompter, plan: Plan) -> Prompt:
    parts, hops = ask.view.parts, ask.of("move")
    if chosen := [move for move in hops if list(move.args[:2]) == ask.menu[1:]]:
        columns = tuple(
            with_phase(Choice(str(move.args[2]).capitalize(), str(move)), FACE[move.args[2]])
            for move in chosen
        )
        return Prompt(
            f"{die_at(parts, *chosen[0].args[:2])}: move it where?", (Group("", columns),), back="move"
        )
    dice = []
    for colour, face in dict.fromkeys(move.args[:2] for move in hops):
        targets: list[Move] = [move for move in hops if move.args[:2] == (colour, face)]
        held = plan.free[FACE[face]][COLOURS.index(colour)]
        label = die_at(parts, colour, face) + (f" ×{held}" if held > 1 else "")
        reach = ", ".join(marks.face(FACE[move.args[2]]) for move in targets)
        hint = "moves for free" if FACE[face] == WILD else f"to {reach}" * (len(targets) < len(PHASES) - 1)
        # With one place to go there is nothing more to ask.
        play, menu = (str(targets[0]), "") if len(targets) == 1 else ("", f"move {colour} {face}")
        dice.append(with_die(Choice(label, play, menu, hint), colour))
    listed = len(dice) > 8 or len(dice) + len(ask.of("pair")) > MOST_BUTTONS
    group = Group("Die to move" if listed else "", (*dice, *ask.choices(ask.of("pair"))), listed)
    powers = "; ".join(power_text(power) for power in unused(ask.player))
    return Prompt("Which die do you move?", (group,), f"Still unused: {powers}." if powers else "", back="")

"""The prompts of Assign: selecting a phase, moving dice, and locking the plan."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce

from engines.core import Choice, Group, Move, Prompt
from engines.core.counts import minus
from engines.core.i18n import N_, NP_, _, pgettext
from engines.core.words.phrases import capital, commas, semicolons, signed
from engines.core.words.prompts import not_now
from engines.core.words.symbols import shown
from engines.galaxy.components.dice import ASSIGN, COLOUR, FACE, PHASES, WILD
from engines.galaxy.rules.steps import assign
from engines.galaxy.rules.steps.reassign_powers import unused
from engines.galaxy.state import DicePlan
from engines.galaxy.strategy.assignments import Layout, layout_of
from engines.galaxy.words import layouts, symbols
from engines.galaxy.words.dice import die_at, workers_text
from engines.galaxy.words.names import face_name
from engines.galaxy.words.powers import power_text
from engines.galaxy.words.prompter import GalaxyPrompter, with_die, with_phase
from engines.galaxy.words.questions.prospects import prospect

MOST_BUTTONS = 10
AT_ONE_TAP, MOST_LAYOUTS = 2, 8
LONGEST_HINT = 100  # of an option in a list
MOVE_A_DIE = N_("Move a die")
DICTATE = NP_("putting a die back to move another", "Dictate")
WAITS = {"wait": N_("Wait for the others"), "wait scientists": N_("Wait for Mad Scientists")}


def prompt(ask: GalaxyPrompter, plan: DicePlan) -> Prompt:
    if plan.phase is None:
        return _select(ask, plan)
    if ask.menu[:1] == ["move"] and ask.of("move", "pair"):
        return _move(ask, plan)
    if ask.opened("dictate"):
        dice = Group.answering(
            _("Die to put back"), ask.choices(ask.of("dictate"), then="move"), MOST_BUTTONS
        )
        return Prompt(_("Dictate: put one die back in your cup, and then move another."), (dice,), back="")
    if ask.opened("selector"):
        dice = Group.answering(_("New selector"), ask.choices(ask.of("selector")), MOST_BUTTONS)
        return Prompt(_("Which die selects the phase? It works there whatever it shows."), (dice,), back="")
    return _lock(ask, plan, plan.phase)


def _select(ask: GalaxyPrompter, plan: DicePlan) -> Prompt:
    choices = []
    for move in ask.of("select"):
        phase = FACE[move.args[0]]
        workers = assign.columns(assign.adjusted(plan, move))[phase]
        label = f"{face_name(phase)} ×{sum(workers) + sum(ask.empire.extra_workers(phase))}"
        choices.append(with_phase(ask.choice(move, label, prospect(ask.empire, phase, workers)), phase))
    groups = [Group("", tuple(choices))]
    if waits := _waits(ask):
        groups.append(Group("", waits))
    detail = _("The numbers count the workers that you would have there.")
    return Prompt(_("Which phase do you select?"), tuple(groups), detail, lesson="select")


def _waits(ask: GalaxyPrompter) -> tuple[Choice, ...]:
    return tuple(Choice(WAITS[str(move)](), str(move), emoji="⏳") for move in ask.of("wait"))


def _lock(ask: GalaxyPrompter, plan: DicePlan, phase: int) -> Prompt:
    lock = pgettext("a verb on a button", "Lock")
    choices, reasons = [Choice(lock, "lock", emoji="🔒", final=_may_be_last(ask), suggested=True)], {}
    if ask.of("move", "pair"):
        choices.append(Choice(MOVE_A_DIE(), menu="move"))
    elif not ask.of("dictate"):
        reasons[MOVE_A_DIE()] = _("no wild die, power or Dictate is left")
    if ask.of("dictate"):
        choices.append(Choice(DICTATE(), menu="dictate"))
    elif any(plan.dictated):
        reasons[DICTATE()] = _("used this round")
    if ask.of("selector"):
        choices.append(Choice(pgettext("the die that selects a phase", "Selector"), menu="selector"))
    return Prompt(
        _("Lock {phase} with this plan?", phase=symbols.phase(phase)),
        (Group("", (*choices, *_waits(ask))), *_other_layouts(ask, plan), *not_now(reasons)),
        _("Workers: {workers}.", workers=workers_text(layout_of(plan), symbols.face)),
        resets=True,
    )


def _may_be_last(ask: GalaxyPrompter) -> bool:
    """Whether this Lock may cause the Reveal. A view shows if all have rolled, but not who has locked."""
    return ask.view.frontier == ASSIGN


def _other_layouts(ask: GalaxyPrompter, plan: DicePlan) -> list[Group]:
    """Whole rearrangements. Those that look better than the present layout can be locked at once."""
    present, reach = layout_of(plan), layouts.within_reach(ask.view)
    ways = [(layout, way) for layout, way in reach.items() if way]
    others = [
        Choice(_difference(present, layout), str(Move("move", layout)), hint=_changes(plan, way))
        for layout, way in ways[:MOST_LAYOUTS]
    ]
    better = min(AT_ONE_TAP, list(reach).index(present))
    locks = tuple(
        replace(each, play=f"{each.play};lock", emoji="🔒", final=_may_be_last(ask))
        for each in others[:better]
    )
    groups = (
        Group(_("Or rearrange and lock"), locks),
        Group(_("Or rearrange, and look first"), tuple(others[better:]), listed=True),
    )
    return [group for group in groups if group.choices]


def _difference(present: Layout, other: Layout) -> str:
    """As in "+1 Settle, −1 Ship", with the gains first."""
    changes = sorted(zip(minus(other, present), PHASES, strict=True), key=lambda change: change[0] < 0)
    return commas(
        pgettext(
            "more or fewer dice in a phase", "{change} {phase}", change=signed(by), phase=face_name(phase)
        )
        for by, phase in changes
        if by
    )


def _changes(plan: DicePlan, way: list[Move]) -> str:
    """What the steps come to, since they are too many to list. Colours are named if there is room."""
    after = reduce(assign.adjusted, way, plan)
    gains = [minus(*both) for both in zip(assign.columns(after), assign.columns(plan), strict=True)]
    returned = minus(after.dictated, plan.dictated)

    def told(name: Callable[[Sequence[int]], str], arrivals: Sequence[Sequence[int]]) -> str:
        changes = [
            _("{dice} to {phase}", dice=name(dice), phase=symbols.face(phase))
            for phase, dice in enumerate(arrivals)
            if sum(dice) > 0
        ]
        if any(returned):
            changes.append(_("{dice} back to your cup", dice=name(returned)))
        return commas(changes)

    in_full = told(symbols.dice, [[max(0, n) for n in dice] for dice in gains])
    return in_full if len(shown(in_full)) <= LONGEST_HINT else told(lambda dice: str(sum(dice)), gains)


def _move(ask: GalaxyPrompter, plan: DicePlan) -> Prompt:
    """First which die, and then, with that in the menu's name, where it goes."""
    by_die: dict[tuple[str | int, ...], list[Move]] = {}
    for move in ask.of("move"):
        by_die.setdefault(move.args[:2], []).append(move)
    if chosen := by_die.get(tuple(ask.menu[1:])):
        return _where(ask, chosen)
    dice, pairs = [_die_to_move(ask, plan, moves) for moves in by_die.values()], ask.choices(ask.of("pair"))
    listed = len(dice) > 8 or len(dice) + len(pairs) > MOST_BUTTONS
    group = Group(_("Die to move") if listed else "", (*dice, *pairs), listed)
    powers = semicolons(map(power_text, unused(ask.player)))
    detail = _("Still unused: {powers}.", powers=powers) if powers else ""
    return Prompt(_("Which die do you move?"), (group,), detail, back="")


def _die_to_move(ask: GalaxyPrompter, plan: DicePlan, moves: list[Move]) -> Choice:
    """The choice for a die that has these moves."""
    colour, face = moves[0].args[:2]
    label = capital(die_at(ask.view.parts, colour, face))
    if (held := plan.free[FACE[face]][COLOUR[colour]]) > 1:
        label = f"{label} ×{held}"
    hint = ""
    if FACE[face] == WILD:
        hint = _("moves for free")
    elif len(moves) < len(PHASES) - 1:
        phases = commas(symbols.face(FACE[move.args[2]]) for move in moves)
        hint = pgettext("where a die can be moved", "to {phases}", phases=phases)
    if len(moves) == 1:  # there is nothing more to ask
        return with_die(Choice(label, str(moves[0]), hint=hint), colour)
    return with_die(Choice(label, menu=f"move {colour} {face}", hint=hint), colour)


def _where(ask: GalaxyPrompter, moves: list[Move]) -> Prompt:
    columns = tuple(
        with_phase(Choice(face_name(move.args[2]), str(move)), FACE[move.args[2]]) for move in moves
    )
    question = _("{die}: move it where?", die=die_at(ask.view.parts, *moves[0].args[:2]))
    return Prompt(capital(question), (Group("", columns),), back="move")

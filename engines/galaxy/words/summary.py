"""How things stand, in brief."""

from collections.abc import Sequence

from engines.core.words.phrases import count
from engines.galaxy.rules import scoring
from engines.galaxy.rules.dice import PHASES
from engines.galaxy.rules.steps import assign
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.dice import columns_text


def stage(view: GalaxyView) -> str:
    if view.end_shown:
        return f"Round {view.round}, the last"
    return f"Round {view.round + view.planning}" if view.round or view.planning else "Set-up"


def phases_text(view: GalaxyView) -> str:
    if not view.phases:
        return f"The phases of round {view.round + 1} are not yet revealed."
    active = ", ".join(PHASES[phase].capitalize() for phase in view.phases)
    return f"Phases of round {view.round}: {active}."


def describe(view: GalaxyView, names: Sequence[str]) -> str:
    lines = [phases_text(view)]
    if plan := view.me and view.me.plan:
        lines.append(f"Your dice: {columns_text(assign.columns(plan) if plan.selector else plan.free)}.")
    lines.append(f"Pool {view.pool}, bag {view.bag}.")
    for name, empire in zip(names, view.empires, strict=True):
        tops = [
            f"{top.name} {sum(empire.piles[stack])} of {empire.price(top)}"
            for stack in (0, 1)
            if (top := empire.top(stack))
        ]
        lines.append(
            f"{name}: score {scoring.score(empire)}, {len(empire.tableau)} tiles, ${empire.credits}, "
            f"{count(len(empire.goods), 'good')}, cup {sum(empire.cup)}, Citizenry {sum(empire.citizens)}; "
            f"building {' and '.join(tops) or 'nothing'}."
        )
    return " ".join(lines)

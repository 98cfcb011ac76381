"""What a worker space does, in the few plain words that a sheet has room for."""

from collections.abc import Sequence
from itertools import groupby

from engines.cooper.components.effects import CooperDeed, Effect
from engines.cooper.words.things import effect_text
from engines.core.words.phrases import capital, count

BRIEF = {
    "erect_building": "erect a building",
    "ruin_work": "clear ruin, erect statue",
    "supply_cargo": "supply a ship",
    "build_boat": "build a boat",
}


def action_text(effects: Sequence[Effect | CooperDeed]) -> str:
    return capital(", ".join(_phrases(effects)))


def extra_text(weaker: Sequence[Effect | CooperDeed], stronger: Sequence[Effect | CooperDeed]) -> str:
    """What the square space adds to the round one, or all that it does if they are not so alike."""
    extra = _phrases(stronger)
    for phrase in _phrases(weaker):
        if phrase not in extra:
            return action_text(stronger)
        extra.remove(phrase)
    return f"+ {', '.join(each.removeprefix('gain ') for each in extra)}" if extra else "The same"


def _phrases(effects: Sequence[Effect | CooperDeed]) -> list[str]:
    found = []
    for effect, run in groupby(effects):
        times = len(list(run))
        if effect.op == "place_double":
            found.append(f"lay {count(times, 'tile')}")
        else:
            found += _effect(effect) * times
    return found


def _effect(effect: Effect | CooperDeed) -> list[str]:
    if effect.op == "draw":
        return [f"draw {count(effect.n, 'tile')}"]
    if effect.op == "steps":
        return [f"gain {count(effect.n, 'step')}"]
    if not isinstance(effect, CooperDeed):
        return [effect_text(effect)]
    found = [BRIEF[effect.op]]
    if effect.incomes > 1:
        found.append(f"{effect.incomes} incomes now")
    if effect.discount:
        found.append(f"pay {effect.discount} less")
    return found

"""How things stand, in brief."""

from collections.abc import Sequence

from engines.core import Stage
from engines.core.i18n import N_, _, ngettext, pgettext
from engines.core.words.phrases import all_of, commas, sentences
from engines.galaxy.rules import scoring
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps import assign
from engines.galaxy.state import DicePlan
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.dice import columns_text
from engines.galaxy.words.names import face_name, square_name

STAGES = {
    "set_up": N_("Set-up"),
    "round": N_("Round {round}"),
    "round_the_last": N_("Round {round}, the last"),
}


def stage_of(view: GalaxyView) -> Stage:
    if view.end_shown:
        return Stage("round_the_last", (view.round,))
    if view.planning:
        return Stage("round", (view.round + 1,))
    return Stage("round", (view.round,)) if view.round else Stage("set_up")


def stage(view: GalaxyView) -> str:
    return stage_of(view).text(STAGES)


def describe(view: GalaxyView, names: Sequence[str]) -> str:
    told = [phases_text(view)]
    if view.me and view.me.plan:
        told.append(_("Your dice: {columns}.", columns=plan_text(view.me.plan)))
    told.append(supplies_text(view))
    told += [_empire_text(name, empire) for name, empire in zip(names, view.empires, strict=True)]
    return sentences(*told)


def phases_text(view: GalaxyView) -> str:
    if not view.phases:
        return _("The phases of round {round} are not yet revealed.", round=view.round + 1)
    return _(
        "Phases of round {round}: {phases}.", round=view.round, phases=commas(map(face_name, view.phases))
    )


def supplies_text(view: GalaxyView) -> str:
    return _("Pool {chips}, bag {tiles}.", chips=view.pool, tiles=view.bag)


def plan_text(plan: DicePlan) -> str:
    """The dice of each column: as rolled, or once a phase is selected as they would work."""
    return columns_text(assign.columns(plan) if plan.selector else plan.free)


def _empire_text(name: str, empire: Empire) -> str:
    tops = [
        _(
            "{tile} {dice} of {price}",
            tile=square_name(top),
            dice=sum(empire.piles[stack]),
            price=empire.price(top),
        )
        for stack in (0, 1)
        if (top := empire.top(stack))
    ]
    return _(
        "{name}: score {score}, {tiles}, ${credits}, {goods}, cup {cup}, Citizenry {citizens}; building "
        "{building}.",
        name=name,
        score=scoring.score(empire),
        tiles=ngettext("{count} tile", "{count} tiles", len(empire.tableau)),
        credits=empire.credits,
        goods=ngettext("{count} good", "{count} goods", len(empire.goods)),
        cup=sum(empire.cup),
        citizens=sum(empire.citizens),
        building=all_of(tops) if tops else pgettext("no tile being built", "nothing"),
    )

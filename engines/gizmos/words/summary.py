"""How things stand, in brief."""

from collections.abc import Sequence

from engines.core import Stage
from engines.core.i18n import N_, _, ngettext, pgettext
from engines.core.words.phrases import commas, semicolons, sentences
from engines.gizmos.components.marbles import counted
from engines.gizmos.view import Area, GizmosView
from engines.gizmos.words.cards import card_name
from engines.gizmos.words.marbles import amount_text, marbles_text, price_text
from engines.gizmos.words.symbols import points_text

STAGES = {"round": N_("Round {round}"), "round_the_last": N_("Round {round}, the last")}


def stage_of(view: GizmosView) -> Stage:
    return Stage("round_the_last" if view.last_round else "round", (view.round,))


def stage(view: GizmosView) -> str:
    return stage_of(view).text(STAGES)


def describe(view: GizmosView, names: Sequence[str]) -> str:
    """The position for someone who cannot see it, the most important things first."""
    told = []
    if view.research:
        drawn = (commas([card_name(card), price_text(view.price(card))]) for card in view.reachable())
        told.append(_("You are researching: {cards}.", cards=semicolons(drawn)))
    told += [_player(name, area) for name, area in zip(names, view.areas, strict=True)]
    told.append(
        pgettext("the marbles that can be picked", "Row: {marbles}.", marbles=marbles_text(counted(view.row)))
    )
    display = (commas([card_name(card), amount_text(card.cost, card.colour)]) for card in view.on_display())
    told.append(_("Display: {cards}.", cards=semicolons(display)))
    return sentences(*told)


def _player(name: str, area: Area) -> str:
    return _(
        "{name}: {points}, {gizmos}, ring {marbles}.",
        name=name,
        points=points_text(area.score),
        gizmos=ngettext("{count} gizmo", "{count} gizmos", len(area.machine.cards)),
        marbles=marbles_text(area.ring),
    )

"""How things stand, in brief."""

from collections.abc import Sequence

from engines.core import Stage
from engines.core.i18n import N_, _, ngettext, pgettext
from engines.core.words.phrases import noted, sentences
from engines.metazoo.components.parts import LANES
from engines.metazoo.rules import missions
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.lanes import standing
from engines.metazoo.words.names import card_name, counted

STAGES = {"set_up": N_("Set-up"), "round": N_("Round {round}")}


def stage_of(view: MetaZooView) -> Stage:
    return Stage("round", (view.table.round,)) if view.table.round else Stage("set_up")


def stage(view: MetaZooView) -> str:
    return stage_of(view).text(STAGES)


def describe(view: MetaZooView, names: Sequence[str]) -> str:
    table, facts = view.table, TableFacts(view.table)
    lines = [
        ngettext(
            "{name}: {points} of {target} MP, {aura} untapped aura, {count} card.",
            "{name}: {points} of {target} MP, {aura} untapped aura, {count} cards.",
            side.hand,
            name=names[seat],
            points=side.mp,
            target=table.options.target_mp,
            aura=sum(side.ready),
        )
        for seat, side in enumerate(table.sides)
    ]
    if view.secrets.hand:
        hand = counted(card_name(facts.cards[card]) for card in view.secrets.hand)
        lines.append(_("Your hand: {cards}.", cards=hand))
    return sentences(*lines, *(_lane(facts, lane, names) for lane in LANES))


def _lane(facts: TableFacts, lane: int, names: Sequence[str]) -> str:
    table, totals, sides = facts.table, standing(facts.table, lane).totals, []
    for seat in 0, 1:
        units = counted(
            pgettext(
                "a unit and its Influence",
                "{unit} {influence}",
                unit=card_name(facts.cards[unit.card]),
                influence=facts.influence(unit),
            )
            for unit in missions.present(table, seat, lane)
        )
        sides.append(noted(total_text(names[seat], totals[seat]), [units]))
    terra = table.terras[lane]
    fields = {"lane": lane + 1, "terra": card_name(facts.cards[terra.card]) if terra else _("no Terra")}
    if table.closed[lane]:
        return _(
            "Lane {lane}, {terra}, closed: {first} against {second}.",
            first=sides[0],
            second=sides[1],
            **fields,
        )
    return _("Lane {lane}, {terra}: {first} against {second}.", first=sides[0], second=sides[1], **fields)


def total_text(name: str, total: int) -> str:
    return pgettext("a player and their total in a lane", "{name} {total}", name=name, total=total)

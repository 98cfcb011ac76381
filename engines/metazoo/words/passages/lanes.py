"""A lane on the text board: what its Mission gives, its Terra, and each side's units."""

from collections import Counter
from collections.abc import Iterator

from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import commas, full_stop, labelled, sentences, signed
from engines.metazoo.rules import actions, missions
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.sources import use_key
from engines.metazoo.state import NOWHERE, Frame, MetaZooTable, Mission, Unit
from engines.metazoo.words.lanes import MissionWorth, is_scored, standing
from engines.metazoo.words.names import KEYWORDS, card_name, destruction_text, influence_text
from engines.metazoo.words.passages import cards
from engines.metazoo.words.passages.listener import Listener
from engines.metazoo.words.passages.players import aura_amounts
from engines.metazoo.words.summary import total_text


def outcome(table: MetaZooTable, lane: int, worth: MissionWorth | None, listener: Listener) -> str:
    """The totals, and what a Mission would score now, or did."""
    mission = standing(table, lane)
    totals = commas(total_text(listener.name(seat), mission.totals[seat]) for seat in listener.seats)
    result = _to_come(worth, listener) if worth else _past(mission, is_scored(table, lane), listener)
    if mission.destruction:
        result = _("{result}, with Destruction {number}", result=result, number=mission.destruction)
    if worth and not worth.sure:
        result = _("{result}, before abilities", result=result)
    if table.closed[lane]:
        return sentences(_("Lane {lane}, closed: {totals}.", lane=lane + 1, totals=totals), full_stop(result))
    return sentences(_("Lane {lane}, open: {totals}.", lane=lane + 1, totals=totals), full_stop(result))


def _to_come(worth: MissionWorth, listener: Listener) -> str:
    scorers = [seat for seat in listener.seats if worth.mp[seat] or seat == worth.winner]
    if not scorers:
        return pgettext("a Mission's result", "A tie")
    first, last = scorers[0], scorers[-1]
    points, name = _figure(worth.mp[first]), listener.name(first)
    if first == last == listener.seat:
        return _("A Mission now gives you {points} MP", points=points)
    if first == last:
        return _("A Mission now gives {name} {points} MP", name=name, points=points)
    second = {"other": listener.name(last), "their_points": _figure(worth.mp[last])}
    if first == listener.seat:
        return _("A Mission now gives you {points} MP and {other} {their_points} MP", points=points, **second)
    return _(
        "A Mission now gives {name} {points} MP and {other} {their_points} MP",
        name=name,
        points=points,
        **second,
    )


def _figure(points: int) -> str:
    return signed(points) if points < 0 else str(points)


def _past(mission: Mission, was_scored: bool, listener: Listener) -> str:
    if mission.winner is None:
        return pgettext("a Mission's result", "A tie")
    is_mine, name = mission.winner == listener.seat, listener.name(mission.winner)
    if was_scored and is_mine:
        return _("It gave you {points} MP", points=mission.mp)
    if was_scored:
        return _("It gave {name} {points} MP", name=name, points=mission.mp)
    if is_mine:
        return _("It would have given you {points} MP", points=mission.mp)
    return _("It would have given {name} {points} MP", name=name, points=mission.mp)


def contents(facts: TableFacts, lane: int, listener: Listener) -> Iterator[str]:
    """The Terra, each side with its units, and then those units' cards."""
    table, shown = facts.table, []
    yield _terra(table, lane, listener)
    for seat in listener.seats:
        units = missions.present(table, seat, lane)
        yield _side(facts, seat, lane, len(units), listener)
        for line, copies in Counter(_unit(facts, unit, lane) for unit in units).items():
            more = ngettext("There is {count} of these.", "There are {count} of these.", copies)
            yield sentences(line, more) if copies > 1 else line
        shown += [unit.card for unit in units]
    yield from (_("As printed: {card}", card=text) for text in cards.as_printed(table, shown))


def _terra(table: MetaZooTable, lane: int, listener: Listener) -> str:
    if not (terra := table.terras[lane]):
        return _("Its Terra is razed.") if table.round else _("It has no Terra yet.")
    card = cards.in_full(table, table.parts.cards[terra.card])
    if terra.owner == listener.seat:
        return _("Terra, played by you: {card}", card=card)
    return _("Terra, played by {name}: {card}", name=listener.name(terra.owner), card=card)


def _side(facts: TableFacts, seat: int, lane: int, units: int, listener: Listener) -> str:
    side = facts.table.sides[seat]
    if seat == listener.seat:
        told = [ngettext("Your side: {count} unit.", "Your side: {count} units.", units)]
    else:
        name = listener.name(seat)
        told = [
            ngettext(
                "The side of {name}: {count} unit.", "The side of {name}: {count} units.", units, name=name
            )
        ]
    if any(side.lanes[lane]):
        told.append(_("Aura here: {aura}.", aura=aura_amounts(side, side.lanes[lane])))
    if destruction := missions.destruction(facts, seat, lane):
        told.append(full_stop(destruction_text(destruction)))
    if units and not missions.has_creature(facts.table, seat, lane):
        told.append(_("With no creature here, they do not count."))
    return sentences(*told)


def _unit(facts: TableFacts, unit: Unit, lane: int) -> str:
    remarks = [influence_text(facts.influence(unit)), *_remarks(facts, unit, lane)]
    return full_stop(labelled(card_name(facts.cards[unit.card]), commas(remarks)))


def _remarks(facts: TableFacts, unit: Unit, lane: int) -> Iterator[str]:
    """What has become of a unit, as it is seen in that lane, which a Gigantic unit may only reach."""
    table, card, is_here = facts.table, facts.cards[unit.card], unit.lane == lane
    if facts.influence(unit) != card.influence:
        yield pgettext("of a unit's Influence", "printed {number}", number=card.influence)
    if not is_here:
        yield pgettext("of a unit", "reaching in from lane {lane}", lane=unit.lane + 1)
    elif unit.reach != NOWHERE:
        yield pgettext("of a unit", "counts in lane {lane} too", lane=unit.reach + 1)
    if unit.tapped:
        yield pgettext("of a unit", "tapped, so it does not count")
    if unit.damage:
        yield ngettext("{count} damage", "{count} damage", unit.damage)
    if unit.hexes:
        yield ngettext("{count} Hex counter", "{count} Hex counters", unit.hexes)
    if is_here and (destruction := facts.keyword("destruction", unit)):
        yield destruction_text(destruction)
    if facts.keyword("soar", unit):
        yield KEYWORDS["soar"]()
    if is_here and card.symbol:
        yield _("aura symbol")
    keys = (use_key(Frame(unit.owner, uid=unit.uid, ability=at), card) for at in range(len(card.abilities)))
    if any(key in table.used for key in keys):
        yield pgettext("of a unit", "ability used this round")
    if actions.soar_key(unit, card) in table.used:
        yield pgettext("of a unit", "has soared this round")
    if unit.uid in table.fresh:
        yield pgettext("of a unit", "touched by the last action")

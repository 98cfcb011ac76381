"""How a lane stands, which pictures and words must give alike."""

from dataclasses import replace
from typing import NamedTuple

from engines.metazoo.components.abilities import MISSION_TRIGGERS, Triggered
from engines.metazoo.rules import deal, dispelling, missions, triggers
from engines.metazoo.rules.facts import Facts
from engines.metazoo.rules.run import Run
from engines.metazoo.rules.sources import sources, use_key
from engines.metazoo.rules.triggers import Happening
from engines.metazoo.state import MetaZooState, Mission, Pair, Secrets, Table
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.outcomes import foreseen, minds_losses


class Worth(NamedTuple):
    """What a lane's Mission would give if the player in turn declared it now."""

    mp: Pair  # by seat
    winner: int | None
    lost: int  # the loser's units, to Destruction
    sure: bool  # or else it is before abilities, which turn on a choice or a hidden card


def is_scored(table: Table, lane: int) -> bool:
    under_way = table.mission is not None and table.mission.lane == lane
    return bool(table.closed[lane]) or (under_way and all(step.name != "score" for step in table.steps))


def standing(table: Table, lane: int) -> Mission:
    """What its Mission scored, or else would score now."""
    scored = table.closed[lane] or table.mission
    return scored if scored and is_scored(table, lane) else missions.forecast(table, lane, table.turn)


def worths(table: Table) -> dict[int, Worth]:
    """Of the lanes that are yet to be scored. Everyone can work these out, since they use no secret."""
    found: dict[int, Worth] = {}
    imagined = None
    for lane in table.open_lanes:
        if table.over or not table.round or is_scored(table, lane):
            continue
        found[lane] = plain = before_abilities(table, lane, table.turn)
        if has_mission_abilities(table, lane) or (plain.lost and minds_losses(table)):
            imagined = imagined or _between_actions(table)
            if outcome := foreseen(imagined, lane, table.turn):
                found[lane] = Worth(outcome.mp, outcome.winner, outcome.lost, sure=True)
        else:
            found[lane] = plain._replace(sure=True)
    return found


def before_abilities(table: Table, lane: int, declarer: int) -> Worth:
    mission = missions.forecast(table, lane, declarer)
    if mission.winner is None:
        return Worth((0, 0), None, 0, sure=False)
    lost = min(mission.destruction, len(missions.losable(Facts(table), 1 - mission.winner, lane)))
    return Worth((0, mission.mp) if mission.winner else (mission.mp, 0), mission.winner, lost, sure=False)


def _between_actions(table: Table) -> MetaZooState:
    """With guessed hands, and without whatever is resolving."""
    calm = replace(table, frames=(), queue=(), ask=None, answers=(), mission=None, triggers=0, work=0)
    return deal.imagine(MetaZooView(calm, None, Secrets(()), ()), 0)


def has_mission_abilities(table: Table, lane: int) -> bool:
    """Whether `standing` may not be all that a Mission there gives."""
    return any(
        ability.on in MISSION_TRIGGERS and (ability.anywhere or at == lane)
        for card, _, _, at in sources(table)
        for _, ability in card.triggers
    )


def joining_in(imagined: MetaZooState, lane: int, declarer: int) -> list[str]:
    """The cards whose abilities a Mission there would set off, and so add to its result."""
    state = imagined.copy()
    table = state.table
    table.mission = mission = missions.forecast(table, lane, declarer)
    run, happenings, savers = Run(state), [Happening("declare", lane), Happening("resolve", lane)], []
    if (winner := mission.winner) is not None:
        results = ("win", winner), ("overwhelm", winner), ("lose", 1 - winner)
        happenings += [Happening(on, lane, seat) for on, seat in results]
        doomed = missions.losable(run.facts, 1 - winner, lane) if mission.destruction else []
        savers = [frame.card for unit in doomed for frame in dispelling.replacements(run.facts, unit)]
    triggers.fire(run, happenings)
    found = []
    for frame in table.queue:
        card = run.cards[frame.card]
        ability = card.abilities[frame.ability]
        assert isinstance(ability, Triggered)
        spent = ability.once and use_key(frame, card) in table.used
        if not spent and (not ability.if_ or run.facts.holds(ability.if_, frame)):
            found.append(card.id)
    return [*found, *savers]

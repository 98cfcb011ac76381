"""How a lane stands, which pictures and words must give alike."""

from dataclasses import replace
from typing import NamedTuple

from engines.metazoo.components.abilities import MISSION_TRIGGERS, Triggered
from engines.metazoo.rules import deal, dispels, missions, triggers
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.run import Run
from engines.metazoo.rules.sources import sources, use_key
from engines.metazoo.rules.triggers import TriggerEvent
from engines.metazoo.state import MetaZooState, MetaZooTable, Mission, Pair, Secrets
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.outcomes import foreseen, minds_losses


class MissionWorth(NamedTuple):
    """What a lane's Mission would give if the player in turn declared it now."""

    mp: Pair  # by seat
    winner: int | None
    lost: int  # the loser's units, to Destruction
    sure: bool  # or else it is before abilities, which turn on a choice or a hidden card


def is_scored(table: MetaZooTable, lane: int) -> bool:
    """Whether the lane's Mission has been scored this round."""
    under_way = table.mission is not None and table.mission.lane == lane
    return bool(table.closed[lane]) or (under_way and all(step.name != "score" for step in table.steps))


def standing(table: MetaZooTable, lane: int) -> Mission:
    """What the lane's Mission scored, or else would score now."""
    scored = table.closed[lane] or table.mission
    return scored if scored and is_scored(table, lane) else missions.forecast(table, lane, table.turn)


def worths(table: MetaZooTable) -> dict[int, MissionWorth]:
    """What each lane that is yet to be scored is worth. Everyone can work it out, as it uses no secret."""
    found: dict[int, MissionWorth] = {}
    imagined = None
    for lane in table.open_lanes:
        if table.over or not table.round or is_scored(table, lane):
            continue
        found[lane] = plain = before_abilities(table, lane, table.turn)
        if has_mission_abilities(table, lane) or (plain.lost and minds_losses(table)):
            imagined = imagined or _between_actions(table)
            if outcome := foreseen(imagined, lane, table.turn):
                found[lane] = MissionWorth(outcome.mp, outcome.winner, outcome.lost, sure=True)
        else:
            found[lane] = plain._replace(sure=True)
    return found


def before_abilities(table: MetaZooTable, lane: int, declarer: int) -> MissionWorth:
    """What a Mission in the lane would give, without the abilities that it sets off."""
    mission = missions.forecast(table, lane, declarer)
    if mission.winner is None:
        return MissionWorth((0, 0), None, 0, sure=False)
    lost = min(mission.destruction, len(missions.losable(TableFacts(table), 1 - mission.winner, lane)))
    return MissionWorth(
        (0, mission.mp) if mission.winner else (mission.mp, 0), mission.winner, lost, sure=False
    )


def _between_actions(table: MetaZooTable) -> MetaZooState:
    """A state with this table and guessed hands, and without whatever is resolving."""
    calm = replace(table, frames=(), queue=(), ask=None, answers=(), mission=None, triggers=0, work=0)
    return deal.imagine(MetaZooView(calm, None, Secrets(()), ()), 0)


def has_mission_abilities(table: MetaZooTable, lane: int) -> bool:
    """Whether `standing` may not be all that a Mission there gives."""
    return any(
        ability.on in MISSION_TRIGGERS and (ability.anywhere or at == lane)
        for card, _, _, at in sources(table, table.parts.cards)
        for _, ability in table.parts.cards[card].triggers
    )


def joining_in(imagined: MetaZooState, lane: int, declarer: int) -> list[str]:
    """The cards whose abilities a Mission there would set off, and so add to its result."""
    state = imagined.copy()
    table = state.table
    table.mission = mission = missions.forecast(table, lane, declarer)
    run, events, savers = Run(state), [TriggerEvent("declare", lane), TriggerEvent("resolve", lane)], []
    if (winner := mission.winner) is not None:
        results = ("win", winner), ("overwhelm", winner), ("lose", 1 - winner)
        events += [TriggerEvent(on, lane, seat) for on, seat in results]
        doomed = missions.losable(run.facts, 1 - winner, lane) if mission.destruction else []
        savers = [frame.card for unit in doomed for frame in dispels.replacements(run.facts, unit)]
    triggers.fire(run, events)
    found = []
    for frame in table.queue:
        card = run.cards[frame.card]
        ability = card.abilities[frame.ability]
        assert isinstance(ability, Triggered)
        spent = ability.once and use_key(frame, card) in table.used
        if not spent and (not ability.if_ or run.facts.holds(ability.if_, frame)):
            found.append(card.id)
    return [*found, *savers]

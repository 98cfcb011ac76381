"""How a lane stands, which pictures and words must give alike."""

from engines.metazoo import dispelling, missions, triggers
from engines.metazoo.abilities import MISSION_TRIGGERS, Triggered
from engines.metazoo.run import Run
from engines.metazoo.sources import sources, use_key
from engines.metazoo.state import Mission, State, Table
from engines.metazoo.triggers import Happening


def is_scored(table: Table, lane: int) -> bool:
    under_way = table.mission is not None and table.mission.lane == lane
    return bool(table.closed[lane]) or (under_way and all(step.name != "score" for step in table.steps))


def standing(table: Table, lane: int) -> Mission:
    """What its Mission scored, or else would score now."""
    scored = table.closed[lane] or table.mission
    return scored if scored and is_scored(table, lane) else missions.forecast(table, lane, table.turn)


def has_mission_abilities(table: Table, lane: int) -> bool:
    """Whether `standing` may not be all that a Mission there gives."""
    return any(
        ability.on in MISSION_TRIGGERS and (ability.anywhere or at == lane)
        for card, _, _, at in sources(table)
        for _, ability in card.triggers
    )


def joining_in(imagined: State, lane: int, declarer: int) -> list[str]:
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

"""Reading a legal move's terms off the table."""

from engines.core import Move
from engines.metazoo.components.abilities import Choose, Operation
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.planning.terms import (
    AuraDeal,
    EnemySide,
    EnemyUnit,
    EnhanceDeal,
    MetaZooSetting,
    MissionForecast,
    ModeDeal,
    MoveDeal,
    PlainDeal,
    PlayDeal,
    SkipDeal,
    SourceDeal,
    TargetDeal,
    TradeDeal,
)
from engines.metazoo.rules import actions, dispels, missions, triggers
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.legal_moves import WRAP_REST
from engines.metazoo.state import NOWHERE, Frame, MetaZooTable, Pair, Side, Unit


def unit_of(table: MetaZooTable, move: Move) -> Unit | None:
    """The unit in play that the move names, if it names one."""
    named = move.args[0] if move.verb in ("target", "use", "soar") else None
    return table.units.get(named) if isinstance(named, int) else None


def deal(facts: TableFacts, seat: int, move: Move) -> MoveDeal:
    """What the move would cost or choose, beyond what its notation says."""
    table, side, unit = facts.table, facts.table.sides[seat], unit_of(facts.table, move)
    assert table.ask
    match move.verb:
        case "play":
            return PlayDeal(cost=facts.cost(seat, facts.cards[move.subject]))
        case "target" if unit:
            return TargetDeal(
                card=unit.card, influence=facts.influence(unit), mine=unit.owner == seat, lane=unit.lane
            )
        case "use" | "soar" if unit:
            return SourceDeal(card=unit.card, lane=unit.lane)
        case "use":
            return _terra_or_caster(table, seat, move.args[0])
        case "enhance":
            return EnhanceDeal(has_both_types=all(side.ready))
        case "trade":
            return TradeDeal(aura=side.aura[1])
        case "pay":
            ways = actions.ways_to_pay(facts, table.frames[0])
            return aura(side, next(way for way in ways if way[1] == move.args[0]))
        case "choose":
            return _option(facts, side, int(move.args[0]))
        case "skip":
            return SkipDeal(declines=table.ask.kind == "may")
    return PlainDeal()


def aura(side: Side, amounts: Pair) -> AuraDeal:
    """Amounts of a player's primary and allied aura, by their types."""
    return AuraDeal(amounts=tuple((kind, n) for kind, n in zip(side.aura, amounts, strict=False) if n))


def _terra_or_caster(table: MetaZooTable, seat: int, source: str | int) -> SourceDeal:
    for lane, terra in enumerate(table.terras):
        if terra and terra.uid == source:
            return SourceDeal(card=terra.card, lane=lane)
    return SourceDeal(card=table.sides[seat if source == "caster" else 1 - seat].caster, lane=None)


def _option(facts: TableFacts, side: Side, number: int) -> MoveDeal:
    table, ask = facts.table, facts.table.ask
    assert ask
    if ask.kind == "order":
        return _source(triggers.together(table.queue)[number])
    if ask.kind == "instead":
        return _source(dispels.replacements(facts, table.units[ask.about])[number - 1])
    if ask.kind == "ready":
        return aura(side, (ask.about - number, number))
    frame = table.frames[0]
    op = facts.cards[frame.card].operation(frame.ability, frame.todo[0])
    assert isinstance(op, Choose)
    return _mode(table.parts, op.modes[number - 1])


def _source(frame: Frame) -> SourceDeal:
    return SourceDeal(card=frame.card, lane=None if frame.lane == NOWHERE else frame.lane)


def _mode(parts: MetaZooParts, operations: tuple[Operation, ...]) -> ModeDeal:
    card = next(card for card in parts.cards.values() if operations in card.modes)
    return ModeDeal(card=card.id, mode=card.modes.index(operations))


def setting(facts: TableFacts, seat: int, move: Move) -> MetaZooSetting:
    """The round, and how the lanes that the move names stand."""
    lanes = [unit.lane] if (unit := unit_of(facts.table, move)) else []
    if move.verb in ("declare", "wrap", "lane", "enhance") and move != WRAP_REST:
        lanes.append(int(move.args[0]) - 1)
    elif move.verb in ("play", "soar"):
        lanes += [int(lane) - 1 for lane in move.args[1:]]
    return MetaZooSetting(
        round=facts.table.round,
        mission=forecast(facts, seat, lanes[0]) if move.verb == "declare" else None,
        lanes=tuple(_enemy_side(facts, 1 - seat, lane) for lane in lanes),
    )


def forecast(facts: TableFacts, seat: int, lane: int) -> MissionForecast:
    """What a Mission would give if the seat declared it now."""
    mission, lost = missions.forecast(facts.table, lane, seat), 0
    if mission.winner is not None:
        lost = min(mission.destruction, len(missions.losable(facts, 1 - mission.winner, lane)))
    return MissionForecast(totals=(mission.totals[seat], mission.totals[1 - seat]), mp=mission.mp, lost=lost)


def _enemy_side(facts: TableFacts, enemy: int, lane: int) -> EnemySide:
    table, terra = facts.table, facts.table.terras[lane]
    units = tuple(
        EnemyUnit(card=unit.card, influence=facts.influence(unit), tapped=unit.tapped)
        for unit in table.units.values()
        if (unit.owner, unit.lane) == (enemy, lane)
    )
    return EnemySide(
        lane=lane, terra=terra.card if terra else None, units=units, aura=sum(table.sides[enemy].lanes[lane])
    )

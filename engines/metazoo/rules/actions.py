"""The five actions (MZ-28, MZ-35 to MZ-43, MZ-55 to MZ-61, MZ-71)."""

from collections.abc import Container
from functools import lru_cache

from engines.core import Move
from engines.core.counts import replaced
from engines.core.moves import cached_move
from engines.metazoo.components import limits
from engines.metazoo.components.abilities import Activated
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.parts import LANES
from engines.metazoo.rules import card_ops, costs, dispels, piles, triggers, unit_ops, zones
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.run import Run
from engines.metazoo.rules.sources import use_key
from engines.metazoo.rules.triggers import TriggerEvent
from engines.metazoo.state import (
    NO_AURA,
    NOWHERE,
    Frame,
    Ids,
    MetaZooStep,
    MetaZooTable,
    Pair,
    Side,
    Terra,
    Unit,
)

VERBS = ("play", "declare", "use", "soar", "enhance", "trade")
DECLARE = tuple(Move("declare", (lane + 1,)) for lane in LANES)
TRADES = (Move("trade", ("tapped",)), Move("trade", ("untapped",)))  # for one primary aura, and for two


def playable(table: MetaZooTable, seat: int, hand: Ids) -> list[MetaZooCard]:
    """The distinct cards in hand, and the Caster if it is untapped on its field."""
    side, cards = table.sides[seat], table.parts.cards
    found = [cards[card] for card in dict.fromkeys(hand)]
    if side.caster_at == "field":
        found.append(cards[side.caster])
    return found


def use_move(frame: Frame) -> Move:
    """The move that uses this ability."""
    if frame.uid:
        return cached_move("use", frame.uid, frame.ability + 1)
    return cached_move("use", "caster" if frame.holder == frame.seat else "their-caster", frame.ability + 1)


def soar_key(unit: Unit, card: MetaZooCard) -> str:
    """What `table.used` holds once the unit has soared this round."""
    return f"caster{unit.owner} soar" if card.type == "caster" else f"{unit.uid} soar"


def moves(facts: TableFacts, seat: int, hand: Ids, verbs: Container[str] = VERBS) -> list[Move]:
    """The player's legal actions with these verbs."""
    table = facts.table
    found: list[Move] = []
    lanes, may_act = table.open_lanes, table.actions < limits.ACTIONS
    if may_act and "play" in verbs:
        found += _plays(facts, seat, hand, lanes)
    if "declare" in verbs:
        found += [DECLARE[lane] for lane in lanes]
    if not may_act:
        return found
    if "use" in verbs:
        found += _uses(facts, seat)
    if "soar" in verbs or "enhance" in verbs:
        mine = [unit for unit in table.units.values() if unit.owner == seat and unit.lane in lanes]
        if "soar" in verbs:
            found += _flights(facts, mine)
        if "enhance" in verbs:
            found += _enhancements(facts, table.sides[seat], mine)
    if "trade" in verbs and len(table.sides[seat].aura) > 1:
        found += TRADES[: table.sides[seat].ready[0]]
    return found


def _plays(facts: TableFacts, seat: int, hand: Ids, lanes: list[int]) -> list[Move]:
    table, side = facts.table, facts.table.sides[seat]
    into_lanes, anywhere = [], []
    for card in playable(table, seat, hand):
        if not costs.can_pay_for(side, card, facts.cost(seat, card)):
            continue
        if card.needs_lane:
            by_lane = _plays_by_lane(card.id)
            for lane in zones.entrances(table, seat, card, lanes):
                into_lanes.append(by_lane[lane])
        else:
            anywhere.append(cached_move("play", card.id))
    return into_lanes + anywhere


@lru_cache(maxsize=1024)
def _plays_by_lane(card: str) -> tuple[Move, ...]:
    return tuple(Move("play", (card, lane + 1)) for lane in LANES)


def _uses(facts: TableFacts, seat: int) -> list[Move]:
    abilities = costs.abilities(facts, seat)
    return [use_move(frame) for frame, ability in abilities if not costs.obstacle(facts, frame, ability)]


def _flights(facts: TableFacts, units: list[Unit]) -> list[Move]:
    found = []
    for unit in facts.soaring(units):
        if soar_key(unit, facts.cards[unit.card]) not in facts.table.used:
            found += [cached_move("soar", unit.uid, lane + 1) for lane in zones.destinations(facts, unit)]
    return found


def _enhancements(facts: TableFacts, side: Side, units: list[Unit]) -> list[Move]:
    if side.ready == NO_AURA:
        return []
    marked = {unit.lane for unit in units if facts.cards[unit.card].symbol}
    return [
        cached_move("enhance", lane + 1, aura)
        for lane in sorted(marked)
        for at, aura in enumerate(side.aura)
        if side.ready[at]
    ]


def begin(run: Run, seat: int, move: Move) -> None:
    """Start the action that a legal move names."""
    table, side, first = run.table, run.table.sides[seat], move.args[0]
    table.actions, table.fresh, table.fresh_lane = table.actions + 1, (), NOWHERE
    if move.verb == "play":
        lane = int(move.args[1]) - 1 if move.args[1:] else NOWHERE
        run.push(Frame(seat, str(first), lane=lane, kind="play"))
    elif move.verb == "use":
        run.push(next(frame for frame, _ in costs.abilities(run.facts, seat) if use_move(frame) == move))
    elif move.verb == "declare":
        table.steps = (MetaZooStep("declare", seat, int(first) - 1), *table.steps)
    elif move.verb == "soar":
        unit = table.units[int(first)]
        table.used += (soar_key(unit, run.cards[unit.card]),)
        zones.move(run, Frame(seat), [(unit, int(move.args[1]) - 1)])
    elif move.verb == "enhance":
        lane = int(first) - 1
        primary, allied = (1, 0) if move.args[1] == side.aura[0] else (0, 1)
        side.ready = (side.ready[0] - primary, side.ready[1] - allied)
        there = side.lanes[lane]
        side.lanes = replaced(side.lanes, lane, (there[0] + primary, there[1] + allied))
        table.fresh_lane = lane
        run.tell("enhance", seat, lane=lane, aura=move.args[1])
        triggers.fire(run, [TriggerEvent("enhance", lane, seat)])
    else:
        costs.tap(side, (1, 0))
        side.aura_deck += 1
        if first == "tapped":
            side.tapped = (side.tapped[0] - 1, side.tapped[1] + 1)
        else:
            side.ready = (side.ready[0] - 1, side.ready[1] + 1)
        run.tell("trade", seat, aura=side.aura[1], state=first)


def ways_to_pay(facts: TableFacts, frame: Frame) -> list[Pair]:
    """Each split of aura that pays for the card being played, or the ability being used."""
    side, card = facts.table.sides[frame.seat], facts.cards[frame.card]
    if frame.kind == "play":
        return costs.ways_to_play(side, card, facts.cost(frame.seat, card))
    ability = card.abilities[frame.ability]
    assert isinstance(ability, Activated)
    return costs.ways_to_use(side, ability)


def _payment(run: Run, frame: Frame) -> Pair:
    ways = {way[1]: way for way in ways_to_pay(run.facts, frame)}
    return ways[run.ask_number(frame.seat, "pay", "pay", list(ways))]


def play(run: Run, frame: Frame) -> None:
    """Pay for a card, and put it into play."""
    table, seat, card, lane = run.table, frame.seat, run.cards[frame.card], frame.lane
    paid = _payment(run, frame)
    run.settle()
    table.frames, table.fresh_lane = table.frames[1:], lane
    costs.tap(table.sides[seat], paid)
    if card.type == "caster":
        table.sides[seat].caster_at = "lane"
    else:
        piles.from_hand(run.state, seat, [card.id])
    old = table.terras[lane] if card.type == "terra" else None
    run.tell("play", seat, card=card.id, lane=lane, replaced=old.card if old else "")
    events, uid = [], 0
    if card.is_unit:
        unit = zones.enter(run, seat, card, lane)
        events, uid = [TriggerEvent("unit_entered", lane, unit=unit)], unit.uid
    elif card.type == "terra":
        zones.raze(run, lane)
        uid = table.uids = table.uids + 1
        table.terras, table.fresh = replaced(table.terras, lane, Terra(uid, card.id, seat)), (uid,)
    else:
        ability = frame._replace(kind="trigger", ability=card.triggers[0][0], event=lane, paid=sum(paid))
        run.push(ability, frame._replace(kind="spent"))
    run.changed()
    played = [TriggerEvent("play", lane, uid=uid)] if uid else []
    played.append(TriggerEvent("card_played", lane, seat, uid=uid, card=card.id))
    triggers.fire(run, played + events)
    table.queue = tuple(
        each._replace(paid=sum(paid)) if uid and each.uid == uid else each for each in table.queue
    )


def use(run: Run, frame: Frame) -> None:
    """Use an ability. The whole cost is paid first."""
    table, seat, card = run.table, frame.seat, run.cards[frame.card]
    ability = card.abilities[frame.ability]
    assert isinstance(ability, Activated)
    cost, paid = ability.cost, _payment(run, frame)
    discards = card_ops.choose_discards(run, seat, cost.discard)
    victims = [] if cost.sacrifice is None else unit_ops.select(run, cost.sacrifice, frame, "sacrifice")
    run.settle()
    if costs.is_once_a_round(ability):
        table.used += (use_key(frame, card),)
    table.frames = (
        triggers.running(run, frame._replace(paid=sum(paid), event=frame.lane)),
        *table.frames[1:],
    )
    table.fresh, table.fresh_lane = (frame.uid,), frame.lane
    run.tell("use", seat, card=card.id, lane=frame.lane)
    costs.tap(table.sides[seat], paid)
    if cost.tap and frame.uid:
        table.units[frame.uid] = table.units[frame.uid]._replace(tapped=True)
    elif cost.tap:
        table.sides[frame.holder].caster_at = "tapped"
    piles.discard(run, seat, discards)
    dispels.dispel(run, frame, victims, "sacrifice")

"""The five actions (MZ-28, MZ-35 to MZ-43, MZ-55 to MZ-61, MZ-71)."""

from engines.core import Move
from engines.core.counts import replaced
from engines.core.moves import cached_move
from engines.metazoo.components import limits
from engines.metazoo.components.abilities import Activated
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.rules import card_ops, costs, dispels, piles, triggers, unit_ops, zones
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.run import Run
from engines.metazoo.rules.sources import use_key
from engines.metazoo.rules.triggers import TriggerEvent
from engines.metazoo.state import NOWHERE, Frame, Ids, MetaZooStep, MetaZooTable, Pair, Terra, Unit

VERBS = ("play", "declare", "use", "soar", "enhance", "trade")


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
        return Move("use", (frame.uid, frame.ability + 1))
    return Move("use", ("caster" if frame.holder == frame.seat else "their-caster", frame.ability + 1))


def soar_key(unit: Unit, card: MetaZooCard) -> str:
    """What `table.used` holds once the unit has soared this round."""
    return f"caster{unit.owner} soar" if card.type == "caster" else f"{unit.uid} soar"


def moves(facts: TableFacts, seat: int, hand: Ids, verb: str) -> list[Move]:
    """The player's legal actions of one verb."""
    table, side, cards = facts.table, facts.table.sides[seat], facts.cards
    lanes = table.open_lanes
    if verb == "declare":
        return [Move(verb, (lane + 1,)) for lane in lanes]
    if table.actions >= limits.ACTIONS:
        return []
    if verb == "play":
        paid = [
            card
            for card in playable(table, seat, hand)
            if costs.ways_to_play(side, card, facts.cost(seat, card))
        ]
        anywhere = [Move(verb, (card.id,)) for card in paid if not card.needs_lane]
        places = ((card, lane) for card in paid if card.needs_lane for lane in lanes)
        return [
            cached_move(verb, card.id, lane + 1)
            for card, lane in places
            if not zones.obstacle(table, seat, card, lane)
        ] + anywhere
    if verb == "use":
        return [
            use_move(frame)
            for frame, each in costs.abilities(facts, seat)
            if not costs.obstacle(facts, frame, each)
        ]
    mine = [unit for unit in table.units.values() if unit.owner == seat and not table.closed[unit.lane]]
    if verb == "soar":
        fliers = [
            u for u in mine if facts.keyword("soar", u) and soar_key(u, cards[u.card]) not in table.used
        ]
        return [
            Move(verb, (unit.uid, lane + 1)) for unit in fliers for lane in zones.destinations(facts, unit)
        ]
    if verb == "enhance":
        marked = sorted({unit.lane for unit in mine if cards[unit.card].symbol})
        return [
            Move(verb, (lane + 1, aura))
            for lane in marked
            for aura, n in zip(side.aura, side.ready, strict=False)
            if n
        ]
    if side.aura[1:]:
        return [Move(verb, (state,)) for state in ("tapped", "untapped")[: side.ready[0]]]
    return []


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

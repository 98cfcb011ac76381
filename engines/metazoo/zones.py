"""Cards entering and leaving lanes, hands and decks (MZ-37 to MZ-39, MZ-65, MZ-66, MZ-78, MZ-79)."""

from collections.abc import Iterable, Sequence

from engines.core import Event
from engines.core.counts import replaced, without
from engines.metazoo import limits, triggers
from engines.metazoo.abilities import Instead
from engines.metazoo.cards import Card
from engines.metazoo.facts import Facts, use_key
from engines.metazoo.run import Run
from engines.metazoo.state import Frame, Ids, State, Table, Unit
from engines.metazoo.triggers import Happening


def set_hand(state: State, seat: int, hand: Iterable[str]) -> None:
    state.secrets[seat].hand = tuple(sorted(hand))
    state.table.sides[seat].hand = len(state.secrets[seat].hand)


def set_deck(state: State, seat: int, deck: Ids) -> None:
    state.decks[seat], state.table.sides[seat].deck = deck, len(deck)


def put_under(state: State, seat: int, cards: Sequence[str]) -> None:
    _seen_under(state, seat, min(state.under[seat], len(state.decks[seat])) + len(cards))
    set_deck(state, seat, (*state.decks[seat], *cards))


def shuffle(state: State, seat: int, deck: Ids) -> None:
    _seen_under(state, seat, 0)
    set_deck(state, seat, tuple(state.chance.shuffled(f"deck {seat}", deck)))


def _seen_under(state: State, seat: int, cards: int) -> None:
    state.under = (state.under[0], cards) if seat else (cards, state.under[1])


def to_hand(state: State, seat: int, cards: Sequence[str]) -> None:
    set_hand(state, seat, (*state.secrets[seat].hand, *cards))


def from_hand(state: State, seat: int, cards: Sequence[str]) -> None:
    for card in cards:
        set_hand(state, seat, without(state.secrets[seat].hand, card))


def draw(run: Run, seat: int, n: int) -> Ids:
    drawn = run.state.decks[seat][:n]
    if drawn:
        set_deck(run.state, seat, run.state.decks[seat][n:])
        to_hand(run.state, seat, drawn)
        run.events.append(Event("drawn", seat, {"cards": list(drawn)}, (seat,)))
    return drawn


def discard(run: Run, seat: int, cards: Sequence[str]) -> None:
    from_hand(run.state, seat, cards)
    run.table.sides[seat].discard += tuple(cards)
    if cards:
        run.tell("discard", seat, cards=list(cards))


def obstacle(table: Table, seat: int, card: Card, lane: int, moving: bool = False) -> str:
    """Why a card cannot come into a lane, if it cannot."""
    if table.closed[lane]:
        return "that lane is closed"
    if card.type == "terra":
        if (terra := table.terras[lane]) and terra.card == card.id:
            return "a Terra cannot replace one of the same name"
        mine = (other for other in table.terras if other and other.owner == seat)
        return "it is Unique, and already in play" * (
            card.unique and any(each.card == card.id for each in mine)
        )
    if not card.is_unit:
        return ""
    units = [unit for unit in table.units.values() if unit.owner == seat]
    if not card.token and any(unit.card == card.id and unit.lane == lane for unit in units):
        return "you already have one in that lane"
    if moving:
        return ""
    if card.unique and any(unit.card == card.id for unit in units):
        return "it is Unique, and already in play"
    crowded = card.token and sum(table.parts.cards[unit.card].token for unit in units) >= limits.TOKENS
    return "you have as many units as a player may" * (crowded or len(units) >= limits.UNITS)


def destinations(facts: Facts, unit: Unit) -> list[int]:
    """MZ-53, MZ-71, MZ-72."""
    table, card = facts.table, facts.cards[unit.card]
    if table.closed[unit.lane] or card.keywords.get("gigantic") or facts.cannot("move", unit):
        return []
    return [
        lane
        for lane in table.open_lanes
        if lane != unit.lane and not obstacle(table, unit.owner, card, lane, True)
    ]


def enter(run: Run, seat: int, card: Card, lane: int) -> Unit:
    table = run.table
    table.uids += 1
    unit = table.units[table.uids] = Unit(table.uids, card.id, seat, lane)
    table.fresh += (unit.uid,)
    if card.keywords.get("gigantic"):
        run.push(Frame(seat, card.id, unit.uid, lane, kind="reach"))
    return unit


def choose_reach(run: Run, frame: Frame) -> None:
    table, beside = run.table, [lane for lane in (frame.lane - 1, frame.lane + 1) if 0 <= lane < 4]
    lane = run.ask_lane(frame.seat, "reach", beside, frame.uid) if frame.uid in table.units else None
    run.settle()
    table.frames = table.frames[1:]
    if lane is not None:
        table.units[frame.uid] = table.units[frame.uid]._replace(reach=lane)
        run.tell_of("reach", frame, [table.units[frame.uid]], lane=lane)


def move(run: Run, frame: Frame, moves: Sequence[tuple[Unit, int]]) -> None:
    moved = [unit._replace(lane=lane) for unit, lane in moves]
    for unit in moved:
        run.table.units[unit.uid] = unit
        run.tell_of("move", frame, [unit], lane=unit.lane)
    run.changed()
    triggers.fire(
        run,
        [
            Happening(on, unit.lane, unit=unit, uid=unit.uid)
            for unit in moved
            for on in ("moved", "unit_moved")
        ],
    )


def leave(run: Run, units: Sequence[Unit], to_owner: bool) -> None:
    """To the hand or else the discard pile. A Caster has places of its own, and a token vanishes."""
    table = run.table
    table.gone |= {unit.uid: (unit.lane, run.facts.influence(unit)) for unit in units}
    for unit in units:
        card, side = run.cards[unit.card], table.sides[unit.owner]
        del table.units[unit.uid]
        if card.type == "caster":
            side.caster_at = "field" if to_owner else "discard"
        elif not card.token and to_owner:
            to_hand(run.state, unit.owner, [card.id])
        elif not card.token:
            side.discard += (card.id,)


def raze(run: Run, lane: int) -> None:
    if terra := run.table.terras[lane]:
        run.table.sides[terra.owner].discard += (terra.card,)
        run.table.terras = replaced(run.table.terras, lane, None)


def dispel(run: Run, by: Frame, units: Sequence[Unit], cause: str) -> None:
    if units:
        run.push(
            Frame(
                by.seat, by.card, kind="dispel", same=tuple(sorted(unit.uid for unit in units)), cause=cause
            )
        )


def check_damage(run: Run) -> bool:
    """MZ-62 to MZ-64. Those that are already being Dispelled are passed over."""
    harmed = [unit for unit in run.table.units.values() if unit.damage or unit.hexes]
    if not harmed:
        return False
    going = {uid for frame in run.table.frames if frame.kind == "dispel" for uid in frame.same + frame.doomed}
    dead = [unit for unit in harmed if unit.uid not in going and unit.damage >= run.facts.value(unit)]
    dispel(run, Frame(run.table.turn), dead, "damage")
    return bool(dead)


def replacements(facts: Facts, unit: Unit) -> list[Frame]:
    """Oldest first."""
    return [
        frame
        for frame in facts.insteads(unit)
        if use_key(frame, facts.cards[frame.card]) not in facts.table.used
    ]


def go_on_dispelling(run: Run, frame: Frame) -> None:
    """Oldest first, each unit may be saved. The others then go together, and see each other go."""
    table = run.table
    saving = frame.cause != "sacrifice" and table.triggers < limits.TRIGGERS and not run.exhausted
    for at, uid in enumerate(frame.same):
        if saving and (unit := table.units.get(uid)) and (found := replacements(run.facts, unit)):
            chosen = found[run.ask_number(unit.owner, "instead", "choose", range(1, len(found) + 1), uid) - 1]
            run.settle()
            rest = frame._replace(same=frame.same[at + 1 :], doomed=frame.doomed + frame.same[:at])
            saver = triggers.running(run, chosen._replace(it=uid, event=unit.lane))
            table.frames, table.triggers = (saver, rest, *table.frames[1:]), table.triggers + 1
            ability = run.cards[chosen.card].abilities[chosen.ability]
            table.used += (use_key(chosen, run.cards[chosen.card]),) * (
                isinstance(ability, Instead) and ability.once
            )
            table.units[uid] = unit._replace(damage=0, hexes=0)
            run.tell_of("saved", chosen, [unit])
            return
    table.frames = table.frames[1:]
    if units := [table.units[uid] for uid in frame.doomed + frame.same if uid in table.units]:
        run.tell_of("dispel", frame, units, cause=frame.cause)
        kinds = ("dispelled", "unit_dispelled")
        triggers.fire(
            run, [Happening(on, u.lane, unit=u, uid=u.uid, cause=frame.cause) for u in units for on in kinds]
        )
        leave(run, units, to_owner=False)

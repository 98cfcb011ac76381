"""All that the pictures show, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from engines.core import Move, Passage
from engines.core.words.phrases import capital, count, series
from engines.core.words.text_board import labelled, passage, sentences, title, who
from engines.metazoo.components.cards import Card
from engines.metazoo.rules import actions, missions, refusals
from engines.metazoo.rules.facts import Facts
from engines.metazoo.state import Pair, Side, Table, Unit
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.cards import card_text
from engines.metazoo.words.lanes import Worth, is_scored, standing, worths
from engines.metazoo.words.summary import stage
from engines.metazoo.words.units import remarks
from engines.metazoo.words.wording import lasting_wording, wording

CASTER_PLACES = {"field": "beside the lanes", "tapped": "tapped", "lane": "in a lane", "discard": "Dispelled"}


def recite(view: MetaZooView, names: Sequence[str]) -> list[Passage]:
    table, facts, passages = view.table, Facts(view.table), []
    owners = ["you" if seat == view.seat else who(names, seat) for seat in (0, 1)]
    seats = (1, 0) if view.seat == 1 else (0, 1)
    worth = worths(table)
    outcomes = [_outcome(table, lane, worth, owners, seats) for lane in range(len(table.terras))]
    if view.seat is not None:
        held = dict.fromkeys(
            [*view.secrets.offered, *view.side.starters, *view.secrets.hand, view.side.caster]
        )
        passages = [
            passage("Your things", _mine(view, facts, outcomes)),
            passage("Your cards in full", (_owned(facts, view.me, card) for card in held)),
        ]
    passages.append(passage("The table", _table(view, outcomes, owners, seats)))
    for lane, outcome in enumerate(outcomes):
        passages.append(passage(f"Lane {lane + 1}", [outcome, *_lane(facts, lane, owners, seats)]))
    for seat in seats:
        if seat != view.seat:
            side = table.sides[seat]
            lines = [_aura(side), *_figures(table, seat), _owned(facts, seat, side.caster)]
            passages.append(passage(title(names, seat), lines))
    return [*passages, passage("Discard piles", _discards(table, owners, seats))]


def _discards(table: Table, owners: Sequence[str], seats: Pair) -> Iterator[str]:
    for seat in seats:
        yield labelled(
            f"Discarded by {owners[seat]}", _copies(table, table.sides[seat].discard), "nothing", "; "
        )
    yield from _texts(table, (card for seat in seats for card in table.sides[seat].discard))


def _mine(view: MetaZooView, facts: Facts, outcomes: Sequence[str]) -> Iterator[str]:
    table, secrets, seat = view.table, view.secrets, view.me
    if table.ask and table.ask.seat == seat and table.frames and table.frames[0].card:
        frame = table.frames[0]
        unit = table.units.get(frame.uid)
        cost = facts.cost(seat, facts.cards[frame.card]) if frame.kind == "play" else None
        influence = facts.influence(unit) if unit else None
        yield f"In question: {_text(table, facts.cards[frame.card], cost, influence)}"
    yield labelled("You are choosing among", _copies(table, secrets.offered), joint="; ")
    if table.ask and table.ask.seat == seat:
        yield from _choices(view, facts, table.ask.moves)
    picked = (str(word) for move in secrets.picked for word in move.args[:1] if word in facts.cards)
    yield labelled("Chosen so far", _copies(table, picked), joint="; ")
    yield labelled("Starter Terras to place", _copies(table, view.side.starters), joint="; ")
    yield from _texts(table, view.side.starters)
    yield _aura(view.side)
    playable, others = _hand(view, facts)
    yield from playable
    if table.round:
        yield from outcomes
    terras = {lane: facts.cards[terra.card].name for lane, terra in enumerate(table.terras, 1) if terra}
    yield labelled("Terras", (f"{name} in lane {lane}" for lane, name in terras.items()), joint="; ")
    yield from others
    if not secrets.hand:
        yield "Your hand is empty"
    queued = [str(lane + 1) for lane in secrets.wrap_up if lane in table.open_lanes]
    yield labelled("Lanes to be declared for you, in order", queued)
    yield from _figures(table, seat)
    if table.round:  # last, since a panel keeps only the first lines
        for lane in table.open_lanes:
            if (terra := table.terras[lane]) and (
                text := lasting_wording(facts.cards, facts.cards[terra.card])
            ):
                yield f"In lane {lane + 1}: {text}"


def _choices(view: MetaZooView, facts: Facts, moves: Sequence[Move]) -> Iterator[str]:
    """The wording of the units and cards that the seat is choosing among."""
    targets = (view.table.units[int(move.args[0])].card for move in moves if move.verb == "target")
    yield from _texts(view.table, targets)
    discarded = (move.subject for move in moves if move.verb == "take")
    for card in dict.fromkeys([*view.secrets.offered, *discarded]):
        yield _owned(facts, view.me, card)


def _hand(view: MetaZooView, facts: Facts) -> tuple[list[str], list[str]]:
    """The playable cards and the others. Only the first are worded, or a hand would fill the panel."""
    table, hand, held = view.table, view.secrets.hand, []
    in_play = bool(table.round and table.open_lanes)
    for card in actions.playable(table, view.me, hand):
        reason = refusals.unplayable(facts, view.me, card) if in_play else ""
        cost, copies = facts.cost(view.me, card), hand.count(card.id)
        line = sentences(
            f"{card.name}: {f'{copies} copies, ' * (copies > 1)}{card.aura} {card.type}, cost {cost}"
            + f" instead of {card.cost}" * (cost != card.cost)
            + f", Influence {card.influence}" * card.is_unit,
            capital(reason) or "Playable" * in_play,
            wording(facts.cards, card) if in_play and not reason else "",
        )
        held.append((bool(reason), cost, line))
    held.sort()
    return [line for barred, _, line in held if not barred], [line for barred, _, line in held if barred]


def _table(view: MetaZooView, outcomes: Sequence[str], owners: Sequence[str], seats: Pair) -> Iterator[str]:
    table = view.table
    yield stage(view)
    yield (
        "The game is over"
        if table.over
        else f"In turn: {owners[table.turn]}. Priority: {owners[table.priority]}"
    )
    scores = series([f"{table.sides[seat].mp} for {owners[seat]}" for seat in seats])
    yield f"Mission Points: {scores}. It takes {table.options.target_mp} to win"
    if table.mission:
        yield f"The Mission in lane {table.mission.lane + 1} is under way"
    yield from outcomes
    yield f"The last action was in lane {table.fresh_lane + 1}" * (table.fresh_lane >= 0)


def _outcome(table: Table, lane: int, worth: Mapping[int, Worth], owners: Sequence[str], seats: Pair) -> str:
    """What a Mission would score now, or did."""
    mission, result = standing(table, lane), "A tie"
    totals = ", ".join(f"{owners[seat]} {mission.totals[seat]}" for seat in seats)
    if lane in worth:
        mp, winner = worth[lane].mp, worth[lane].winner
        figures = {seat: str(mp[seat]).replace("-", "minus ") for seat in seats if mp[seat] or seat == winner}
        gains = [f"{owners[seat]} {figure} MP" for seat, figure in figures.items()]
        if gains:
            result = f"A Mission now gives {series(gains)}"
    elif mission.winner is not None:
        tense = "It gave" if is_scored(table, lane) else "It would have given"
        result = f"{tense} {owners[mission.winner]} {mission.mp} MP"
    if mission.destruction:
        result += f", with Destruction {mission.destruction}"
    if lane in worth and not worth[lane].sure:
        result += ", before abilities"
    return sentences(f"Lane {lane + 1}, {'closed' if table.closed[lane] else 'open'}: {totals}", result)


def _lane(facts: Facts, lane: int, owners: Sequence[str], seats: Pair) -> Iterator[str]:
    table, shown = facts.table, []
    if terra := table.terras[lane]:
        yield f"Terra, played by {owners[terra.owner]}: {_text(table, facts.cards[terra.card])}"
    else:
        yield "Its Terra is razed" if table.round else "It has no Terra yet"
    for seat in seats:
        side, units = table.sides[seat], missions.present(table, seat, lane)
        destruction = missions.destruction(facts, seat, lane)
        whose = "Your side" if owners[seat] == "you" else f"The side of {owners[seat]}"
        yield sentences(
            f"{whose}: {count(len(units), 'unit')}",
            f"Aura here: {_amounts(side, side.lanes[lane])}" * any(side.lanes[lane]),
            f"Destruction {destruction}" * bool(destruction),
            "With no creature here, they do not count"
            * bool(units and not missions.has_creature(table, seat, lane)),
        )
        for line, copies in Counter(_unit(facts, unit, lane) for unit in units).items():
            yield sentences(line, f"There are {copies} of these" * (copies > 1))
        shown += [unit.card for unit in units]
    yield from (f"As printed: {text}" for text in _texts(table, shown))


def _unit(facts: Facts, unit: Unit, lane: int) -> str:
    told = [f"{facts.cards[unit.card].name}: Influence {facts.influence(unit)}", *remarks(facts, unit, lane)]
    if unit.uid in facts.table.fresh:
        told.append("touched by the last action")
    return ", ".join(told)


def _amounts(side: Side, aura: Pair) -> str:
    return series([f"{n} {kind}" for n, kind in zip(aura, side.aura, strict=False) if n]) or "none"


def _aura(side: Side) -> str:
    return sentences(
        f"Untapped aura: {_amounts(side, side.ready)}",
        f"Tapped: {_amounts(side, side.tapped)}" * any(side.tapped),
        f"Owed: {side.loans}" * bool(side.loans),
    )


def _figures(table: Table, seat: int) -> Iterator[str]:
    side = table.sides[seat]
    yield f"Mission Points: {side.mp} of {table.options.target_mp}"
    yield f"Caster: {table.parts.cards[side.caster].name}, {CASTER_PLACES[side.caster_at]}"
    yield f"Cards: {side.hand} in hand, {side.deck} in the deck, {len(side.discard)} discarded"
    yield f"Aura deck: {side.aura_deck}. Aura types: {series(side.aura)}"


def _copies(table: Table, cards: Iterable[str]) -> list[str]:
    return [table.parts.cards[card].name + f", {n} copies" * (n > 1) for card, n in Counter(cards).items()]


def _text(table: Table, card: Card, cost: int | None = None, influence: int | None = None) -> str:
    return sentences(card.name, card_text(table.parts, card, cost, influence).replace("−", "minus "))


def _owned(facts: Facts, seat: int, name: str) -> str:
    """At the cost that its owner would pay; or a Caster that is in a lane, as it stands there."""
    table, card = facts.table, facts.cards[name]
    played = (unit for unit in table.units.values() if (unit.card, unit.owner) == (name, seat))
    if card.type == "caster" and (unit := next(played, None)):
        return _text(table, card, influence=facts.influence(unit))
    return _text(table, card, facts.cost(seat, card))


def _texts(table: Table, cards: Iterable[str]) -> list[str]:
    return [_text(table, table.parts.cards[card]) for card in dict.fromkeys(cards)]

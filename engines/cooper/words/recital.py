"""All that the pictures show, in words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from engines.cooper import holdings, land, laying, prices, sailing, scoring, workers
from engines.cooper.components import SHAPES, CooperParts
from engines.cooper.effects import ITEMS
from engines.cooper.records import Stop
from engines.cooper.state import Draft, Player, Table
from engines.cooper.view import View
from engines.cooper.words import things
from engines.cooper.words.story import stage
from engines.cooper.words.things import SHIPS, amount, effects_text, items_text, name_of
from engines.core import Passage
from engines.core.phrases import capital, count, series
from engines.core.reciting import labelled, passage, score_line, sentences, spoken, title, who

LEGS_AHEAD = 5
DEEDS = {
    "lay": things.PLAIN["place_double"],
    "islet": things.PLAIN["place_islet"],
    "single": "lay a single tile",
    "trade": "trade",
    "use": "use a card",
    "feed": "feed your workers",
    "ready": "reactivate lids and cards",
}


def recite(view: View, names: Sequence[str]) -> list[Passage]:
    table, parts, passages = view.table, view.table.parts, []
    owners = ["you" if seat == view.seat else who(names, seat) for seat in range(len(table.players))]
    if view.seat is not None:
        passages = [
            passage("Your things", _mine(view)),
            passage("Your peninsula", [*_peninsula(parts, view.player), *_places(parts, view.player)]),
            passage("Your works and spares", [*_works(parts, view.player), *_spares(parts, view.player)]),
            passage("Your prices and ships", [*_prices(table, view.me), *_ships(table, view.me, owners)]),
        ]
    passages += [
        passage("The table", _table(view, names)),
        passage("Worker sections", _sections(table, owners)),
        passage("Cargo ships and royal orders", [*_cargo(table, owners), *_orders(view, owners)]),
        passage("The sea", _sea(table, owners)),
        passage("The map of every peninsula", _map(parts)),
    ]
    for seat, player in enumerate(table.players):
        if seat != view.seat:
            unused = (parts.islets[islet].name for islet in land.unused_islets(parts, player))
            lines = [*_means(table, seat), *_works(parts, player), labelled("Unused islets", unused)]
            passages += [
                passage(title(names, seat), lines),
                passage(title(names, seat, "peninsula"), _peninsula(parts, player)),
                passage(
                    title(names, seat, "prices and ships"),
                    [*_prices(table, seat), *_ships(table, seat, owners)],
                ),
            ]
    return passages


def _mine(view: View) -> Iterator[str]:
    parts, player = view.table.parts, view.player
    yield from (f"Drawn card: {_card(parts, card)}" for card in view.drawn)
    if view.draft:
        yield _draft(parts, player, view.draft)
    yield from _means(view.table, view.me)


def _draft(parts: CooperParts, player: Player, draft: Draft) -> str:
    facts = [f"You have begun to {_does(DEEDS.get(draft.deed) or things.PLAIN[draft.deed])}"]
    if draft.space:
        facts.append(
            f"Your worker goes to the {draft.space[1]} space of {parts.sections[draft.space[0]].name}"
        )
    if draft.fee:
        source = str(draft.fee.args[0])
        facts.append(f"Fee: {'an anchor' if draft.fee in sailing.ANCHOR else _source(player, source)}")
    if draft.deed == "trade":
        facts.append(f"Price: {_cost(parts.trades[draft.subject].cost)}")
    elif draft.subject:
        facts.append(f"Chosen: {name_of(parts, draft.subject)}")
    if draft.deed in laying.VERBS:
        facts.append(labelled("Hexes", (spot.upper() for spot in (draft.sea, *draft.hexes) if spot)))
        facts += [labelled("Landscapes", draft.lands), labelled("Cubes", draft.cubes)]
    elif draft.deed == "ready":
        facts.append(labelled("So far", (name_of(parts, piece) for piece in draft.spent)))
    else:
        facts.append(f"The discount takes off {items_text(draft.waived)}" * bool(draft.waived))
        spent = (_source(player, source, times) for source, times in Counter(draft.spent).items())
        facts.append(labelled("Paying" if draft.paid else "Paying so far", spent))
    return sentences(*facts)


def _source(player: Player, source: str, times: int = 1) -> str:
    if source in player.cubes:
        return f"{player.levels[source]} {player.cubes[source]} on {source.upper()}"
    return things.source_text(player, source, times)


def _hexes(label: str, spots: Iterable[str], empty: str = "") -> str:
    return labelled(label, sorted(spot.upper() for spot in spots), empty)


def _means(table: Table, seat: int) -> Iterator[str]:
    parts, player = table.parts, table.players[seat]
    worth = (amount(kind, total) for kind in ITEMS if (total := holdings.worth(player, kind)))
    yield labelled("Goods in all", worth, "none")
    yield labelled("Cubes on hexes", (_source(player, spot) for spot in sorted(player.cubes)), "none")
    yield sentences(
        f"Storage, {len(player.stored)} of {holdings.capacity(parts, player)}: {items_text(player.stored)}",
        f"Market: {items_text(player.market)}" * bool(player.market),
        f"On its way: {items_text(player.transit)}" * bool(player.transit),
    )
    crew = zip(SHAPES, player.workers, workers.available(player), strict=True)
    yield sentences(
        labelled(
            "Workers to place", (f"{free} of {active} {shape}" for shape, active, free in crew if active)
        ),
        f"Feeding takes {prices.food_due(parts, player)} food",
    )
    yield f"Cartographer steps: {player.steps} of {parts.figures.max_steps}"
    tiles = (
        f"{held} of kind {kind}, {', or '.join(' with '.join(face) for face in parts.faces[kind])}"
        for kind, held in Counter(player.hand).items()
    )
    yield labelled("Double tiles", tiles, "none", "; ")
    free = (
        f"{spot.upper()} {player.lands[spot]} at level {player.levels[spot]}"
        for spot in sorted(land.free_hexes(player))
    )
    yield labelled("Free hexes", free, "none")
    yield f"Statues in the workshop: {player.workshop}" * bool(player.workshop)
    yield f"Lids ready: {holdings.ready_lids(parts, player)} of {player.lids}" * bool(player.lids)
    yield labelled(
        "Cards ready to use", (parts.cards[card].name for card in holdings.ready_cards(parts, player))
    )
    yield sentences(*(_voyage(player, ship) for ship in (0, 1)), f"Logbooks: {len(player.logbooks)}")
    yield score_line(scoring.breakdown(table, seat))


def _voyage(player: Player, ship: int) -> str:
    anchors = f", {count(player.anchors[ship], 'anchor')}" * bool(player.anchors[ship])
    return f"{capital(SHIPS[ship])}: {count(player.distances[ship], 'stop')} sailed{anchors}"


def _card(parts: CooperParts, card: str) -> str:
    return sentences(parts.cards[card].name, spoken(things.card_text(parts, parts.cards[card])))


def _cost(cost: Mapping[Any, int]) -> str:
    return spoken(things.cost_text(cost))


def _does(text: str) -> str:
    return spoken(text.replace("and/or erect a statue", "or erect a statue, or both"))


def _works(parts: CooperParts, player: Player) -> Iterator[str]:
    milestones = (
        f"{things.metric_text(parts, each.metric, each.at_least)}, "
        + (
            "reached"
            if each.id in player.milestones
            else f"{scoring.metric(parts, player, each.metric)} so far"
        )
        for each in parts.milestones.values()
    )
    yield labelled("Milestones", milestones, joint="; ")
    yield labelled("Milestone rewards", map(things.reward_name, player.rewards))
    for boat in map(parts.boats.__getitem__, player.boats):
        yield f"Boat: {boat.name}. Each income phase, {effects_text(boat.effects)}"
    for card in player.cards:
        yield sentences(f"Card: {_card(parts, card)}", "It is used" * (card in player.used))
    if player.lids:
        for label, covered in ("Open crates", False), ("Covered crates", True):
            crates = (crate for crate in parts.crates.values() if (crate.id in player.used) == covered)
            yield labelled(label, (effects_text(crate.effects) for crate in crates), joint="; ")


def _spares(parts: CooperParts, player: Player) -> Iterator[str]:
    for islet in map(parts.islets.__getitem__, land.unused_islets(parts, player)):
        yield f"Unused islet: {islet.name}, with {islet.landscape}. Its gift: {effects_text(islet.effects)}"
    for boat in map(parts.boats.__getitem__, prices.subjects(parts, player, "build_boat")):
        yield f"Unbuilt boat: {boat.name}. Its income: {effects_text(boat.effects)}"


def _peninsula(parts: CooperParts, player: Player) -> Iterator[str]:
    for spot, level in sorted(player.levels.items()):
        if spot in player.built:
            holds = f"a {name_of(parts, player.built[spot])}"
        else:
            holds = f"a {player.cubes[spot]} cube" if spot in player.cubes else "free"
        notes = ", a landmark" * (spot in parts.marked["landmark"]) + ", just changed" * (
            spot in player.fresh
        )
        yield f"{spot.upper()}: {player.lands[spot]}, level {level}, {holds}{notes}"
    bare = [spot for spot in parts.land if spot not in player.levels and spot not in player.ruins]
    near = [spot for spot in bare if land.touches(parts, player, spot)]
    yield _hexes("Uncharted, beside charted land", near)
    yield _hexes("Uncharted, further off", (spot for spot in bare if spot not in near))
    yield _hexes("Ruins", player.ruins, "none")
    yield _hexes("Landmarks still uncharted", (spot for spot in parts.marked["landmark"] if spot in bare))
    for sea, laid in sorted(player.islets.items()):
        islet = parts.islets[laid.id]
        yield f"Islet on {sea.upper()}: {islet.name}. Its gift: {effects_text(islet.effects)}"


def _places(parts: CooperParts, player: Player) -> Iterator[str]:
    """What the picture lights up, when it comes to that."""
    yield _hexes("Ruins that you can clear", land.clearable(parts, player))
    yield _hexes("Highest free hexes, for a building or statue", land.sites(player))
    pairs = (
        f"{one.upper()} with {other.upper()}" + " by a shim" * land.needs_shim(player, (one, other))
        for one, other, _ in land.doubles(parts, player)
    )
    yield labelled("Your double tiles fit on", pairs)
    yield _hexes("You can pay for a single tile on", land.singles(parts, player))
    shores = (f"{sea.upper()} with {spot.upper()}" for sea, spot in land.shores(parts, player))
    yield labelled("An islet fits on", shores)


def _map(parts: CooperParts) -> Iterator[str]:
    yield "Row A is at the harbour, and each later row is nearer the island. The sea hexes begin with L or R"
    for spot in parts.land.values():
        yield f"{spot.id.upper()} borders {series([other.upper() for other in (*spot.land, *spot.sea)])}"


def _prices(table: Table, seat: int) -> Iterator[str]:
    parts, player = table.parts, table.players[seat]
    boats = prices.subjects(parts, player, "build_boat")
    drafts = [Draft("build_boat", subject=boat) for boat in boats[:1]]
    drafts += [
        Draft("erect_building", subject=name) for name in prices.subjects(parts, player, "erect_building")
    ]
    drafts += [Draft("ruin_work", subject="statue")] * (player.statues < len(parts.statues))
    for draft in drafts:
        bill, helm = (
            prices.bill(table, player, draft),
            prices.helm_for(parts, player, draft.deed, draft.subject),
        )
        name = "boat" if draft.deed == "build_boat" else name_of(parts, draft.subject)
        yield sentences(
            f"Next {name}: {spoken(things.bill_text(bill.cost, bill.discount))}",
            f"It gives {count(helm, 'helm point')}" * bool(helm),
        )


def _stop(stop: Stop, owners: Sequence[str]) -> str:
    return _owned("harbour", owners[stop.owner or 0]) if stop.kind == "harbour" else f"a {stop.kind}"


def _owned(thing: str, owner: str) -> str:
    return f"your {thing}" if owner == "you" else f"the {thing} of {owner}"


def _ships(table: Table, seat: int, owners: Sequence[str]) -> Iterator[str]:
    player = table.players[seat]
    for ship, distance in enumerate(player.distances):
        lies = _stop(sailing.stop_at(table, seat, ship, distance), owners)
        yield f"{_voyage(player, ship)}. It lies at {lies}"
        for step in range(LEGS_AHEAD):
            islet, stop = sailing.leg(table, seat, ship, distance + step)
            deeds = (
                [f"cross an islet, and {effects_text(table.parts.islets[islet].effects)}"] if islet else []
            )
            deeds += ["pay a fee"] * sailing.owes_harbour(table, seat, stop)
            deeds += ["draw a logbook"] * (stop.kind != "sandbank")
            yield f"{step + 1} ahead, {_stop(stop, owners)}: {'; '.join(deeds) or 'nothing'}"


def _sea(table: Table, owners: Sequence[str]) -> Iterator[str]:
    stops = table.parts.rings[len(table.players)]
    yield f"The ring has {len(stops)} stops, numbered clockwise. Those not named are empty sandbanks"
    yield "One-masters sail clockwise, and two-masters the other way"
    ships = [
        (sailing.stop_at(table, seat, ship, distance), _owned(SHIPS[ship], owners[seat]))
        for seat, player in enumerate(table.players)
        for ship, distance in enumerate(player.distances)
    ]
    for number, stop in enumerate(stops, 1):
        here = labelled("Ships", (ship for at, ship in ships if at == stop))
        if here or stop.kind != "sandbank":
            yield sentences(f"Stop {number}: {_stop(stop, owners)}", here)
        if islet := table.players[stop.leg_seat].islets.get(stop.leg_hex):
            gift = effects_text(table.parts.islets[islet.id].effects)
            yield f"Islet between stops {number} and {number % len(stops) + 1}: {gift}"


def _table(view: View, names: Sequence[str]) -> Iterator[str]:
    table = view.table
    yield sentences(stage(view).replace("/", " of "), "The game is over" * (table.phase == "over"))
    yield f"In turn: {who(names, table.turn)}" * (table.phase == "workers")
    yield f"Start player: {who(names, table.start)}"
    for seat, player in enumerate(table.players):
        points, free = sum(scoring.breakdown(table, seat).values()), sum(workers.available(player))
        yield f"{who(names, seat)}: {count(points, 'point')}, {count(free, 'worker')} to place"


def _sections(table: Table, owners: Sequence[str]) -> Iterator[str]:
    yield "On a taken space you owe a fee to the owner of the top worker"
    for section in table.parts.sections.values():
        for shape in SHAPES:
            space = (section.id, shape)
            yield sentences(
                f"{section.name}, {shape}: {_does(effects_text(table.parts.actions[space]))}",
                labelled("Taken, top last", (owners[seat] for seat in workers.stack(table, space)))
                or "Nobody is here",
                "Used last" * (" ".join(space) == table.fresh),
            )
        yield f"The first to use {section.name} starts the next round" * section.cooper


def _cargo(table: Table, owners: Sequence[str]) -> Iterator[str]:
    for ship in table.parts.ships.values():
        suppliers = (owners[seat] for seat, each in enumerate(table.players) if ship.id in each.supplied)
        off = table.parts.figures.harbour_master_discount
        bargain = (
            f"the first to supply it pays {off} less"
            if table.bargain or table.phase == "upkeep"
            else "his discount is taken"
        )
        yield sentences(
            f"Cargo ship {ship.name}: {count(ship.helm, 'helm point')} for {_cost(ship.cost)}",
            f"The harbour master is here, and {bargain}" * (ship.id == prices.master_ship(table)),
            labelled("Supplied by", suppliers),
        )


def _orders(view: View, owners: Sequence[str]) -> Iterator[str]:
    parts = view.table.parts
    for name, holder in view.table.orders.items():
        order = parts.orders[name]
        what = spoken(things.metric_text(parts, order.metric, 2).removeprefix("2 "))
        steps = zip(order.thresholds, order.points, strict=True)
        yield sentences(
            f"Royal order {order.name}, for {what}: "
            + series([f"{count(points, 'point')} for {least}" for least, points in steps], "or"),
            "Nobody holds it" if holder is None else f"Held by {owners[holder]}",
            "" if view.seat is None else f"You have {scoring.metric(parts, view.player, order.metric)}",
        )

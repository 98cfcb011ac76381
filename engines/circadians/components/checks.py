"""What the data files must agree on, beyond the shape of each record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from engines.circadians.components.effects import Effect, OnLaunch, Track
from engines.circadians.components.records import CircadiansCard, CircadiansFiles, CircadiansRecord
from engines.core.faults import Fault, repeated

MOST_PLAYERS = 4


def faults(files: CircadiansFiles) -> Iterator[Fault]:
    for name, records in files:
        if isinstance(records, tuple):
            yield from repeated(f"{name}.json", "id", (record.id for record in records))
    yield from _cards(files)
    yield from _counts(files)
    yield from _boards(files)
    yield from _planet(files)


def _cards(files: CircadiansFiles) -> Iterator[Fault]:
    decks: dict[str, Sequence[CircadiansCard]] = {
        "events.json": files.events,
        "farms.json": files.farms,
        "items.json": files.items,
        "leaders.json": files.leaders,
        "upgrades.json": files.upgrades,
    }
    homes: dict[str, str] = {}
    garages = sum(spot.kind == "garage" for spot in files.base)
    effects: list[tuple[str, CircadiansRecord, Effect]] = [
        *(("clans.json", clan, clan.effect) for clan in files.clans),
        *(("depository.json", row, row.reward) for row in files.depository),
        *(("incidents.json", slot, slot.effect) for slot in files.incidents),
    ]
    for file, cards in decks.items():
        for card in cards:
            effects += [(file, card, effect) for effect in card.effects]
            if homes.setdefault(card.id, file) != file:
                yield Fault(file, f"{card.id.upper()}, id", f"{homes[card.id]} uses this id too")
    for file, record, effect in effects:
        if effect.op == "move" and effect.dir == "die":
            yield Fault(file, f"{record.id.upper()}, dir", "Only a location has a die to give the direction")
        if isinstance(effect, OnLaunch) and max(effect.garages, default=0) > garages:
            yield Fault(file, f"{record.id.upper()}, garages", f"A base has {garages} garages")
        if effect.op == "score" and file != "items.json":
            yield Fault(file, f"{record.id.upper()}, op", "Only an item can score")
    yield from repeated("items.json", "name", (item.name.casefold() for item in files.items))
    yield from repeated("leaders.json", "name", (leader.name.casefold() for leader in files.leaders))


def _counts(files: CircadiansFiles) -> Iterator[Fault]:
    figures, finals = files.figures, sum(event.final for event in files.events)
    if finals != 1:
        yield Fault("events.json", "final", f"Exactly one event must be the final one, not {finals}")
    if all(effect.op != "reveal_caches" for event in files.events for effect in event.effects):
        yield Fault("events.json", "effects", "No event turns the caches over")
    most = {
        ("figures.json", "rounds"): (figures.rounds, len(files.events)),
        ("figures.json", "items_dealt"): (figures.items_dealt, len(files.items) // MOST_PLAYERS),
        ("figures.json", "items_drafted"): (figures.items_drafted, figures.items_dealt),
        ("figures.json", "leaders_dealt"): (figures.leaders_dealt, len(files.leaders) // MOST_PLAYERS),
        ("figures.json", "start_dice"): (figures.start_dice, min(figures.dice, figures.dice_limit)),
        ("figures.json", "dice_limit"): (figures.dice_limit, sum(s.kind != "tile_slot" for s in files.base)),
        ("rival.json", "items_dealt"): (files.rival.items_dealt, len(files.items)),
        ("rival.json", "items_kept"): (files.rival.items_kept, files.rival.items_dealt),
    }
    for scheme in files.schemes:
        most["schemes.json", f"{scheme.id.upper()}, stack"] = (scheme.stack, figures.stacks)
        if unused := {"hq", "control"}.intersection(scheme.targets):
            yield Fault(
                "schemes.json", f"{scheme.id.upper()}, targets", f"The Rival never uses {min(unused)}"
            )
    for level in files.solo_boards:
        room = min(figures.dice, files.rival.dice_limit)
        most["solo_boards.json", f"{level.id.upper()}, start_dice"] = (level.start_dice, room)
    for (file, field), (figure, limit) in most.items():
        if figure > limit:
            yield Fault(file, field, f"The other figures and components allow at most {limit}, not {figure}")


def _boards(files: CircadiansFiles) -> Iterator[Fault]:
    garages = [spot.pos for spot in files.base if spot.kind == "garage"]
    plots = [spot.pos for spot in files.base if spot.kind != "garage"]
    for what, positions, room in ("garages", garages, 6), ("farm positions", plots, 9):
        if sorted(positions) != list(range(1, len(positions) + 1)) or not 1 <= len(positions) <= room:
            yield Fault("base.json", "pos", f"The {what} must be numbered 1, 2, 3 and so on, up to {room}")
    for spot in files.base:
        if spot.kind != "garage" and (spot.kind == "farm") != bool(spot.table):
            yield Fault("base.json", f"{spot.id.upper()}, table", "A printed farm has one, and nothing else")
        if spot.kind != "garage" and (spot.kind == "booster") != bool(spot.boost):
            yield Fault("base.json", f"{spot.id.upper()}, boost", "The booster has one, and nothing else")
    for row in files.depository:
        yield from repeated("depository.json", f"{row.id.upper()}, values", row.values)
    for site in files.locations:
        accepted = {value for spaces in site.spaces.values() for values in spaces for value in values}
        if site.options and (idle := accepted.difference(*(option.values for option in site.options))):
            yield Fault("locations.json", f"{site.id}, options", f"None is for a {min(idle)}")
        if not all(any(trade.pay) and any(trade.get) for trade in site.trades):
            yield Fault(
                "locations.json", f"{site.id}, trades", "A trade must take something and give something"
            )
        market = site.id == "market"
        if (bool(site.trades), bool(site.options)) != (market, not market):
            yield Fault("locations.json", site.id, "The Market has trades, and every other location options")
        yield from repeated("locations.json", "market, trades", (" ".join(t.words) for t in site.trades))
    spaces = Counter(space.track for space in files.negotiation)
    for track in get_args(Track):
        if not 1 <= spaces[track] <= 7:
            yield Fault("negotiation.json", "track", f"{track} needs 1 to 7 spaces, not {spaces[track]}")
        if all(clan.track != track for clan in files.clans):
            yield Fault("clans.json", "track", f"No clan is {track}")
    slots = Counter(slot.kind for slot in files.incidents)
    if slots != {"advancement": 6, "setback": 6}:
        yield Fault("incidents.json", "kind", "There must be a slot for each marker: 6 of each kind")


def _planet(files: CircadiansFiles) -> Iterator[Fault]:
    yield from repeated("planet.json", "q and r", ((spot.q, spot.r) for spot in files.planet))
    if not any((spot.q, spot.r, spot.cache) == (0, 0, False) for spot in files.planet):
        yield Fault("planet.json", "q and r", "Harvesters need an ordinary hex at 0, 0 to start on")
    for spot in files.planet:
        if spot.ring != (ring := max(abs(spot.q), abs(spot.r), abs(spot.q + spot.r))):
            yield Fault("planet.json", f"{spot.id.upper()}, ring", f"Its q and r put it in ring {ring}")
    if (corners := sum(spot.cache for spot in files.planet)) != len(files.caches):
        yield Fault("caches.json", "", f"planet.json has {corners} hexes for caches, so {corners} are needed")
    if set(files.figures.directions) != {(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)}:
        yield Fault("figures.json", "directions", "These must be the steps to a hex's six neighbours")

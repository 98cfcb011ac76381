"""Which data files a box must have, and what they must agree on beyond the shape of each record."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from engines.cooper.components.effects import (
    ITEMS,
    CooperDeed,
    CooperTrigger,
    Effect,
)
from engines.cooper.components.records import (
    Berth,
    Boat,
    BuildingCard,
    CargoShip,
    CartographerPrice,
    ComponentCount,
    Constants,
    CooperBuilding,
    CooperEntry,
    CooperTrade,
    DoubleTile,
    EffectTile,
    IsletTile,
    Milestone,
    Order,
    PeninsulaHex,
    Reward,
    Several,
    SingleTile,
    Statue,
    Stop,
    WorkerSection,
)
from engines.core import Record
from engines.core.faults import Fault, repeated


def _by_id(records: Any) -> dict[str, Any]:
    if not isinstance(records, list) or not all(
        isinstance(r, dict) and {"id", "value"} <= set(r) for r in records
    ):
        raise ValueError("It must be a list of records that each have an id and a value")
    values = {str(record["id"]): record["value"] for record in records}
    if len(values) < len(records):
        raise ValueError("An id is used twice")
    return values


class CooperFiles(Record):
    """The contents of all the data files."""

    berths: Several[Berth] = Field(alias="berths.json")
    boats: Several[Boat] = Field(alias="boats.json", max_length=8)
    building_cards: Several[BuildingCard] = Field(alias="building_cards.json")
    buildings: Several[CooperBuilding] = Field(alias="buildings.json", max_length=6)
    cargo_ships: Several[CargoShip] = Field(alias="cargo_ships.json", max_length=5)
    cartographer: Several[CartographerPrice] = Field(alias="cartographer.json")
    components: Several[ComponentCount] = Field(alias="components.json")
    constants: Annotated[Constants, BeforeValidator(_by_id)] = Field(alias="constants.json")
    crates: Several[EffectTile] = Field(alias="crates.json", max_length=6)
    double_tiles: Several[DoubleTile] = Field(alias="double_tiles.json")
    islets: Several[IsletTile] = Field(alias="islets.json", max_length=6)
    logbooks: tuple[EffectTile, ...] = Field(alias="logbooks.json")
    milestone_rewards: Several[Reward] = Field(alias="milestone_rewards.json", max_length=6)
    milestones: tuple[Milestone, ...] = Field(alias="milestones.json", max_length=4)
    peninsula: Several[PeninsulaHex] = Field(alias="peninsula.json")
    ring: Several[Stop] = Field(alias="ring.json")
    royal_orders: Several[Order] = Field(alias="royal_orders.json")
    sections: Several[WorkerSection] = Field(alias="sections.json", max_length=8)
    single_tiles: tuple[SingleTile, ...] = Field(alias="single_tiles.json", min_length=4)
    statues: Several[Statue] = Field(alias="statues.json")
    trades: tuple[CooperTrade, ...] = Field(alias="trades.json", max_length=5)


def faults(files: CooperFiles) -> Iterator[Fault]:
    homes = dict.fromkeys((*ITEMS, "statue", "all", "steps"), "The game itself")
    for name, records in files:
        if isinstance(records, tuple) and name != "ring":
            yield from repeated(f"{name}.json", "id", (record.id for record in records))
        # These can stand in the same place in a move.
        if name in ("boats", "building_cards", "buildings", "crates", "islets", "peninsula", "logbooks"):
            for record in records:
                if homes.setdefault(record.id, f"{name}.json") != f"{name}.json":
                    yield _at(f"{name}.json", record, "id", f"{homes[record.id]} uses this id too")
    for check in _counts, _effects, _tiles, _peninsula, _ring:
        yield from check(files)


def _at(file: str, record: CooperEntry, field: str, problem: str) -> Fault:
    return Fault(file, f"{record.id.upper()}, {field}", problem)


def _counts(files: CooperFiles) -> Iterator[Fault]:
    counts = {each.id: each.count for each in files.components}
    decks = Counter(c.deck for c in files.building_cards)
    ruins = sum(spot.mark == "ruin" for spot in files.peninsula)
    listed = {
        "double_tile": len(files.double_tiles),
        "logbook": len(files.logbooks),
        "cargo_ship": len(files.cargo_ships),
        "royal_order": len(files.royal_orders),
        "small_building_card": decks["small"],
        "large_building_card": decks["large"],
        "ruin_statue": ruins,
        "income_boat": len(files.boats),
        "islet": len(files.islets),
        "milestone": len(files.milestones),
        "small_building": sum(building.size == "small" for building in files.buildings),
        "large_building": sum(building.size == "large" for building in files.buildings),
        "fortress": sum(building.size == "fortress" for building in files.buildings),
    }
    for piece in (*listed, "round_worker", "square_worker", "crate_lid"):
        if piece not in counts:
            yield Fault("components.json", "id", f"A record “{piece}” is needed")
        elif counts[piece] != listed.get(piece, counts[piece]):
            yield Fault("components.json", f"{piece}, count", f"The other files hold {listed[piece]}")
    for file, orders, needed in (
        ("berths.json", [berth.order for berth in files.berths], len(files.boats)),
        ("statues.json", [statue.order for statue in files.statues], ruins),
    ):
        if sorted(orders) != list(range(1, needed + 1)):
            yield Fault(file, "order", f"They must be numbered from 1 to {needed}")
    if max(files.constants.royal_orders_by_players.values()) > len(files.royal_orders):
        yield Fault("constants.json", "royal_orders_by_players", "There are not so many orders")
    if files.constants.start_round_workers > counts.get("round_worker", 99):
        yield Fault("constants.json", "start_round_workers", "components.json has fewer")
    for shape in "round", "square":
        always = sum(not _deeds(getattr(section, shape)) for section in files.sections)
        if counts.get(f"{shape}_worker", 0) > always:
            yield Fault("sections.json", shape, "Each worker needs a space that asks for no payment")
    for order in files.royal_orders:
        if len(order.points) != len(order.thresholds) or any(
            sorted(figures) != list(figures) for figures in (order.thresholds, order.points)
        ):
            yield _at("royal_orders.json", order, "thresholds", "They and their points must rise together")
    firsts = {building.id for building in files.buildings if not building.after}
    for _ in files.buildings:
        firsts |= {building.id for building in files.buildings if building.after in firsts}
    for building in (building for building in files.buildings if building.id not in firsts):
        yield _at("buildings.json", building, "after", "It must lead back to a building that needs no other")
    if sorted(ship.round for ship in files.cargo_ships) != list(range(1, len(files.cargo_ships) + 1)):
        yield Fault("cargo_ships.json", "round", "They must be numbered 1, 2, 3 and so on")
    for reward in files.milestone_rewards:
        if not (reward.effects or reward.helm_per_cleanup or reward.id in ("round_worker", "square_worker")):
            yield _at(
                "milestone_rewards.json", reward, "id", "Only round_worker and square_worker need no effect"
            )
    yield from repeated("trades.json", "cost", (" and ".join(trade.cost) for trade in files.trades))


def _deeds(effects: Sequence[Effect | CooperDeed]) -> list[CooperDeed]:
    return [effect for effect in effects if isinstance(effect, CooperDeed)]


def _effects(files: CooperFiles) -> Iterator[Fault]:
    for section in files.sections:
        if _deeds(section.round[1:] + section.square[1:]):
            yield _at("sections.json", section, "op", "Building, ruin work or supplying must come first")
    for card in files.building_cards:
        if bool(card.passive) == bool(card.effects) or (card.passive and card.cost):
            yield _at(
                "building_cards.json", card, "effects", "A card has a passive, or else effects and a cost"
            )
    # Nothing may set itself off without end, move a ship in income, or lay an islet in clean-up (CI-32).
    in_income, at_any_time = {"helm", "boat_income"}, {"place_islet"}
    lists: list[tuple[str, CooperEntry, Sequence[Effect], set[str]]] = [
        *(("boats.json", each, each.effects, in_income | at_any_time) for each in files.boats),
        *(("islets.json", each, each.effects, in_income | at_any_time) for each in files.islets),
        *(("crates.json", each, each.effects, in_income | at_any_time) for each in files.crates),
        *(("trades.json", each, each.effects, in_income | at_any_time) for each in files.trades),
        *(("logbooks.json", each, each.effects, at_any_time) for each in files.logbooks),
        *(("building_cards.json", each, each.effects, at_any_time) for each in files.building_cards),
        *(
            ("building_cards.json", each, each.passive.effects, {"helm"} | at_any_time)
            for each in files.building_cards
            if isinstance(each.passive, CooperTrigger)
        ),
    ]
    for file, record, effects, banned in lists:
        options = [each for effect in effects if effect.op == "choice" for each in sum(effect.options, ())]
        if found := banned.intersection(effect.op for effect in (*effects, *options)):
            yield _at(file, record, "effects", f"“{min(found)}” cannot be used here")
    for trade in files.trades:
        if sum(effect.n for effect in trade.effects if effect.op == "gain") >= sum(trade.cost.values()):
            yield _at("trades.json", trade, "effects", "A trade must give fewer items than it takes")


def _tiles(files: CooperFiles) -> Iterator[Fault]:
    faces: dict[str, set[frozenset[str]]] = {}
    kinds: dict[frozenset[str], str] = {}
    for tile in files.double_tiles:
        sides: set[frozenset[str]] = {frozenset(tile.front), frozenset(tile.back)}
        if faces.setdefault(tile.kind, sides) != sides:
            yield _at(
                "double_tiles.json", tile, "front", f"Other tiles of kind {tile.kind} show other landscapes"
            )
        elif any(kinds.setdefault(side, tile.kind) != tile.kind for side in sides):
            yield _at("double_tiles.json", tile, "kind", "A pair of landscapes can be on only one kind")
    if all(survey.id != "shim" for survey in files.cartographer):
        yield Fault("cartographer.json", "id", "A record “shim” is needed")
    for level in range(1, 30):
        prices = [
            s for s in files.cartographer if s.min_level and s.min_level <= level <= (s.max_level or level)
        ]
        if len(prices) != 1:
            yield Fault(
                "cartographer.json", "min_level", f"Level {level} has {len(prices)} prices, and needs one"
            )
            return


def _peninsula(files: CooperFiles) -> Iterator[Fault]:
    land = [spot for spot in files.peninsula if spot.kind == "land"]
    if sum(spot.mark == "start" for spot in land) != 1 or len(land) > 25:
        yield Fault("peninsula.json", "mark", "It needs one start hex, among at most 25 of land")
    yield from repeated("peninsula.json", "x and y", ((spot.x, spot.y) for spot in files.peninsula))
    for spot in land:
        beside = [
            each
            for each in files.peninsula
            if (abs(each.x - spot.x), abs(each.y - spot.y)) in ((2, 0), (1, 1))
        ]
        for field, listed in ("land", spot.land), ("sea", spot.sea):
            near = sorted(each.id for each in beside if each.kind == field)
            if not set(listed) <= set(near) or (field == "land" and len(set(listed)) < len(near)):
                yield _at(
                    "peninsula.json", spot, field, f"Its neighbours are {', '.join(near).upper() or 'none'}"
                )
    for spot in (spot for spot in files.peninsula if spot.kind == "sea"):
        if set(spot.land) != {each.id for each in land if spot.id in each.sea}:
            yield _at("peninsula.json", spot, "land", "It must list the land hexes that list it as their sea")


def _ring(files: CooperFiles) -> Iterator[Fault]:
    seas = {spot.id for spot in files.peninsula if spot.kind == "sea"}
    for players in 2, 3, 4:
        stops, where = [stop for stop in files.ring if stop.players == players], f"{players} players"
        if sorted(stop.stop for stop in stops) != list(range(len(stops))) or len(stops) > 12 * players:
            yield Fault(
                "ring.json", f"{where}, stop", "They must be numbered from 0, with at most 12 a player"
            )
        if Counter(stop.owner for stop in stops if stop.kind == "harbour") != Counter(range(players)):
            yield Fault("ring.json", f"{where}, owner", "Each seat needs one harbour")
        for stop in stops:
            if stop.leg_seat >= players or stop.leg_hex not in seas:
                yield Fault("ring.json", f"{where}, stop {stop.stop}, leg_hex", "No seat has such a sea hex")

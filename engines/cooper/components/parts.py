"""The contents of the box, indexed for play."""

from engines.cooper.components import checks
from engines.cooper.components.checks import CooperFiles
from engines.cooper.components.effects import CooperDeed, CooperDiscount, Effect, NumberRule
from engines.core import Box, Parts
from engines.core.faults import refuse

SHAPES = ("round", "square")
Space = tuple[str, str]  # a section and a shape


class CooperParts(Parts):
    """All the components of one box, by id."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        files = box.validated(CooperFiles)
        refuse(checks.faults(files))
        self.constants = files.constants
        self.pieces = {piece.id: piece.count for piece in files.components}

        self.map = {spot.id: spot for spot in files.peninsula}
        self.land = {spot.id: spot for spot in files.peninsula if spot.kind == "land"}
        self.neighbours = {spot.id: spot.land for spot in self.land.values()}
        self.marked = {
            mark: tuple(spot.id for spot in self.land.values() if spot.mark == mark)
            for mark in ("start", "ruin", "landmark")
        }
        self.shore = tuple(
            (sea.id, land) for sea in files.peninsula if sea.kind == "sea" for land in sea.land
        )
        stops = sorted(files.ring, key=lambda stop: stop.stop)
        self.rings = {players: [stop for stop in stops if stop.players == players] for players in (2, 3, 4)}
        self.harbours = {(stop.players, stop.owner): stop.stop for stop in stops if stop.kind == "harbour"}

        self.landscapes = {str(tile.id): tile for tile in files.single_tiles}
        self.faces = {tile.kind: (tile.front, tile.back) for tile in files.double_tiles}
        self.bag = {kind: sum(tile.kind == kind for tile in files.double_tiles) for kind in self.faces}
        self.kind_showing: dict[tuple[str, str], str] = {
            pair: kind for kind, faces in self.faces.items() for a, b in faces for pair in ((a, b), (b, a))
        }
        self.shim = next(survey.steps for survey in files.cartographer if survey.id == "shim")
        self.singles = [survey for survey in files.cartographer if survey.min_level]
        self.cheapest_single = min(survey.steps for survey in self.singles)

        self.sections = {section.id: section for section in files.sections}
        self.actions: dict[Space, tuple[Effect | CooperDeed, ...]] = {
            (section.id, shape): getattr(section, shape) for shape in SHAPES for section in files.sections
        }
        self.deeds = {
            space: effects[0]
            for space, effects in self.actions.items()
            if effects and isinstance(effects[0], CooperDeed)
        }
        self.free_effects = {
            space: tuple(effect for effect in effects if not isinstance(effect, CooperDeed))
            for space, effects in self.actions.items()
        }
        self.berths = sorted(files.berths, key=lambda berth: berth.order)
        self.statues = sorted(files.statues, key=lambda statue: statue.order)
        self.boats = {boat.id: boat for boat in files.boats}
        self.buildings = {building.id: building for building in files.buildings}
        self.ships = {ship.id: ship for ship in sorted(files.cargo_ships, key=lambda ship: ship.round)}
        self.ship_in_round = {ship.round: ship.id for ship in reversed(self.ships.values())}
        self.cards = {card.id: card for card in files.building_cards}
        passives = {card.id: card.passive for card in files.building_cards if card.passive}
        self.card_rules: dict[str, str] = {card: passive.rule for card, passive in passives.items()}
        self.card_numbers = {card: each.n for card, each in passives.items() if isinstance(each, NumberRule)}
        self.discounts = {card: each for card, each in passives.items() if isinstance(each, CooperDiscount)}
        self.crates = {crate.id: crate for crate in files.crates}
        self.islets = {islet.id: islet for islet in files.islets}
        self.logbooks = {logbook.id: logbook for logbook in files.logbooks}
        self.trades = {"_".join(trade.cost): trade for trade in files.trades}
        self.trade_costs = {name: trade.cost for name, trade in self.trades.items()}
        self.milestones = {milestone.id: milestone for milestone in files.milestones}
        self.rewards = {reward.id: reward for reward in files.milestone_rewards}
        self.orders = {order.id: order for order in files.royal_orders}

    def single_price(self, level: int) -> int:
        """The cartographer steps that a single tile costs if it will lie at this level."""
        return next(
            price.steps
            for price in self.singles
            if (price.min_level or 1) <= level <= (price.max_level or level)
        )

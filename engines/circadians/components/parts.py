"""The contents of the box, indexed for play."""

from collections.abc import Sequence
from typing import get_args

from engines.circadians.components import checks
from engines.circadians.components.effects import Perk, Place, Track
from engines.circadians.components.goods import KINDS
from engines.circadians.components.records import CircadiansCard, CircadiansFiles, SiteOption, Upgrade
from engines.core import Box, Move, Parts
from engines.core.counts import kinds
from engines.core.faults import refuse

PLACES: tuple[str, ...] = get_args(Place)
TRACKS: tuple[str, ...] = get_args(Track)
SIZES = (2, 3, 4)
FARM, UPGRADE = "farm", "upgrade"


class CircadiansParts(Parts):
    """The checked components, by id."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        files = box.validated(CircadiansFiles)
        refuse(checks.faults(files))
        self.figures, self.rival, self.levels = files.figures, files.rival, files.solo_boards
        base = sorted(files.base, key=lambda spot: spot.pos)
        self.fees = tuple(spot.fee for spot in base if spot.kind == "garage")
        self.plots = tuple(spot for spot in base if spot.kind != "garage")
        self.plot_at: dict[str | int, int] = {plot.id: at for at, plot in enumerate(self.plots)}
        self.tile_slots = tuple(at for at, plot in enumerate(self.plots) if plot.kind == "tile_slot")

        self.items = {item.id: item for item in files.items}
        self.events = {event.id: event for event in files.events}
        self.leaders = {leader.id: leader for leader in files.leaders}
        self.farms = {farm.id: farm for farm in files.farms}
        self.upgrades = {upgrade.id: upgrade for upgrade in files.upgrades}
        self.tiles: dict[str, Upgrade] = {**self.farms, **self.upgrades}
        self.tile_ids = {FARM: tuple(self.farms), UPGRADE: tuple(self.upgrades)}
        self.cards: dict[str, CircadiansCard] = {**self.items, **self.events, **self.leaders, **self.tiles}
        # Some tiles come in several copies. This gives each card the first id that has its name.
        first_ids = {card.name: card.id for card in reversed(self.cards.values())}
        self.first_copy = {card.id: first_ids[card.name] for card in self.cards.values()}
        self.with_perks = {
            card.id for card in self.cards.values() if any(isinstance(each, Perk) for each in card.effects)
        }
        # What a leader gives once, at the start, apart from its lasting powers.
        self.starting_gifts = {
            card.id: [each for each in card.effects if each.op == "gain" and card.id in self.leaders]
            for card in self.cards.values()
        }
        self.schemes = {scheme.id: scheme for scheme in files.schemes}

        self.sites = {str(site.id): site for site in files.locations}
        self.trades = self.sites["market"].trades
        self.trade_moves = tuple(Move("trade", trade.words) for trade in self.trades)
        self.option_words = {name: _option_words(site.options) for name, site in self.sites.items()}
        self.rows = {
            size: {row.id: row for row in files.depository if row.min_size <= size} for size in SIZES
        }
        self.spaces = {
            size: {space.id: space for space in files.negotiation if space.min_size <= size} for size in SIZES
        }
        self.incidents = {slot.id: slot for slot in files.incidents}
        self.clans = {clan.id: clan for clan in files.clans}

        self.hexes = {spot.id: spot for spot in files.planet}
        self.caches = files.caches
        at = {(spot.q, spot.r): spot.id for spot in files.planet}
        self.centre = at[0, 0]
        self.neighbours = {  # by die value, from 1; "" is off the map
            spot.id: tuple(at.get((spot.q + q, spot.r + r), "") for q, r in self.figures.directions)
            for spot in files.planet
        }


def _option_words(options: Sequence[SiteOption]) -> tuple[str | int, ...]:
    """What a move calls each option: what it costs or gives if that tells them apart, or else its number."""
    values = [value for option in options for value in option.values]
    if len(values) == len(set(values)):
        return ("",) * len(options)
    gains = [option.effect.get if option.effect.op == "gain" else () for option in options]
    for amounts in [option.pay for option in options], gains:
        words = tuple(KINDS[found[0]] for each in amounts if (found := kinds(each)))
        if len(set(words)) == len(options):
            return words
    return tuple(range(1, len(options) + 1))

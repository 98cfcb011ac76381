"""The vocabulary of effects (CF-8 to CF-11)."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from engines.circadians.components.goods import Amount, Bundle, CircadiansPrice
from engines.core import Record

Location = Literal["foundry", "laboratory", "market", "academy", "control", "mining", "hq"]
Place = Literal[Location, "depository", "negotiation"]
Track = Literal["green", "yellow", "red"]
Small = Annotated[int, Field(ge=-9, le=9)]


class GainGoods(Record):
    """Gain a bundle at once."""

    op: Literal["gain"] = "gain"
    get: Bundle


class LoseGoods(Record):
    """Lose as much of a bundle as the player has."""

    op: Literal["lose"] = "lose"
    what: Bundle


class HarvesterStep(Record):
    """Move the harvester one hex, in the die's direction or in any."""

    op: Literal["move"]
    dir: Literal["die", "any"]


class PlainInstant(Record):
    """An instant effect that needs no figures."""

    op: Literal["take_farm", "take_upgrade", "lose_farm", "lose_upgrade", "play_item", "reveal_caches"]


class HarvestIncome(Record):
    """Gain a bundle in every harvest."""

    op: Literal["income"]
    get: Bundle


class FarmBoost(Record):
    """Farm dice count `n` higher."""

    op: Literal["farm_boost"]
    n: Small


class ItemBonus(Record):
    """An item scores `vp` for every `each` of what it counts, up to `max`."""

    op: Literal["score"]
    per: Literal[
        Track,
        "tracks",
        "negotiation",
        "farm_tile",
        "upgrade_tile",
        "item",
        "gem",
        "water",
        "active_die",
        "ring",
    ]
    each: PositiveInt
    vp: Amount
    max: Amount


class OnLaunch(Record):
    """An ongoing effect on launches. With `garages`, it is only for dice from those."""

    garages: tuple[PositiveInt, ...] = ()


class Fee(OnLaunch):
    """Garage fees change by `delta`."""

    op: Literal["fee"]
    delta: Small


class Adjust(OnLaunch):
    """A die's value may be changed as it is launched."""

    op: Literal["adjust"]
    mode: Literal["step1", "step2", "flip", "any"]
    at: Literal[Place, "any"] = "any"


class LaunchDiscount(OnLaunch):
    """Prices at a place are lower."""

    op: Literal["discount"]
    at: Literal[Place, "any"]
    off: CircadiansPrice


class Surcharge(OnLaunch):
    """Prices at a place are higher."""

    op: Literal["surcharge"]
    at: Literal[Place, "any"]
    pay: CircadiansPrice


class OnVisit(OnLaunch):
    """Gain a bundle after each visit to a place."""

    op: Literal["on_visit"]
    at: Literal[Place, "any"]
    get: Bundle


class Closed(OnLaunch):
    """No die may go to a place."""

    op: Literal["closed"]
    at: Place


Instant = GainGoods | LoseGoods | HarvesterStep | PlainInstant
Perk = Fee | Adjust | LaunchDiscount | Surcharge | OnVisit | Closed
Effect = Annotated[Instant | Perk | HarvestIncome | FarmBoost | ItemBonus, Field(discriminator="op")]
TaggedInstant = Annotated[Instant, Field(discriminator="op")]

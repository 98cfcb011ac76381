"""The vocabulary of effects (CF-8 to CF-11)."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from engines.circadians.rules.goods import Amount, Bundle, Price
from engines.core import Record

Location = Literal["foundry", "laboratory", "market", "academy", "control", "mining", "hq"]
Place = Literal[Location, "depository", "negotiation"]
Track = Literal["green", "yellow", "red"]
Small = Annotated[int, Field(ge=-9, le=9)]


class Gain(Record):
    op: Literal["gain"] = "gain"
    get: Bundle


class Lose(Record):
    op: Literal["lose"] = "lose"
    what: Bundle


class Step(Record):
    op: Literal["move"]
    dir: Literal["die", "any"]


class Plain(Record):
    op: Literal["take_farm", "take_upgrade", "lose_farm", "lose_upgrade", "play_item", "reveal_caches"]


class Income(Record):
    op: Literal["income"]
    get: Bundle


class FarmBoost(Record):
    op: Literal["farm_boost"]
    n: Small


class Score(Record):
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
    """With `garages`, only for dice launched from those."""

    garages: tuple[PositiveInt, ...] = ()


class Fee(OnLaunch):
    op: Literal["fee"]
    delta: Small


class Adjust(OnLaunch):
    op: Literal["adjust"]
    mode: Literal["step1", "step2", "flip", "any"]
    at: Literal[Place, "any"] = "any"


class Discount(OnLaunch):
    op: Literal["discount"]
    at: Literal[Place, "any"]
    off: Price


class Surcharge(OnLaunch):
    op: Literal["surcharge"]
    at: Literal[Place, "any"]
    pay: Price


class OnVisit(OnLaunch):
    op: Literal["on_visit"]
    at: Literal[Place, "any"]
    get: Bundle


class Closed(OnLaunch):
    op: Literal["closed"]
    at: Place


Instant = Gain | Lose | Step | Plain
Perk = Fee | Adjust | Discount | Surcharge | OnVisit | Closed
Effect = Annotated[Instant | Perk | Income | FarmBoost | Score, Field(discriminator="op")]
Deed = Annotated[Instant, Field(discriminator="op")]

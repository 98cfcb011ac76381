"""What a queued move is agreed on, as facts. They are stored with plans. A lane is an index from 0."""

from typing import Annotated, Literal

from pydantic import Field

from engines.core import Facts, Terms


class PlainDeal(Facts):
    """A move whose notation says all."""

    kind: Literal["plain"] = "plain"


class PlayDeal(Facts):
    """Playing a card."""

    kind: Literal["play"] = "play"
    cost: int


class SourceDeal(Facts):
    """A card in play whose ability is used or chosen, or that soars."""

    kind: Literal["source"] = "source"
    card: str
    lane: int | None  # None for a Caster on its field


class TargetDeal(Facts):
    """Choosing a unit."""

    kind: Literal["target"] = "target"
    card: str
    influence: int
    mine: bool
    lane: int


class EnhanceDeal(Facts):
    """Putting an aura in a lane."""

    kind: Literal["enhance"] = "enhance"
    has_both_types: bool  # untapped, so that there is a choice of which to put there


class TradeDeal(Facts):
    """Trading for allied aura."""

    kind: Literal["trade"] = "trade"
    aura: str


class AuraDeal(Facts):
    """Which aura pays, or is untapped."""

    kind: Literal["aura"] = "aura"
    amounts: tuple[tuple[str, int], ...]  # by type, without those of which there is none


class ModeDeal(Facts):
    """One option of a `choose`. Equal options are named alike, by the first card that has one."""

    kind: Literal["mode"] = "mode"
    card: str
    mode: int  # its place among that card's `modes`


class SkipDeal(Facts):
    """Declining an ability, or choosing no more."""

    kind: Literal["skip"] = "skip"
    declines: bool


MoveDeal = Annotated[
    PlainDeal | PlayDeal | SourceDeal | TargetDeal | EnhanceDeal | TradeDeal | AuraDeal | ModeDeal | SkipDeal,
    Field(discriminator="kind"),
]


class MissionForecast(Facts):
    """What a Mission would give, before the abilities that it sets off."""

    totals: tuple[int, int]  # the planner's first
    mp: int  # for the winner
    lost: int  # the loser's units, to Destruction


class EnemyUnit(Facts):
    """One of the opponent's units."""

    card: str
    influence: int
    tapped: bool


class EnemySide(Facts):
    """The opponent's side of a lane, and the lane's Terra."""

    lane: int
    terra: str | None
    units: tuple[EnemyUnit, ...]
    aura: int


class MetaZooSetting(Facts):
    """What else a move counts on."""

    round: int
    mission: MissionForecast | None  # if it declares one
    lanes: tuple[EnemySide, ...]  # those that it names


class MetaZooTerms(Terms):
    """The terms of a queued MetaZoo move."""

    deal: MoveDeal | None = None
    setting: MetaZooSetting | None = None

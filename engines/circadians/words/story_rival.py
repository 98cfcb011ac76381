"""The sentences for what the Rival did."""

from typing import Any

from engines.circadians.components.goods import GEM, Bundle
from engines.circadians.rules import planet, scoring
from engines.circadians.state import Board
from engines.circadians.words import symbols
from engines.circadians.words.amounts import amount_of, goods, points, points_among
from engines.circadians.words.names import card_name, destination, direction
from engines.circadians.words.story_launches import points_on_track, some_dice
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import noted
from engines.core.words.symbols import beside, shown


def _rival() -> str:
    return beside(symbols.RIVAL, pgettext("the solo opponent", "Rival"))


def _gained(data: dict[str, Any]) -> str:
    return goods(Bundle(gem=data.get("gems", 0), die=data.get("dice", 0)))


def harvest(data: dict[str, Any]) -> str:
    return _("The {rival} harvested {goods}.", rival=_rival(), goods=_gained(data))


def slide(board: Board, data: dict[str, Any]) -> str:
    fields = {
        "rival": _rival(),
        "hexes": ngettext("{count} hex", "{count} hexes", data["steps"]),
        "direction": direction(board.parts, data["direction"]),
    }
    gems = amount_of(GEM, data["gems"])
    if worths := planet.cache_worths(board, data["hex"]):
        fields["points"] = shown(points_among(worths))
        if data["gems"]:
            return _(
                "The {rival}'s harvester slid {hexes} {direction} onto a gem cache of {points}, and found "
                "{gems}.",
                **fields,
                gems=gems,
            )
        return _("The {rival}'s harvester slid {hexes} {direction} onto a gem cache of {points}.", **fields)
    if data["gems"]:
        return _("The {rival}'s harvester slid {hexes} {direction}, and found {gems}.", **fields, gems=gems)
    return _("The {rival}'s harvester slid {hexes} {direction}.", **fields)


def action(board: Board, data: dict[str, Any]) -> str:
    """What it did with one of its cards."""
    parts = board.parts
    if not data["place"]:
        return _(
            "The {rival} had no die left to send, and gained {goods}.", rival=_rival(), goods=_gained(data)
        )
    place = destination(parts, data["place"], with_symbol=True)
    fields = {"rival": _rival(), "die": some_dice([data["value"]]), "place": place}
    if "spot" in data:
        return _negotiation(board, data, fields)
    if "item" in data:
        item = noted(card_name(parts, data["item"]), [points(scoring.rival_item_points(board, data["item"]))])
        price = amount_of(GEM, data["paid"])
        return _(
            "The {rival} sent {die} to {place} and paid {price} for {item}.", **fields, price=price, item=item
        )
    if data.get("tile"):
        tile = noted(card_name(parts, data["tile"]), [points(parts.tiles[data["tile"]].vp)])
        return _(
            "The {rival} sent {die} to {place}, took the {tile} and earned another action.",
            **fields,
            tile=tile,
        )
    if "tile" in data:
        return _("The {rival} sent {die} to {place} and earned another action.", **fields)
    if "progress" in data:
        return _(
            "The {rival} sent {die} to {place} and made progress, to level {level}.",
            **fields,
            level=data["progress"],
        )
    return _("The {rival} sent {die} to {place} and gained {goods}.", **fields, goods=_gained(data))


def _negotiation(board: Board, data: dict[str, Any], sent: dict[str, str]) -> str:
    space = board.parts.spaces[board.size][data["spot"]]
    fields = {**sent, "price": amount_of(GEM, data["paid"]), "points": points_on_track(space)}
    gained, lost = _gained(data), amount_of(GEM, data["lost"])
    if data["gems"] and data["setbacks"]:
        return ngettext(
            "The {rival} sent {die} to {place}, paid {price} for {points}, gained {gained} for an "
            "advancement and lost {lost} to {count} setback.",
            "The {rival} sent {die} to {place}, paid {price} for {points}, gained {gained} for an "
            "advancement and lost {lost} to {count} setbacks.",
            data["setbacks"],
            **fields,
            gained=gained,
            lost=lost,
        )
    if data["setbacks"]:
        return ngettext(
            "The {rival} sent {die} to {place}, paid {price} for {points} and lost {lost} to {count} "
            "setback.",
            "The {rival} sent {die} to {place}, paid {price} for {points} and lost {lost} to {count} "
            "setbacks.",
            data["setbacks"],
            **fields,
            lost=lost,
        )
    if data["gems"]:
        return _(
            "The {rival} sent {die} to {place}, paid {price} for {points} and gained {gained} for an "
            "advancement.",
            **fields,
            gained=gained,
        )
    return _("The {rival} sent {die} to {place} and paid {price} for {points}.", **fields)

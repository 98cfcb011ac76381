"""What cards, tiles, clans and hexes do, in words. All figures come from the data."""

from collections.abc import Sequence
from itertools import groupby

from engines.circadians.components.effects import Adjust, Effect, Fee, ItemBonus, Perk
from engines.circadians.components.goods import GEM, WATER, Bundle
from engines.circadians.components.parts import CircadiansParts
from engines.circadians.components.records import CircadiansTrade
from engines.circadians.planning.terms import HexDeal
from engines.circadians.words.amounts import amount_of, goods, points, points_among, summed, values_text
from engines.circadians.words.joining import closed, open_ended
from engines.circadians.words.names import TRACKS_AFTER_ON, card_name, destination, the_place, venue
from engines.core.i18n import N_, _, ngettext, npgettext, pgettext
from engines.core.words.phrases import all_of, any_of, capital, labelled, semicolons

ADJUSTMENTS = {
    "step1": N_("change {die} by 1"),
    "step2": N_("change {die} by 1 or 2"),
    "flip": N_("flip {die}"),
    "any": N_("set {die} to any value"),
}
PLAIN_EFFECTS = {
    "take_farm": N_("take a farm tile"),
    "take_upgrade": N_("take an upgrade"),
    "lose_farm": N_("lose a farm tile"),
    "lose_upgrade": N_("lose an upgrade"),
    "play_item": N_("play an item at its printed price"),
    "reveal_caches": N_("the gem caches are turned over"),
    "move": N_("move your harvester a step"),
}


def effect_text(parts: CircadiansParts, effect: Effect) -> str:
    """An effect as a clause: "gain 2 gems"."""
    match effect.op:
        case "gain":
            return _("gain {goods}", goods=goods(effect.get))
        case "lose":
            return _("lose {goods}", goods=goods(effect.what))
        case "income":
            return _("{goods} each harvest", goods=goods(effect.get))
        case "farm_boost" if effect.n > 0:
            return _("farm dice count {number} higher", number=effect.n)
        case "farm_boost":
            return _("farm dice count {number} lower", number=-effect.n)
        case "score":
            thing = _counted(effect)
            return _(
                "+{points} for each {thing}, up to {most}", points=effect.vp, thing=thing, most=effect.max
            )
    return _perk_text(parts, effect) if isinstance(effect, Perk) else PLAIN_EFFECTS[effect.op]()


def _counted(bonus: ItemBonus) -> str:
    """What an item gives points for. A single thing has no number."""
    each = bonus.each
    match bonus.per:
        case "farm_tile":
            return npgettext("after “for each”", "farm tile", "{count} farm tiles", each)
        case "upgrade_tile":
            return npgettext("after “for each”", "upgrade", "{count} upgrades", each)
        case "item":
            return npgettext("after “for each”", "played item", "{count} played items", each)
        case "negotiation":
            return npgettext(
                "after “for each”",
                "die on the Negotiation board",
                "{count} dice on the Negotiation board",
                each,
            )
        case "tracks":
            return npgettext(
                "after “for each”", "clan track with your die", "{count} clan tracks with your die", each
            )
        case "gem":
            return pgettext("after “for each”", "gem") if each == 1 else amount_of(GEM, each)
        case "water":
            return pgettext("after “for each”", "water") if each == 1 else amount_of(WATER, each)
        case "active_die":
            return npgettext("after “for each”", "active die", "{count} active dice", each)
        case "ring":
            return npgettext(
                "after “for each”",
                "ring that your harvester is out",
                "{count} rings that your harvester is out",
                each,
            )
    track = TRACKS_AFTER_ON[bonus.per]()
    return npgettext(
        "after “for each”", "die on the {track}", "{count} dice on the {track}", each, track=track
    )


def _perk_text(parts: CircadiansParts, effect: Perk) -> str:
    garages = ""
    if effect.garages:
        garages = ngettext(
            "garage {numbers}", "garages {numbers}", len(effect.garages), numbers=all_of(effect.garages)
        )
    if effect.op == "fee":
        return _fee_text(effect, garages)
    place = venue(parts, effect.at)
    match effect.op:
        case "adjust":
            return ADJUSTMENTS[effect.mode](die=_adjusted_die(parts, effect, garages))
        case "discount":
            # Only an item's price has several resources.
            off = goods(effect.off, all_of if effect.at == "depository" else any_of)
            if garages:
                return _(
                    "pay {goods} less at {place} with a die from {garages}",
                    goods=off,
                    place=place,
                    garages=garages,
                )
            return _("pay {goods} less at {place}", goods=off, place=place)
        case "surcharge":
            extra = goods(effect.pay)
            if garages:
                return _(
                    "pay {goods} more at {place} with a die from {garages}",
                    goods=extra,
                    place=place,
                    garages=garages,
                )
            return _("pay {goods} more at {place}", goods=extra, place=place)
        case "on_visit":
            gain = goods(effect.get)
            if garages:
                return _(
                    "gain {goods} after a visit to {place} from {garages}",
                    goods=gain,
                    place=place,
                    garages=garages,
                )
            return _("gain {goods} after a visit to {place}", goods=gain, place=place)
    place = the_place(parts, effect.at)
    if garages:
        return _("{place} is closed to dice from {garages}", place=place, garages=garages)
    return _("{place} is closed", place=place)


def _fee_text(effect: Fee, garages: str) -> str:
    number = abs(effect.delta)
    if effect.delta > 0:
        if garages:
            return _("fees from {garages} are {number} higher", garages=garages, number=number)
        return _("fees are {number} higher", number=number)
    if garages:
        return _("fees from {garages} are {number} lower", garages=garages, number=number)
    return _("fees are {number} lower", number=number)


def _adjusted_die(parts: CircadiansParts, effect: Adjust, garages: str) -> str:
    if effect.at == "any":
        return _("a die from {garages}", garages=garages) if garages else _("a die")
    place = destination(parts, effect.at)
    if garages:
        return _("a die from {garages} sent to {place}", garages=garages, place=place)
    return _("a die sent to {place}", place=place)


def purchase_text(parts: CircadiansParts, price: Sequence[int], effect: Effect) -> str:
    """An effect with its price, if it has one: "pay 2 water to take an upgrade"."""
    if any(price):
        return _("pay {price} to {effect}", price=goods(price), effect=effect_text(parts, effect))
    return effect_text(parts, effect)


def priced(thing: str, price: str) -> str:
    """As in "4 points for 8 water"."""
    return pgettext("what is bought, and its price", "{thing} for {price}", thing=thing, price=price)


def trade_text(trade: CircadiansTrade, times: int = 1) -> str:
    """As in "3 water for 2 algae"."""
    given, gained = (goods([times * number for number in side]) for side in (trade.pay, trade.get))
    return pgettext("a trade", "{given} for {gained}", given=given, gained=gained)


def table_rows(table: Sequence[Bundle]) -> list[tuple[str, Bundle]]:
    """A farm's table, with the values that yield the same together: ("1–2", 4 water)."""
    runs = groupby(range(1, 7), key=lambda value: table[value - 1])
    return [(values_text(list(values)), crop) for crop, values in runs]


def table_text(table: Sequence[Bundle]) -> str:
    return semicolons(labelled(values, summed(crop)) for values, crop in table_rows(table))


def power(parts: CircadiansParts, card: str) -> str:
    """What a card or tile does, as a sentence without its full stop; empty if nothing."""
    texts = [
        _("start with {goods} more", goods=goods(effect.get))
        if effect in parts.starting_gifts[card]
        else effect_text(parts, effect)
        for effect in parts.cards[card].effects
    ]
    if card in parts.farms and (table := parts.farms[card].table):
        texts.append(_("takes a die. {yields}", yields=table_text(table)))
    return capital(semicolons(texts))


def card_text(parts: CircadiansParts, card: str) -> str:
    """A card's price, points and power, as far as it has them, without a last full stop."""
    worth = ""
    if card in parts.items:
        worth = priced(points(parts.items[card].vp), summed(parts.items[card].pay))
    elif card in parts.tiles:
        worth = points(parts.tiles[card].vp)
    return open_ended(worth, power(parts, card))


def card_sentences(parts: CircadiansParts, card: str) -> str:
    """A card's name and text, as whole sentences."""
    return closed(card_name(parts, card), card_text(parts, card))


def hex_text(deal: HexDeal) -> str:
    facts = []
    if deal.cache_points:
        facts.append(_("a cache of {points}, for good", points=points_among(deal.cache_points)))
    if any(deal.bonus):
        facts.append(_("{goods} now", goods=summed(deal.bonus)))
    if any(deal.crop):
        facts.append(_("{goods} each harvest", goods=summed(deal.crop)))
    return semicolons(facts) or pgettext("no resources", "nothing")

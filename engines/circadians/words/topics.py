"""The components, to be looked up beside the rules."""

from collections.abc import Iterator, Mapping
from functools import partial

from engines.circadians.components.goods import DIE, GEM
from engines.circadians.components.parts import SIZES, TRACKS, CircadiansParts
from engines.circadians.components.records import CircadiansCard, Clan, Site, SoloBoard
from engines.circadians.words.amounts import amount_of, goods, points, values_text
from engines.circadians.words.descriptions import (
    card_text,
    effect_text,
    priced,
    purchase_text,
    table_text,
    trade_text,
)
from engines.circadians.words.joining import closed
from engines.circadians.words.names import COLOURS, card_name, place_name, printed_plot_name
from engines.core import Topic
from engines.core.i18n import N_, _, from_data, ngettext, pgettext
from engines.core.words.phrases import commas, labelled, noted
from engines.core.words.rulebook import listed

ICONS = (
    N_("a drop is water, a sprout algae, a bolt energy, and a star points"),
    N_("circling arrows mean every harvest. A hex shows its yield, and in a dark pill its one-time bonus"),
    N_("a rocket is an upgrade, a greenhouse a farm tile, and a tractor your harvester"),
    N_("a place's symbol with + is a reward for going there, and with − a discount there"),
    N_("a handshake is the Negotiation board, and a parcel the Depository"),
    N_("a die with ±1, flip or any lets you adjust that garage's die"),
    N_("the emblem on a die or harvester is its owner's, as beside their name. A robot is the Rival"),
    N_("the Rival's cards show a die and three places: it goes to the first that it can"),
    N_("on your panel, a grey place is one to which the die that is up cannot go"),
    N_("a flag marks the start player, and a blue ring the last move"),
)
SLOTS = {"advancement": N_("Advancement slots"), "setback": N_("Setback slots")}


def component_topics(parts: CircadiansParts) -> Iterator[Topic]:
    yield listed(N_("Icons and symbols"), (line() for line in ICONS))
    yield from _cards(parts)
    for site in parts.sites.values():
        yield listed(partial(_site_title, parts, site.id), _site(parts, site))
    yield listed(N_("Garage fees and printed farms"), _base(parts))
    yield listed(N_("Depository rows"), _rows(parts))
    for track in TRACKS:
        sides = [clan for clan in parts.clans.values() if clan.track == track]
        yield listed(partial(_clan_title, sides[0]), _track(parts, track, sides))
    for kind, title in SLOTS.items():
        slots = (slot for slot in parts.incidents.values() if slot.kind == kind)
        yield listed(title, (effect_text(parts, slot.effect) for slot in slots))
    caches = (
        _("{points}, yielding {goods}", points=points(each.vp), goods=goods(each.get))
        for each in parts.caches
    )
    yield listed(N_("Gem cache tiles"), caches)
    yield listed(N_("Rival levels"), map(_level, parts.levels))


def _cards(parts: CircadiansParts) -> Iterator[Topic]:
    decks: list[tuple[str, Mapping[str, CircadiansCard]]] = [
        (pgettext("a kind of card", "Item"), parts.items),
        (pgettext("a kind of card", "Leader"), parts.leaders),
        (_("Event, for everyone this round"), parts.events),
        (_("Farm tile"), parts.farms),
        (_("Upgrade, for the die in its garage"), parts.upgrades),
    ]
    for kind, cards in decks:
        for card in cards:
            yield Topic(card.upper(), card_name(parts, card), closed(kind, card_text(parts, card)))


def _site_title(parts: CircadiansParts, place: str) -> str:
    return _("{place} prices and spaces", place=place_name(parts, place))


def _site(parts: CircadiansParts, site: Site) -> Iterator[str]:
    yield _(
        "Spaces with 2, 3 and 4 players: {numbers}", numbers=commas(len(site.spaces[size]) for size in SIZES)
    )
    for option in site.options:
        deal = purchase_text(parts, option.pay, option.effect)
        if len(option.values) < 6:
            deal = _("with a {values}, {deal}", values=values_text(option.values), deal=deal)
        yield deal
    yield from map(trade_text, site.trades)


def _base(parts: CircadiansParts) -> Iterator[str]:
    yield _("Fees in algae: {fees}", fees=commas(parts.fees))
    for plot in parts.plots:
        if plot.table:
            yield labelled(printed_plot_name(plot), table_text(plot.table))


def _rows(parts: CircadiansParts) -> Iterator[str]:
    for row in parts.rows[SIZES[-1]].values():
        name = _from_size(_("Row {row}", row=row.id.upper()), row.min_size)
        yield labelled(name, effect_text(parts, row.reward))


def _clan_title(clan: Clan) -> str:
    return _("{clan}, the {colour} clan", clan=from_data(clan.name), colour=COLOURS[clan.track]())


def _track(parts: CircadiansParts, track: str, sides: list[Clan]) -> Iterator[str]:
    for space in parts.spaces[SIZES[-1]].values():
        if space.track == track:
            yield _from_size(priced(points(space.vp), goods(space.pay)), space.min_size)
    for clan in sides:
        yield _("Side {side}: {ability}", side=clan.side, ability=purchase_text(parts, clan.pay, clan.effect))


def _level(level: SoloBoard) -> str:
    return _(
        "{level}: starts with {dice} and {gems}; harvests {harvest}; a gem buys {points} of a space; "
        "items score {bonus} more",
        level=from_data(level.name),
        dice=amount_of(DIE, level.start_dice),
        gems=amount_of(GEM, level.start_gems),
        harvest=amount_of(GEM, level.harvest_gems),
        points=points(level.rate),
        bonus=level.item_bonus,
    )


def _from_size(text: str, size: int) -> str:
    """Adds the fewest players that something is used with, unless it always is."""
    if size <= SIZES[0]:
        return text
    return noted(text, [ngettext("from {count} player", "from {count} players", size)])

"""The components, to be looked up beside the rules."""

from collections.abc import Iterator, Mapping

from engines.circadians.components.parts import SIZES, TRACKS, CircadiansParts
from engines.circadians.components.records import Card, Site
from engines.circadians.words.things import card_text, clan_text, effect_text, goods, span, table_text
from engines.core import Topic
from engines.core.i18n import N_
from engines.core.words.phrases import capital, count
from engines.core.words.rulebook import listed

ICONS = (
    "a drop is water, a sprout algae, a bolt energy, and a star points",
    "circling arrows mean every harvest. A hex shows its yield, and in a dark pill its one-time bonus",
    "a rocket is an upgrade, a greenhouse a farm tile, and a tractor your harvester",
    "a place's symbol with + is a reward for going there, and with − a discount there",
    "a handshake is the Negotiation board, and a parcel the Depository",
    "a die with ±1, flip or any lets you adjust that garage's die",
    "the emblem on a die or harvester is its owner's, as beside their name. A robot is the Rival",
    "the Rival's cards show a die and three places: it goes to the first that it can",
    "on your panel, a grey place is one to which the die that is up cannot go",
    "a flag marks the start player, and a blue ring the last move",
)


def component_topics(parts: CircadiansParts) -> Iterator[Topic]:
    yield listed(N_("Icons and symbols"), ICONS)
    decks: dict[str, Mapping[str, Card]] = {
        "Item": parts.items,
        "Leader": parts.leaders,
        "Event, for everyone this round": parts.events,
        "Farm tile": parts.farms,
        "Upgrade, for the die in its garage": parts.upgrades,
    }
    for kind, cards in decks.items():
        for card in cards.values():
            yield Topic(card.id.upper(), card.name, f"{kind}. {card_text(parts, card.id)}.")
    for site in parts.sites.values():
        yield listed(lambda: f"{site.name} prices and spaces", _site(parts, site))
    farms = (f"{plot.name}: {table_text(plot.table)}" for plot in parts.plots if plot.table)
    yield listed(
        lambda: "Garage fees and printed farms", [f"Fees in algae: {', '.join(map(str, parts.fees))}", *farms]
    )
    rows = parts.rows[SIZES[-1]].values()
    yield listed(
        lambda: "Depository rows",
        (f"Row {row.id.upper()}{_with(row.min_size)}: {effect_text(parts, row.reward)}" for row in rows),
    )
    for track in TRACKS:
        spaces = [space for space in parts.spaces[SIZES[-1]].values() if space.track == track]
        sides = [clan for clan in parts.clans.values() if clan.track == track]
        lines = [f"{count(each.vp, 'point')} for {goods(each.pay)}{_with(each.min_size)}" for each in spaces]
        lines += [f"Side {clan.side}: {clan_text(parts, clan)}" for clan in sides]
        yield listed(lambda: f"{sides[0].name}, the {track} clan", lines)
    for kind in "advancement", "setback":
        slots = (slot for slot in parts.incidents.values() if slot.kind == kind)
        yield listed(lambda: f"{capital(kind)} slots", (effect_text(parts, slot.effect) for slot in slots))
    yield listed(
        lambda: "Gem cache tiles", (f"{each.vp} points, yielding {goods(each.get)}" for each in parts.caches)
    )
    yield listed(
        lambda: "Rival levels",
        (
            f"{level.name}: starts with {level.start_dice} dice and {count(level.start_gems, 'gem')}; "
            f"harvests {count(level.harvest_gems, 'gem')}; a gem buys {level.rate} points of a space; "
            f"items score {level.item_bonus} more"
            for level in parts.levels
        ),
    )


def _site(parts: CircadiansParts, site: Site) -> Iterator[str]:
    yield "Spaces with 2, 3 and 4 players: " + ", ".join(str(len(site.spaces[size])) for size in SIZES)
    for option in site.options:
        values = f"With a {span(option.values)}, " * (len(option.values) < 6)
        yield values + f"pay {goods(option.pay)} to " * any(option.pay) + effect_text(parts, option.effect)
    for trade in site.trades:
        yield f"{goods(trade.pay)} for {goods(trade.get)}"


def _with(size: int) -> str:
    return f" (from {size} players)" * (size > SIZES[0])

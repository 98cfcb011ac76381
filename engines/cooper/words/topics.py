"""The components, to be looked up beside the rules."""

from collections.abc import Iterator, Mapping
from typing import Any

from engines.cooper.components.parts import CooperParts
from engines.cooper.components.records import WorkerSection
from engines.cooper.words import symbols
from engines.cooper.words.amounts import cost_text
from engines.cooper.words.effects import card_text, effects_text, reward_text
from engines.cooper.words.metrics import order_text
from engines.cooper.words.names import SHAPE_NAMES, name_of, reward_name
from engines.core import Topic
from engines.core.i18n import N_, _, from_data, ngettext
from engines.core.words.phrases import full_stop, labelled, sentences
from engines.core.words.rulebook import listed

ICONS = (
    N_(
        "a hex shows its name, its level as a large digit, its landscape, and its cube; higher hexes are "
        "paler"
    ),
    N_("cubes: an axe is wood, an apple food, a wall stone, a shirt cloth, and ingots gold; coins are round"),
    N_("a wheel is a helm point, dividers a cartographer step, and a book a logbook"),
    N_("“draw”, “+” and “lay” with hexagons mean a double tile"),
    N_("a dinghy is a boat, which gives income, and a ship seen from the bow is a cargo ship"),
    N_("a pillar is a ruin, a figure a statue, and a flag a landmark"),
    N_("on the ring, the one-master (one sail) goes clockwise and the two-master the other way"),
    N_(
        "a disc is a round worker and a block a square one; the last in a row, or the numbered one, is on top"
    ),
    N_("tiles in hand go by kind: X pairs forest with meadow, Y with mountain, Z with settlement"),
    N_("beside a peninsula, each kind of tile in hand shows both its sides; “In all” adds cubes and storage"),
    N_("a white outline marks a hex that can be chosen or is spent; in a price, red is what you lack"),
    N_("a star is your score if the game ended now, leftovers included; 1/2 beside a symbol is a milestone"),
    N_("the capped figure is the harbour master, whose ship costs the first to supply it less"),
    N_("on an islet, two cubes or a question mark mean a choice; the two brown hexes are your harbour"),
    N_("a broken pink outline marks a tile that is only suggested or previewed, and not laid yet"),
    N_("a paw is the Cooper token, which marks the start player, and a blue outline the last move"),
)
DECKS = {"small": N_("Small building card."), "large": N_("Large building card.")}


def component_topics(parts: CooperParts) -> list[Topic]:
    topics = [
        listed(N_("Icons and symbols"), (line() for line in ICONS)),
        *_named_pieces(parts),
        *map(_section, parts.sections.values()),
        *_price_lists(parts),
        *_other_lists(parts),
    ]
    return [topic._replace(text=symbols.plain(topic.text)) for topic in topics]


def _named_pieces(parts: CooperParts) -> Iterator[Topic]:
    for card in parts.cards.values():
        text = sentences(DECKS[card.deck](), full_stop(card_text(parts, card)))
        yield Topic(card.id.upper(), from_data(card.name), text)
    for boat in parts.boats.values():
        text = _("Boat. When built, and each income phase, {effects}.", effects=effects_text(boat.effects))
        yield Topic(boat.id.upper(), from_data(boat.name), text)
    for islet in parts.islets.values():
        text = _(
            "Islet, with {landscape}. When you lay or cross it, {effects}.",
            landscape=symbols.landscape(islet.landscape),
            effects=effects_text(islet.effects),
        )
        yield Topic(islet.id.upper(), from_data(islet.name), text)
    for order in parts.orders.values():
        text = sentences(_("Royal order."), full_stop(order_text(parts, order)))
        yield Topic(order.id.upper(), from_data(order.name), text)


def _section(section: WorkerSection) -> Topic:
    lines = [
        labelled(SHAPE_NAMES["round"], effects_text(section.round)),
        labelled(SHAPE_NAMES["square"], effects_text(section.square)),
    ]
    if section.cooper:
        lines.append(_("its first user starts the next round"))
    return listed(lambda: _("Section: {name}", name=from_data(section.name)), lines)


def _price(name: str, cost: Mapping[Any, int], helm: int) -> str:
    return labelled(
        name, _("{helm_points} for {cost}", helm_points=symbols.helm_points(helm), cost=cost_text(cost))
    )


def _price_lists(parts: CooperParts) -> Iterator[Topic]:
    boats = (_price(_("boat {number}", number=each.order), each.cost, each.helm) for each in parts.berths)
    yield listed(N_("Boat prices"), boats)
    buildings = (_price(name_of(parts, each.id), each.cost, each.helm) for each in parts.buildings.values())
    yield listed(N_("Building prices"), buildings)
    ships = (
        _price(_("{ship}, round {round}", ship=from_data(each.name), round=each.round), each.cost, each.helm)
        for each in parts.ships.values()
    )
    yield listed(N_("Cargo ships"), ships)
    statues = (
        _price(_("statue {number}, each clean-up", number=each.order), each.cost, each.helm_per_cleanup)
        for each in parts.statues
    )
    yield listed(N_("Statue prices"), statues)


def _other_lists(parts: CooperParts) -> Iterator[Topic]:
    trades = (
        _("pay {cost} to {effects}", cost=cost_text(trade.cost), effects=effects_text(trade.effects))
        for trade in parts.trades.values()
    )
    yield listed(N_("Trades"), trades)
    yield listed(N_("Crates"), (effects_text(crate.effects) for crate in parts.crates.values()))
    logbooks = dict.fromkeys(logbook.effects for logbook in parts.logbooks.values())
    yield listed(N_("Logbook rewards"), map(effects_text, logbooks))
    yield listed(N_("Double tile kinds"), (labelled(kind, _sides(parts, kind)) for kind in parts.faces))
    rewards = (
        ngettext(
            "{reward}, up to {count} time: {effects}",
            "{reward}, up to {count} times: {effects}",
            reward.slots,
            reward=reward_name(reward.id),
            effects=reward_text(parts, reward.id),
        )
        for reward in parts.rewards.values()
    )
    yield listed(N_("Milestone rewards"), rewards)


def _sides(parts: CooperParts, kind: str) -> str:
    return " / ".join("+".join(map(symbols.landscape, side)) for side in parts.faces[kind])

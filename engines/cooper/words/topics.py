"""The components, to be looked up beside the rules."""

from collections.abc import Iterator

from engines.cooper.components.parts import CooperParts
from engines.cooper.words import things
from engines.cooper.words.things import cost_text, effects_text
from engines.core import Topic
from engines.core.i18n import N_
from engines.core.words.phrases import capital, count
from engines.core.words.rulebook import listed

ICONS = (
    "a hex shows its name, its level as a large digit, its landscape, and its cube; higher hexes are paler",
    "cubes: an axe is wood, an apple food, a wall stone, a shirt cloth, and ingots gold; coins are round",
    "a wheel is a helm point, dividers a cartographer step, and a book a logbook",
    "“draw”, “+” and “lay” with hexagons mean a double tile",
    "a dinghy is a boat, which gives income, and a ship seen from the bow is a cargo ship",
    "a pillar is a ruin, a figure a statue, and a flag a landmark",
    "on the ring, the one-master (one sail) goes clockwise and the two-master the other way",
    "a disc is a round worker and a block a square one; the last in a row, or the numbered one, is on top",
    "tiles in hand go by kind: X pairs forest with meadow, Y with mountain, Z with settlement",
    "beside a peninsula, each kind of tile in hand shows both its sides; “In all” adds cubes and storage",
    "a white outline marks a hex that can be chosen or is spent; in a price, red is what you lack",
    "a star is your score if the game ended now, leftovers included; 1/2 beside a symbol is a milestone",
    "the capped figure is the harbour master, whose ship costs the first to supply it less",
    "on an islet, two cubes or a question mark mean a choice; the two brown hexes are your harbour",
    "a broken pink outline marks a tile that is only suggested or previewed, and not laid yet",
    "a paw is the Cooper token, which marks the start player, and a blue outline the last move",
)


def component_topics(parts: CooperParts) -> Iterator[Topic]:
    yield listed(N_("Icons and symbols"), ICONS)
    for card in parts.cards.values():
        yield Topic(
            card.id.upper(),
            card.name,
            f"{capital(card.deck)} building card. {things.card_text(parts, card)}.",
        )
    for boat in parts.boats.values():
        yield Topic(
            boat.id.upper(),
            boat.name,
            f"Boat. When built, and each income phase, {effects_text(boat.effects)}.",
        )
    for islet in parts.islets.values():
        text = f"Islet, with {islet.landscape}. When you lay or cross it, {effects_text(islet.effects)}."
        yield Topic(islet.id.upper(), islet.name, text)
    for order in parts.orders.values():
        yield Topic(order.id.upper(), order.name, f"Royal order. {things.order_text(parts, order)}.")
    for section in parts.sections.values():
        lines = [f"round: {effects_text(section.round)}", f"square: {effects_text(section.square)}"]
        yield listed(
            lambda: f"Section: {section.name}",
            lines + ["its first user starts the next round"] * section.cooper,
        )
    priced = {
        "Boat prices": [(f"boat {berth.order}", berth.cost, berth.helm) for berth in parts.berths],
        "Building prices": [(things.name_of(parts, b.id), b.cost, b.helm) for b in parts.buildings.values()],
        "Cargo ships": [
            (f"{ship.name}, round {ship.round}", ship.cost, ship.helm) for ship in parts.ships.values()
        ],
        "Statue prices": [
            (f"statue {s.order}, each clean-up", s.cost, s.helm_per_cleanup) for s in parts.statues
        ],
    }
    for title, rows in priced.items():
        yield listed(
            lambda: title,
            (f"{name}: {count(helm, 'helm point')} for {cost_text(cost)}" for name, cost, helm in rows),
        )
    yield listed(
        lambda: "Trades",
        (f"pay {cost_text(t.cost)} to {effects_text(t.effects)}" for t in parts.trades.values()),
    )
    yield listed(N_("Crates"), (effects_text(crate.effects) for crate in parts.crates.values()))
    yield listed(
        lambda: "Logbook rewards",
        dict.fromkeys(effects_text(each.effects) for each in parts.logbooks.values()),
    )
    yield listed(
        N_("Double tile kinds"), (f"{kind}: {things.tile_text(parts, kind)}" for kind in parts.faces)
    )
    yield listed(
        lambda: "Milestone rewards",
        (
            f"{things.reward_name(name)}, up to {count(reward.slots, 'time')}: "
            f"{things.reward_text(parts, name)}"
            for name, reward in parts.rewards.items()
        ),
    )

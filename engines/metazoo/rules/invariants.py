"""What must hold after every move."""

from collections import Counter

from engines.core.game import require
from engines.metazoo.components import limits
from engines.metazoo.rules import deal, flow
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import MetaZooState, MetaZooTable


def check(state: MetaZooState) -> None:
    table, figures = state.table, state.table.parts.figures
    require(bool(flow.waiting(state)) != table.over, "the game has stalled")
    require(table.over or all(side.mp < table.options.target_mp for side in table.sides), "a win was missed")
    for seat, side in enumerate(table.sides):
        hand, deck = state.secrets[seat].hand, state.decks[seat]
        require((side.hand, side.deck) == (len(hand), len(deck)), "a hand or deck is miscounted")
        cards = Counter([*hand, *deck, *deal.on_show(table, seat)])
        require(cards.total() == side.cards + 2, "a card is lost or doubled")
        require(max(cards.values()) <= max(2, figures.most_copies), "a card has too many copies")
        require(not any(table.parts.cards[card].token for card in cards), "a token has left the lanes")
        primary = side.aura_deck + side.ready[0] + side.tapped[0] + sum(aura[0] for aura in side.lanes)
        require(primary == figures.aura_deck, "a primary aura is lost or doubled")
        require(min(*side.ready, *side.tapped, side.aura_deck, side.mp) >= 0, "a count is negative")
        _check_units(table, seat)
    if table.ask and table.ask.kind == "turn":
        facts = TableFacts(table)
        harmed = (unit for unit in table.units.values() if unit.damage or unit.hexes)
        require(all(unit.damage < facts.value(unit) for unit in harmed), "a dead unit is still in play")
        require(table.open_lanes, "a turn has no open lane")
        require(not (table.frames or table.queue or table.mission), "something is still resolving")


def _check_units(table: MetaZooTable, seat: int) -> None:
    cards = table.parts.cards
    units = [unit for unit in table.units.values() if unit.owner == seat]
    named = [(unit.card, unit.lane) for unit in units if not cards[unit.card].token]
    unique = [unit.card for unit in units if cards[unit.card].unique]
    require(len(set(named)) == len(named), "a side holds two cards of one name")
    require(len(set(unique)) == len(unique), "a Unique card is in play twice")
    require(
        len(units) <= limits.UNITS and len(units) - len(named) <= limits.TOKENS, "there are too many units"
    )
    casters = sum(cards[unit.card].type == "caster" for unit in units)
    expected = 1 if table.sides[seat].caster_at == "lane" else 0
    require(casters == expected, "a Caster is in two places, or none")

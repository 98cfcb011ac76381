"""Whether everyone can tell that a player has no choice, so that moving for them gives nothing away."""

from collections import Counter

from engines.metazoo.rules import actions, deal
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import Ids, MetaZooTable


def must_declare(table: MetaZooTable, seat: int) -> bool:
    """One lane is open, and nothing else could be done with any hand. It reads only the public table."""
    if len(table.open_lanes) != 1:
        return False
    facts, hand = TableFacts(table), _may_hold(table, seat)
    return not any(actions.moves(facts, seat, hand, [verb]) for verb in actions.VERBS if verb != "declare")


def _may_hold(table: MetaZooTable, seat: int) -> Ids:
    """Every card that could be in the hand, for all that the opponent knows."""
    side, parts = table.sides[seat], table.parts
    if not side.hand:
        return ()
    seen = Counter(deal.on_show(table, seat))
    return tuple(
        card.id
        for card in parts.cards.values()
        if card.aura in side.aura
        and card.type not in ("caster", "aura")
        and not card.token
        # The Starter Terras that were for set-up are on show, but are not among the deck's copies.
        and (card.starter or seen[card.id] < parts.figures.most_copies)
    )

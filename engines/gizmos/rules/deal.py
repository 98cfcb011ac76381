"""Setting up (GZ-4 to GZ-6), and dealing the hidden cards afresh."""

from collections.abc import Sequence

from engines.core import Chance
from engines.core.chance import with_new_chance
from engines.core.counts import changed
from engines.gizmos.components.marbles import COLOURS, Colour
from engines.gizmos.components.parts import GizmosParts
from engines.gizmos.components.records import LEVELS
from engines.gizmos.state import GizmosOptions, GizmosPlayer, GizmosState


def setup(parts: GizmosParts, seats: Sequence[object], seed: int, options: GizmosOptions) -> GizmosState:
    chance = Chance.seeded(seed)
    players = [GizmosPlayer((start,)) for start in parts.by_level[0][: len(seats)]]
    state = GizmosState(parts, options, chance, players, {}, {}, (), (), parts.marbles)
    for level, deck in parts.decks.items():
        cards = tuple(chance.shuffled(f"deck {level}", parts.by_level[level]))
        state.display[level] = cards[: deck.display]
        state.decks[level] = cards[deck.display : deck.in_play]
        state.out += cards[deck.in_play :]
    state.row = tuple(from_hopper(state) for _ in range(parts.dispenser.row))
    return state


def from_hopper(state: GizmosState) -> Colour:
    """Take a random marble out of the hopper (GZ-8)."""
    colour = state.chance.weighted("hopper", state.hopper)
    state.hopper = changed(state.hopper, colour, -1)
    return COLOURS[colour]


def redeal(state: GizmosState, seat: int | None, seed: int) -> GizmosState:
    """A copy in which all that the seat cannot see is dealt afresh."""
    fresh = state.copy()
    fresh.chance = Chance.seeded(seed, "redeal")
    fresh.out = ()
    seen = set(state.on_display())
    for player in state.players:
        seen.update(player.gizmos, player.archive)
    unseen_research = state.research if seat != state.turn else None
    if seat != state.turn:
        fresh.draft = None
    elif state.research:
        seen.update(state.research.cards)
    for level in LEVELS:
        hidden = (card for card in state.parts.by_level[level] if card not in seen)
        cards = tuple(fresh.chance.shuffled(f"deck {level}", hidden))
        if unseen_research and unseen_research.level == level:
            count = len(unseen_research.cards)
            fresh.research, cards = unseen_research._replace(cards=cards[:count], ordered=0), cards[count:]
        size = len(state.decks[level])
        fresh.decks[level] = cards[:size]
        fresh.out += cards[size:]
    return fresh


def reshuffle(state: GizmosState, seed: int) -> GizmosState:
    """A copy with its decks reshuffled, but for the bottom cards that a Research has shown."""
    fresh = with_new_chance(state, seed)
    fresh.out = ()
    for level, deck in state.decks.items():
        out = tuple(card for card in state.out if state.parts.cards[card].level == level)
        cards = fresh.chance.reshuffled(
            f"deck {level}", out + deck, bottom=min(state.under[level], len(deck))
        )
        fresh.out += cards[: len(out)]
        fresh.decks[level] = cards[len(out) :]
    return fresh

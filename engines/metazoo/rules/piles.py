"""Cards entering and leaving hands and decks."""

from collections.abc import Iterable, Sequence

from engines.core import Event
from engines.core.counts import without
from engines.metazoo.rules.run import Run
from engines.metazoo.state import Ids, MetaZooState


def set_hand(state: MetaZooState, seat: int, hand: Iterable[str]) -> None:
    state.secrets[seat].hand = tuple(sorted(hand))
    state.table.sides[seat].hand = len(state.secrets[seat].hand)


def set_deck(state: MetaZooState, seat: int, deck: Ids) -> None:
    state.decks[seat], state.table.sides[seat].deck = deck, len(deck)


def put_under(state: MetaZooState, seat: int, cards: Sequence[str]) -> None:
    _seen_under(state, seat, min(state.under[seat], len(state.decks[seat])) + len(cards))
    set_deck(state, seat, (*state.decks[seat], *cards))


def shuffle(state: MetaZooState, seat: int, deck: Ids) -> None:
    _seen_under(state, seat, 0)
    set_deck(state, seat, tuple(state.chance.shuffled(f"deck {seat}", deck)))


def _seen_under(state: MetaZooState, seat: int, cards: int) -> None:
    state.under = (state.under[0], cards) if seat else (cards, state.under[1])


def to_hand(state: MetaZooState, seat: int, cards: Sequence[str]) -> None:
    set_hand(state, seat, (*state.secrets[seat].hand, *cards))


def from_hand(state: MetaZooState, seat: int, cards: Sequence[str]) -> None:
    for card in cards:
        set_hand(state, seat, without(state.secrets[seat].hand, card))


def draw(run: Run, seat: int, n: int) -> Ids:
    drawn = run.state.decks[seat][:n]
    if drawn:
        set_deck(run.state, seat, run.state.decks[seat][n:])
        to_hand(run.state, seat, drawn)
        run.events.append(Event("drawn", seat, {"cards": list(drawn)}, (seat,)))
    return drawn


def discard(run: Run, seat: int, cards: Sequence[str]) -> None:
    from_hand(run.state, seat, cards)
    run.table.sides[seat].discard += tuple(cards)
    if cards:
        run.tell("discard", seat, cards=list(cards))

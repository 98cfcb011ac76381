"""Taking resources, dice, cards and tiles from the supply (CF-5 to CF-7, CF-17)."""

from engines.circadians.components.goods import CARD, DIE, NOTHING, Bundle
from engines.circadians.state import Board, CircadiansState
from engines.core import Event
from engines.core.counts import Counts, plus, replaced, without


def gain(
    state: CircadiansState, seat: int, bundle: Counts, events: list[Event], kind: str = "gain", **why: object
) -> None:
    """Give a seat as much of a bundle as the supply has, and tell of it in an event of this kind."""
    base = state.board.bases[seat]
    base.stock = plus(base.stock, bundle)
    dice = min(bundle[DIE], base.reserve)
    base.active, base.reserve = base.active + dice, base.reserve - dice
    drawn = tuple(filter(None, (draw_item(state) for _ in range(bundle[CARD]))))
    events.append(Event(kind, seat, {"get": [*bundle[:DIE], dice, len(drawn)], **why}))
    if drawn:
        set_hand(state, seat, state.screens[seat].hand + drawn)
        events.append(Event("drew", seat, {"items": list(drawn)}, (seat,)))


def can_gain(board: Board, seat: int, bundle: Bundle) -> bool:
    """Whether a bundle can be bought: its dice are all there (CF-38), and it gives something (CF-30)."""
    return bundle.die <= board.bases[seat].reserve and (any(bundle[:CARD]) or board.undealt > 0)


def available(board: Board, seat: int, bundle: Counts, taken: Counts = NOTHING) -> Bundle:
    """As much of a bundle as the supply could give now, once it has given what is `taken`."""
    dice, cards = board.bases[seat].reserve - taken[DIE], board.undealt - taken[CARD]
    return Bundle(*bundle)._replace(die=min(bundle[DIE], dice), card=min(bundle[CARD], cards))


def set_hand(state: CircadiansState, seat: int, hand: tuple[str, ...]) -> None:
    state.screens[seat].hand = tuple(sorted(hand))
    state.board.bases[seat].cards = len(hand)


def draw_item(state: CircadiansState) -> str:
    """Take an item from the deck, which the discards refill. It is "" if there is none."""
    if not state.deck:
        state.deck, state.discards = state.discards, ()
    if not state.deck:
        return ""
    item = state.chance.pick("items", state.deck)
    state.deck = without(state.deck, item)
    return item


def discard(state: CircadiansState, items: tuple[str, ...]) -> None:
    state.discards = tuple(sorted(state.discards + items))


def discard_from_hand(state: CircadiansState, seat: int, items: tuple[str, ...], events: list[Event]) -> None:
    set_hand(state, seat, tuple(item for item in state.screens[seat].hand if item not in items))
    discard(state, items)
    events.append(Event("discarded", seat, {"cards": len(items)}))


def face_up(board: Board) -> list[str]:
    """Every tile that has been seen."""
    places = [*board.offer.values(), board.scrapped, board.rival.upgrades if board.rival else ()]
    places += [tiles for base in board.bases for tiles in (base.farms, base.upgrades)]
    return [tile for tiles in places for tile in tiles if tile]


def turn_up(state: CircadiansState, kind: str, stack: int) -> str:
    """Reveal the top tile of a stack. It is "" if the stack is empty."""
    board = state.board
    seen, tile = set(face_up(board)), ""
    if board.heights[kind][stack]:
        tile = state.chance.pick(kind, [tile for tile in board.parts.tile_ids[kind] if tile not in seen])
    board.offer = {**board.offer, kind: replaced(board.offer[kind], stack, tile)}
    return tile


def take_top(state: CircadiansState, kind: str, stack: int, events: list[Event]) -> None:
    """Remove a stack's top tile, which its taker already has, and reveal the next."""
    heights = state.board.heights
    state.board.heights = {**heights, kind: replaced(heights[kind], stack, heights[kind][stack] - 1)}
    if tile := turn_up(state, kind, stack):
        events.append(Event("turned", None, {"tile": tile}))

"""Drawing tiles, with the same result whoever clicks first (RG-31, RG-32, RG-68)."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import cycle, islice

from engines.core.counts import replaced, without
from engines.galaxy.components.dice import EXPLORE
from engines.galaxy.rules.outlook import most_draws
from engines.galaxy.state import GalaxyState

# Abandons some tiles and then draws up to so many; or does neither and gives None, if the player must wait.
Draw = Callable[[Sequence[str], int], tuple[str, ...] | None]


def draw(state: GalaxyState, seat: int, abandoned: Sequence[str], number: int) -> tuple[str, ...] | None:
    """Draw from the seat's own share, or from the whole bag once nobody else is drawing."""
    if state.under_rules_1:
        return draw_from_whole_bag(state, seat, abandoned, number)
    if not state.shares:
        state.shares = _share_out(state)
    share = state.shares[seat]
    if number <= len(share):
        drawn = share[:number]
        state.shares = replaced(state.shares, seat, share[number:])
        for tile in drawn:
            state.bag = without(state.bag, tile)
        _abandon(state, abandoned)
    elif _has_the_bag(state, seat):
        state.shares = ((),) * len(state.players)
        drawn = draw_from_whole_bag(state, seat, abandoned, number)
    else:
        return None
    state.players[seat].drawn += number
    return drawn


def must_wait(state: GalaxyState, seat: int, number: int) -> bool:
    """Whether it is plain, without trying, that `draw` would give None."""
    if state.under_rules_1 or not state.shares:
        return False
    return number > len(state.shares[seat]) and not _has_the_bag(state, seat)


def no_draw(abandoned: Sequence[str], number: int) -> None:
    """The `Draw` for the steps and moves that draw nothing."""
    raise AssertionError("only Explore's tasks draw tiles")


def draw_from_whole_bag(
    state: GalaxyState, seat: int, abandoned: Sequence[str], number: int
) -> tuple[str, ...]:
    drawn: tuple[str, ...] = ()
    _abandon(state, abandoned)
    for _ in range(number):
        if not state.bag:
            _return_heap(state)
        if state.bag:
            tile = state.chance.pick(_stream(seat), state.bag, state.parts.tiles)
            drawn, state.bag = (*drawn, tile), without(state.bag, tile)
    return drawn


def end_explore(state: GalaxyState) -> None:
    """Put the abandoned tiles and the undrawn shares back in the bag."""
    _return_heap(state)
    state.shares = ()


def _share_out(state: GalaxyState) -> tuple[tuple[str, ...], ...]:
    """Deal the bag into shares. Their sizes follow from what Reveal showed, so running out tells nothing."""
    revealed = [player.shown[0] for player in state.players]
    wanted, order = [most_draws(empire) for empire in revealed], _order(state.round, len(revealed))
    claims = [seat for layer in range(max(wanted)) for seat in order if wanted[seat] > layer]
    in_bag = len(state.parts.tiles) - sum(len(empire.tiles) for empire in revealed)
    dealt_to = list(islice(cycle(claims), in_bag))
    left, shares = list(state.bag), []
    for seat, player in enumerate(state.players):
        share, stream = [], _stream(seat)
        for _ in range(min(dealt_to.count(seat) - player.drawn, len(left))):
            share.append(state.chance.pick(stream, left, state.parts.tiles))
            left.remove(share[-1])
        shares.append(tuple(share))
    return tuple(shares)


def _has_the_bag(state: GalaxyState, seat: int) -> bool:
    """Whether each of the others has finished drawing, or waits for the bag behind this seat."""
    behind = False
    for other in _order(state.round, len(state.players)):
        player = state.players[other]
        if other == seat:
            behind = True
        elif behind and player.pause == "bag":
            continue
        elif player.step == EXPLORE and most_draws(player.shown[0]):
            return False
    return True


@lru_cache(maxsize=256)
def _order(number: int, seats: int) -> tuple[int, ...]:
    """The seats' order at the bag. Another is first each round, so that a short bag favours nobody."""
    return tuple((number - 1 + place) % seats for place in range(seats))


def _stream(seat: int) -> str:
    return f"tiles {seat}"


def _abandon(state: GalaxyState, squares: Sequence[str]) -> None:
    for square in squares:
        state.heap += (state.parts.tile_of[square],)


def _return_heap(state: GalaxyState) -> None:
    state.bag, state.heap = tuple(sorted(state.bag + state.heap)), ()

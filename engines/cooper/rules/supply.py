"""The bag and the logbooks, and each player's share of them while all play at once (CI-4, CI-32, CI-68).

Shares are dealt by rule, not by chance. Were they secret, one player's draws would hint at another's.
"""

from collections import Counter
from collections.abc import Mapping

from engines.cooper.rules import holdings
from engines.cooper.state import CooperState, CooperTable, Share
from engines.core import Event


def shares(bag: Mapping[str, int], start: int, logbooks_held: list[int]) -> list[Share]:
    """Each seat's share. The tiles are dealt kind by kind, so that each is as like the bag as it can be."""
    tiles, players = list(Counter(bag).elements()), len(logbooks_held)
    found = []
    for seat, held in enumerate(logbooks_held):
        dealt = tiles[(seat - start) % players :: players]
        found.append(Share({kind: dealt.count(kind) for kind in bag}, len(tiles) - len(dealt), held))
    return found


def share_out(table: CooperTable) -> None:
    held = [len(player.logbooks) for player in table.players]
    for player, share in zip(table.players, shares(table.bag, table.start, held), strict=True):
        player.share = share


def pool(state: CooperState, events: list[Event]) -> None:
    """Put the shares together again, and draw the tiles that are owed."""
    table, count = state.table, len(state.table.players)
    order = [(table.start + step) % count for step in range(count)]
    owed = [player.share.owed if player.share else 0 for player in table.players]
    queue = [seat for lap in range(max(owed)) for seat in order if owed[seat] > lap]
    served = queue[: sum(table.bag.values())]
    for seat in order:
        table.players[seat].share = None
        if drawn := _take_tiles(state, seat, served.count(seat)):
            events.append(Event("draw", seat, {"tiles": drawn, "owed": True}))
        if len(drawn) < owed[seat]:
            events.append(Event("none_left", seat, {"n": owed[seat] - len(drawn)}))


def draw_tiles(state: CooperState, seat: int, wanted: int, events: list[Event]) -> None:
    player = state.table.players[seat]
    if drawn := _take_tiles(state, seat, wanted):
        events.append(Event("draw", seat, {"tiles": drawn}))
    if (share := player.share) and (short := min(wanted - len(drawn), share.elsewhere - share.owed)):
        player.share = share._replace(owed=share.owed + short)
        events.append(Event("owed", seat, {"n": short}))


def _take_tiles(state: CooperState, seat: int, wanted: int) -> list[str]:
    table, player, drawn = state.table, state.table.players[seat], []
    for _ in range(wanted):
        tiles = player.share.tiles if player.share else table.bag
        if not any(tiles.values()):
            break
        kind = list(tiles)[state.chance.weighted(f"tiles {seat}", list(tiles.values()))]
        table.bag = {**table.bag, kind: table.bag[kind] - 1}
        if player.share:
            player.share = player.share._replace(tiles={**tiles, kind: tiles[kind] - 1})
        drawn.append(kind)
    player.hand = holdings.added(player.hand, *drawn)
    return drawn


def logbooks_for(table: CooperTable, seat: int) -> list[str]:
    """The logbooks that the player's next one is drawn from."""
    gone: set[str] = set()
    for each in table.players:
        gone.update(each.logbooks[: each.share.logbooks_held] if each.share else each.logbooks)
    pile = [logbook for logbook in table.parts.logbooks if logbook not in gone]
    player, players = table.players[seat], len(table.players)
    if not player.share:
        return pile
    dealt = pile[(seat - table.start) % players :: players]
    return [logbook for logbook in dealt if logbook not in player.logbooks]

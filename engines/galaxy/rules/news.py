"""Who hears of a deed, and when: its player at once, and everyone when the frontier has passed it (RG-70)."""

from engines.core import Event
from engines.galaxy.state import GalaxyPlayer, GalaxyState

REVEALING = {"rolled", "scouted", "drew_extra"}  # these show their player something new
NEVER_PUBLIC = {"rolled", "placed"}


def news_of(player: GalaxyPlayer, seat: int, heard: int) -> list[Event]:
    """Tell a player their own deeds but the first `heard`. Those that stay secret are then forgotten."""
    events, kept = [], player.deeds[:heard]
    for deed in player.deeds[heard:]:
        events.append(Event(deed.kind, seat, deed.facts, (seat,), deed.kind not in REVEALING))
        if deed.kind not in NEVER_PUBLIC:
            kept += (deed,)
    player.deeds = kept
    return events


class RoundNews:
    """Collects the events of a move while the players run on."""

    def __init__(self, state: GalaxyState) -> None:
        self.state = state
        self.events: list[Event] = []
        self._heard = [len(player.deeds) for player in state.players]

    def gather(self) -> None:
        """Add each player's new deeds for themselves, and for everyone those behind the frontier."""
        frontier = self.state.frontier
        for seat, player in enumerate(self.state.players):
            if len(player.deeds) > self._heard[seat]:
                self.events += news_of(player, seat, self._heard[seat])
            while player.deeds and player.deeds[0].step < frontier:  # they are in order
                _, kind, facts = player.deeds[0]
                self.events.append(Event(kind, seat, {**facts, "late": True}))
                player.deeds = player.deeds[1:]
            self._heard[seat] = len(player.deeds)

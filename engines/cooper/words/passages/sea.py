"""The sea ring, and what lies ahead of a player's ships, in words."""

from collections.abc import Iterator, Sequence

from engines.cooper.components.records import Stop
from engines.cooper.rules import voyages
from engines.cooper.state import CooperPlayer
from engines.cooper.view import CooperView
from engines.cooper.words.amounts import NOTHING
from engines.cooper.words.effects import effects_text
from engines.cooper.words.names import SHIPS
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import capital, semicolons, sentences
from engines.core.words.text_board import listing, who

LEGS_AHEAD = 5


def progress(player: CooperPlayer, ship: int) -> str:
    """How far a ship has sailed, and its anchors."""
    facts = [ngettext("{count} stop sailed", "{count} stops sailed", player.distances[ship])]
    if anchors := player.anchors[ship]:
        facts.append(ngettext("{count} anchor", "{count} anchors", anchors))
    return listing(capital(SHIPS[ship]()), facts)


def _stop_name(view: CooperView, names: Sequence[str], stop: Stop) -> str:
    if stop.kind == "bay":
        return _("a bay")
    if stop.kind == "sandbank":
        return _("a sandbank")
    if stop.owner == view.seat:
        return _("your harbour")
    return _("the harbour of {player}", player=who(names, stop.owner or 0))


def _ship_name(view: CooperView, names: Sequence[str], seat: int, ship: int) -> str:
    if seat == view.seat:
        return _("your {ship}", ship=SHIPS[ship])
    return _("the {ship} of {player}", ship=SHIPS[ship], player=who(names, seat))


def ships(view: CooperView, names: Sequence[str], seat: int) -> Iterator[str]:
    """Where each of a seat's ships lies, and its next legs."""
    table, player = view.table, view.table.players[seat]
    for ship, distance in enumerate(player.distances):
        here = _stop_name(view, names, voyages.stop_at(table, seat, ship, distance))
        yield sentences(progress(player, ship), _("It lies at {stop}.", stop=here))
        for step in range(LEGS_AHEAD):
            islet, stop = voyages.leg(table, seat, ship, distance + step)
            deeds = []
            if islet:
                deeds.append(
                    _(
                        "cross an islet, and {effects}",
                        effects=effects_text(table.parts.islets[islet].effects),
                    )
                )
            if voyages.owes_harbour(table, seat, stop):
                deeds.append(_("pay a fee"))
            if stop.kind != "sandbank":
                deeds.append(_("draw a logbook"))
            label = _("{number} ahead, {stop}", number=step + 1, stop=_stop_name(view, names, stop))
            yield listing(label, deeds, NOTHING(), semicolons)


def ring(view: CooperView, names: Sequence[str]) -> Iterator[str]:
    table = view.table
    stops = table.parts.rings[len(table.players)]
    yield ngettext(
        "The ring has {count} stop, numbered clockwise. Those not named are empty sandbanks.",
        "The ring has {count} stops, numbered clockwise. Those not named are empty sandbanks.",
        len(stops),
    )
    yield _("One-masters sail clockwise, and two-masters the other way.")
    fleet = [
        (voyages.stop_at(table, seat, ship, distance), _ship_name(view, names, seat, ship))
        for seat, player in enumerate(table.players)
        for ship, distance in enumerate(player.distances)
    ]
    for number, stop in enumerate(stops, 1):
        here = [ship for at, ship in fleet if at == stop]
        if here or stop.kind != "sandbank":
            named = _("Stop {number}: {stop}.", number=number, stop=_stop_name(view, names, stop))
            yield sentences(named, listing(_("Ships"), here))
        if islet := table.players[stop.leg_seat].islets.get(stop.leg_hex):
            yield _(
                "Islet between stops {first} and {second}: {effects}.",
                first=number,
                second=number % len(stops) + 1,
                effects=effects_text(table.parts.islets[islet.id].effects),
            )

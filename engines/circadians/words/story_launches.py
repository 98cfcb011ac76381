"""The sentences for a die that a player sent to a place or to the cantina."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from engines.circadians.components.goods import ALGAE
from engines.circadians.components.records import Space
from engines.circadians.state import Board
from engines.circadians.words import symbols
from engines.circadians.words.amounts import a_die, algae, goods, points
from engines.circadians.words.descriptions import trade_text
from engines.circadians.words.joining import chained
from engines.circadians.words.names import TRACKS_AFTER_ON, card_name, destination
from engines.core.counts import changed
from engines.core.i18n import N_, NP_, _, pgettext
from engines.core.words.phrases import all_of
from engines.core.words.symbols import beside

# Each for a launch that was free, and then for one that was paid for.
VISITED = N_("{name} sent {dice} to {place}."), N_("{name} sent {dice} to {place}, paying {price}.")
NEGOTIATED = (
    N_("{name} sent {dice} to {place} for {points}."),
    N_("{name} sent {dice} to {place} for {points}, paying {price}."),
)
PLAYED = (
    N_("{name} sent {dice} to {place} and played {item}."),
    N_("{name} sent {dice} to {place} and played {item}, paying {price}."),
)
TRADED = (
    N_("{name} sent {dice} to {place} and traded {trades}."),
    N_("{name} sent {dice} to {place} and traded {trades}, paying {price}."),
)
THEN = NP_("one trade after another", "{first}, then {second}")


def faces(values: Sequence[int]) -> str:
    """As in "3 and 5"."""
    return all_of(map(symbols.face, values))


def some_dice(values: Sequence[int]) -> str:
    """As in "a 3 and a 5"."""
    return all_of(symbols.face(value, a_die(value)) for value in values)


def points_on_track(space: Space) -> str:
    track = beside(space.track, TRACKS_AFTER_ON[space.track]())
    return _("{points} on the {track}", points=points(space.vp), track=track)


def launch(board: Board, data: dict[str, Any], name: str) -> str:
    parts, place = board.parts, data["place"]
    fields = {"name": name, "dice": _sent(data), "place": destination(parts, place, with_symbol=True)}
    forms = VISITED
    if place == "negotiation":
        forms, fields["points"] = NEGOTIATED, points_on_track(parts.spaces[board.size][data["spot"]])
    elif place == "depository":
        forms, fields["item"] = PLAYED, card_name(parts, data["item"])
    elif place == "market":
        trades = (trade_text(parts.trades[at], times) for at, times in Counter(data["trades"]).items())
        forms, fields["trades"] = TRADED, chained(THEN, trades)
    free, paying = forms
    paid = changed(tuple(data["price"]), ALGAE, data["fee"])
    return paying(**fields, price=goods(paid)) if any(paid) else free(**fields)


def _sent(data: dict[str, Any]) -> str:
    """The die or pair of a launch, with where it came from and the value that it was made."""
    rolled, value = data["rolled"], data["value"]
    is_adjusted = set(rolled) != {value}
    if len(rolled) > 1:
        if is_adjusted:
            return pgettext(
                "the dice that were sent", "the {dice}, as {value}s,", dice=faces(rolled), value=value
            )
        return pgettext("the dice that were sent", "the {dice}", dice=faces(rolled))
    die = some_dice(rolled)
    if data["early"] and is_adjusted:
        return pgettext("the die that was sent", "{die} from Headquarters, as {value},", die=die, value=value)
    if data["early"]:
        return pgettext("the die that was sent", "{die} from Headquarters", die=die)
    if is_adjusted:
        return pgettext("the die that was sent", "{die}, as {value},", die=die, value=value)
    return die


def cantina(board: Board, data: dict[str, Any], name: str) -> str:
    place = destination(board.parts, "cantina", with_symbol=True)
    fields = {"name": name, "dice": faces(data["dice"]), "cantina": place, "goods": goods(data["get"])}
    if data["fee"]:
        return _(
            "{name} sent the {dice} to {cantina}, paying {fee}, for {goods}.",
            **fields,
            fee=algae(data["fee"]),
        )
    return _("{name} sent the {dice} to {cantina} for {goods}.", **fields)

"""Each move in words, for autocomplete and for a plan's terms."""

from collections.abc import Sequence

from engines.circadians.view import View
from engines.circadians.words.asking import Asking
from engines.circadians.words.things import place_name
from engines.core import Move, Offer, Terms
from engines.core.phrases import noted


def offers(view: View, moves: Sequence[Move]) -> list[Offer]:
    ask = Asking(view, moves)
    return [Offer(str(move), _label(ask, move)) for move in moves]


def terms(view: View, moves: Sequence[Move], move: Move) -> Terms:
    ask = Asking(view, moves)
    facts = [ask.hint(move)]
    if launch := ask.launches.get(move):
        facts = [f"your {launch.pad.rolled[0]}", f"fee {launch.pad.fee} algae" * bool(launch.pad.fee), *facts]
    return Terms(noted(_label(ask, move), facts))


def _label(ask: Asking, move: Move) -> str:
    place = f"{place_name(ask.parts, move.subject)}: " if move.verb == "send" else ""
    return place + ask.label(move)

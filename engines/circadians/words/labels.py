"""Each move in words, for autocomplete and for a plan's terms."""

from collections.abc import Sequence

from engines.circadians.view import CircadiansView
from engines.circadians.words.prompter import CircadiansPrompter
from engines.circadians.words.things import place_name
from engines.core import Move, Offer, Terms
from engines.core.words.phrases import noted


def offers(view: CircadiansView, moves: Sequence[Move]) -> list[Offer]:
    ask = CircadiansPrompter(view, moves)
    return [Offer(str(move), _label(ask, move)) for move in moves]


def terms(view: CircadiansView, moves: Sequence[Move], move: Move) -> Terms:
    ask = CircadiansPrompter(view, moves)
    facts = [ask.hint(move)]
    if launch := ask.launches.get(move):
        facts = [f"your {launch.pad.rolled[0]}", f"fee {launch.pad.fee} algae" * bool(launch.pad.fee), *facts]
    return Terms(deal=noted(_label(ask, move), facts))


def _label(ask: CircadiansPrompter, move: Move) -> str:
    place = f"{place_name(ask.parts, move.subject)}: " if move.verb == "send" else ""
    return place + ask.label(move)

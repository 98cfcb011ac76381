"""Typed moves: the verbs, and what people may type for a move."""

from collections.abc import Sequence

from engines.circadians.components import PLACES
from engines.circadians.view import View
from engines.circadians.words.asking import Asking
from engines.circadians.words.reading import answers, dice, places, tokens, trades
from engines.core import Move, Verb

VERBS = (
    Verb("keep", "Keep an item from your pack", "item", "Its name"),
    Verb("leader", "Choose your leader", "leader", "Their name"),
    Verb("garage", "Put dice in your next garages, in order", "dice", "Their values, such as 4 4 2"),
    Verb("farm", "Put dice on your farms", "dice", "Values and farms, such as 1 booster 4 water"),
    Verb("confirm", "Confirm your plan"),
    Verb("send", "Launch the die that is up", "place", "A place and your choice there, such as academy 2"),
    Verb("skip", "Send only this die to the cantina, paying its fee"),
    Verb("stop", "Send all your waiting dice to the cantina"),
    Verb("trade", "Trade at the Market", "trade", "What you give and what you get, such as water algae"),
    Verb("done", "Finish trading"),
    Verb("take", "Take a farm tile or an upgrade", "tile", "Its name, and for an upgrade the garage"),
    Verb("scrap", "Give up a tile", "tile", "Its name"),
    Verb("step", "Move your harvester", "direction", "Such as north-east, or the die face that points there"),
    Verb("advance", "Choose an advancement", "slot", "Such as gems"),
    Verb("suffer", "Choose a setback", "slot", "Such as water"),
    Verb("clan", "Use the clan's ability"),
    Verb("decline", "Go without the clan's ability or a harvester step"),
    Verb("play", "Play an item by a clan's ability", "item", "Its name"),
    Verb("discard", "Discard an item from your hand", "item", "Its name"),
)
SYNONYMS = {
    **{place: f"send {place}" for place in (*PLACES, "lab", "headquarters", "mine", "negotiate")},
    "go": "send",
    "launch": "send",
    "cantina": "send cantina",
    # These stand for one of several verbs, so the word is kept for `read` to choose by.
    "pass": "skip pass",
    "put": "send put",
}


def read(view: View, moves: Sequence[Move], typed: Move) -> list[Move]:
    ask = Asking(view, moves)
    if typed.verb == "skip" and typed.args:
        return [places.skipped(ask, typed)]
    if typed.verb == "send" and typed.subject == "put":
        typed = Move(_put_by(ask, typed), typed.args[1:])
    verb = typed.verb
    # A die that no place will take can still be sent to the cantina.
    if typed in moves or not (ask.of("skip", "stop") if verb == "send" else ask.of(verb)):
        return [typed]
    tokens.check_signs(ask.parts, typed)
    if verb in ("send", "take", "scrap", "step"):
        tokens.check_prices(typed)
    if verb == "garage":
        return dice.garages(ask, tokens.text_of(typed))
    if verb == "farm":
        return dice.farms(ask, tokens.text_of(typed))
    if verb == "trade":
        return trades.trades(ask, typed)
    if verb == "send":
        return [places.launch(ask, tokens.text_of(typed))]
    return answers.answers(ask, typed)


def _put_by(ask: Asking, typed: Move) -> str:
    if "garage" in tokens.plain(tokens.text_of(typed)):
        return "garage"
    return "farm" if ask.of("garage", "farm", "confirm") else "send"

"""Typed moves: the verbs, and what people may type for a move."""

from collections.abc import Sequence

from engines.circadians.components.parts import PLACES
from engines.circadians.view import CircadiansView
from engines.circadians.words.parser import answers, dice, places, tokens, trades
from engines.circadians.words.prompter import CircadiansPrompter
from engines.core import Move, Verb
from engines.core.i18n import N_

VERBS = (
    Verb("keep", N_("Keep an item from your pack"), "item", N_("Its name")),
    Verb("leader", N_("Choose your leader"), "leader", N_("Their name")),
    Verb("garage", N_("Put dice in your next garages, in order"), "dice", N_("Their values, such as 4 4 2")),
    Verb("farm", N_("Put dice on your farms"), "dice", N_("Values and farms, such as 1 booster 4 water")),
    Verb("confirm", N_("Confirm your plan")),
    Verb(
        "send",
        N_("Launch the die that is up"),
        "place",
        N_("A place and your choice there, such as academy 2"),
    ),
    Verb("skip", N_("Send only this die to the cantina, paying its fee")),
    Verb("stop", N_("Send all your waiting dice to the cantina")),
    Verb(
        "trade", N_("Trade at the Market"), "trade", N_("What you give and what you get, such as water algae")
    ),
    Verb("done", N_("Finish trading")),
    Verb("take", N_("Take a farm tile or an upgrade"), "tile", N_("Its name, and for an upgrade the garage")),
    Verb("scrap", N_("Give up a tile"), "tile", N_("Its name")),
    Verb(
        "step",
        N_("Move your harvester"),
        "direction",
        N_("Such as north-east, or the die face that points there"),
    ),
    Verb("advance", N_("Choose an advancement"), "slot", N_("Such as gems")),
    Verb("suffer", N_("Choose a setback"), "slot", N_("Such as water")),
    Verb("clan", N_("Use the clan's ability")),
    Verb("decline", N_("Go without the clan's ability or a harvester step")),
    Verb("play", N_("Play an item by a clan's ability"), "item", N_("Its name")),
    Verb("discard", N_("Discard an item from your hand"), "item", N_("Its name")),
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


def read(view: CircadiansView, moves: Sequence[Move], typed: Move) -> list[Move]:
    ask = CircadiansPrompter(view, moves)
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


def _put_by(ask: CircadiansPrompter, typed: Move) -> str:
    """The verb that a typed “put” stands for."""
    if "garage" in tokens.plain(tokens.text_of(typed)):
        return "garage"
    return "farm" if ask.of("garage", "farm", "confirm") else "send"

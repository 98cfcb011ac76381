"""Typed moves: the verbs, and what people may type for a move."""

import re
from collections.abc import Sequence

from engines.core import Move, Verb
from engines.core.reading import matching, only, words_of
from engines.metazoo import actions
from engines.metazoo.cards import key
from engines.metazoo.view import View
from engines.metazoo.words.asking import Asking

VERBS = (
    Verb("place", "Place a Starter Terra", "terra", "Its name and a lane; or auto"),
    Verb("mulligan", "Choose an opening card to swap", "card", "Its name"),
    Verb("keep", "Keep your opening hand, but for the cards that you chose"),
    Verb("play", "Play a card or your Caster", "card", "Its name and a lane, such as Bridge Troll 2"),
    Verb("declare", "Declare a Mission", "lane", "From 1 to 4"),
    Verb("wrap", "Have lanes declared for you, one a turn", "lanes", "In order, such as 3 1 2"),
    Verb("use", "Use an ability", "card", "Its name"),
    Verb("soar", "Move a unit with Soar", "unit", "Its name and the new lane"),
    Verb("enhance", "Put an aura in a lane", "lane", "From 1 to 4, and the aura's type"),
    Verb("trade", "Trade for an allied aura", "how", "tapped or untapped"),
    Verb("pay", "Choose how much allied aura pays", "allied", "A number"),
    Verb("target", "Choose a unit", "unit", "Its name; add its lane, or mine or theirs, if need be"),
    Verb("lane", "Choose a lane", "lane", "From 1 to 4"),
    Verb("take", "Take a card", "card", "Its name"),
    Verb("discard", "Discard a card", "card", "Its name"),
    Verb("choose", "Choose among options", "option", "Its number"),
    Verb("accept", "Use an ability that you may use"),
    Verb("skip", "Decline, or choose no more"),
)
SYNONYMS = {
    "mission": "declare",
    "cast": "play",
    "activate": "use",
    "yes": "accept",
    "no": "skip",
    "pass": "skip",
    "done": "skip",
    "lose": "target",
    "sacrifice": "target",
}


def read(view: View, moves: Sequence[Move], typed: Move) -> list[Move]:
    if typed in moves or not moves:
        return [typed]
    ask, verb = Asking(view, moves), typed.verb
    words = [
        word
        for word in _tidy(*typed.args)
        if word not in ("lane", "lanes", "then", "mission", "aura", "from")
    ]
    if verb == "wrap" and (lanes := "".join(words)).isdecimal():
        return [Move(verb, (int(lane),)) for lane in lanes]
    if verb == "play" and ask.ask.kind == "turn":
        return [_play(ask, typed, words)]
    if verb == "choose" and not ask.of(verb):
        verb = moves[0].verb
    meant = matching(words, ask.distinct(ask.of(verb)), lambda move: _names(ask, move))
    if verb == "enhance":  # primary aura, unless the other is named
        meant = [move for move in meant if move.args[1] == view.side.aura[0] and len(words) == 1] or meant
    return [only(meant, typed, ask.label)]


def _tidy(*texts: object) -> list[str]:
    return [key(word) for word in words_of(*(re.sub("[\u00b4`\u02bc]", "", str(text)) for text in texts))]


def _names(ask: Asking, move: Move) -> list[str]:
    """A number is a lane, and never a unit's own number or Influence."""
    unit = ask.unit_of(move)
    if move.verb == "use":
        frame = ask.abilities[move][0]
        caster = ["caster"] * (ask.cards[frame.card].type == "caster")
        return _tidy(ask.cards[frame.card].name, *[frame.lane + 1] * (frame.lane >= 0), *caster)
    if unit:
        whose = "mine own yours" if unit.owner == ask.seat else "their theirs enemy"
        return _tidy(ask.cards[unit.card].name, whose, move.args[1] if move.verb == "soar" else unit.lane + 1)
    if move.args and move.args[0] in ask.cards:
        return _tidy(ask.cards[move.subject].name, *move.args[1:])
    return _tidy(
        *move.args,
        *(word for word in ask.label(move).split() if move.verb == "choose" and not word.isdecimal()),
    )


def _play(ask: Asking, typed: Move, words: list[str]) -> Move:
    """The card is found among all that are held, so that a refusal can say what is wrong with it."""
    held = {
        Move("play", (card.id,)): card
        for card in actions.playable(ask.table, ask.seat, ask.view.secrets.hand)
    }
    for cut in 0, 1:
        name, lane = words[: len(words) - cut], words[len(words) - cut :]
        whole = [
            move
            for move, card in held.items()
            if "".join(name) in (key(card.name), key(card.id), "".join(_tidy(card.name)))
        ]
        meant = whole or matching(name, held, lambda move: [*_tidy(held[move].name), held[move].type])
        if name and meant and all(map(str.isdecimal, lane)):
            move = only(meant, typed, lambda move: held[move].name)
            legal = [each for each in ask.of("play") if each.args[0] == move.args[0]]
            return legal[0] if len(legal) == 1 and not lane else Move("play", (*move.args, *map(int, lane)))
    return typed

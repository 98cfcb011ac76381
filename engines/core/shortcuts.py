"""Typed moves, singly or several at once."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from rapidfuzz import fuzz, process

from engines.core.game import AnyGame
from engines.core.moves import IllegalMove, Move, Outcome
from engines.core.typed import normalised, with_digits

MAX_LENGTH = 2000


class Played(NamedTuple):
    state: Any
    steps: list[tuple[Move, Outcome]]
    stopped: str = ""  # why the rest was not played


def play(game: AnyGame, state: Any, seat: int, text: str) -> Played:
    """Play moves separated by semicolons on a copy of the state.

    It is all or nothing up to the first move that cannot be undone. A later refusal only stops
    it there: rolling back would let a player peek at what that move revealed.
    """
    if len(text) > MAX_LENGTH or len(text := normalised(text)) > MAX_LENGTH:
        raise IllegalMove(f"A move is at most {MAX_LENGTH} characters long.")
    try:
        return _play(game, state, seat, text)
    except IllegalMove:
        # Only now, since a card's name may hold a comma or a number.
        if (dictated := as_dictated(game, text)) == text:
            raise
        if dictated.count(";") > text.count(";"):  # then its refusal is the more exact
            return _play(game, state, seat, dictated)
        with suppress(IllegalMove):
            return _play(game, state, seat, dictated)
        raise


def as_dictated(game: AnyGame, text: str) -> str:
    """Such as "research two, then take none", in notation."""
    verbs = "|".join(verb.name for verb in game.verbs)
    starts = "|".join([verbs, *map(re.escape, game.words.synonyms)])
    # A synonym may be a place, which "and" only adds to the same move.
    pause = rf"(?:[.,] (?:and )?(?:then )?| (?:and )?then )(?=(?:{starts})\b)| and (?=(?:{verbs})\b)"
    return re.sub(pause, "; ", with_digits(text))


def _play(game: AnyGame, state: Any, seat: int, text: str) -> Played:
    state = game.copy(state)
    steps: list[tuple[Move, Outcome]] = []
    try:
        for part in list(filter(None, map(normalised, text.split(";")))) or [""]:
            typed = Move.parse(part)
            if meant := game.words.synonyms.get(typed.verb):
                typed = Move.parse(" ".join([meant, *map(str, typed.args)]))
            if typed.verb in ("undo", "reset"):
                raise IllegalMove("To take a move back, use /undo or the panel's buttons.")
            if all(typed.verb != verb.name for verb in game.verbs):
                raise IllegalMove(f"“{typed.verb[:40]}” is not a move in {game.title}.")
            for move in game.words.read(game.view(state, seat), game.moves(state, seat), typed):
                steps.append((move, game.apply(state, seat, move)))
    except IllegalMove as refusal:
        if all(outcome.undoable for _, outcome in steps):
            raise
        return Played(state, steps, str(refusal))
    return Played(state, steps)


def near_matches(game: AnyGame, state: Any, seat: int, text: str) -> list[str]:
    """What the seat could play that looks most like a refused text."""
    offers = game.words.offers(game.view(state, seat), game.moves(state, seat))
    wanted = normalised(text[:MAX_LENGTH])
    verb, _, rest = wanted.partition(" ")
    notations = {offer.notation: offer.notation for offer in offers}
    if any(verb == each.name for each in game.verbs):
        # A verb that is spelt right was meant, so only what follows it is compared.
        wanted = rest
        notations = {each: each.partition(" ")[2] for each in notations if each.partition(" ")[0] == verb}
    found = process.extract(wanted, notations, scorer=fuzz.ratio, score_cutoff=65, limit=3)
    return [notation for _, score, notation in found if score >= found[0][1] - 8]

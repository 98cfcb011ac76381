"""Reading and playing typed moves, singly or several at once."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from rapidfuzz import fuzz, process

from engines.core.game import AnyGame
from engines.core.i18n import ENGLISH, _, language, speaking
from engines.core.moves import IllegalMove, Move, Outcome
from engines.core.notation import names
from engines.core.notation.matching import words_of
from engines.core.notation.text import normalised, with_digits
from engines.core.words.prompts import FINAL

MAX_LENGTH = 2000


class PlayedMoves(NamedTuple):
    """The moves that a text stood for, with their outcomes and the state after them."""

    state: Any
    steps: list[tuple[Move, Outcome]]
    stopped: IllegalMove | None = None  # why the rest was not played


def play(game: AnyGame, state: Any, seat: int, text: str) -> PlayedMoves:
    """Play moves separated by semicolons on a copy of the state.

    It is all or nothing up to the first move that cannot be undone. A later refusal only stops
    it there: rolling back would let a player peek at what that move revealed.
    """
    if len(text) > MAX_LENGTH or len(text := normalised(text)) > MAX_LENGTH:
        raise IllegalMove(_("A move is at most {limit} characters long.", limit=MAX_LENGTH))
    try:
        return _play(game, state, seat, text)
    except IllegalMove as refusal:
        # Dictation is tried second, since a card's name may hold a comma or a number.
        if (dictated := as_dictated(game, text)) == text:
            raise
        # Its refusal is the more helpful if it finds more moves, or if the first was of a spelt-out number.
        spelt = set(words_of(text)) - set(words_of(dictated))
        if dictated.count(";") > text.count(";") or refusal.word in spelt:
            return _play(game, state, seat, dictated)
        with suppress(IllegalMove):
            return _play(game, state, seat, dictated)
        raise


def as_dictated(game: AnyGame, text: str) -> str:
    """Turn dictated text into notation: "research two, then take none" into "research 2; take none"."""
    verbs = "|".join(verb.name for verb in game.words.verbs)
    starts = "|".join([verbs, *map(re.escape, game.words.synonyms)])
    # A synonym may be a place, which "and" only adds to the same move.
    pause = rf"(?:[.,] (?:and )?(?:then )?| (?:and )?then )(?=(?:{starts})\b)| and (?=(?:{verbs})\b)"
    return re.sub(pause, "; ", with_digits(text))


def _play(game: AnyGame, state: Any, seat: int, text: str) -> PlayedMoves:
    played = _play_each(game, state, seat, text, _as_meant)
    if played.stopped and _is_undoable(played):
        raise played.stopped
    return played


def _is_undoable(played: PlayedMoves) -> bool:
    return all(outcome.undoable for _move, outcome in played.steps)


def _play_each(
    game: AnyGame, state: Any, seat: int, text: str, reader: Callable[[AnyGame, Any, int, str], PlayedMoves]
) -> PlayedMoves:
    """Play each part between semicolons with `reader`, until one is refused."""
    steps: list[tuple[Move, Outcome]] = []
    # A label's remarks in brackets can have a semicolon of their own.
    parts = [part for part in map(normalised, re.findall(r"(?:\([^()]*\)|[^;])+", text)) if part]
    for part in parts or [""]:  # an empty text is read too, so that it is refused
        state, made, stopped = reader(game, state, seat, part)
        steps += made
        if stopped:
            break
    return PlayedMoves(state, steps, stopped)


def _as_meant(game: AnyGame, state: Any, seat: int, text: str) -> PlayedMoves:
    """Play one part as notation, or failing that without its "please", as a label, or by translated names.

    Notation comes first, so that it keeps its meaning whatever a card or a button is called.
    """
    played = _as_notation(game, state, seat, text)
    if played.stopped and _is_undoable(played) and (plain := _without_please(text)) != text:
        text, played = plain, _as_notation(game, state, seat, plain)
    if played.stopped and _is_undoable(played) and (notation := _labelled(game, state, seat, text)):
        return _play_each(game, state, seat, notation, _as_notation)
    if played.stopped and _is_undoable(played) and (notation := names.in_english(game.box, text)):
        return _as_notation(game, state, seat, notation)
    return played


def _as_notation(game: AnyGame, state: Any, seat: int, text: str) -> PlayedMoves:
    state = game.copy(state)
    steps: list[tuple[Move, Outcome]] = []
    try:
        typed = Move.parse(_without_synonym(game, text))
        if typed.verb in ("undo", "reset"):
            raise IllegalMove(_("To take a move back, use /undo or the panel's buttons."))
        if all(typed.verb != verb.name for verb in game.words.verbs):
            raise IllegalMove(
                _("“{word}” is not a move in {game}.", word=typed.verb[:40], game=game.title), word=typed.verb
            )
        for move in game.words.read(game.view(state, seat), game.moves(state, seat), typed):
            steps.append((move, game.apply(state, seat, move)))
    except IllegalMove as refusal:
        return PlayedMoves(state, steps, refusal)
    return PlayedMoves(state, steps)


def _without_please(text: str) -> str:
    return normalised(re.sub(r"^please,? | please$", "", text))


def _without_synonym(game: AnyGame, text: str) -> str:
    first, space, rest = text.partition(" ")
    return game.words.synonyms.get(first, first) + space + rest


def _labelled(game: AnyGame, state: Any, seat: int, text: str) -> str:
    """The notation of the one control or suggestion with that label, if there is just one.

    A label counts only where it is clear by itself: on the first menu, or with its verb in its English.
    "Lane 2" in a deeper menu, or beside a suggestion's notation, does not say what is done there.
    """
    if not (moves := game.moves(state, seat)):
        return ""
    view, text = game.view(state, seat), normalised(text.removesuffix(FINAL))
    for spoken in dict.fromkeys([language(), ENGLISH]):
        with speaking(spoken):
            choices = (choice for group in game.words.prompt(view, moves).groups for choice in group.choices)
            plays = {choice.play for choice in choices if normalised(choice.label) == text}
            if not plays:
                offers = game.words.offers(view, moves)
                plays = {each.notation for each in offers if normalised(each.label) == text}
                plays = plays and plays & _named_with_their_verbs(game, view, moves)
        if plays:
            return plays.pop() if len(plays) == 1 else ""
    return ""


def _named_with_their_verbs(game: AnyGame, view: Any, moves: Sequence[Move]) -> set[str]:
    with speaking(ENGLISH):
        offers = game.words.offers(view, moves)
    return {each.notation for each in offers if Move.parse(each.notation).verb in words_of(each.label)}


def near_matches(game: AnyGame, state: Any, seat: int, text: str) -> list[str]:
    """The legal moves that a refused text may be a typing error for."""
    offers = game.words.offers(game.view(state, seat), game.moves(state, seat))
    wanted = _without_synonym(game, _without_please(normalised(text[:MAX_LENGTH])))
    verb, _space, rest = wanted.partition(" ")
    notations = {offer.notation: offer.notation for offer in offers if _says_as_much(offer.notation, wanted)}
    if any(verb == each.name for each in game.words.verbs):
        # A verb that is spelt right was meant, so only what follows it is compared.
        wanted = rest
        notations = {each: each.partition(" ")[2] for each in notations if each.partition(" ")[0] == verb}
    found = process.extract(wanted, notations, scorer=fuzz.ratio, score_cutoff=65, limit=3)
    return [notation for _text, score, notation in found if score >= found[0][1] - 8]


def _says_as_much(notation: str, text: str) -> bool:
    """Whether the notation has something like each word and number of the text.

    If it lacks one, it is another move. Swapped digits and a stray space count as typing errors.
    """
    offered, typed = words_of(notation), words_of(text)
    if "".join(offered) == "".join(typed):
        return True
    if not 0 < len(typed) <= len(offered) or not _numbers(typed) <= _numbers(offered):
        return False
    # Verbs must match more closely, since different ones often begin alike, as "reserve" and "research" do.
    return fuzz.ratio(typed[0], offered[0]) >= 70 and all(
        any(fuzz.ratio(word, each) >= 50 for each in offered) for word in typed[1:] if word.isalpha()
    )


def _numbers(words: list[str]) -> Counter[str]:
    """The words that hold digits, each with its characters sorted so that swapped digits match."""
    return Counter("".join(sorted(word)) for word in words if any(map(str.isdecimal, word)))

"""Typed moves: the verbs, and what people may type for a move."""

import re
from collections.abc import Sequence
from itertools import groupby

from engines.circadians import launches
from engines.circadians.components import PLACES
from engines.circadians.launches import Launch
from engines.circadians.view import View
from engines.circadians.words.asking import Asking
from engines.circadians.words.things import direction, effect_text, goods, place_name
from engines.core import IllegalMove, Move, Verb
from engines.core.phrases import series
from engines.core.reading import matching, only, words_of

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
    "cantina": "skip",
}
SPELLINGS = {
    r"\blab\b": "laboratory",
    r"\bmine\b": "mining",
    r"\bnegotiate\b": "negotiation",
    r"\b(north|south) (east|west)\b": r"\1\2",
    r"\bas (?:an? )?(\d)\b": r"as\1",
    r"\b(gem|card|point|upgrade)s\b": r"\1",
    r"\bdice\b": "die",
    r"\b(?:row|garage|board|track|point|tile)\b": "",
}


def read(view: View, moves: Sequence[Move], typed: Move) -> list[Move]:
    ask, verb, words = Asking(view, moves), typed.verb, _tidy(*typed.args)
    if typed in moves or not ask.of(verb):
        return [typed]
    if verb == "garage":
        values = "".join(_tidy(re.sub(r"\bgarage \d+", "", " ".join(map(str, typed.args)))))
        return [Move(verb, (int(value),)) for value in values] if values.isdecimal() else [typed]
    if verb == "farm":
        return _farms(ask, words)
    if verb == "trade":
        return _trades(ask, typed, words)
    if verb == "send":
        return [_launch(ask, words)]
    if verb in ("keep", "discard") and (several := _items(ask, verb, words)):
        return several
    # A number alone could be a slot's or an amount.
    unclear = verb in ("advance", "suffer") and "".join(words).isdecimal()
    meant = ask.of(verb) if unclear else matching(words, ask.of(verb), lambda move: _names(ask, move))
    return [only(meant, typed, ask.label)]


def _launch(ask: Asking, words: list[str]) -> Move:
    rolled = launches.pad(ask.board).rolled[0]
    words = words[1:] if words[:1] == ["a"] else words
    if words and words[0].isdecimal():  # before the place, it names the die
        if words[0] != str(rolled):
            raise IllegalMove(f"Your {rolled} goes first. To adjust it, put “as” and the value at the end.")
        words = words[1:]
    named = [place for place in PLACES if {place, *_tidy(place_name(ask.parts, place))} & set(words[:1])]
    there = [move for move in ask.launches if move.args[0] in named]
    if not there:
        return Move("send", (*named[:1], "?"))
    meant = matching(words, there, lambda move: _names(ask, move))
    usual = [move for move in meant if "as" not in move.args]
    # Where the value decides what happens, a die is adjusted only when asked.
    unasked = named[0] in ("control", "mining") and set(words) <= {
        named[0],
        *_tidy(place_name(ask.parts, named[0])),
    }
    if not usual and (unasked or not meant):
        ways = [f"“{move}” ({ask.label(move)})" for move in there[:4]]
        raise IllegalMove(f"Your {rolled} cannot do that there. It can do {series(ways, 'or')}.")
    return only(usual or meant, there[0], ask.label)


def _farms(ask: Asking, words: list[str]) -> list[Move]:
    """Each value goes with the farm after it, or each with the one before it."""
    runs = [" ".join(run) for _, run in groupby(words, key=str.isdecimal)]
    first, second = runs[::2], runs[1::2]
    values, names = (first, second) if words and words[0].isdecimal() else (second, first)
    if not values or len(values) != len(names) or not all(map(str.isdecimal, values)):
        raise IllegalMove("Name a farm for each die, as in “farm 1 booster 4 water”.")
    return [Move("farm", (int(value), _plot(ask, name))) for value, name in zip(values, names, strict=True)]


def _tidy(*texts: object) -> list[str]:
    text = " ".join(words_of(*texts))
    for spelling, usual in SPELLINGS.items():
        text = re.sub(spelling, usual, text)
    return text.split()


def _names(ask: Asking, move: Move) -> list[str]:
    parts, name = ask.parts, move.subject
    if move.verb == "send":
        return _launch_names(ask, move, ask.launches[move])
    if move.verb == "step":
        way = direction(parts, int(name))
        return _tidy(name, way, "".join(word[0] for word in way.split("-")))
    if move.verb in ("advance", "suffer"):
        return _tidy(name, effect_text(parts, parts.incidents[name].effect))
    return _tidy(*move.args, parts.cards[name].name if name in parts.cards else "")


def _launch_names(ask: Asking, move: Move, launch: Launch) -> list[str]:
    parts, place, effect = ask.parts, launch.place, ask.effect_of(launch)
    names: list[object] = [*move.args[: -2 if "as" in move.args else None], place_name(parts, place)]
    values = [launch.value]
    if place == "negotiation":
        space = parts.spaces[ask.board.size][launch.spot]
        names += [space.track, space.vp, parts.clans[ask.board.clans[space.track]].name]
    elif place == "depository":
        names.append(parts.items[launch.item].name)
    elif effect and effect.op == "move":
        names.append(direction(parts, launch.value))
    elif place not in ("hq", "market"):
        # Only one of the values that come to the same is listed.
        values += [
            value
            for value in launch.pad.perks.values(place, launch.pad.rolled[0])
            if str(launches.free_space(ask.board, place, value)) == launch.spot
            and value in parts.sites[place].options[launch.option].values
        ]
    if effect and effect.op == "gain":
        names.append(goods(effect.get))
    return _tidy(*names, *(f"as {value}" for value in values))


def _plot(ask: Asking, name: str) -> str:
    plots = [Move("farm", (plot.id,)) for plot in ask.parts.plots]
    owned = [
        move for at, move in enumerate(plots) if at not in ask.parts.tile_slots or ask.view.base.farms[at]
    ]

    def label(move: Move) -> str:
        return ask.plot_name(ask.parts.plot_at[move.args[0]])

    meant = matching(name.split(), owned, lambda move: _tidy(move.args[0], label(move)))
    printed = [move for move in meant if ask.parts.plot_at[move.args[0]] not in ask.parts.tile_slots]
    return str(only(printed or meant, Move("farm", ("?",)), label).args[0])


def _trades(ask: Asking, typed: Move, words: list[str]) -> list[Move]:
    """Amounts that are a multiple of the rate repeat the trade: `trade 6 water for 4 algae`."""
    kinds = tuple(word for word in words if not word.isdecimal())
    backwards = "with" in typed.args[1:] or typed.args[:1] in (("for",), ("to",))  # "for algae with water"
    move = Move("trade", kinds[::-1] if backwards else kinds)
    if move not in ask.parts.trade_moves:
        return [typed]
    trade = ask.parts.trades[ask.parts.trade_moves.index(move)]
    rate = dict(zip(trade.words, filter(None, (*trade.pay, *trade.get)), strict=True))
    amounts = re.findall(r"\b(\d{1,2}) ([a-z]+)", " ".join(words))
    times = {int(amount) / rate[kind] for amount, kind in amounts} or {1.0}
    if len(amounts) != sum(map(str.isdecimal, words)) or len(times) > 1 or min(times) % 1 or not min(times):
        raise IllegalMove(f"The rate is {ask.label(move)}, so name a multiple of that.")
    return [move] * int(min(times))


def _items(ask: Asking, verb: str, words: list[str]) -> list[Move]:
    """Several whole names or ids in a row."""
    text, found = f" {' '.join(words)} ", []
    for move in ask.of(verb):
        for name in move.subject, " ".join(_tidy(ask.label(move))):
            if f" {name} " in text:
                text = text.replace(f" {name} ", " ", 1)
                found.append(move)
    return [] if text.strip() else found

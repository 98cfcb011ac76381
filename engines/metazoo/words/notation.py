"""Typed moves: the verbs, and what people may type for a move."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engines.core import IllegalMove, Move, Verb
from engines.core.i18n import N_
from engines.core.notation.matching import matching, only, words_of
from engines.core.words.phrases import clip, count, series
from engines.metazoo.components.cards import Card, key
from engines.metazoo.rules import actions
from engines.metazoo.state import Frame
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.prompter import MetaZooPrompter

VERBS = (
    Verb("place", N_("Place a Starter Terra"), "terra", N_("Its name and a lane; or auto")),
    Verb("mulligan", N_("Choose an opening card to swap"), "card", N_("Its name")),
    Verb("keep", N_("Keep your opening hand, but for the cards that you chose")),
    Verb("play", N_("Play a card or your Caster"), "card", N_("Its name and a lane, such as Bridge Troll 2")),
    Verb("declare", N_("Declare a Mission"), "lane", N_("From 1 to 4")),
    Verb("wrap", N_("Have lanes declared for you, one a turn"), "lanes", N_("In order, such as 3 1 2")),
    Verb("use", N_("Use an ability"), "card", N_("Its name")),
    Verb("soar", N_("Move a unit with Soar"), "unit", N_("Its name and the new lane")),
    Verb("enhance", N_("Put an aura in a lane"), "lane", N_("From 1 to 4, and the aura's type")),
    Verb("trade", N_("Trade for an allied aura"), "how", N_("tapped or untapped")),
    Verb("pay", N_("Choose how much allied aura pays"), "allied", N_("A number")),
    Verb("target", N_("Choose a unit"), "unit", N_("Its name; add its lane, or mine or theirs, if need be")),
    Verb("lane", N_("Choose a lane"), "lane", N_("From 1 to 4")),
    Verb("take", N_("Take a card"), "card", N_("Its name")),
    Verb("discard", N_("Discard a card"), "card", N_("Its name")),
    Verb("choose", N_("Choose among options"), "option", N_("Its number")),
    Verb("accept", N_("Use an ability that you may use")),
    Verb("skip", N_("Decline, or choose no more")),
)
SYNONYMS = {
    "mission": "declare",
    "cast": "play",
    "activate": "use",
    "yes": "accept",
    "no": "skip",
    "pass": "skip",
    "done": "skip",
    "lose": "target lose",
    "sacrifice": "target lose",
}
NOISE = ("lane", "lanes", "then", "mission", "aura", "from")
MINE, THEIRS = ("mine", "own", "yours"), ("their", "theirs", "enemy", "opponent", "opponents")
OF_UNITS, OF_CARDS = ("target", "use", "soar"), ("play", "place", "take", "discard", "mulligan")
LOSSES = ("destruction", "sacrifice", "destroy", "shatter")
# A number that the word before it says is something else than usual.
LABELLED = {
    "soar": r"\b(?:from|in(?=.* to ))(?: lane)? (\d{1,4})\b",
    "use": r"\bability (\d{1,4})\b",
    "choose": r"\blane (\d{1,4})\b",
}
# What would read as another move once its signs and small words were left out.
MISLEADING = (
    (r"\w+ (?:.* )?-\d.*", "No number in a move is negative."),
    (
        r"wrap \D*(?:1 ?- ?[34]|2 ?- ?4|[34] ?- ?1|4 ?- ?2)",
        "Name each lane, in order, such as “wrap 1 2 3”.",
    ),
)
SPAN = re.compile(r"\b([1-4]) (?:to|through) (?:lane )?([1-4])\b")
PRICING = "for|with|using|paying|pay|costing|cost"
NO_PLACE = r"(?<!lane )(?<!ability )(?<!\bin )(?<!\bto )"  # these words say what the next number is


class Amount(NamedTuple):
    n: int
    aura: str  # its type, if one was named


def read(view: MetaZooView, moves: Sequence[Move], typed: Move) -> list[Move]:
    if typed in moves or not moves:
        return [typed]
    ask = MetaZooPrompter(view, moves)
    if typed.verb == "target" and typed.args[:1] == ("lose",):
        return [_loss(ask, Move("target", typed.args[1:]))]
    if typed.verb == "mulligan" and ask.ask.kind == "mulligan" and not ask.of("mulligan"):
        most = count(view.table.parts.figures.mulligan, "card")
        raise IllegalMove(f"You may swap no more than {most}. Choose fewer, or keep the rest.")
    for pattern, reason in MISLEADING:
        if re.fullmatch(pattern, str(typed)):
            raise IllegalMove(reason)
    if typed.verb == "choose" and (amount := re.fullmatch(r"choose (\d+ aura)", str(typed))):
        meant = [move for move in ask.of("choose") if re.search(rf"\b{amount[1]}", ask.label(move))]
        return [only(meant, typed, ask.label)]
    amounts: list[Amount] = []
    if typed.verb not in ("pay", "choose") and (ask.of(typed.verb) or ask.ask.kind == "turn"):
        typed, amounts = _without_amounts(ask, typed)
    if typed.verb == "enhance" and ask.of("enhance"):
        return [_enhance(ask, typed, amounts)]
    if amounts and typed.verb not in ("play", "use") and ask.of(typed.verb):
        raise IllegalMove(f"“{typed.verb}” takes no amount. For a lane, say “lane” and its number.")
    if typed.verb == "wrap" and (lanes := _lanes(ask, typed)).isdecimal():
        return [Move("wrap", (int(lane),)) for lane in lanes]
    move = _play(ask, typed) if typed.verb == "play" and ask.ask.kind == "turn" else _answer(ask, typed)
    return [move, *_payment(ask, move, amounts)] if amounts and move in moves else [move]


def _lanes(ask: MetaZooPrompter, typed: Move) -> str:
    """A span such as "1 to 4" takes in the open lanes between its ends."""

    def spanned(found: re.Match[str]) -> str:
        first, last = int(found[1]), int(found[2])
        between = range(first, last, 1 if first < last else -1)[1:]
        return " ".join(map(str, [first, *(n for n in between if n - 1 in ask.table.open_lanes), last]))

    return "".join(_said(ask, "wrap", SPAN.sub(spanned, " ".join(map(str, typed.args)))))


def _without_amounts(ask: MetaZooPrompter, typed: Move) -> tuple[Move, list[Amount]]:
    """A number after "for" or "with", or before "aura" or its type, is an amount and never a lane."""
    text, amounts = str(typed), list[Amount]()
    # In the notation `enhance 2 water`, the only number is the lane.
    is_lane = typed.verb == "enhance" and len(re.findall(r"\d+", text)) == 1

    def taken(found: re.Match[str]) -> str:
        priced, n, aura, noun = found.groups()
        if not (priced or noun or (aura and not is_lane)) or _is_in_a_name(ask, found[0], text):
            return found[0]
        amounts.append(Amount(int(n), aura or ""))
        return " "

    types = "|".join(map(re.escape, ask.view.side.aura))
    amount = rf"\b(?:({PRICING}):? )?{NO_PLACE}(\d{{1,4}})(?: ?({types}))?( ?auras?)?\b"
    return Move.parse(re.sub(amount, taken, text)), amounts


def _is_in_a_name(ask: MetaZooPrompter, phrase: str, text: str) -> bool:
    """As in "Two for 1", or where a name follows a lane: "2 Aura Thief"."""
    names = [card.name.casefold() for card in _in_full(ask, _tidy(text))]
    number = phrase.split()[0]
    return any(phrase in name or (number.isdecimal() and f"{number} {name}" in text) for name in names)


def _payment(ask: MetaZooPrompter, move: Move, amounts: list[Amount]) -> list[Move]:
    """What was said of the cost must be so. Types of aura also answer how it is split."""
    frame = ask.abilities[move][0] if move.verb == "use" else Frame(ask.seat, move.subject, kind="play")
    ways, name = actions.ways_to_pay(ask.facts, frame), ask.cards[frame.card].name
    if (said := sum(amount.n for amount in amounts)) != (cost := sum(ways[0])):
        raise IllegalMove(f"{name} costs {cost} aura, not {said}. For a lane, say “lane” and its number.")
    named = [sum(amount.n for amount in amounts if amount.aura == aura) for aura in ask.view.side.aura]
    fitting = [way for way in ways if all(n <= paid for n, paid in zip(named, way, strict=False))]
    if not fitting or (any(named) and fitting[1:]):
        raise IllegalMove(
            f"You can pay for {name} with {series([ask.aura_text(way) for way in ways], 'or')}."
        )
    return [Move("pay", (fitting[0][1],))] if any(named) and ways[1:] else []


def _enhance(ask: MetaZooPrompter, typed: Move, amounts: list[Amount]) -> Move:
    if amounts and [amount.n for amount in amounts] != [1]:
        raise IllegalMove("An action puts one aura in a lane. Name the lane, such as “enhance lane 2”.")
    words = _said(ask, "enhance", *typed.args, *(amount.aura for amount in amounts))
    # The rules are given the tidy words, so that they refuse the lane or the type that was meant.
    return _answer(ask, Move.parse(" ".join(["enhance", *sorted(words, key=str.isalpha)])))


def _answer(ask: MetaZooPrompter, typed: Move) -> Move:
    verb, text, number = typed.verb, " ".join(map(str, typed.args)), None
    if verb == "choose" and not ask.of(verb):
        verb = _chosen_by(ask, _said(ask, verb, text)) or verb
    if found := verb in LABELLED and re.search(LABELLED[verb], text):
        text, number = text.replace(found[0], "", 1), int(found[1])
    words = _said(ask, verb, text)

    def fitting(moves: Sequence[Move]) -> list[Move]:
        moves = [move for move in ask.distinct(moves) if number is None or _is_numbered(ask, move, number)]
        return matching(words, moves, lambda move: _names(ask, move, words))

    meant = fitting(ask.of(verb))
    if verb == "use" and not meant and ask.ask.kind == "turn":
        meant = fitting(list(ask.abilities))[:1]  # for the rules to say what stands in its way
    if not meant and verb in (*OF_UNITS, *OF_CARDS) and ask.of(verb):
        _check_words(ask, words)
    if verb == "enhance":  # primary aura, unless the other is named
        meant = [move for move in meant if move.args[1] == ask.view.side.aura[0] and len(words) == 1] or meant
    return only(_by_whole_name(ask, words, meant), typed, ask.label)


def _check_words(ask: MetaZooPrompter, words: list[str]) -> None:
    """The rules would blame the card for a word beside it that means nothing."""
    known = {word for card in ask.cards.values() for word in _name_words(card.name)}
    strays = [
        word
        for word in words
        if not (word.isdecimal() or word in known or word in (*MINE, *THEIRS, "caster"))
    ]
    if strays and known.intersection(words):
        raise IllegalMove(f"I cannot read “{clip(strays[0], 40)}”. Name one card, and a lane by its number.")


def _chosen_by(ask: MetaZooPrompter, words: list[str]) -> str:
    """The verb that "choose" stands for. A number alone could be a lane, or a place in the list."""
    verb = ask.moves[0].verb
    named = verb in ("target", *OF_CARDS) and not all(map(str.isdecimal, words))
    return verb if ask.ask.kind != "turn" and (named or verb == "lane") else ""


def _loss(ask: MetaZooPrompter, typed: Move) -> Move:
    move = typed if typed in ask.moves else _answer(ask, typed)
    unit = ask.unit_of(move) if move in ask.moves else None
    if unit and (unit.owner != ask.seat or ask.ask.kind not in LOSSES):
        raise IllegalMove("This choice does not give up a unit of yours. To make it, say “target” instead.")
    return move


def _tidy(*texts: object) -> list[str]:
    return [key(word) for word in words_of(*(re.sub("[\u00b4`\u02bc]", "", str(text)) for text in texts))]


def _said(ask: MetaZooPrompter, verb: str, *texts: object) -> list[str]:
    """The words that tell moves apart. One that is mostly noise may be part of a card's name."""
    text = " ".join(map(str, texts))
    words = _tidy(re.sub(r"\bmy\b(?! own\b)", "mine", text) if verb in OF_UNITS else text)
    noise = set(NOISE).intersection(words)
    if noise and verb in (*OF_UNITS, *OF_CARDS):
        noise.difference_update(*(_tidy(card.name) for card in _in_full(ask, words)))
    return [word for word in words if word not in noise]


def _in_full(ask: MetaZooPrompter, words: list[str]) -> list[Card]:
    """The cards of the whole game that have all of their name among the words."""
    said = Counter(words)
    names = ((card, _name_words(card.name)) for card in ask.cards.values())
    return [card for card, name in names if name and name[0] in said and Counter(name) <= said]


@lru_cache(maxsize=4096)  # a server's sets can hold thousands of cards
def _name_words(name: str) -> tuple[str, ...]:
    return tuple(_tidy(name))


def _by_whole_name(ask: MetaZooPrompter, words: list[str], meant: list[Move]) -> list[Move]:
    """One card's whole name never stands for a longer one."""
    cards = {move: card for move in meant if (card := _card_of(ask, move))}
    name = Counter(word for word in words if not word.isdecimal() and word not in (*MINE, *THEIRS))
    named = [card for card in _in_full(ask, words) if name <= Counter(_tidy(card.name))] if cards else []
    if not named:
        return meant
    if exact := [move for move, card in cards.items() if card in named]:
        return exact
    other = next(iter(cards.values()))
    raise IllegalMove(f"{named[0].name} is not one of the choices. For {other.name}, give its whole name.")


def _card_of(ask: MetaZooPrompter, move: Move) -> Card | None:
    if move.verb == "use":
        return ask.cards[ask.abilities[move][0].card]
    if unit := ask.unit_of(move):
        return ask.cards[unit.card]
    return ask.cards.get(move.subject) if move.verb in OF_CARDS else None


def _is_numbered(ask: MetaZooPrompter, move: Move, number: int) -> bool:
    """By the number that `LABELLED` finds."""
    if move.verb == "use":
        return move.args[1] == number
    if unit := ask.unit_of(move):
        return unit.lane + 1 == number
    return bool(re.search(rf"\blane {number}\b", ask.label(move)))


def _names(ask: MetaZooPrompter, move: Move, words: list[str]) -> list[str]:
    """A number is a lane, and never a unit's own number or Influence."""
    card, unit = _card_of(ask, move), ask.unit_of(move)
    if card and move.verb == "use":
        frame = ask.abilities[move][0]
        whose = MINE if frame.holder == ask.seat else THEIRS
        return _tidy(
            card.name, *whose, *[frame.lane + 1] * (frame.lane >= 0), *["caster"] * (card.type == "caster")
        )
    if card and unit:
        whose = MINE if unit.owner == ask.seat else THEIRS
        return _tidy(card.name, *whose, move.args[1] if move.verb == "soar" else unit.lane + 1)
    if card:
        return _tidy(card.name, *move.args[1:])
    if move.verb != "choose" or all(map(str.isdecimal, words)):
        return _tidy(*move.args)
    # Among words, a number is one of the option's own figures; only at their head may it be its place.
    return _tidy(ask.label(move), *move.args[: words[0].isdecimal()])


def _play(ask: MetaZooPrompter, typed: Move) -> Move:
    """The card is found among all that are held, so that a refusal can say what is wrong with it."""
    words = _said(ask, "play", *typed.args)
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
            move = only(whole or _by_whole_name(ask, name, meant), typed, lambda move: held[move].name)
            legal = [each for each in ask.of("play") if each.args[0] == move.args[0]]
            return legal[0] if len(legal) == 1 and not lane else Move("play", (*move.args, *map(int, lane)))
    known = {word for card in held.values() for word in (*_name_words(card.name), card.type)}
    if not known.intersection(words) or any(card not in held.values() for card in _in_full(ask, words)):
        return typed
    stray = next((word for word in words if word not in known and not word.isdecimal()), "")
    raise IllegalMove(
        f"I cannot match “{clip(stray, 40)}” to a card that you hold, or to a lane. " * bool(stray)
        + "Name one card, and then its lane if it needs one. Any other choice comes afterwards."
    )

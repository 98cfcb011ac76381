"""Reading typed moves, and the shortcuts that stand for several. What is typed is English."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from engines.cooper.components.effects import ITEMS
from engines.cooper.rules import land, proposals, purchases
from engines.cooper.view import CooperView
from engines.cooper.words import labels, typed_goods
from engines.cooper.words.amounts import cost_text
from engines.cooper.words.effects import effects_text
from engines.cooper.words.names import name_of
from engines.cooper.words.prompter import CooperPrompter
from engines.cooper.words.questions import trades
from engines.cooper.words.symbols import ITEM_NAMES, LANDSCAPE_NAMES, plain
from engines.cooper.words.verbs import typed_words
from engines.core import IllegalMove, Move
from engines.core.i18n import ENGLISH, N_, _, speaking
from engines.core.notation.matching import matching, only
from engines.core.words.phrases import any_of, clip, quoted

TAKING = ("for", "to", "into")  # in a trade, these lead to what is taken
SHIP_WORDS = ("1 one-master clockwise ship", "2 two-master anticlockwise ship")
BUILT_AT = {"boat": "boat", "building": "building", "statue": "ruins"}  # the section for each thing
TRADE_ORDER = N_("Say what you pay, then “for”, and then what you take.")


def read(view: CooperView, moves: Sequence[Move], typed: Move) -> list[Move]:
    if typed in moves or not moves:
        return [typed]
    ask = CooperPrompter(view, moves)
    typed = _with_hexes_joined(ask, typed)
    verb, words = typed.verb, typed_words(*typed.args)
    _check_signs(typed)
    match verb:
        case "sail" | "anchor" if re.search(r"\bfor \d+\b(?![- ]master)", str(typed)):
            raise IllegalMove(
                _(
                    "Name the ship, and no amount: “{verb} 1” is the one-master, “{verb} 2” the two-master.",
                    verb=verb,
                )
            )
        case "accept":
            return _accepted(ask, typed, words)
        case "lay" | "single" if words and not view.draft:
            return _tile(ask, verb, words)
        case "islet" if not view.draft and (hexes := [word for word in words if word in ask.parts.map]):
            first = _one(ask, Move(verb), [word for word in words if word not in hexes])
            return [first, Move(verb, tuple(sorted(hexes, key=lambda spot: spot in ask.parts.land)))]
        case "pay" if not words and _is_lone_payment(ask):
            return ask.proposal()
        case "store" if words == ["market"] and ask.player.market:
            return [Move(verb, (kind,)) for kind in ask.player.market]
        case "pay" | "spend" | "discount" | "store" | "fee" if words:
            return typed_goods.read(ask, typed)
        case "trade" if sum(not word.isdecimal() for word in words) == 2:
            return _trade(ask, typed, words)
        case "trade" if typed.subject in TAKING:
            raise IllegalMove(TRADE_ORDER())
        case "supply" if ask.of("work") and words == ["cargo", "ship"]:
            return [_one(ask, Move("work", ("cargo",)), ["cargo"])]
        case "build" if ask.of("work") and len(words) == 1 and (section := BUILT_AT.get(words[0])):
            return [_one(ask, Move("work", (section,)), [section])]
    return [_one(ask, typed, words)]


def _with_hexes_joined(ask: CooperPrompter, typed: Move) -> Move:
    """Mends dictation, which writes B2 as "b 2". Where an amount may follow, "a" could be the article."""
    letters = "a-z" if typed.verb in ("lay", "single", "islet", "clear") else "b-z"

    def joined(found: re.Match[str]) -> str:
        return spot if (spot := found[1] + found[2]) in ask.parts.map else found[0]

    return Move.parse(re.sub(rf"(?<!['\w])([{letters}]) (\d)\b", joined, str(typed)))


def _check_signs(typed: Move) -> None:
    """Refuses a minus sign or a symbol, which means something that the words alone would pass over."""
    for word in map(str, typed.args):
        if re.match(r"-\d", word) or any(unicodedata.category(each) == "So" for each in word):
            reason = _("I cannot read “{word}”. Use words, hexes and whole numbers.", word=clip(word, 40))
            raise IllegalMove(reason, word=word)


def _one(ask: CooperPrompter, typed: Move, words: list[str]) -> Move:
    """The one legal move with the typed verb that goes by these words."""
    with speaking(ENGLISH):
        meant = matching(words, ask.of(typed.verb), lambda move: _words_for(ask, move))
    return only(meant, typed, lambda move: labels.label(ask.view, move))


def _words_for(ask: CooperPrompter, move: Move) -> list[str]:
    """All that a move may be called: its notation, its label and its subject's name."""
    if move.verb in ("sail", "anchor"):
        return typed_words(SHIP_WORDS[int(move.subject) - 1])
    label = typed_words(labels.label(ask.view, move))
    if move.verb not in ("use", "ready", "trade"):
        # A label's numbers are amounts or levels, which must not be taken for a choice's number.
        label = [word for word in label if not word.isdecimal()]
    notation = typed_words(*move.args)
    if move.verb == "work" and move.subject == "building":
        notation.append("build")
    parts = ask.parts
    is_named = any(
        move.subject in each for each in (parts.boats, parts.cards, parts.crates, parts.islets, parts.ships)
    )
    name = typed_words(name_of(parts, move.subject)) if is_named else []
    # A word that is in several of these counts once, or a second card or hex would pass for a repeat.
    return list((Counter(notation) | Counter(name) | Counter(label)).elements())


def _accepted(ask: CooperPrompter, typed: Move, words: list[str]) -> list[Move]:
    proposal = []
    if not words:
        proposal = ask.proposal()
    elif not ask.draft:
        proposal = trades.accepted(ask, list(map(str, typed.args)))
    if not proposal:
        raise IllegalMove(_("Nothing like that is proposed now."))
    return proposal


def _is_lone_payment(ask: CooperPrompter) -> bool:
    if not ask.draft or not ask.proposal():
        return False
    return purchases.bill(ask.table, ask.seat, ask.draft).is_only_way(purchases.so_far(ask.draft))


def _tile(ask: CooperPrompter, verb: str, words: list[str]) -> list[Move]:
    """The moves for a whole tile. A resource stands for its landscape. Cubes left open are asked for."""
    parts = ask.parts
    # The panel writes each half's level after its cube.
    levels = [(before, word) for before, word in pairwise(["", *words]) if word.isdecimal()]
    hexes = [word for word in words if word in parts.map]
    names = [word for word in words if word not in parts.map and not word.isdecimal()]
    landscapes = {
        word: name
        for name, tile in parts.landscapes.items()
        for word in (name, tile.resource, tile.alt_resource)
    }
    known = {*names, *(before for before, _level in levels)} <= set(landscapes)
    if not hexes or len(names) not in (0, len(hexes)) or not known:
        raise IllegalMove(
            _("Name each hex and its landscape, as in “lay B2 forest C3 mountain” or “single B2 forest”.")
        )
    level = land.level_over(ask.player, tuple(hexes))
    for _before, number in levels:
        if number != str(level):
            raise IllegalMove(
                _("That tile would lie at level {level}, not {typed}.", level=level, typed=clip(number, 10))
            )
    moves = [Move(verb, (spot,)) for spot in hexes]
    if names:
        moves.append(Move(verb, tuple(landscapes[name] for name in names)))
    is_left_open = False
    for name in names:
        cubes = land.cubes_for(parts, ask.player, landscapes[name], level)
        if name not in (*cubes, landscapes[name]):
            raise IllegalMove(
                _(
                    "A {landscape} at level {level} cannot give {resource} (CI-19).",
                    landscape=LANDSCAPE_NAMES[landscapes[name]],
                    level=level,
                    resource=ITEM_NAMES[name],
                )
            )
        if len(cubes) > 1 and name not in cubes:
            is_left_open = True
        elif len(cubes) > 1 and not is_left_open:
            moves.append(Move("gain", (name,)))
    return moves


def _trade(ask: CooperPrompter, typed: Move, words: list[str]) -> list[Move]:
    """The moves for a whole trade, such as “trade 2 cloth for 1 food”."""
    text, side = re.sub(r"\bany (\d+)\b", r"\1 any", " ".join(words)), r"(?:(\d+) )?(\S*[^\d ]\S*)"
    backwards = typed.subject in TAKING
    if not re.fullmatch(f"{side} {side}", text) or ("with" in typed.args and not backwards):
        raise IllegalMove(TRADE_ORDER())
    sides = re.findall(side, text)
    (paid, given), (got, taken) = reversed(sides) if backwards else sides
    if taken not in ITEMS:
        raise IllegalMove(_("Name what you take: {items}.", items=any_of(map(quoted, ITEMS))))
    opening, gain = Move("trade", (given,)), Move("gain", (taken,))
    if opening not in ask.moves:
        return [opening]
    trade = ask.parts.trades[given]
    gives = [str(effect.n) for effect in trade.effects if effect.op == "gain"]
    if paid not in ("", str(sum(trade.cost.values()))) or got not in ("", *gives):
        cost, effects = plain(cost_text(trade.cost)), plain(effects_text(trade.effects))
        raise IllegalMove(_("The trade is to pay {cost} and {effects}, once.", cost=cost, effects=effects))
    state = ask.tried([opening]).state
    draft = state.drafts[ask.seat]
    # Which cube is spent matters, so one of several payments is never picked silently.
    if not draft or not purchases.bill(state.table, ask.seat, draft).is_only_way(purchases.so_far(draft)):
        example = f"{opening}; pay B2; {gain}"
        raise IllegalMove(
            _("There are several ways to pay. Name the cubes, as in “{example}”.", example=example)
        )
    return [opening, *proposals.payment(state, ask.seat), gain]

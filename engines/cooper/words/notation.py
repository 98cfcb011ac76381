"""Typed moves: the verbs, and the shortcuts that stand for several moves."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from engines.cooper.components.effects import ITEMS
from engines.cooper.rules import land, proposals, purchases
from engines.cooper.rules.payments import PAY, CooperPayment
from engines.cooper.state import CooperPlayer
from engines.cooper.view import CooperView
from engines.cooper.words.prompter import CooperPrompter
from engines.cooper.words.questions import work
from engines.cooper.words.things import SHIPS, cost_text, effects_text, name_of, payment_text, source_text
from engines.core import IllegalMove, Move, Verb
from engines.core.i18n import N_
from engines.core.notation.matching import matching, only, words_of
from engines.core.words.phrases import clip, series

VERBS = (
    Verb(
        "islet",
        N_("Lay an islet"),
        "placement",
        N_("Its name, a sea hex and a land hex, such as Wreck Cay L2 A1"),
    ),
    Verb("lay", N_("Lay a double tile"), "placement", N_("Such as B2 forest C3 mountain")),
    Verb("collect", N_("Collect income"), "source", N_("A boat or card, or all")),
    Verb("work", N_("Place a worker"), "space", N_("A section, and round or square")),
    Verb("fee", N_("Pay a fee"), "item", N_("A stored item, or a hex with a cube")),
    Verb("anchor", N_("Take an anchor"), "ship", N_("1 for the one-master, 2 for the two-master")),
    Verb("build", N_("Choose a boat, a building, a statue or its site"), "what", N_("Its name, or a hex")),
    Verb("supply", N_("Choose a cargo ship"), "ship", N_("Its name")),
    Verb("clear", N_("Clear a ruin"), "hex", N_("Such as C2")),
    Verb(
        "discount",
        N_("Choose what a discount takes off"),
        "resources",
        N_("One for each unit, such as wood stone"),
    ),
    Verb("spend", N_("Add to a payment"), "cubes", N_("Hexes; for a trade of any items, stored ones too")),
    Verb("pay", N_("Pay; storage makes up the rest"), "cubes", N_("Hexes to spend as well"), optional=True),
    Verb(
        "accept",
        N_("Accept the proposed payment or clean-up"),
        "deed",
        N_("Only for a deed that needs a trade"),
        True,
    ),
    Verb("keep", N_("Keep a building card"), "card", N_("Its name")),
    Verb("gain", N_("Choose what you gain"), "what", N_("Such as wood")),
    Verb("sail", N_("Give helm points to a ship"), "ship", N_("1 for the one-master, 2 for the two-master")),
    Verb(
        "reward",
        N_("Choose a milestone's reward"),
        "reward",
        N_("Such as round worker, or a royal order's name"),
    ),
    Verb("store", N_("Store a cube, or an item from your market"), "what", N_("A hex or an item")),
    Verb("trade", N_("Trade"), "trade", N_("Such as cloth for food")),
    Verb("single", N_("Lay a single tile, for cartographer steps"), "placement", N_("Such as B2 forest")),
    Verb(
        "use",
        N_("Use a crate or a large building's card"),
        "what",
        N_("The card's name, or what the crate gives"),
    ),
    Verb("feed", N_("Begin to feed your workers")),
    Verb(
        "ready",
        N_("Reactivate a lid or a card; then pay"),
        "what",
        N_("The card's name, or what the crate gives"),
    ),
    Verb("skip", N_("Go without what is offered")),
    Verb("done", N_("End your turn, income phase or clean-up")),
)
SECTIONS = ("explore", "scout", "cultivate", "survey", "boat", "building", "ruins", "cargo")
SYNONYMS = {
    **{section: f"work {section}" for section in SECTIONS},
    "pass": "skip",
    "end": "done",
    "place": "work",
    "erect": "build",
    "reactivate": "ready",
    "take": "gain",
    "tile": "lay",
}
TAKING = ("for", "to", "into")  # in a trade, these lead to what is taken
PLURALS = {"coins": "coin", "boats": "boat", "buildings": "building", "ruin": "ruins", "statues": "statue"}


def read(view: CooperView, moves: Sequence[Move], typed: Move) -> list[Move]:
    if typed in moves or not moves:
        return [typed]
    ask = CooperPrompter(view, moves)
    typed = _with_hexes_joined(ask, typed)
    verb, words = typed.verb, _tidy(*typed.args)
    _check_signs(typed)
    if verb in ("sail", "anchor") and re.search(r"\bfor \d+\b(?![- ]master)", str(typed)):
        raise IllegalMove(
            f"Name the ship, and no amount: “{verb} 1” is the one-master, “{verb} 2” the two-master."
        )
    if verb == "accept":
        if (
            proposal := work.with_trades(ask, list(map(str, typed.args)))
            if words and not view.draft
            else proposed(ask) * (not words)
        ):
            return proposal
        raise IllegalMove("Nothing like that is proposed now.")
    if verb in ("lay", "single") and words and not view.draft:
        return _tile(ask, verb, words)
    if verb == "islet" and not view.draft and (hexes := [word for word in words if word in ask.parts.map]):
        first = _one(ask, Move(verb), [word for word in words if word not in hexes])
        return [first, Move(verb, tuple(sorted(hexes, key=lambda spot: spot in ask.parts.land)))]
    if verb == "pay" and not words and view.draft and _is_lone_payment(ask):
        return proposed(ask)
    if verb == "store" and words == ["market"] and ask.player.market:
        return [Move(verb, (kind,)) for kind in ask.player.market]
    if verb in ("pay", "spend", "discount", "store", "fee") and words:
        return _sources(ask, typed)
    if verb == "trade" and sum(not word.isdecimal() for word in words) == 2:
        return _trade(ask, typed, words)
    if verb == "trade" and typed.subject in TAKING:
        raise IllegalMove("Say what you pay, then “for”, and then what you take.")
    if verb == "supply" and ask.of("work") and words == ["cargo", "ship"]:
        return [_one(ask, Move("work", ("cargo",)), ["cargo"])]
    if verb == "build" and ask.of("work") and words in (["boat"], ["building"], ["statue"]):
        return [_one(ask, Move("work", (section := words[0].replace("statue", "ruins"),)), [section])]
    return [_one(ask, typed, words)]


def _with_hexes_joined(ask: CooperPrompter, typed: Move) -> Move:
    """Dictation writes B2 as "b 2". Where an amount may follow, "a" could be the article."""
    letters = "a-z" if typed.verb in ("lay", "single", "islet", "clear") else "b-z"

    def joined(found: re.Match[str]) -> str:
        return spot if (spot := found[1] + found[2]) in ask.parts.map else found[0]

    return Move.parse(re.sub(rf"(?<!['\w])([{letters}]) (\d)\b", joined, str(typed)))


def _check_signs(typed: Move) -> None:
    """Those that mean something, and that reading the words alone would pass over."""
    for word in map(str, typed.args):
        if re.match(r"-\d", word) or any(unicodedata.category(each) == "So" for each in word):
            raise IllegalMove(f"I cannot read “{clip(word, 40)}”. Use words, hexes and whole numbers.")


def _tidy(*texts: object) -> list[str]:
    return [PLURALS.get(word, word) for word in words_of(*texts) if word not in ("a", "an", "stored")]


def _one(ask: CooperPrompter, typed: Move, words: list[str]) -> Move:
    def names(move: Move) -> list[str]:
        if move.verb in ("sail", "anchor"):
            ship = int(move.args[0]) - 1
            return _tidy(ship + 1, SHIPS[ship], ("clockwise", "anticlockwise")[ship], "ship")
        # A label's numbers are amounts or levels, which must not be taken for a choice's number.
        label = (
            word
            for word in _tidy(ask.label(move))
            if not word.isdecimal() or move.verb in ("use", "ready", "trade")
        )
        alias = ["build"] * (move.verb == "work" and move.args[0] == "building")
        # A word that is in several of these counts once, or a second card or hex would pass for a repeat.
        name = _tidy(name_of(ask.parts, move.subject))
        return list((Counter([*alias, *_tidy(*move.args)]) | Counter(name) | Counter(label)).elements())

    meant = matching(words, ask.of(typed.verb), names)
    return only(meant, typed, ask.label)


def _named(player: CooperPlayer, typed: Move) -> list[str]:
    """Hexes and items. `B2 wood 3` and `3 wood on B2` are one cube; `2 wood` is two items on no hex."""
    item, found = "|".join(ITEMS), list[str]()
    text = " ".join(map(str, typed.args))
    text = re.sub(rf"(?:\b(\d+) )?\b({item}) (?:on|at|in|from) ([a-z]\d)\b", r", \3:\2:\1,", text)
    for clause in re.split(r"[,+&]|\band\b|\bplus\b", text):
        if cube := re.fullmatch(r" (\w+):(\w+):(\d*)", clause):
            spot, kind, level = cube.groups()
            if player.cubes.get(spot) != kind:
                raise IllegalMove(f"There is no {clip(kind, 40)} on {clip(spot.upper(), 40)}.")
            if level not in ("", str(player.levels[spot])):
                raise IllegalMove(f"A cube is used whole, and that one is {source_text(player, spot)}.")
            found.append(spot)
            continue
        # "Stored" is kept for now, so that `B2 stored wood` is not taken for one cube.
        rest = " ".join(_tidy(re.sub(r"\bstored\b", "instorage", clause)))
        for spot, kind in player.cubes.items():
            level = rf"( {player.levels[spot]}(?! (?:instorage|{item})))?"
            rest = re.sub(rf"\b{spot} {kind}{level}\b", spot, rest)
        if typed.verb == "store":
            rest = re.sub(rf"\b({item}) from market$", r"\1", rest)
        for times, name in re.findall(r"(?:\b(\d\d?) )?(\S+)", re.sub(r"\binstorage ", "", rest)):
            if times and not (int(times) and name in ITEMS):
                raise IllegalMove(
                    f"I cannot read “{times} {clip(name, 40)}”. Write it like this: B2, C3 and 2 wood."
                )
            found += [name] * int(times or 1)
    return found


def _sources(ask: CooperPrompter, typed: Move) -> list[Move]:
    player, verb, found = ask.player, typed.verb, _named(ask.player, typed)
    for kind in (
        set(found) - {*(player.market if verb == "store" else player.stored)} if verb != "discount" else ()
    ):
        if hexes := [spot.upper() for spot, cube in player.cubes.items() if cube == kind]:
            raise IllegalMove(f"To use {kind} from a hex, name the hex: {series(hexes, 'or')}.")
    if not found or (verb == "fee" and found[1:]):
        raise IllegalMove("Name one item or hex." if verb == "fee" else "Name a hex or an item.")
    if verb != "pay":
        return [Move(verb, (name,)) for name in found]
    if not ask.draft or not proposed(ask):
        return [Move(verb, tuple(found))]
    # Storage makes up the rest by itself, but what is named must be part of that.
    bill, chosen = purchases.bill(ask.table, ask.seat, ask.draft), ask.draft.spent
    spent = [name for name in found if "any" in bill.cost or name in ask.parts.land]
    spent = [name for name in spent if name not in chosen or name in ITEMS]
    if extra := Counter(found) - Counter(bill.items(CooperPayment(ask.draft.waived, (*chosen, *spent)))):
        if unknown := [name for name in extra if name not in (*ITEMS, *player.cubes)]:
            raise IllegalMove(f"“{clip(unknown[0], 40)}” is neither an item nor a hex with a cube.")
        surplus = payment_text(player, list(extra.elements()))
        raise IllegalMove(f"That is more than the payment needs. Leave out {surplus} (CI-23).")
    return [*(Move("spend", (name,)) for name in spent), PAY]


def proposed(ask: CooperPrompter) -> list[Move]:
    if ask.draft:
        paying = ask.draft.deed != "ready" and ask.of("pay", "spend", "discount")
        return proposals.payment(ask.imagined, ask.seat) if paying else []
    if ask.player.tasks[0].op in ("feed", "ready", "close"):
        return proposals.clean_up(ask.imagined, ask.seat)
    return []


def _is_lone_payment(ask: CooperPrompter) -> bool:
    if not ask.draft or not proposed(ask):
        return False
    return purchases.bill(ask.table, ask.seat, ask.draft).is_only_way(purchases.so_far(ask.draft))


def _tile(ask: CooperPrompter, verb: str, words: list[str]) -> list[Move]:
    """A resource stands for its landscape. A choice of cubes that is left open is asked for."""
    parts = ask.parts
    # The panel writes each half's level after its cube.
    levels = [(before, word) for before, word in pairwise(["", *words]) if word.isdecimal()]
    words = [word for word in words if not word.isdecimal()]
    hexes, names = ([word for word in words if (word in parts.map) == is_hex] for is_hex in (True, False))
    meaning = {
        word: name
        for name, tile in parts.landscapes.items()
        for word in (name, tile.resource, tile.alt_resource)
    }
    known = {*names, *(before for before, _ in levels)} <= set(meaning)
    if not hexes or len(names) not in (0, len(hexes)) or not known:
        raise IllegalMove(
            "Name each hex and its landscape, as in “lay B2 forest C3 mountain” or “single B2 forest”."
        )
    moves = [Move(verb, (spot,)) for spot in hexes] + [
        Move(verb, tuple(meaning[name] for name in names))
    ] * bool(names)
    level, asked = land.level_over(ask.player, tuple(hexes)), False
    for _, number in levels:
        if number != str(level):
            raise IllegalMove(f"That tile would lie at level {level}, not {clip(number, 10)}.")
    for name in names:
        cubes = land.cubes_for(parts, ask.player, meaning[name], level)
        if name not in (*cubes, meaning[name]):
            raise IllegalMove(f"A {meaning[name]} at level {level} cannot give {name} (CI-19).")
        asked |= len(cubes) > 1 and name not in cubes
        moves += [Move("gain", (name,))] * (len(cubes) > 1 and not asked)
    return moves


def _trade(ask: CooperPrompter, typed: Move, words: list[str]) -> list[Move]:
    text, side = re.sub(r"\bany (\d+)\b", r"\1 any", " ".join(words)), r"(?:(\d+) )?(\S*[^\d ]\S*)"
    backwards = typed.subject in TAKING
    if not re.fullmatch(f"{side} {side}", text) or ("with" in typed.args and not backwards):
        raise IllegalMove("Say what you pay, then “for”, and then what you take.")
    (paid, given), (got, taken) = re.findall(side, text)[:: -1 if backwards else 1]
    if taken not in ITEMS:
        raise IllegalMove(f"Name what you take: {series(ITEMS, 'or')}.")
    opening, gain = Move("trade", (given,)), Move("gain", (taken,))
    if opening not in ask.moves:
        return [opening]
    trade = ask.parts.trades[given]
    gives = [str(effect.n) for effect in trade.effects if effect.op == "gain"]
    if paid not in ("", str(sum(trade.cost.values()))) or got not in ("", *gives):
        raise IllegalMove(
            f"The trade is to pay {cost_text(trade.cost)} and {effects_text(trade.effects)}, once."
        )
    state = ask.tried([opening])[0]
    draft = state.drafts[ask.seat]
    # Which cube is spent matters, so one of several payments is never picked silently.
    if not draft or not purchases.bill(state.table, ask.seat, draft).is_only_way(purchases.so_far(draft)):
        raise IllegalMove(
            f"There are several ways to pay. Name the cubes, as in “{opening}; pay B2; {gain}”."
        )
    return [opening, *proposals.payment(state, ask.seat), gain]

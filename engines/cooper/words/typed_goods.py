"""Reading the cubes and items that a player types in order to pay, spend or store them."""

import re
from collections import Counter

from engines.cooper.components.effects import ITEMS
from engines.cooper.rules import purchases
from engines.cooper.rules.payments import PAY, CooperPayment
from engines.cooper.state import CooperDraft, CooperPlayer
from engines.cooper.words.amounts import payment_text, source_text
from engines.cooper.words.prompter import CooperPrompter
from engines.cooper.words.symbols import ITEM_NAMES, plain
from engines.cooper.words.verbs import typed_words
from engines.core import IllegalMove, Move
from engines.core.i18n import _
from engines.core.words.phrases import any_of, clip

ITEM = "|".join(ITEMS)


def read(ask: CooperPrompter, typed: Move) -> list[Move]:
    """The moves for a typed “pay”, “spend”, “discount”, “store” or “fee” that names some goods."""
    player, verb = ask.player, typed.verb
    named = _named(player, typed)
    if verb != "discount":
        _check_held(player, named, player.market if verb == "store" else player.stored)
    if verb == "fee" and len(named) != 1:
        raise IllegalMove(_("Name one item or hex."))
    if not named:
        raise IllegalMove(_("Name a hex or an item."))
    if verb != "pay":
        return [Move(verb, (name,)) for name in named]
    if not ask.draft or not ask.proposal():
        return [Move(verb, tuple(named))]
    return _payment(ask, ask.draft, named)


def _check_held(player: CooperPlayer, named: list[str], held: tuple[str, ...]) -> None:
    """Refuses an item that the player has only as a cube, since its hex must be named."""
    for kind in named:
        hexes = [spot.upper() for spot, cube in player.cubes.items() if cube == kind]
        if hexes and kind not in held:
            raise IllegalMove(
                _(
                    "To use {resource} from a hex, name the hex: {hexes}.",
                    resource=ITEM_NAMES[kind],
                    hexes=any_of(hexes),
                )
            )


def _payment(ask: CooperPrompter, draft: CooperDraft, named: list[str]) -> list[Move]:
    """The moves that pay. Storage makes up the rest by itself, but what is named must be part of that."""
    bill = purchases.bill(ask.table, ask.seat, draft)
    spent = [name for name in named if "any" in bill.cost or name in ask.parts.land]
    spent = [name for name in spent if name not in draft.spent or name in ITEMS]
    extra = Counter(named) - Counter(bill.items(CooperPayment(draft.waived, (*draft.spent, *spent))))
    for name in extra:
        if name not in ITEMS and name not in ask.player.cubes:
            reason = _("“{word}” is neither an item nor a hex with a cube.", word=clip(name, 40))
            raise IllegalMove(reason, word=name)
    if extra:
        surplus = plain(payment_text(ask.player, list(extra.elements())))
        raise IllegalMove(_("That is more than the payment needs. Leave out {goods} (CI-23).", goods=surplus))
    return [*(Move("spend", (name,)) for name in spent), PAY]


def _named(player: CooperPlayer, typed: Move) -> list[str]:
    """The hexes and items named. `B2 wood 3` and `3 wood on B2` are one cube; `2 wood` is two items."""
    text = " ".join(map(str, typed.args))
    text = re.sub(rf"(?:\b(\d+) )?\b({ITEM}) (?:on|at|in|from) ([a-z]\d)\b", r", \3:\2:\1,", text)
    found = []
    for clause in re.split(r"[,+&]|\band\b|\bplus\b", text):
        if cube := re.fullmatch(r" (\w+):(\w+):(\d*)", clause):
            spot, kind, level = cube.groups()
            _check_cube(player, spot, kind, level)
            found.append(spot)
        else:
            found += _in_clause(player, typed.verb, clause)
    return found


def _check_cube(player: CooperPlayer, spot: str, kind: str, level: str) -> None:
    if player.cubes.get(spot) != kind:
        item = ITEM_NAMES[kind]() if kind in ITEMS else clip(kind, 40)
        raise IllegalMove(_("There is no {item} on {hex}.", item=item, hex=clip(spot.upper(), 40)))
    if level not in ("", str(player.levels[spot])):
        cube = plain(source_text(player, spot))
        raise IllegalMove(_("A cube is used whole, and that one is {cube}.", cube=cube))


def _in_clause(player: CooperPlayer, verb: str, clause: str) -> list[str]:
    # "Stored" is kept at first, so that `B2 stored wood` is not taken for one cube.
    rest = " ".join(typed_words(re.sub(r"\bstored\b", "instorage", clause)))
    for spot, kind in player.cubes.items():
        level = rf"( {player.levels[spot]}(?! (?:instorage|{ITEM})))?"
        rest = re.sub(rf"\b{spot} {kind}{level}\b", spot, rest)
    if verb == "store":
        rest = re.sub(rf"\b({ITEM}) from market$", r"\1", rest)
    found = []
    for times, name in re.findall(r"(?:\b(\d\d?) )?(\S+)", re.sub(r"\binstorage ", "", rest)):
        if times and not (int(times) and name in ITEMS):
            unread = f"{times} {clip(name, 40)}"
            reason = _("I cannot read “{words}”. Write it like this: “B2, C3 and 2 wood”.", words=unread)
            raise IllegalMove(reason, word=name)
        found += [name] * int(times or 1)
    return found

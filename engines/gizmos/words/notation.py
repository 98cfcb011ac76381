"""Typed moves: the verbs, and the shortcuts that stand for several moves."""

import re
import unicodedata
from collections.abc import Sequence

from engines.core import IllegalMove, Move, Verb
from engines.core.i18n import N_
from engines.core.words.phrases import count
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.rules import legal
from engines.gizmos.rules.build_action import sole_payment
from engines.gizmos.view import GizmosView
from engines.gizmos.words import chain, payment_notation
from engines.gizmos.words.cards import EMOJI

VERBS = (
    Verb("pick", N_("Take a marble from the row"), "colour", N_("red, yellow, blue or black")),
    Verb(
        "build", N_("Build a card"), "card", N_("Its number, and if you like a payment: 214 pay 2 red 1 blue")
    ),
    Verb("file", N_("Put a card in your archive"), "card", N_("Its number")),
    Verb("research", N_("Look at the top of a deck in private"), "level", N_("1, 2 or 3")),
    Verb(
        "pay",
        N_("Pay for the card you are building"),
        "marbles",
        N_("2 red 1 blue; empty pays the least"),
        True,
    ),
    Verb(
        "spend", N_("Set one marble aside for the card you are building"), "colour", N_("The marble's colour")
    ),
    Verb("take", N_("End your Research without a card"), "what", N_("none"), True),
    Verb("order", N_("Choose the next researched card to go back, from the top"), "card", N_("Its number")),
    Verb("use", N_("Use a triggered gizmo"), "gizmo", N_("Its number")),
    Verb("draw", N_("Draw a marble with a triggered gizmo"), "amount", N_("How many, or all"), True),
    Verb("stop", N_("Give up the rest of the effect that you are using")),
    Verb("end", N_("End your turn, giving up unused effects")),
    Verb("pass", N_("Pass, when you have no possible action")),
)
ALIASES: dict[str, str | int] = {"i": 1, "ii": 2, "iii": 3, "for": "pay", "paying": "pay"}
FILLERS = {"a", "and"}
# Each goes only with its own verbs: "take a card" is not "take", nor "draw a card" "draw".
NOUNS = {
    "card": ("build", "file", "order", "use"),
    "level": ("research",),
    "tier": ("research",),
    "deck": ("research",),
    "marble": ("pick", "draw", "build", "pay", "spend"),
    "marbles": ("pick", "draw", "build", "pay", "spend"),
    "turn": ("end", "pass"),
}
FOR_FREE = ((), ("free",), ("pay",), ("pay", "free"), ("pay", "nothing"))


def read(view: GizmosView, moves: Sequence[Move], typed: Move) -> list[Move]:
    if typed.verb == "take" and set(_tidy(view, typed)) & set(COLOURS):
        typed = Move("pick", typed.args)
    args = _tidy(view, typed)
    if typed.verb in ("pick", "spend") and len(args) == 2 and args[0] == 1:
        args = args[1:]
    move = Move(typed.verb, args)
    if move == legal.END and move in moves:
        # Nobody who ends a turn means to give up points. The turn ends by itself if nothing else waits.
        gizmos = chain.usable(view, moves)
        points = [Move("use", (gizmo.id,)) for gizmo in gizmos if gizmo.effect.op == "vp"]
        return points if len(points) == len(gizmos) else [*points, move]
    if not moves or move in moves:
        return [move]
    if move.verb == "take" and (not typed.args or args == ("nothing",)):
        return [legal.TAKE_NONE]
    if move.verb == "draw" and (draws := chain.all_draws(view, moves)):
        if args[1:] and args != ("all", len(draws)):
            raise IllegalMove("Name one amount, as in “draw 2” or “draw all”.")
        wanted = args[0] if args else 1
        if wanted != "all" and wanted not in range(1, len(draws) + 1):
            raise IllegalMove(f"You can draw up to {count(len(draws), 'marble')}.")
        return draws[:wanted] if isinstance(wanted, int) else draws
    if move.verb == "build" and (view.running or Move("build", args[:1]) not in moves):
        move = Move("build", args[:1])  # free, or else refused: no payment to read
        free = (each for gizmo in chain.usable(view, moves) for each in chain.follow_ups(view, gizmo))
        if args[1:] not in FOR_FREE and move in (*moves, *free):
            raise IllegalMove(f"That Build is free, and takes one card. Say “{move}”.")
    if move.verb == "pay" and view.draft:
        return payment_notation.read_payment(view, view.parts.cards[view.draft.card], args)
    if move.verb == "build" and len(move.args) > 1:
        build = Move("build", args[:1])
        card = view.parts.cards[int(args[0])]
        steps = payment_notation.read_payment(view, card, args[2:] if args[1] == "pay" else args[1:])
        matter = view.mine.machine.may_pay_again(card, view.used)
        return [build] if sole_payment(view.purse, view.price(card), matter) else [build, *steps]
    gizmo = next(
        (each for each in chain.usable(view, moves) if chain.CARRIED_OUT_BY.get(each.effect.op) == move.verb),
        None,
    )
    return [Move("use", (gizmo.id,)), move] if gizmo else [move]


def _tidy(view: GizmosView, typed: Move) -> tuple[str | int, ...]:
    """Forgive punctuation, filler words, Roman levels, and the colours' emojis and printed names."""
    aliases = ALIASES | {energy.name.casefold(): energy.colour for energy in view.parts.energy}
    aliases |= {emoji: colour for colour, emoji in EMOJI.items()}
    found = re.findall(r"-?\d+|[^\W\d]+|\S", " ".join(map(str, typed.args)))
    words = [word for word in found if word[-1].isalnum() or unicodedata.category(word[-1]) == "So"]
    fillers = FILLERS | {noun for noun, verbs in NOUNS.items() if typed.verb in verbs}
    if typed.verb == "research" and ("level" in words or "tier" in words):
        fillers.add("card")
    return tuple(
        int(word) if word.isdecimal() else aliases.get(word, word) for word in words if word not in fillers
    )

"""Typed moves: the verbs, and the shortcuts that stand for several moves."""

import re
import unicodedata
from collections.abc import Sequence

from engines.core import IllegalMove, Move, Verb
from engines.core.i18n import N_, _, ngettext
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.rules import legal
from engines.gizmos.rules.build_action import sole_payment
from engines.gizmos.view import GizmosView
from engines.gizmos.words import chain, payment_notation
from engines.gizmos.words.symbols import EMOJI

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
        optional=True,
    ),
    Verb(
        "spend", N_("Set one marble aside for the card you are building"), "colour", N_("The marble's colour")
    ),
    Verb("take", N_("End your Research without a card"), "what", N_("none"), optional=True),
    Verb("order", N_("Choose the next researched card to go back, from the top"), "card", N_("Its number")),
    Verb("use", N_("Use a triggered gizmo"), "gizmo", N_("Its number")),
    Verb("draw", N_("Draw a marble with a triggered gizmo"), "amount", N_("How many, or all"), optional=True),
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
    """The moves that a typed one stands for. What cannot be read is left for the rules to refuse."""
    if typed.verb == "take" and set(_tidy(view, typed)) & set(COLOURS):
        typed = Move("pick", typed.args)
    args = _tidy(view, typed)
    if typed.verb in ("pick", "spend") and len(args) == 2 and args[0] == 1:
        args = args[1:]
    move = Move(typed.verb, args)
    if move == legal.END and move in moves:
        return _read_end(view, moves)
    if not moves or move in moves:
        return [move]
    if move.verb == "take" and (not typed.args or args == ("nothing",)):
        return [legal.TAKE_NONE]
    if move.verb == "draw" and (draws := chain.all_draws(view, moves)):
        return _read_draw(draws, args)
    if move.verb == "pay" and view.draft:
        return payment_notation.read_payment(view, view.parts.cards[view.draft.card], args)
    if move.verb == "build":
        return _read_build(view, moves, args)
    return _with_its_gizmo(view, moves, move)


def _read_end(view: GizmosView, moves: Sequence[Move]) -> list[Move]:
    """Take any waiting points first, since nobody who ends a turn means to give them up."""
    gizmos = chain.usable(view, moves)
    points = [Move("use", (gizmo.id,)) for gizmo in gizmos if gizmo.effect.op == "vp"]
    # The turn ends by itself if nothing else waits.
    return points if len(points) == len(gizmos) else [*points, legal.END]


def _read_draw(draws: list[Move], args: tuple[str | int, ...]) -> list[Move]:
    if args[1:] and args != ("all", len(draws)):
        raise IllegalMove(_("Name one amount, as in “draw 2” or “draw all”."))
    wanted = args[0] if args else 1
    if wanted == "all":
        return draws
    if isinstance(wanted, int) and 1 <= wanted <= len(draws):
        return draws[:wanted]
    raise IllegalMove(
        ngettext("You can draw up to {count} marble.", "You can draw up to {count} marbles.", len(draws))
    )


def _read_build(view: GizmosView, moves: Sequence[Move], args: tuple[str | int, ...]) -> list[Move]:
    build, rest = Move("build", args[:1]), args[1:]
    if view.running or build not in moves:  # it is free, or else refused: there is no payment to read
        if rest not in FOR_FREE and build in (*moves, *chain.all_follow_ups(view, moves)):
            raise IllegalMove(_("That Build is free, and takes one card. Say “{move}”.", move=build))
        return _with_its_gizmo(view, moves, build)
    card = view.parts.cards[int(args[0])]
    payment = payment_notation.read_payment(view, card, rest[1:] if rest[0] == "pay" else rest)
    converters_matter = view.mine.machine.may_pay_again(card, view.used)
    return [build] if sole_payment(view.purse, view.price(card), converters_matter) else [build, *payment]


def _with_its_gizmo(view: GizmosView, moves: Sequence[Move], move: Move) -> list[Move]:
    """The move, after the `use` of a gizmo whose effect it carries out, if one is on offer."""
    for gizmo in chain.usable(view, moves):
        if chain.CARRIED_OUT_BY.get(gizmo.effect.op) == move.verb:
            return [Move("use", (gizmo.id,)), move]
    return [move]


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

"""Typed moves: the verbs, the shortcuts that stand for several moves, and what autocomplete offers."""

import re
from collections.abc import Sequence

from engines.core import IllegalMove, Move, Offer, Terms, Verb
from engines.core.counts import changed, holds, minus
from engines.core.phrases import count
from engines.gizmos import legal
from engines.gizmos.building import sole_payment
from engines.gizmos.cards import Card
from engines.gizmos.marbles import COLOURS, INDEX, NO_MARBLES, Marbles, listed
from engines.gizmos.payments import Payment
from engines.gizmos.view import View
from engines.gizmos.words.cards import (
    ROMAN,
    card_facts,
    card_label,
    effect_text,
    marbles_notation,
    marbles_text,
    payment_text,
    power_text,
)

VERBS = (
    Verb("pick", "Take a marble from the row", "colour", "red, yellow, blue or black"),
    Verb("build", "Build a card", "card", "Its number, and if you like a payment: 214 pay 2 red 1 blue"),
    Verb("file", "Put a card in your archive", "card", "Its number"),
    Verb("research", "Look at the top of a deck in private", "level", "1, 2 or 3"),
    Verb("pay", "Pay for the card you are building", "marbles", "2 red 1 blue; empty pays the least", True),
    Verb("spend", "Set one marble aside for the card you are building", "colour", "The marble's colour"),
    Verb("take", "End your Research without a card", "what", "none", True),
    Verb("order", "Choose the next researched card to go back, from the top", "card", "Its number"),
    Verb("use", "Use a triggered gizmo", "gizmo", "Its number"),
    Verb("draw", "Draw a marble with a triggered gizmo", "amount", "How many, or all", True),
    Verb("stop", "Give up the rest of the effect that you are using"),
    Verb("end", "End your turn, giving up unused effects"),
    Verb("pass", "Pass, when you have no possible action"),
)
ALIASES: dict[str, str | int] = {"i": 1, "ii": 2, "iii": 3, "for": "pay", "paying": "pay"}
FILLERS = {"a", "and", "card", "level", "marble", "marbles", "turn"}
# The verb that carries out each effect, and so may be typed without `use` before it.
CARRIED_OUT_BY = {"pick": "pick", "file": "file", "research": "research", "free_build": "build"}
PLAIN = {
    legal.DRAW: "Draw another marble",
    legal.STOP: "Give up the rest of this effect",
    legal.END: "End your turn",
    legal.PASS: "Pass",
    legal.TAKE_NONE: "Take none of the cards",
}


def read(view: View, moves: Sequence[Move], typed: Move) -> list[Move]:
    args = _tidy(view, typed.args)
    move = Move(typed.verb, args)
    if move == legal.END and move in moves:
        # Nobody who ends a turn means to give up points. The turn ends by itself if nothing else waits.
        gizmos = usable(view, moves)
        points = [Move("use", (gizmo.id,)) for gizmo in gizmos if gizmo.effect.op == "vp"]
        return points if len(points) == len(gizmos) else [*points, move]
    if not moves or move in moves:
        return [move]
    if move.verb == "take" and args in ((), ("nothing",)):
        return [legal.TAKE_NONE]
    if move.verb == "draw" and (draws := all_draws(view, moves)):
        wanted = args[-1] if args else 1
        if wanted != "all" and wanted not in range(1, len(draws) + 1):
            raise IllegalMove(f"You can draw up to {count(len(draws), 'marble')}.")
        return draws[:wanted] if isinstance(wanted, int) else draws
    if move.verb == "build" and (view.running or Move("build", args[:1]) not in moves):
        move = Move("build", args[:1])  # free, or else refused: no payment to read
    if move.verb == "pay" and view.draft:
        return _paying(view, view.parts.cards[view.draft.card], args)
    if move.verb == "build" and len(move.args) > 1:
        build = Move("build", args[:1])
        card = view.parts.cards[int(args[0])]
        steps = _paying(view, card, args[2:] if args[1] == "pay" else args[1:])
        matter = view.mine.machine.may_pay_again(card, view.used)
        return [build] if sole_payment(view.purse, view.price(card), matter) else [build, *steps]
    gizmo = next(
        (each for each in usable(view, moves) if CARRIED_OUT_BY.get(each.effect.op) == move.verb), None
    )
    return [Move("use", (gizmo.id,)), move] if gizmo else [move]


def usable(view: View, moves: Sequence[Move]) -> list[Card]:
    """The gizmos on offer. Small effects come first, since a large one may be cut short by the ring."""
    gizmos = (view.parts.cards[int(move.args[0])] for move in moves if move.verb == "use")
    return sorted(gizmos, key=lambda gizmo: gizmo.marbles_given)


def all_draws(view: View, moves: Sequence[Move]) -> list[Move]:
    """One move per marble, as far as the waiting draws go and the ring has room."""
    draws = []
    if view.running and legal.DRAW in moves:
        draws += [legal.DRAW] * (view.parts.cards[view.running.gizmo].marbles_given - view.running.done)
    for gizmo in usable(view, moves):
        if gizmo.effect.op == "draw":
            draws += [Move("use", (gizmo.id,)), *[legal.DRAW] * (gizmo.marbles_given - 1)]
    return draws[: view.mine.machine.storage - sum(view.mine.ring)]


def follow_ups(view: View, gizmo: Card) -> list[Move]:
    """The moves that would carry out a usable gizmo's effect."""
    effect = gizmo.effect
    match effect.op:
        case "pick":
            return [Move("pick", (colour,)) for colour in COLOURS if colour in view.row]
        case "file":
            return [Move("file", (card.id,)) for card in view.on_display()]
        case "research":
            return [Move("research", (level,)) for level, size in view.deck_sizes.items() if size]
        case "free_build":
            return [Move("build", (card.id,)) for card in view.reachable() if card.level == effect.level]
    return []


def paying(view: View, card: Card, payment: Payment) -> str:
    """The notation that builds a card with exactly this payment."""
    text = f"pay {marbles_notation(payment.marbles)}"
    place = view.purse.payments(view.price(card), payment.marbles).index(payment)
    # Counting the way is shorter than naming up to nine converters.
    text += f" way {place + 1}" if place else ""
    return text if view.draft else f"build {card.id} {text}"


def ways(view: View, card: Card, marbles: Marbles) -> tuple[Payment, ...]:
    """The payments with these marbles that are worth telling apart."""
    every = view.purse.payments(view.price(card), marbles)
    return every if view.mine.machine.may_pay_again(card, view.used) else every[:1]


def payments(view: View, card: Card, including: Marbles) -> list[Payment]:
    handfuls = view.purse.handfuls(view.price(card), including)
    return [payment for marbles in handfuls for payment in ways(view, card, marbles)]


def read_marbles(words: Sequence[str | int]) -> Marbles:
    """Reads "2 red 1 blue" and "red red blue" alike."""
    marbles, number = NO_MARBLES, None
    for word in words:
        if isinstance(word, int) and number is None:
            number = word
        elif word in INDEX:
            marbles, number = changed(marbles, INDEX[word], 1 if number is None else number), None
        elif word != "nothing":
            raise IllegalMove(f"“{word}” is not a colour. Write a payment like this: 2 red 1 blue.")
    if number:
        raise IllegalMove(f"{number} of which colour? Write a payment like this: 2 red 1 blue.")
    return marbles


def offers(view: View, moves: Sequence[Move]) -> list[Offer]:
    found = {}
    for gizmo in usable(view, moves):
        for move in follow_ups(view, gizmo):
            found[str(move)] = _label(view, move, free=True)
    if draws := len(all_draws(view, moves)):
        found["draw"] = "Draw a marble"
        found |= {"draw all": f"Draw {draws} marbles"} if draws > 1 else {}
    found |= {str(move): _label(view, move, free=view.running is not None) for move in moves}
    if view.draft:
        card = view.parts.cards[view.draft.card]
        for payment in payments(view, card, view.draft.marbles):
            found[paying(view, card, payment)] = f"Pay {payment_text(payment)}"
    return [Offer(*offer) for offer in found.items()]


def terms(view: View, moves: Sequence[Move], move: Move) -> Terms:
    """How many more of a colour lie in the row is nothing to a Pick."""
    return Terms(
        f"Pick {move.args[0]}" if move.verb == "pick" else _label(view, move, view.running is not None)
    )


def _label(view: View, move: Move, free: bool) -> str:
    if move in PLAIN:
        return PLAIN[move]
    argument = move.args[0] if move.args else ""
    match move.verb:
        case "pick":
            return f"Pick {argument} ({view.row.count(argument)} in the row)"
        case "spend":
            return f"Set aside 1 {argument}"
        case "pay" if move.args:
            return f"Pay using converters {', '.join(map(str, move.args[1:]))}"
        case "pay":
            assert view.draft
            price = view.price(view.parts.cards[view.draft.card])
            return f"Pay {payment_text(view.purse.best(price, view.draft.marbles))}"
        case "research":
            cards = min(view.deck_sizes[int(argument)], view.mine.machine.research)
            return f"Research {count(cards, 'card')} of level {ROMAN[int(argument)]}"
    card = view.parts.cards[int(argument)]
    match move.verb:
        case "use":
            return f"Use {card.id} to {'gain ' * (card.effect.op == 'vp')}{effect_text(card)}"
        case "order":
            return f"Put back next: {card_label(card)}"
        case "file":
            return f"File {card_label(card)} · {card_facts(card)}"
    paid = "free" if free else marbles_text(view.purse.best(view.price(card)).marbles)
    return f"Build {card.id} for {paid} · {power_text(card)}"


def _tidy(view: View, args: Sequence[str | int]) -> tuple[str | int, ...]:
    """Forgive punctuation, filler words, Roman levels and the printed names of the colours."""
    aliases = ALIASES | {energy.name.casefold(): energy.colour for energy in view.parts.energy}
    words = re.findall(r"-?\d+|[^\W\d]+", " ".join(map(str, args)))
    return tuple(
        int(word) if word.isdecimal() else aliases.get(word, word) for word in words if word not in FILLERS
    )


def _paying(view: View, card: Card, args: Sequence[str | int]) -> list[Move]:
    """The moves for "2 red 1 blue", which may go on "with 121 229" or "way 2" to choose converters."""
    price, purse = view.price(card), view.purse
    aside = view.draft.marbles if view.draft else NO_MARBLES
    split = next((at for at, word in enumerate(args) if word in ("with", "way")), len(args))
    if split == 0 and any(word in INDEX for word in args):
        return _paying(view, card, args[1:])  # "with 2 red"
    marbles = read_marbles(args[:split]) if split else purse.best(price, aside).marbles
    if not holds(marbles, aside):
        raise IllegalMove(f"You have set aside {marbles_text(aside)}. Include that, or undo.")
    if marbles not in purse.handfuls(price):
        options = "; ".join(map(marbles_text, purse.handfuls(price, aside)[:4]))
        raise IllegalMove(
            f"You cannot pay for card {card.id} with {marbles_text(marbles)}. You could pay: {options}."
        )
    every, wish = purse.payments(price, marbles), tuple(args[split:])
    asked = [
        way
        for place, way in enumerate(every, 1)
        if wish in ((), ("way", place)) or (wish[0] == "with" and set(wish[1:]) == set(way.converters))
    ]
    if not asked:
        options = "; ".join(" and ".join(map(str, way.converters)) or "none" for way in every[:4])
        raise IllegalMove(f"That payment does not take those converters. It takes: {options}.")
    spends = [Move("spend", (colour,)) for colour in listed(minus(marbles, aside))]
    if asked[0] not in ways(view, card, marbles)[1:]:
        return [*spends, legal.PAY]
    return [*spends, Move("pay", ("with", *asked[0].converters))]

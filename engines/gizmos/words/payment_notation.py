"""Payments, as they are typed and as controls carry them."""

from collections.abc import Sequence

from engines.core import IllegalMove, Move
from engines.core.counts import changed, holds, minus
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import INDEX, NO_MARBLES, Marbles, listed
from engines.gizmos.rules import legal
from engines.gizmos.rules.payments import MarblePayment
from engines.gizmos.view import GizmosView
from engines.gizmos.words.cards import marbles_notation, marbles_text


def written(view: GizmosView, card: GizmosCard, payment: MarblePayment) -> str:
    """The notation that builds a card with exactly this payment."""
    text = f"pay {marbles_notation(payment.marbles)}"
    place = view.purse.payments(view.price(card), payment.marbles).index(payment)
    # Counting the way is shorter than naming up to nine converters.
    text += f" way {place + 1}" if place else ""
    return text if view.draft else f"build {card.id} {text}"


def ways(view: GizmosView, card: GizmosCard, marbles: Marbles) -> tuple[MarblePayment, ...]:
    """The payments with these marbles that are worth telling apart."""
    every = view.purse.payments(view.price(card), marbles)
    return every if view.mine.machine.may_pay_again(card, view.used) else every[:1]


def payments(view: GizmosView, card: GizmosCard, including: Marbles) -> list[MarblePayment]:
    handfuls = view.purse.handfuls(view.price(card), including)
    return [payment for marbles in handfuls for payment in ways(view, card, marbles)]


def read_marbles(words: Sequence[str | int]) -> Marbles:
    """Reads "2 red 1 blue" and "red red blue" alike."""
    marbles, number = NO_MARBLES, None
    if tuple(words) == ("nothing",):
        return marbles
    for word in words:
        if isinstance(word, int) and number is None:
            number = word
        elif word in INDEX:
            marbles, number = changed(marbles, INDEX[word], 1 if number is None else number), None
        else:
            raise IllegalMove(f"“{word}” is not a colour. Write a payment like this: 2 red 1 blue.")
    if number is not None:
        raise IllegalMove(f"{number} of which colour? Write a payment like this: 2 red 1 blue.")
    return marbles


def read_payment(view: GizmosView, card: GizmosCard, args: tuple[str | int, ...]) -> list[Move]:
    """The moves for "2 red 1 blue", which may go on "with 121 229" or "way 2" to choose converters."""
    price, purse = view.price(card), view.purse
    aside = view.draft.marbles if view.draft else NO_MARBLES
    split = next((at for at, word in enumerate(args) if word in ("with", "way")), len(args))
    if args[:1] == ("with",) and any(word in INDEX for word in args):
        return read_payment(view, card, args[1:])  # "with 2 red"
    if len(set(args[split:])) < len(args[split:]):
        raise IllegalMove("Name each converter once.")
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

"""Payments, as they are typed and as controls carry them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from engines.core import IllegalMove, Move
from engines.core.counts import changed, holds, minus
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import all_of, semicolons
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS, INDEX, NO_MARBLES, Marbles, listed
from engines.gizmos.rules import legal
from engines.gizmos.rules.payments import MarblePayment
from engines.gizmos.view import GizmosView
from engines.gizmos.words.marbles import marbles_text

EXAMPLES = 4  # the most that a refusal lists


@lru_cache(maxsize=256)
def marbles_notation(marbles: Marbles) -> str:
    """As in "2 red 1 blue", in every language."""
    held = [f"{count} {colour}" for colour, count in zip(COLOURS, marbles, strict=True) if count]
    return " ".join(held) or "nothing"


def notation_for(view: GizmosView, card: GizmosCard, payment: MarblePayment) -> str:
    """The notation that builds a card with exactly this payment."""
    text = way_notation(payment.marbles, ways(view, card, payment.marbles).index(payment) + 1)
    return text if view.draft else f"build {card.id} {text}"


def way_notation(marbles: Marbles, place: int) -> str:
    """The notation that pays with one of the `ways`, counted from 1."""
    text = f"pay {marbles_notation(marbles)}"
    # Counting the way is shorter than naming up to nine converters.
    return text if place == 1 else f"{text} way {place}"


def ways(view: GizmosView, card: GizmosCard, marbles: Marbles) -> tuple[MarblePayment, ...]:
    """The payments with these marbles that are worth telling apart."""
    price, purse = view.price(card), view.purse
    if view.mine.machine.may_pay_again(card, view.used):
        return purse.payments(price, marbles)
    return (purse.thriftiest(price, marbles),) if marbles in purse.handfuls(price) else ()


def payments(view: GizmosView, card: GizmosCard, including: Marbles) -> Iterator[MarblePayment]:
    """Every payment for the card that is worth offering and includes these marbles."""
    for marbles in view.purse.handfuls(view.price(card), including):
        yield from ways(view, card, marbles)


def read_marbles(words: Sequence[str | int]) -> Marbles:
    """Reads "2 red 1 blue" and "red red blue" alike."""
    marbles, number = NO_MARBLES, None
    if tuple(words) == ("nothing",):
        return marbles
    for word in words:
        if isinstance(word, int) and number is None:
            number = word
        elif word in INDEX:
            marbles = changed(marbles, INDEX[word], 1 if number is None else number)
            number = None
        else:
            reason = _("“{word}” is not a colour. Write a payment like this: “2 red 1 blue”.", word=word)
            raise IllegalMove(reason, word=str(word))
    if number is not None:
        raise IllegalMove(
            _("{number} of which colour? Write a payment like this: “2 red 1 blue”.", number=number)
        )
    return marbles


def read_payment(view: GizmosView, card: GizmosCard, args: tuple[str | int, ...]) -> list[Move]:
    """The moves for "2 red 1 blue", which may go on "with 121 229" or "way 2" to choose converters."""
    if args[:1] == ("with",) and any(word in INDEX for word in args):
        return read_payment(view, card, args[1:])  # "with 2 red"
    split = next((at for at, word in enumerate(args) if word in ("with", "way")), len(args))
    marble_words, converter_words = args[:split], args[split:]
    if len(set(converter_words)) < len(converter_words):
        raise IllegalMove(_("Name each converter once."))
    marbles = _marbles_to_pay(view, card, marble_words)
    spends = [Move("spend", (colour,)) for colour in listed(minus(marbles, view.set_aside))]
    if converter_words:
        payment = _named_way(view.purse.payments(view.price(card), marbles), converter_words)
        if payment in ways(view, card, marbles)[1:]:
            return [*spends, Move("pay", ("with", *payment.converters))]
    return [*spends, legal.PAY]


def _marbles_to_pay(view: GizmosView, card: GizmosCard, words: Sequence[str | int]) -> Marbles:
    """The marbles that the words name, or with none the default's. Refuses those that do not pay."""
    price, purse, aside = view.price(card), view.purse, view.set_aside
    marbles = read_marbles(words) if words else purse.best(price, aside).marbles
    if not holds(marbles, aside):
        raise IllegalMove(
            _("You have set aside {marbles}. Include that, or undo.", marbles=marbles_text(aside))
        )
    if marbles not in purse.handfuls(price):
        raise IllegalMove(
            _(
                "You cannot pay for card {card} with {marbles}. You could pay: {payments}.",
                card=card.id,
                marbles=marbles_text(marbles),
                payments=semicolons(map(marbles_text, purse.handfuls(price, aside)[:EXAMPLES])),
            )
        )
    return marbles


def _named_way(every: Sequence[MarblePayment], words: tuple[str | int, ...]) -> MarblePayment:
    """The payment that "with 121 229" or "way 2" names."""
    for place, way in enumerate(every, 1):
        if words == ("way", place) or (words[0] == "with" and set(words[1:]) == set(way.converters)):
            return way
    options = semicolons(
        all_of(way.converters) or pgettext("no converters", "none") for way in every[:EXAMPLES]
    )
    raise IllegalMove(_("That payment does not take those converters. It takes: {options}.", options=options))

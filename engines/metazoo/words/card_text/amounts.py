"""Amounts as noun phrases, and conditions as clauses."""

from engines.core.words import phrases
from engines.metazoo.components.vocabulary import Amount, Condition, Formula, UnitFilter
from engines.metazoo.words.card_text import selectors
from engines.metazoo.words.card_text.grammar import NP_, Phrase, listed, npgettext, pgettext
from engines.metazoo.words.card_text.selectors import SEVERAL

INFLUENCES = {
    "self": NP_("card text", "this card's Influence"),
    "it": NP_("card text", "its Influence"),
    "same": NP_("card text", "the total Influence of the units last chosen"),
}
YOUR_STATS = {
    "hand": NP_("card text", "the cards in your hand"),
    "discard": NP_("card text", "the cards in your discard pile"),
    "mp": NP_("card text", "your MP"),
    "aura": NP_("card text", "your aura"),
    "lane_aura": NP_("card text", "your aura here"),
    "margin": NP_("card text", "the margin"),
    "paid": NP_("card text", "the aura paid"),
}
THEIR_STATS = YOUR_STATS | {
    "hand": NP_("card text", "the cards in the opponent's hand"),
    "discard": NP_("card text", "the cards in the opponent's discard pile"),
    "mp": NP_("card text", "the opponent's MP"),
    "aura": NP_("card text", "the opponent's aura"),
    "lane_aura": NP_("card text", "the opponent's aura here"),
}
STATES = {
    "declarer": NP_("a card's condition", "you declared the Mission"),
    "mission": NP_("a card's condition", "a Mission is under way here"),
    "priority": NP_("a card's condition", "you have priority"),
    "done": NP_("a card's condition", "that did anything"),
}
ALL_HOLD = NP_("a card's conditions", "{others} and {last}")
ANY_HOLDS = NP_("a card's conditions", "{others} or {last}")
ALL_BOUNDS = NP_("the bounds of a number", "{others} and {last}")


def figure(amount: Amount) -> str:
    """The number, or X for one that is worked out. `with_x` then says what X is."""
    return str(amount) if isinstance(amount, int) else "X"


def signed(amount: Amount) -> str:
    return phrases.signed(amount) if isinstance(amount, int) else "+X"


def count_of(amount: Amount) -> int:
    """The number that decides the form of a noun."""
    return amount if isinstance(amount, int) else SEVERAL


def with_x(clause: Phrase, amount: Amount) -> Phrase:
    """The clause, and what its X is if it has one."""
    if isinstance(amount, int):
        return clause
    return pgettext("card text", "{clause}, where X is {amount}", clause=clause, amount=total(amount))


def total(amount: Amount) -> Phrase | int:
    """As in "the number of your tokens (at most 4)"."""
    if isinstance(amount, int):
        return amount
    if amount.count is not None:
        text = pgettext("card text", "the number of {units}", units=selectors.every(amount.count))
    elif amount.influence:
        text = INFLUENCES[amount.influence]()
    else:
        stats = YOUR_STATS if amount.who == "you" else THEIR_STATS
        text = stats[str(amount.stat)]()
    if amount.max is not None:
        text = pgettext("card text", "{amount} (at most {most})", amount=text, most=amount.max)
    if amount.times != 1:
        text = pgettext("card text", "{factor} times {amount}", factor=amount.times, amount=text)
    return text.tagged("formula")


def provided(test: Condition | None, effect: Phrase) -> Phrase:
    """The clause, after its condition if it has one."""
    if test is None:
        return effect
    return pgettext("card text", "if {condition}, {effect}", condition=_condition(test), effect=effect)


def _condition(test: Condition) -> Phrase:
    if test.n is not None:
        return _comparison(test, test.n)
    if test.terra:
        return pgettext("a card's condition", "the Terra here is {card}", card=selectors.a_card(test.terra))
    if test.all:
        return listed(map(_among_others, test.all), ALL_HOLD)
    if test.any:
        return listed(map(_among_others, test.any), ANY_HOLDS)
    if test.not_:
        return pgettext(
            "a card's condition", "it is not so that {condition}", condition=_condition(test.not_)
        )
    return STATES[str(test.is_)]()


def _among_others(test: Condition) -> Phrase:
    if test.all or test.any:
        return pgettext("a card's conditions, among others", "({conditions})", conditions=_condition(test))
    return _condition(test)


def _comparison(test: Condition, amount: Amount) -> Phrase:
    bounds = [
        (words, bound)
        for words, bound in (
            (NP_("a card's condition", "at least {number}"), test.ge),
            (NP_("a card's condition", "at most {number}"), test.le),
            (NP_("a card's condition", "exactly {number}"), test.eq),
        )
        if bound is not None
    ]
    limit = listed((words(number=total(bound)) for words, bound in bounds), ALL_BOUNDS)
    if not (counted := _units_counted(amount)):
        return pgettext("a card's condition", "{amount} is {number}", amount=total(amount), number=limit)
    count = count_of(bounds[-1][1])
    units = selectors.placed(counted, selectors.cards(counted, count))
    if counted.side == "mine":
        return pgettext("a card's condition", "you have {number} {units}", number=limit, units=units)
    return npgettext(
        "a card's condition",
        "there is {number} {units}",
        "there are {number} {units}",
        count,
        number=limit,
        units=units,
    )


def _units_counted(amount: Amount) -> UnitFilter | None:
    """The units, if the amount is simply how many of them there are."""
    if (
        isinstance(amount, Formula)
        and amount.max is None
        and amount.times == 1
        and isinstance(amount.count, UnitFilter)
    ):
        return amount.count
    return None

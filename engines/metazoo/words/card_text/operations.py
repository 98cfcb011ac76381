"""What an ability does: a whole clause for each operation."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce

from engines.metazoo.components.abilities import AddAura, Branch, Choose, Create, Discard, Operation, ToPlayer
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.vocabulary import Amount
from engines.metazoo.words.card_text import selectors
from engines.metazoo.words.card_text.amounts import count_of, figure, provided, signed, with_x
from engines.metazoo.words.card_text.grammar import NP_, Phrase, npgettext, pgettext
from engines.metazoo.words.card_text.selectors import Mentions
from engines.metazoo.words.names import KEYWORDS, card_name

Cards = Mapping[str, MetaZooCard]

ON_UNITS = {
    "damage": NP_("card text", "deal {number} damage to {units}"),
    "give": NP_("card text", "give {units} {change} Influence this round"),
    "gain": NP_("card text", "give {units} {change} Influence for good"),
    "hex": NP_("card text", "put {number} Hex on {units}"),
    "unhex": NP_("card text", "remove {number} Hex from {units}"),
    "heal": NP_("card text", "heal {units}"),
    "destroy": NP_("card text", "destroy {units}"),
    "shatter": NP_("card text", "shatter {units}"),
    "sacrifice": NP_("card text", "sacrifice {units}"),
    "tap": NP_("card text", "tap {units}"),
    "untap": NP_("card text", "untap {units}"),
    "return": NP_("card text", "return {units} to hand"),
}
MOVES = {
    "choose": NP_("card text", "move {units} to another lane"),
    "adjacent": NP_("card text", "move {units} to an adjacent lane"),
    "here": NP_("card text", "move {units} to this lane"),
}
CREATIONS = {
    "here": NP_("card text", "create {tokens} here"),
    "choose": NP_("card text", "create {tokens} in an open lane"),
    "each": NP_("card text", "create {tokens} in each open lane"),
}
FETCHES = {
    "search": NP_("card text", "search your deck for {cards}"),
    "recover": NP_("card text", "take {cards} from your discard pile"),
    "revive": NP_("card text", "put {cards} from your discard pile here"),
}
ON_PLAYERS = {
    ("draw", "you"): NP_("card text", "draw {cards}"),
    ("draw", "opponent"): NP_("card text", "the opponent draws {cards}"),
    ("mill", "you"): NP_("card text", "mill {cards}"),
    ("mill", "opponent"): NP_("card text", "the opponent mills {cards}"),
    ("discard", "you"): NP_("card text", "discard {cards}"),
    ("discard", "opponent"): NP_("card text", "the opponent discards {cards}"),
    ("random", "you"): NP_("card text", "discard {cards} at random"),
    ("random", "opponent"): NP_("card text", "the opponent discards {cards} at random"),
    ("score", "you"): NP_("card text", "score {number} MP"),
    ("score", "opponent"): NP_("card text", "the opponent scores {number} MP"),
    ("lose", "you"): NP_("card text", "lose {number} MP"),
    ("lose", "opponent"): NP_("card text", "the opponent loses {number} MP"),
}


def keyword_text(keyword: str, n: Amount) -> str:
    """As in "Soar" or "Destruction 2"."""
    if n == 1:
        return KEYWORDS[keyword]()
    return str(pgettext("card text", "{keyword} {number}", keyword=KEYWORDS[keyword], number=figure(n)))


def operations_text(cards: Cards, operations: Sequence[Operation]) -> str:
    """Operations by themselves, away from their ability."""
    return str(in_order(cards, operations, Mentions()))


def in_order(cards: Cards, operations: Sequence[Operation], said: Mentions, nested: bool = False) -> Phrase:
    """One clause for them all."""

    def then(first: Phrase, second: Phrase) -> Phrase:
        return pgettext("card text", "{first}, then {second}", first=first, second=second)

    clauses = []
    for number, op in enumerate(operations, 1):
        clause = with_x(_clause(cards, op, said), getattr(op, "n", 0))
        if op.op == "duel" or not hasattr(op, "to"):  # a pronoun could now mean something else
            said.forget()
        if op.op in ("if", "choose") and (nested or number < len(operations)):
            clause = pgettext("card text; shows where a branch ends", "[{clause}]", clause=clause)
        clauses.append(clause)
    return reduce(then, clauses) if clauses else pgettext("card text", "do nothing")


def _clause(cards: Cards, op: Operation, said: Mentions) -> Phrase:
    match op.op:
        case "damage" | "give" | "gain" | "hex" | "unhex":
            return ON_UNITS[op.op](units=said.name(op.to), number=figure(op.n), change=signed(op.n))
        case "heal" | "destroy" | "shatter" | "sacrifice" | "tap" | "untap" | "return":
            return ON_UNITS[op.op](units=said.name(op.to))
        case "grant":
            keyword = keyword_text(op.keyword, op.n)
            return pgettext(
                "card text", "give {units} {keyword} this round", units=said.name(op.to), keyword=keyword
            )
        case "duel":
            return pgettext(
                "card text", "have {unit} Duel {other}", unit=said.name(op.to), other=said.name(op.vs)
            )
        case "move":
            return MOVES[op.dest](units=said.name(op.to))
        case "create":
            return _create(cards, op)
        case "draw" | "mill" | "discard" | "mp":
            return _on_player(op)
        case "discover":
            return pgettext("card text", "Discover {number}", number=figure(op.n))
        case "ready_aura":
            return pgettext("card text", "untap up to {number} aura", number=figure(op.n))
        case "search" | "recover" | "revive":
            return FETCHES[op.op](
                cards=selectors.up_to(figure(op.n), selectors.cards(op.cards, count_of(op.n)))
            )
        case "add_aura":
            return _add_aura(op)
        case "choose":
            return _choose(cards, op, said)
        case "if":
            return _branch(cards, op, said)
        case "raze":
            return pgettext("card text", "raze this lane's Terra")
    return pgettext("card text", "declare the Mission here")


def _create(cards: Cards, op: Create) -> Phrase:
    name = card_name(cards[op.token])
    if isinstance(op.n, int):
        tokens = npgettext("card text", "{count} {name} token", "{count} {name} tokens", op.n, name=name)
    else:
        tokens = pgettext("card text", "X {name} tokens", name=name)
    return CREATIONS[op.dest](tokens=tokens)


def _on_player(op: ToPlayer | Discard) -> Phrase:
    if op.op == "mp" and isinstance(op.n, int) and op.n < 0:
        return ON_PLAYERS["lose", op.who](number=-op.n)
    if op.op == "mp":
        return ON_PLAYERS["score", op.who](number=figure(op.n))
    if isinstance(op.n, int):
        cards = npgettext("card text", "{count} card", "{count} cards", op.n)
    else:
        cards = pgettext("card text", "X cards")
    deed = "random" if op.op == "discard" and op.random else op.op
    return ON_PLAYERS[deed, op.who](cards=cards)


def _add_aura(op: AddAura) -> Phrase:
    number = figure(op.n)
    if op.loan and op.tapped:
        return pgettext("card text", "borrow {number} tapped aura for this round", number=number)
    if op.loan:
        return pgettext("card text", "borrow {number} aura for this round", number=number)
    if op.tapped:
        return pgettext("card text", "gain {number} tapped aura", number=number)
    return pgettext("card text", "gain {number} aura", number=number)


def _choose(cards: Cards, op: Choose, said: Mentions) -> Phrase:
    def either(first: Phrase, second: Phrase) -> Phrase:
        return pgettext("card text", "{first}; or {second}", first=first, second=second)

    options = reduce(either, (in_order(cards, mode, replace(said), nested=True) for mode in op.modes))
    return pgettext("card text", "choose one: {options}", options=options)


def _branch(cards: Cards, op: Branch, said: Mentions) -> Phrase:
    clause = provided(op.if_, in_order(cards, op.then, replace(said), nested=True))
    if not op.else_:
        return clause
    other = in_order(cards, op.else_, replace(said), nested=True)
    return pgettext("card text", "{if_clause}; otherwise {effect}", if_clause=clause, effect=other)

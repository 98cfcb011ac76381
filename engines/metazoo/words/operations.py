"""What an ability does, in words."""

from collections.abc import Mapping, Sequence

from engines.core.words.phrases import capital, count
from engines.metazoo.components.abilities import Operation
from engines.metazoo.components.cards import Card
from engines.metazoo.components.vocabulary import Amount
from engines.metazoo.words import phrases
from engines.metazoo.words.phrases import condition, figure, picked, signed, where_x

Cards = Mapping[str, Card]


def keyword_text(keyword: str, n: Amount) -> str:
    return capital(keyword) + f" {figure(n)}" * (n != 1)


def _many(n: Amount, noun: str) -> str:
    return count(n, noun) if isinstance(n, int) else f"X {noun}s"


def operations_text(cards: Cards, operations: Sequence[Operation], nested: bool = False) -> str:
    texts = []
    for number, op in enumerate(operations, 1):
        text = operation_text(cards, op) + where_x(getattr(op, "n", 0))
        # Brackets show where a branch ends.
        texts.append(f"[{text}]" if op.op in ("if", "choose") and (nested or operations[number:]) else text)
    return ", then ".join(texts) or "do nothing"


def operation_text(cards: Cards, op: Operation) -> str:
    they = getattr(op, "who", "") == "opponent"
    match op.op:
        case "damage":
            return f"deal {figure(op.n)} damage to {picked(op.to)}"
        case "give":
            return f"give {picked(op.to)} {signed(op.n)} Influence this round"
        case "gain":
            return f"give {picked(op.to)} {signed(op.n)} Influence for good"
        case "hex":
            return f"put {figure(op.n)} Hex on {picked(op.to)}"
        case "unhex":
            return f"remove {figure(op.n)} Hex from {picked(op.to)}"
        case "heal" | "destroy" | "shatter" | "sacrifice" | "tap" | "untap":
            return f"{op.op} {picked(op.to)}"
        case "return":
            return f"return {picked(op.to)} to hand"
        case "grant":
            return f"give {picked(op.to)} {keyword_text(op.keyword, op.n)} this round"
        case "duel":
            return f"have {picked(op.to)} Duel {picked(op.vs)}"
        case "move":
            return (
                f"move {picked(op.to)} "
                + {"choose": "to another lane", "adjacent": "to an adjacent lane", "here": "to this lane"}[
                    op.dest
                ]
            )
        case "create":
            where = {"here": "here", "choose": "in an open lane", "each": "in each open lane"}[op.dest]
            return f"create {_many(op.n, f'{cards[op.token].name} token')} {where}"
        case "draw" | "mill":
            return "the opponent " * they + f"{op.op}{'s' * they} {_many(op.n, 'card')}"
        case "discard":
            return (
                "the opponent " * they
                + f"discard{'s' * they} {_many(op.n, 'card')}"
                + " at random" * op.random
            )
        case "mp":
            loses = isinstance(op.n, int) and op.n < 0
            verb = "lose" if loses else "score"
            return "the opponent " * they + f"{verb}{'s' * they} {figure(op.n).lstrip('-')} MP"
        case "discover":
            return f"Discover {figure(op.n)}"
        case "ready_aura":
            return f"untap up to {figure(op.n)} aura"
        case "search" | "recover" | "revive":
            found = f"up to {figure(op.n)} {phrases.cards(op.cards, op.n != 1)}"
            forms = {
                "search": "search your deck for {}",
                "recover": "take {} from your discard pile",
                "revive": "put {} from your discard pile here",
            }
            return forms[op.op].format(found)
        case "add_aura":
            return (
                f"{'borrow' if op.loan else 'gain'} {figure(op.n)} {'tapped ' * op.tapped}aura"
                + " for this round" * op.loan
            )
        case "choose":
            return "choose one: " + "; or ".join(operations_text(cards, mode, True) for mode in op.modes)
        case "if":
            otherwise = f"; otherwise {operations_text(cards, op.else_, True)}" * bool(op.else_)
            return f"if {condition(op.if_)}, {operations_text(cards, op.then, True)}{otherwise}"
    return "raze this lane's Terra" if op.op == "raze" else "declare the Mission here"

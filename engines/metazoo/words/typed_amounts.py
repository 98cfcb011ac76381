"""Amounts of aura in a typed move, as in “play owl 2 for 3 fire”."""

import re
from typing import NamedTuple

from engines.core import IllegalMove, Move
from engines.core.i18n import _
from engines.core.words.phrases import any_of
from engines.metazoo.rules import actions
from engines.metazoo.state import Frame
from engines.metazoo.words.names import card_name
from engines.metazoo.words.prompter import MetaZooPrompter
from engines.metazoo.words.typed_words import named_in_full, tidy

PRICING = "for|with|using|paying|pay|costing|cost"
NO_PLACE = r"(?<!lane )(?<!ability )(?<!\bin )(?<!\bto )"  # these words say what the next number is


class TypedAmount(NamedTuple):
    """An amount of aura that a typed move mentions."""

    n: int
    aura: str  # its type, if one was named


def without_amounts(prompter: MetaZooPrompter, typed: Move) -> tuple[Move, list[TypedAmount]]:
    """The typed move without its amounts of aura, and those amounts.

    A number after "for" or "with", or before "aura" or its type, is an amount and never a lane.
    """
    text, amounts = str(typed), list[TypedAmount]()
    # In the notation `enhance 2 water`, the only number is the lane.
    is_lane = typed.verb == "enhance" and len(re.findall(r"\d+", text)) == 1

    def taken(found: re.Match[str]) -> str:
        priced, n, aura, noun = found.groups()
        if not (priced or noun or (aura and not is_lane)) or _is_in_a_name(prompter, found[0], text):
            return found[0]
        amounts.append(TypedAmount(int(n), aura or ""))
        return " "

    types = "|".join(map(re.escape, prompter.view.side.aura))
    amount = rf"\b(?:({PRICING}):? )?{NO_PLACE}(\d{{1,4}})(?: ?({types}))?( ?auras?)?\b"
    return Move.parse(re.sub(amount, taken, text)), amounts


def _is_in_a_name(prompter: MetaZooPrompter, phrase: str, text: str) -> bool:
    """Whether the phrase is part of a card's name: "Two for 1", or after a lane, "2 Aura Thief"."""
    names = [card.name.casefold() for card in named_in_full(prompter, tidy(text))]
    number = phrase.split()[0]
    return any(phrase in name or (number.isdecimal() and f"{number} {name}" in text) for name in names)


def payment(prompter: MetaZooPrompter, move: Move, amounts: list[TypedAmount]) -> list[Move]:
    """The move that splits the cost as the amounts say, if one is needed. Refuses amounts that are wrong."""
    frame = (
        prompter.abilities[move][0] if move.verb == "use" else Frame(prompter.seat, move.subject, kind="play")
    )
    ways, name = actions.ways_to_pay(prompter.facts, frame), card_name(prompter.cards[frame.card])
    if (said := sum(amount.n for amount in amounts)) != (cost := sum(ways[0])):
        raise IllegalMove(
            _(
                "{card} costs {cost} aura, not {said}. For a lane, say “lane” and its number.",
                card=name,
                cost=cost,
                said=said,
            )
        )
    named = [sum(amount.n for amount in amounts if amount.aura == aura) for aura in prompter.view.side.aura]
    fitting = [way for way in ways if all(n <= paid for n, paid in zip(named, way, strict=False))]
    if not fitting or (any(named) and fitting[1:]):
        raise IllegalMove(
            _("You can pay for {card} with {ways}.", card=name, ways=any_of(map(prompter.aura_text, ways)))
        )
    return [Move("pay", (fitting[0][1],))] if any(named) and ways[1:] else []

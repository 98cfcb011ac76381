"""What cards and ready-made decks must keep to, beyond the shape of their records (MZ-102, MZ-103)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from pydantic import BaseModel

from engines.core.faults import Fault, repeated
from engines.core.i18n import ENGLISH, speaking
from engines.metazoo.components import decks, limits
from engines.metazoo.components.abilities import (
    Ability,
    Activated,
    Bestow,
    CostChange,
    Create,
    Duel,
    Operation,
    Static,
)
from engines.metazoo.components.cards import UNITS, MetaZooCard, branches, is_local, key, walk
from engines.metazoo.components.decks import MetaZooFigures, ReadyMadeDeck
from engines.metazoo.components.faults import NESTED_TOO_DEEP
from engines.metazoo.components.vocabulary import Condition, Filter, Formula, UnitFilter


def _depth(operations: Iterable[Operation]) -> int:
    return 1 + max(
        (_depth(branch) for operation in operations for branch in branches(operation) if branch), default=0
    )


def faults(card: MetaZooCard) -> Iterator[tuple[str, str]]:
    """What is wrong with a card by itself, each as a field and a problem."""
    given, kind = card.model_fields_set, card.type
    for field, wanted in ("cost", kind != "aura"), ("influence", card.is_unit):
        if wanted and field not in given:
            yield field, f"A card of type {kind} needs one"
    for field, allowed in {
        "influence": UNITS,
        "symbol": UNITS,
        "keywords": UNITS,
        "starter": ("terra",),
        "token": ("creature", "equipment"),
        "dual": ("creature", "equipment"),
        "allied": ("caster",),
        "abilities": (*UNITS, "strategy", "terra"),
    }.items():
        if getattr(card, field) and kind not in allowed:
            yield field, f"A card of type {kind} cannot have this"
    if not key(card.name):
        yield "name", "It needs a letter or a digit"
    if card.aura in card.allied:
        yield "allied", "A Caster's own type is not an ally"
    # Its own price is all that a strategy can change from the hand.
    others = [each for each in card.abilities if not (isinstance(each, CostChange) and each.cards == "self")]
    if kind == "strategy" and [getattr(each, "on", "") for each in others] != ["play"]:
        yield "abilities", 'A strategy has one, with "on": "play"'
    walks = [walk([ability]) for ability in card.abilities]
    parts = [part for found in walks for part in found]
    if sum("op" in vars(part) for part in parts) > limits.OPERATIONS:
        yield "abilities", f"A card may have at most {limits.OPERATIONS} operations"
    if sum(isinstance(part, UnitFilter | Condition) for part in parts) > limits.SELECTORS:
        yield "abilities", f"A card may have at most {limits.SELECTORS} selectors and conditions"
    for at, ability in enumerate(card.abilities):
        for field, problem in _ability_faults(card, ability, walks[at]):
            yield f"abilities[{at}]{field}", problem


def _ability_faults(
    card: MetaZooCard, ability: Ability, within: list[BaseModel]
) -> Iterator[tuple[str, str]]:
    if ability.field and card.type != "caster":
        yield ".field", "Only a Caster has a field"
    if ability.who and card.type != "terra":
        yield ".who", "Only a Terra serves both players"
    if _depth(getattr(ability, "do", ())) > limits.NESTING:
        yield ".do", NESTED_TOO_DEEP
    duellists = (side for part in within if isinstance(part, Duel) for side in (part.to, part.vs))
    if any(isinstance(side, UnitFilter) and side.pick not in (1, "most", "least") for side in duellists):
        yield ".do", "A Duel has one creature on each side"
    if isinstance(ability, CostChange) and ability.cards == "self" and any(map(is_local, within)):
        yield "", 'A card in hand is in no lane, so its selectors need "lane": "any"'
    if isinstance(ability, Activated):
        cost = ability.cost
        if cost.sacrifice in ("it", "same") or (
            isinstance(cost.sacrifice, UnitFilter)
            and (cost.sacrifice.side == "theirs" or cost.sacrifice.upto or cost.sacrifice.chooser != "you")
        ):
            yield ".cost.sacrifice", 'It must be "self", or units of your own that you choose, without upto'
        if card.type == "terra" and (cost.tap or cost.sacrifice == "self"):
            yield ".cost", "Only a unit can tap or sacrifice itself"
    if isinstance(ability, Static):
        # What an `instead` then does is no part of the static.
        parts = walk(value for name, value in ability if name != "do")
        formulas = [part for part in parts if isinstance(part, Formula)]
        limited = any(
            isinstance(part, UnitFilter) and (part.min_inf, part.max_inf) != (None, None) for part in parts
        )
        if limited or any(formula.influence for formula in formulas):
            yield "", "A static may not use min_inf, max_inf or the influence amount (MZ-102)"
        if isinstance(ability, Bestow) and any(isinstance(part, Filter) and part.keyword for part in parts):
            yield "", "A keyword static may not filter by keyword (MZ-102)"
        if ability.static not in ("destruction", "mp") and any(
            formula.stat == "margin" for formula in formulas
        ):
            yield "", "Only destruction and mp statics may read the margin (MZ-102)"


def card_faults(file: str, new: Sequence[MetaZooCard], known: Sequence[MetaZooCard] = ()) -> Iterator[Fault]:
    """What is wrong with these cards, by themselves and beside the known ones."""
    ids, names = {card.id: card for card in known}, {key(card.name): card for card in known}
    tokens = {card.id for card in (*known, *new) if card.token}
    for card in new:
        found = list(faults(card))
        if (other := ids.setdefault(card.id, card)) is not card:
            found.append(("id", f"The card “{other.name}” has this id. Give another"))
        if (other := names.setdefault(key(card.name), card)) is not card:
            found.append(("name", f"It is too like that of the card {other.id}, “{other.name}”"))
        made = {part.token for part in walk(card.abilities) if isinstance(part, Create)}
        found += [("token", f"There is no token with the id “{token}”") for token in sorted(made - tokens)]
        yield from (Fault(file, f"{card.id}, {field}", problem) for field, problem in found)


def deck_faults(
    cards: Mapping[str, MetaZooCard], figures: MetaZooFigures, ready_made: Sequence[ReadyMadeDeck]
) -> Iterator[Fault]:
    """What is wrong with the ready-made decks."""
    yield from repeated("decks.json", "id", (deck.id for deck in ready_made))
    for deck in ready_made:
        with speaking(ENGLISH):
            problems = decks.faults(cards, figures, deck)
        yield from (Fault("decks.json", deck.id, problem) for problem in problems)
        if not problems and deck.ally != decks.ally(cards, deck):
            yield Fault("decks.json", f"{deck.id}, ally", "It must be the other type among the deck's cards")

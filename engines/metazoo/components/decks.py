"""A deck, and the rules for building one (MZ-10 to MZ-14)."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from engines.core import Record
from engines.core.words.phrases import count, series
from engines.metazoo.components.cards import Card, CardName, Id

Few = Annotated[int, Field(ge=0, le=20)]


class Figures(Record):
    opening_hand: Few
    opening_aura: Few
    aura_deck: Few
    mulligan: Few
    fewest_cards: Annotated[int, Field(ge=1, le=200)]
    most_cards: Annotated[int, Field(ge=1, le=200)]
    most_copies: Few
    mission_mp: Few
    unopposed_mp: Few
    last_round: Annotated[int, Field(ge=1, le=99)]
    source: str = ""


class Deck(Record):
    """It names cards by id, and is legal or not only beside a set of cards."""

    name: CardName
    caster: Id | None
    starters: tuple[Id, ...]
    main: dict[Id, Annotated[int, Field(ge=1)]]

    @property
    def size(self) -> int:
        return sum(self.main.values())


class Breach(NamedTuple):
    text: str
    cards: Sequence[Card] = ()  # those at fault; none if it is the deck as a whole


def ally(cards: Mapping[str, Card], deck: Deck) -> str | None:
    """Of a legal deck."""
    assert deck.caster
    types = (cards[card].aura for card in (*deck.starters, *deck.main))
    return next((aura for aura in types if aura != cards[deck.caster].aura), None)


def faults(cards: Mapping[str, Card], figures: Figures, deck: Deck) -> list[str]:
    """Every breach, each with its rule."""
    return [breach.text for breach in breaches(cards, figures, deck)]


def breaches(cards: Mapping[str, Card], figures: Figures, deck: Deck) -> list[Breach]:
    if unknown := [card for card in (deck.caster, *deck.starters, *deck.main) if card and card not in cards]:
        return [Breach(f"These cards are not known here: {_few(unknown)}.")]
    main, starters, found = [cards[card] for card in deck.main], [cards[card] for card in deck.starters], []
    if not figures.fewest_cards <= deck.size <= figures.most_cards:
        rule = "MZ-10" if deck.size < figures.fewest_cards else "MZ-14"
        found.append(
            Breach(
                f"The main deck has {count(deck.size, 'card')}, "
                f"and needs {figures.fewest_cards} to {figures.most_cards} ({rule})."
            )
        )
    starter_ids = set(deck.starters)
    for card in main:
        found += [Breach(text, [card]) for text in _card_faults(card, deck, figures, starter_ids)]
    if len(starters) != 2:
        text = f"A deck has 2 Starter Terras for set-up, and this has {len(starters)} (MZ-14)."
        found.append(Breach(text, [cards[card] for card in starter_ids]))
    found += [
        Breach(f"{card.name} is not a Starter Terra (MZ-14).", [card])
        for card in starters
        if not card.starter
    ]
    if not deck.caster or cards[deck.caster].type != "caster":
        return [Breach("A deck needs a Caster (MZ-11)."), *found]
    return found + _type_breaches(cards[deck.caster], starters, main)


def _card_faults(card: Card, deck: Deck, figures: Figures, starter_ids: set[str]) -> Iterator[str]:
    if deck.main[card.id] > figures.most_copies:
        yield f"{card.name}: {deck.main[card.id]} copies, and the most is {figures.most_copies} (MZ-10)."
    if card.token or card.type in ("caster", "aura"):
        yield f"{card.name} cannot go in the main deck ({'MZ-14' if card.token else 'MZ-11'})."
    if card.id in starter_ids:
        yield f"{card.name} is a set-up Terra, so it cannot also be in the main deck (MZ-13)."


def _type_breaches(caster: Card, starters: list[Card], main: list[Card]) -> list[Breach]:
    found, others = [], dict[str, list[Card]]()
    for card in {card.id: card for card in (*starters, *main)}.values():
        if card.aura != caster.aura:
            others.setdefault(card.aura, []).append(card)
    for aura, cards in others.items():
        if aura not in caster.allied:
            names = _few([card.name for card in cards])
            found.append(Breach(f"{caster.name} cannot ally with {aura}: {names} (MZ-11).", cards))
    if len(allies := [aura for aura in others if aura in caster.allied]) > 1:
        fewer = sorted((others[aura] for aura in allies), key=len, reverse=True)[1:]
        text = f"A deck has one allied type, and this has {series(allies)} (MZ-11)."
        found.append(Breach(text, [card for cards in fewer for card in cards]))
    allied = sum(card.aura != caster.aura for card in starters)
    if len(starters) == 2 and allied != 1 and any(card.aura in caster.allied for card in main):
        text = f"With allied cards, one Starter Terra must be {caster.aura} and the other allied (MZ-12)."
        found.append(Breach(text, starters))
    elif len(starters) == allied == 2:
        found.append(Breach(f"At least one Starter Terra must be {caster.aura} (MZ-14).", starters))
    return found


def _few(names: list[str]) -> str:
    return series([*names[:4], f"{len(names) - 4} more"] if len(names) > 4 else names)

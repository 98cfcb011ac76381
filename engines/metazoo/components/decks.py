"""A deck, and the rules for building one (MZ-10 to MZ-14)."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from engines.core import Record
from engines.core.i18n import _, ngettext, npgettext
from engines.core.words.phrases import all_of
from engines.metazoo.components.cards import CardName, Id, MetaZooCard
from engines.metazoo.components.vocabulary import Aura
from engines.metazoo.words.names import aura_name, card_name

Few = Annotated[int, Field(ge=0, le=20)]


class MetaZooFigures(Record):
    """The numbers in the rules that a host can correct."""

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


class MetaZooDeck(Record):
    """A player's deck. It names cards by id, and is legal or not only beside a set of cards."""

    name: CardName
    caster: Id | None
    starters: tuple[Id, ...]
    main: dict[Id, Annotated[int, Field(ge=1)]]

    @property
    def size(self) -> int:
        return sum(self.main.values())


class ReadyMadeDeck(MetaZooDeck):
    """A deck that comes with the game."""

    id: Id
    plan: Annotated[str, Field(max_length=100)]
    ally: Aura | None
    source: str = ""


class Breach(NamedTuple):
    """A way in which a deck breaks the rules, as a sentence."""

    text: str
    cards: Sequence[MetaZooCard] = ()  # those at fault; none if it is the deck as a whole


def ally(cards: Mapping[str, MetaZooCard], deck: MetaZooDeck) -> str | None:
    """The allied type of a legal deck, if it has one."""
    assert deck.caster
    types = (cards[card].aura for card in (*deck.starters, *deck.main))
    return next((aura for aura in types if aura != cards[deck.caster].aura), None)


def faults(cards: Mapping[str, MetaZooCard], figures: MetaZooFigures, deck: MetaZooDeck) -> list[str]:
    """A sentence for each way in which the deck breaks the rules."""
    return [breach.text for breach in breaches(cards, figures, deck)]


def breaches(cards: Mapping[str, MetaZooCard], figures: MetaZooFigures, deck: MetaZooDeck) -> list[Breach]:
    if unknown := [card for card in (deck.caster, *deck.starters, *deck.main) if card and card not in cards]:
        return [Breach(_("These cards are not known here: {cards}.", cards=_few(unknown)))]
    main, starters = [cards[card] for card in deck.main], [cards[card] for card in deck.starters]
    found = []
    if not figures.fewest_cards <= deck.size <= figures.most_cards:
        text = ngettext(
            "The main deck has {count} card, and needs {fewest} to {most} ({rule}).",
            "The main deck has {count} cards, and needs {fewest} to {most} ({rule}).",
            deck.size,
            fewest=figures.fewest_cards,
            most=figures.most_cards,
            rule="MZ-10" if deck.size < figures.fewest_cards else "MZ-14",
        )
        found.append(Breach(text))
    starter_ids = set(deck.starters)
    for card in main:
        found += [Breach(text, [card]) for text in _card_faults(card, deck, figures, starter_ids)]
    if len(starters) != 2:
        text = _(
            "A deck has 2 Starter Terras for set-up, and this has {number} (MZ-14).", number=len(starters)
        )
        found.append(Breach(text, [cards[card] for card in starter_ids]))
    for card in starters:
        if not card.starter:
            found.append(Breach(_("{card} is not a Starter Terra (MZ-14).", card=card_name(card)), [card]))
    if not deck.caster or cards[deck.caster].type != "caster":
        return [Breach(_("A deck needs a Caster (MZ-11).")), *found]
    return found + _type_breaches(cards[deck.caster], starters, main)


def _card_faults(
    card: MetaZooCard, deck: MetaZooDeck, figures: MetaZooFigures, starter_ids: set[str]
) -> Iterator[str]:
    name = card_name(card)
    if deck.main[card.id] > figures.most_copies:
        yield ngettext(
            "{card}: {count} copy, and the most is {most} (MZ-10).",
            "{card}: {count} copies, and the most is {most} (MZ-10).",
            deck.main[card.id],
            card=name,
            most=figures.most_copies,
        )
    if card.token or card.type in ("caster", "aura"):
        yield _(
            "{card} cannot go in the main deck ({rule}).", card=name, rule="MZ-14" if card.token else "MZ-11"
        )
    if card.id in starter_ids:
        yield _("{card} is a set-up Terra, so it cannot also be in the main deck (MZ-13).", card=name)


def _type_breaches(caster: MetaZooCard, starters: list[MetaZooCard], main: list[MetaZooCard]) -> list[Breach]:
    """Where the cards' types of aura do not suit the Caster."""
    found, others = [], dict[str, list[MetaZooCard]]()
    for card in {card.id: card for card in (*starters, *main)}.values():
        if card.aura != caster.aura:
            others.setdefault(card.aura, []).append(card)
    for aura, cards in others.items():
        if aura not in caster.allied:
            text = _(
                "{caster} cannot ally with {aura}: {cards} (MZ-11).",
                caster=card_name(caster),
                aura=aura_name(aura),
                cards=_few([card_name(card) for card in cards]),
            )
            found.append(Breach(text, cards))
    if len(allies := [aura for aura in others if aura in caster.allied]) > 1:
        fewer = sorted((others[aura] for aura in allies), key=len, reverse=True)[1:]
        text = _(
            "A deck has one allied type, and this has {auras} (MZ-11).", auras=all_of(map(aura_name, allies))
        )
        found.append(Breach(text, [card for cards in fewer for card in cards]))
    allied, own = sum(card.aura != caster.aura for card in starters), aura_name(caster.aura)
    if len(starters) == 2 and allied != 1 and any(card.aura in caster.allied for card in main):
        text = _(
            "With allied cards, one Starter Terra must be {aura} and the other allied (MZ-12).", aura=own
        )
        found.append(Breach(text, starters))
    elif len(starters) == allied == 2:
        found.append(Breach(_("At least one Starter Terra must be {aura} (MZ-14).", aura=own), starters))
    return found


def _few(names: list[str]) -> str:
    """The first four, and how many more there are."""
    if len(names) <= 4:
        return all_of(names)
    return all_of(
        [*names[:4], npgettext("the end of a list of cards", "{count} more", "{count} more", len(names) - 4)]
    )

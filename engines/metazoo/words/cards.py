"""Cards and decks, described."""

from engines.core.i18n import _, from_data, ngettext, pgettext
from engines.core.words.phrases import all_of, any_of, capital, commas, full_stop, sentences
from engines.metazoo.components import decks
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.decks import MetaZooDeck, ReadyMadeDeck
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.words.card_text.abilities import wording
from engines.metazoo.words.names import TYPES, aura_name, card_name, influence_text, trait_name


def kind(card: MetaZooCard) -> str:
    """What a card is, as in "Unique fire creature"."""
    if card.dual:
        noun = pgettext("a card's type", "creature and equipment")
    elif card.starter:
        noun = pgettext("a card's type", "Starter Terra")
    else:
        noun = TYPES[card.type]()
    if card.token:
        noun = pgettext("a card's type", "{type} token", type=noun)
    noun = of_aura(card, noun)
    return pgettext("a card's type", "Unique {type}", type=noun) if card.unique else capital(noun)


def of_aura(card: MetaZooCard, noun: str) -> str:
    """The card's type with its type of aura, as in "fire creature"."""
    return pgettext("a card's type", "{aura} {type}", aura=aura_name(card.aura), type=noun)


def figure(now: int | None, printed: int) -> str:
    """A cost or an Influence, with the printed one if that differs."""
    return (
        str(printed) if now in (None, printed) else _("{now} (printed {printed})", now=now, printed=printed)
    )


def cost_text(cost: object) -> str:
    return pgettext("of a card", "cost {cost}", cost=cost)


def card_text(
    parts: MetaZooParts, card: MetaZooCard, cost: int | None = None, influence: int | None = None
) -> str:
    """All that a card says but its name, with its cost and Influence as they are now if those are given."""
    facts = [kind(card)]
    if card.type != "aura":
        facts.append(cost_text(figure(cost, card.cost)))
    if card.is_unit:
        facts.append(influence_text(figure(influence, card.influence)))
    if card.symbol:
        facts.append(_("aura symbol"))
    facts += [pgettext("of a card", "trait {trait}", trait=trait_name(trait)) for trait in card.traits]
    return sentences(full_stop(commas(facts)), _allies(card), wording(parts.cards, card))


def _allies(card: MetaZooCard) -> str:
    if card.allied:
        return _("Allies with {auras}.", auras=any_of(map(aura_name, card.allied)))
    return _("Allies with no other type.") if card.type == "caster" else ""


def deck_title(deck: MetaZooDeck) -> str:
    """The name that is shown. Only a ready-made deck's is translated."""
    return from_data(deck.name) if isinstance(deck, ReadyMadeDeck) else deck.name


def deck_text(parts: MetaZooParts, deck: MetaZooDeck) -> str:
    """A legal deck in brief: its types, its size and its Caster."""
    caster = parts.cards[deck.caster or ""]
    auras = all_of(aura_name(aura) for aura in (caster.aura, decks.ally(parts.cards, deck)) if aura)
    return ngettext(
        "{auras}, {count} card, with {caster}",
        "{auras}, {count} cards, with {caster}",
        deck.size,
        auras=capital(auras),
        caster=card_name(caster),
    )

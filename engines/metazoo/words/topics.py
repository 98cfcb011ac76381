"""The cards, decks and icons, to be looked up beside the rules."""

from collections.abc import Iterator

from engines.core import Topic
from engines.core.i18n import N_, _, from_data
from engines.core.words.phrases import amount, commas, full_stop, sentences
from engines.core.words.rulebook import listed
from engines.metazoo.components.cards import MetaZooCard, walk
from engines.metazoo.components.decks import ReadyMadeDeck
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.words.cards import card_text, deck_text, deck_title
from engines.metazoo.words.names import card_name

ICONS = (
    N_("aura: wind is air, hills earth, a flame fire, a bolt lightning, a drop water, and a moon dark"),
    N_("a paw is a creature, a sword equipment, a hat a Caster, a scroll a strategy, and a map a Terra"),
    N_("a unit's large figure is its Influence now, with the printed one beside it on the large board"),
    N_("a red burst is damage, an eye a Hex counter, and a bomb Destruction"),
    N_(
        "a feather is Soar, wide arrows Gigantic, and a sparkle the aura symbol, which lets you enhance there"
    ),
    N_("a turning arrow means tapped, and a tick an ability used this round. What does not count is dim"),
    N_("a flag marks priority, and light blue what has just changed; a struck-out tile has left play"),
    N_("a lane's star is what a Mission would score now; with a question mark, abilities may change that"),
    N_("a lock is a closed lane, and 3/5 beside an aura means that 3 of 5 are untapped"),
)
GLOSSARY = {
    "terra": N_("A Terra serves both players unless it says otherwise: “you” is each of them (MZ-41)."),
    "destruction": N_(
        "Destruction: for each, the loser of a Mission there destroys one of their units (MZ-49)."
    ),
    "margin": N_("The margin is the difference between a Mission's totals (MZ-45)."),
    "overwhelm": N_("Overwhelm happens when its side wins a Mission there by that much or more (MZ-70)."),
    "discover": N_("To Discover, look at that many cards of your deck and take one (MZ-70)."),
    "duel": N_("In a Duel two creatures deal their Influence as damage to each other (MZ-70)."),
    "hex": N_("Each Hex counter lowers a unit's value by 1 for good, and destroys it at 0 (MZ-64)."),
    "soar": N_("Soar: once a round, as your action, move this unit to another open lane for free (MZ-71)."),
    "gigantic": N_("A Gigantic unit also counts in one lane beside its own (MZ-72)."),
    "dispelled": N_("A unit is Dispelled when it is destroyed in any way (MZ-65)."),
    "symbol": N_("An aura symbol, drawn as a sparkle, lets you enhance its lane (MZ-58)."),
}
# Other values in a card's record whose text uses one of those terms.
SAME_TERMS = {"unhex": "hex", "unit_dispelled": "dispelled", "instead": "dispelled"}


def component_topics(parts: MetaZooParts) -> Iterator[Topic]:
    yield listed(N_("Icons and symbols"), [line() for line in ICONS])
    for card in parts.cards.values():
        if card.type != "aura":
            text = "\n".join([card_text(parts, card), *_glosses(card)])
            yield Topic(card.name, card_name(card), text, markdown=False)
    for deck in parts.decks.values():
        yield Topic(deck.name, deck_title(deck), _deck(parts, deck), markdown=False)


def _glosses(card: MetaZooCard) -> list[str]:
    """What the terms in the card's text mean."""
    terms: set[str] = {keyword for keyword, number in card.keywords.items() if number}
    for part in walk(card.abilities):
        for field in "on", "op", "static", "stat", "keyword":
            if value := vars(part).get(field):
                terms.add(SAME_TERMS.get(value, value))
        if vars(part).get("symbol") is not None:
            terms.add("symbol")
    if card.type == "terra":
        terms.add("terra")
    if card.symbol:
        terms.add("symbol")
    return [meaning() for term, meaning in GLOSSARY.items() if term in terms]


def _deck(parts: MetaZooParts, deck: ReadyMadeDeck) -> str:
    cards = commas(amount(copies, card_name(parts.cards[card])) for card, copies in deck.main.items())
    return sentences(
        _("Ready-made deck."), full_stop(deck_text(parts, deck)), from_data(deck.plan), full_stop(cards)
    )

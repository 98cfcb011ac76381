"""Cards and decks, described."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engines.core import Topic
from engines.core.i18n import N_
from engines.core.words.phrases import capital, series
from engines.core.words.rulebook import listed
from engines.metazoo.components import decks
from engines.metazoo.components.cards import Card
from engines.metazoo.components.decks import Deck
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.words.wording import wording

ICONS = (
    "aura: wind is air, hills earth, a flame fire, a bolt lightning, a drop water, and a moon dark",
    "a paw is a creature, a sword equipment, a hat a Caster, a scroll a strategy, and a map a Terra",
    "a unit's large figure is its Influence now, with the printed one beside it on the large board",
    "a red burst is damage, an eye a Hex counter, and a bomb Destruction",
    "a feather is Soar, wide arrows Gigantic, and a sparkle the aura symbol, which lets you enhance there",
    "a turning arrow means tapped, and a tick an ability used this round. What does not count is dim",
    "a flag marks priority, and light blue what has just changed; a struck-out tile has left play",
    "a lane's star is what a Mission would score now; with a question mark, abilities may change that",
    "a lock is a closed lane, and 3/5 beside an aura means that 3 of 5 are untapped",
)
KEYWORDS = {
    "Destruction": "Destruction: for each, the loser of a Mission there destroys one of their units (MZ-49).",
    "margin": "The margin is the difference between a Mission's totals (MZ-45).",
    "Overwhelm": "Overwhelm happens when its side wins a Mission there by that much or more (MZ-70).",
    "Discover": "To Discover, look at that many cards of your deck and take one (MZ-70).",
    "Duel": "In a Duel two creatures deal their Influence as damage to each other (MZ-70).",
    "Hex": "Each Hex counter lowers a unit's value by 1 for good, and destroys it at 0 (MZ-64).",
    "Soar": "Soar: once a round, as your action, move this unit to another open lane for free (MZ-71).",
    "Gigantic": "A Gigantic unit also counts in one lane beside its own (MZ-72).",
    "Dispelled": "A unit is Dispelled when it is destroyed in any way (MZ-65).",
    "aura symbol": "An aura symbol, drawn as a sparkle, lets you enhance its lane (MZ-58).",
}


def kind(card: Card) -> str:
    """As in "Unique fire creature"."""
    noun = (
        "creature and equipment"
        if card.dual
        else {"caster": "Caster", "terra": "Terra"}.get(card.type, card.type)
    )
    return capital(
        "Unique " * card.unique + f"{card.aura} " + "Starter " * card.starter + noun + " token" * card.token
    )


def untitled(name: str) -> str:
    """As "Bramble" for "Bramble, Hedge Warden"."""
    return name.partition(", ")[0] or name


def figure(now: int | None, printed: int) -> str:
    return str(printed) if now in (None, printed) else f"{now} (printed {printed})"


def card_text(parts: MetaZooParts, card: Card, cost: int | None = None, influence: int | None = None) -> str:
    """With its cost and Influence as they are now, if those are given."""
    facts = [
        kind(card),
        *[f"cost {figure(cost, card.cost)}"] * (card.type != "aura"),
        *[f"Influence {figure(influence, card.influence)}"] * card.is_unit,
    ]
    facts += ["aura symbol"] * card.symbol + [f"trait {trait}" for trait in card.traits]
    allies = f" Allies with {series(card.allied, 'or') or 'no other type'}." * (card.type == "caster")
    return f"{', '.join(facts)}.{allies} {wording(parts.cards, card)}".strip()


def deck_text(parts: MetaZooParts, deck: Deck) -> str:
    """Of a legal deck."""
    caster = parts.cards[deck.caster or ""]
    types = " and ".join(filter(None, [caster.aura, decks.ally(parts.cards, deck)]))
    return f"{capital(types)}, {deck.size} cards, with {caster.name}"


def _glossed(text: str) -> str:
    return "\n".join([text, *(meaning for word, meaning in KEYWORDS.items() if word in text)])


def card_topics(parts: MetaZooParts) -> Iterator[Topic]:
    yield listed(N_("Icons and symbols"), ICONS)
    for card in parts.cards.values():
        if card.type != "aura":
            yield Topic(card.name, card.name, _glossed(card_text(parts, card)), markdown=False)
    for deck in parts.decks.values():
        cards = ", ".join(f"{copies} {parts.cards[card].name}" for card, copies in deck.main.items())
        yield Topic(
            deck.name, deck.name, f"Ready-made deck. {deck_text(parts, deck)}. {deck.plan} {cards}.", False
        )


def counted(names: Sequence[str]) -> str:
    return series([name + f" ×{times}" * (times > 1) for name, times in Counter(names).items()])

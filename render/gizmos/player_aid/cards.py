"""The aid's second sheet: the parts of a card, and the symbols of its powers."""

from engines.core.i18n import N_, NP_, _, pgettext
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.parts import GizmosParts
from render.common import Canvas
from render.common import player_aid as aid
from render.common.callouts import Callout
from render.common.player_aid import AidEntry, Leaf, Part
from render.common.rows import fitted
from render.common.theme import ICON, READABLE
from render.gizmos import palette
from render.gizmos.player_aid.samples import card_like, deck_cards
from render.gizmos.powers import effect_symbols, trigger_symbols
from render.gizmos.sheets import cards

PATCH = 144  # the width of the card behind a power
# Each has a name and a gloss for the picture, and a meaning for the aid in words.
TRIGGERS = {
    "build_from_archive": (
        NP_("a trigger", "If you build"),
        NP_("below the name of a trigger", "a filed card"),
        N_("with an archive before the arrow, a card that you filed."),
    ),
    "build_level": (
        NP_("a trigger", "If you build"),
        NP_("below the name of a trigger", "that level"),
        N_("with a level before the arrow, a card of that level."),
    ),
}
EFFECTS = {
    "draw": (
        NP_("an effect", "Draw"),
        NP_("below the name of an effect", "at random"),
        N_("take a random marble. It triggers nothing."),
    ),
    "pick": (
        NP_("an effect", "Pick"),
        NP_("below the name of an effect", "from the row"),
        N_("take a marble of your choice from the row."),
    ),
    "vp": (
        NP_("an effect", "Tokens"),
        NP_("below the name of an effect", "gain points"),
        N_("gain the points shown."),
    ),
    "free_build": (
        NP_("an effect", "Free Build"),
        NP_("below the name of an effect", "of that level"),
        N_("a card of the level shown, without paying."),
    ),
    "convert": (
        NP_("an effect", "Convert"),
        NP_("below the name of an effect", "its colour"),
        N_("when paying, count a marble as any colour."),
    ),
    "double": (
        NP_("an effect", "Double"),
        NP_("below the name of an effect", "pays as two"),
        N_("when paying, count one marble as two."),
    ),
    "limits": (
        NP_("an effect", "Limits"),
        NP_("below the name of an effect", "one is raised"),
        N_("a larger ring, archive or Research."),
    ),
    "discount": (
        NP_("an effect", "Discount"),
        NP_("below the name of an effect", "pay 1 less"),
        N_("pay 1 less for cards of the kind shown."),
    ),
    "forbid": (
        NP_("an effect", "Forbid"),
        NP_("below the name of an effect", "never again"),
        N_("you can never take that action again."),
    ),
    "end_score": (
        NP_("an effect", "End bonus"),
        NP_("below the name of an effect", "scores last"),
        N_("1 point a marble, or 1 a token. “Now” is its worth so far."),
    ),
}


def leaf(parts: GizmosParts) -> Leaf:
    return Leaf(
        _("A card and its powers"),
        [_anatomy(card_like(parts, "pick", "draw")), aid.key(_powers(deck_cards(parts)), 3, 120)],
        _(
            "Buttons name a card by the number in its middle. One gizmo's Pick, File or Build can trigger "
            "the next, but a Draw triggers nothing."
        ),
    )


def _anatomy(card: GizmosCard) -> Part:
    """A card, with lines to the names of its parts."""
    width, height = 380, 190
    cost = Callout(
        (-4, 42),
        pgettext("a part of a card", "Cost"),
        pgettext("below “Cost”", "in that colour"),
        _("how many marbles, of the card's colour."),
    )
    trigger = Callout(
        (28, 138),
        pgettext("a part of a card", "Trigger"),
        pgettext("below “Trigger”", "when you do this"),
        _("before the arrow, the action that sets it off."),
    )
    points = Callout(
        (width + 4, 42),
        pgettext("a part of a card", "Points"),
        pgettext("below “Points”", "once it is built"),
        _("in the star. They count once it is built."),
    )
    effect = Callout(
        (width - 28, 138),
        pgettext("a part of a card", "Effect"),
        pgettext("below “Effect”", "you get this"),
        _("after the arrow, what it then gives you."),
    )
    return aid.sample(cards.face(card, width, height), [cost, trigger], [points, effect], 250)


def _powers(deck: list[GizmosCard]) -> list[AidEntry]:
    """An entry for each kind of power, with the symbols of the plainest card that has it."""
    effects = {card.effect.op: card for card in sorted(deck, key=_intricacy, reverse=True)}
    triggers = {card.trigger.on: card.trigger for card in reversed(deck) if card.trigger}
    found = [(_largest(effects[op]), words) for op, words in EFFECTS.items() if op in effects]
    found += [
        (trigger_symbols(triggers[on], ICON, True, READABLE), words)
        for on, words in TRIGGERS.items()
        if on in triggers
    ]
    return [
        AidEntry(_on_card(symbols), name(), gloss(), meaning()) for symbols, (name, gloss, meaning) in found
    ]


def _intricacy(card: GizmosCard) -> tuple[bool, int]:
    """How poor an example a card is. A converter of any colour has the same marble on both sides."""
    return card.effect.op == "convert" and card.effect.source == "any", _breadth(card, ICON)


def _breadth(card: GizmosCard, size: int) -> int:
    """The width of a card's effect symbols at this size."""
    return sum(symbol.bounds.width for symbol in effect_symbols(card, size, None, READABLE))


def _largest(card: GizmosCard) -> list[Canvas]:
    """A card's effect symbols, as large as the patch allows."""
    size = next((size for size in (64, 56, 50) if _breadth(card, size) <= PATCH - 12), ICON)
    return effect_symbols(card, size, None, READABLE)


def _on_card(symbols: list[Canvas]) -> Canvas:
    """Symbols on a patch of card, which their dark ink needs behind it."""
    piece = Canvas(PATCH, 88)
    piece.box(piece.bounds, palette.face(1), 10)
    piece.place_at(fitted(symbols, PATCH - 2, 0, READABLE), piece.bounds.centre)
    return piece

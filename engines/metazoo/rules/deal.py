"""Setting up (MZ-20 to MZ-23), and dealing afresh all that a view does not show."""

from collections import Counter
from collections.abc import Sequence

from pydantic import ValidationError

from engines.core import Chance
from engines.core.chance import with_new_chance
from engines.core.i18n import _
from engines.core.words.phrases import sentences
from engines.metazoo.components import decks
from engines.metazoo.components.decks import MetaZooDeck
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.rules import legal_moves, phases, resolution
from engines.metazoo.rules.run import Run
from engines.metazoo.state import MetaZooOptions, MetaZooState, MetaZooStep, MetaZooTable, Secrets, Side
from engines.metazoo.view import MetaZooView, view


def brought_deck(parts: MetaZooParts, material: object) -> MetaZooDeck:
    """The deck that a player brought. Raises `ValueError` unless it is legal.

    It may be given as a deck, as its JSON or fields, or as a ready-made one's id.
    """
    try:
        if isinstance(material, str):
            deck = parts.decks.get(material) or MetaZooDeck.model_validate_json(material)
        else:
            deck = MetaZooDeck.model_validate(material)
    except ValidationError as error:
        raise ValueError(_("That is not a deck.")) from error
    if faults := decks.faults(parts.cards, parts.figures, deck):
        raise ValueError(sentences(*faults))
    return deck


def setup(parts: MetaZooParts, seats: Sequence[object], seed: int, options: MetaZooOptions) -> MetaZooState:
    chance, figures, sides, hands, piles = Chance.seeded(seed), parts.figures, [], [], []
    for seat, material in enumerate(seats):
        deck = brought_deck(
            parts, chance.pick(f"choice {seat}", list(parts.decks)) if material is None else material
        )
        assert deck.caster
        cards = tuple(chance.shuffled(f"deck {seat}", sorted(Counter(deck.main).elements())))
        hands.append(Secrets(tuple(sorted(cards[: figures.opening_hand]))))
        piles.append(cards[figures.opening_hand :])
        aura = tuple(filter(None, (parts.cards[deck.caster].aura, decks.ally(parts.cards, deck))))
        ready = min(figures.opening_aura, figures.aura_deck)
        sides.append(
            Side(
                deck.caster,
                aura,
                deck.starters,
                deck.size,
                len(hands[-1].hand),
                len(piles[-1]),
                figures.aura_deck - ready,
                (ready, 0),
            )
        )
    first = chance.below("priority", 2)
    steps = (*(MetaZooStep("place", (first + n) % 2) for n in range(4)), *phases.ROUND)
    if options.mulligan:
        steps = (MetaZooStep("mulligan"), *steps)
    state = MetaZooState(MetaZooTable(parts, options, sides, first, first, steps), hands, piles, chance)
    resolution.run_on(Run(state))
    return state


def on_show(table: MetaZooTable, seat: int) -> list[str]:
    """The player's cards that are in neither hand nor deck, but for the Caster and tokens."""
    cards, side = table.parts.cards, table.sides[seat]
    units = (unit.card for unit in table.units.values() if unit.owner == seat)
    found = [card for card in units if not cards[card].token and cards[card].type != "caster"]
    found += [terra.card for terra in table.terras if terra and terra.owner == seat]
    found += [frame.card for frame in table.frames if frame.kind == "spent" and frame.seat == seat]
    return [*found, *side.starters, *side.discard]


def redeal(state: MetaZooState, seat: int | None, seed: int) -> MetaZooState:
    return imagine(view(state, seat), seed)


def imagine(view: MetaZooView, seed: int) -> MetaZooState:
    """A state that would look like this. The opponent's hidden cards are a legal guess."""
    table, chance, secrets, piles = view.table.copy(), Chance.seeded(seed, "redeal"), [], []
    for seat, side in enumerate(table.sides):
        if seat == view.seat:
            top = view.secrets.offered if table.ask and table.ask.kind == "discover" else ()
            secrets.append(view.secrets.copy())
            piles.append((*top, *chance.shuffled("mine", (Counter(view.deck) - Counter(top)).elements())))
        else:
            cards = _guess(table, seat, chance)
            secrets.append(Secrets(tuple(sorted(cards[: side.hand]))))
            piles.append(tuple(cards[side.hand :]))
    state = MetaZooState(table, secrets, piles, chance)
    if table.ask and table.ask.kind in legal_moves.HIDDEN and table.ask.seat != view.seat:
        resolution.run_on(Run(state))  # it asks again, about the cards that they have now
    return state


def reshuffle(state: MetaZooState, seed: int) -> MetaZooState:
    fresh, ask = with_new_chance(state, seed), state.table.ask
    for seat, deck in enumerate(state.decks):
        looked_at = len(state.secrets[seat].offered) if ask and ask.kind == "discover" else 0
        fresh.decks[seat] = fresh.chance.reshuffled(f"deck {seat}", deck, looked_at, state.under[seat])
    return fresh


def _guess(table: MetaZooTable, seat: int, chance: Chance) -> list[str]:
    """Cards that could be a player's hand and deck, in a random order."""
    parts, side, seen = table.parts, table.sides[seat], Counter(on_show(table, seat))
    pool = [
        card.id
        for card in parts.cards.values()
        if card.aura in side.aura
        and card.type not in ("caster", "aura")
        and not card.token
        and not (card.starter and seen[card.id])
        for _copy in range(parts.figures.most_copies - seen[card.id])
    ]
    # A main deck may hold Starter Terras too, but which of those seen were for set-up is not kept.
    spare = [
        card
        for card in seen
        if parts.cards[card].starter
        for _copy in range(parts.figures.most_copies - seen[card])
    ]
    wanted, found = side.hand + side.deck, list[str]()
    for source in pool, spare:
        while source and len(found) < wanted:
            at = chance.below(f"guess {seat}", len(source))
            source[at], source[-1] = source[-1], source[at]
            found.append(source.pop())
    return found

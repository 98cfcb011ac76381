"""A player on the text board: their aura, cards and figures."""

from collections.abc import Iterable, Iterator, Sequence

from engines.core import Move
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import (
    all_of,
    amount,
    capital,
    commas,
    full_stop,
    labelled,
    semicolons,
    sentences,
)
from engines.core.words.text_board import listing
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.rules import actions, refusals
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import MetaZooTable, Pair, Side
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.card_text.abilities import lasting_wording, wording
from engines.metazoo.words.cards import cost_text, of_aura
from engines.metazoo.words.names import CASTER_PLACES, TYPES, aura_name, card_name, influence_text
from engines.metazoo.words.passages import cards


def own_things(view: MetaZooView, facts: TableFacts, outcomes: Sequence[str]) -> Iterator[str]:
    """All that a seat needs for its move, the most needed first, since a panel keeps only the first lines."""
    table, secrets = view.table, view.secrets
    yield from _question(view, facts)
    picked = (move.subject for move in secrets.picked if move.subject in facts.cards)
    yield _card_list(_("Chosen so far"), table, picked)
    yield _card_list(_("Starter Terras to place"), table, view.side.starters)
    yield from cards.as_printed(table, view.side.starters)
    yield _aura(view.side)
    playable, others = _hand(view, facts)
    yield from playable
    if table.round:
        yield from outcomes
    terras = {lane: facts.cards[terra.card] for lane, terra in enumerate(table.terras) if terra}
    placed = (
        _("{card} in lane {lane}", card=card_name(card), lane=lane + 1) for lane, card in terras.items()
    )
    yield listing(_("Terras"), placed, join=semicolons)
    yield from others
    if not secrets.hand:
        yield _("Your hand is empty.")
    queued = [str(lane + 1) for lane in secrets.wrap_up if lane in table.open_lanes]
    yield listing(_("Lanes to be declared for you, in order"), queued)
    if secrets.finishing:
        yield _("This round is being finished for you.")
    yield from _figures(table, view.me)
    for lane, card in terras.items():
        if table.round and not table.closed[lane] and (text := lasting_wording(facts.cards, card)):
            yield _("In lane {lane}: {text}", lane=lane + 1, text=text)


def own_cards(view: MetaZooView, facts: TableFacts) -> list[str]:
    held = dict.fromkeys([*view.secrets.offered, *view.side.starters, *view.secrets.hand, view.side.caster])
    return [cards.as_held(facts, view.me, card) for card in held]


def public_things(facts: TableFacts, seat: int) -> list[str]:
    side = facts.table.sides[seat]
    return [_aura(side), *_figures(facts.table, seat), cards.as_held(facts, seat, side.caster)]


def aura_amounts(side: Side, aura: Pair) -> str:
    """As in "2 fire and 1 water"."""
    held = [amount(n, aura_name(kind)) for n, kind in zip(aura, side.aura, strict=False) if n]
    return all_of(held) or pgettext("no aura", "none")


def _card_list(label: str, table: MetaZooTable, held: Iterable[str]) -> str:
    return listing(label, cards.with_copies(table, held), join=semicolons)


def _question(view: MetaZooView, facts: TableFacts) -> Iterator[str]:
    """The card that the seat is asked about, and those that it is choosing among."""
    table, ask = view.table, view.table.ask
    is_asked = ask is not None and ask.seat == view.me
    if is_asked and table.frames and table.frames[0].card:
        frame = table.frames[0]
        card, unit = facts.cards[frame.card], table.units.get(frame.uid)
        cost = facts.cost(view.me, card) if frame.kind == "play" else None
        influence = facts.influence(unit) if unit else None
        yield _("In question: {card}", card=cards.in_full(table, card, cost, influence))
    yield _card_list(_("You are choosing among"), table, view.secrets.offered)
    if ask and is_asked:
        yield from _choices(view, facts, ask.moves)


def _choices(view: MetaZooView, facts: TableFacts, moves: Sequence[Move]) -> Iterator[str]:
    """The wording of the units and cards that the seat is choosing among."""
    targets = (view.table.units[int(move.args[0])].card for move in moves if move.verb == "target")
    yield from cards.as_printed(view.table, targets)
    discarded = (move.subject for move in moves if move.verb == "take")
    for card in dict.fromkeys([*view.secrets.offered, *discarded]):
        yield cards.as_held(facts, view.me, card)


def _hand(view: MetaZooView, facts: TableFacts) -> tuple[list[str], list[str]]:
    """The playable cards and the others. Only the first are worded, or a hand would fill the panel."""
    table, playable, others = view.table, [], []
    held = actions.playable(table, view.me, view.secrets.hand)
    for card in sorted(held, key=lambda card: (facts.cost(view.me, card), card.name)):
        line = _in_brief(card, facts.cost(view.me, card), view.secrets.hand.count(card.id))
        if not (table.round and table.open_lanes):
            playable.append(line)
        elif reason := refusals.unplayable(facts, view.me, card):
            others.append(sentences(line, full_stop(capital(reason.text()))))
        else:
            playable.append(sentences(line, pgettext("of a card", "Playable."), wording(facts.cards, card)))
    return playable, others


def _in_brief(card: MetaZooCard, cost: int, copies: int) -> str:
    facts = [cards.copies_text(copies)] if copies > 1 else []
    facts.append(of_aura(card, TYPES[card.type]()))
    if cost == card.cost:
        facts.append(cost_text(cost))
    else:
        facts.append(_("cost {cost} instead of {printed}", cost=cost, printed=card.cost))
    if card.is_unit:
        facts.append(influence_text(card.influence))
    return full_stop(labelled(card_name(card), commas(facts)))


def _aura(side: Side) -> str:
    told = [_("Untapped aura: {aura}.", aura=aura_amounts(side, side.ready))]
    if any(side.tapped):
        told.append(_("Tapped: {aura}.", aura=aura_amounts(side, side.tapped)))
    if side.loans:
        told.append(_("Owed: {aura}.", aura=side.loans))
    return sentences(*told)


def _figures(table: MetaZooTable, seat: int) -> Iterator[str]:
    side = table.sides[seat]
    yield _("Mission Points: {points} of {target}.", points=side.mp, target=table.options.target_mp)
    yield _(
        "Caster: {card}, {place}.",
        card=card_name(table.parts.cards[side.caster]),
        place=CASTER_PLACES[side.caster_at],
    )
    yield _(
        "Cards: {hand} in hand, {deck} in the deck, {discards} discarded.",
        hand=side.hand,
        deck=side.deck,
        discards=len(side.discard),
    )
    yield _(
        "Aura deck: {number}. Aura types: {types}.",
        number=side.aura_deck,
        types=all_of(map(aura_name, side.aura)),
    )

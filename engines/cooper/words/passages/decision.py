"""What a player is in the middle of, in words: drawn cards, an unfinished move, and the choices on offer."""

from collections import Counter
from collections.abc import Iterator

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import flow, prices, tiles, voyages
from engines.cooper.state import CooperDraft, CooperPlayer
from engines.cooper.view import CooperView
from engines.cooper.words import labels, previews, symbols
from engines.cooper.words.amounts import cost_text, items_text
from engines.cooper.words.effects import effects_text
from engines.cooper.words.names import SHAPE_NAMES, name_of, section_label
from engines.cooper.words.passages.belongings import card_line, source_aloud
from engines.core.i18n import N_, _, from_data
from engines.core.words.phrases import capital, commas, full_stop, labelled, sentences
from engines.core.words.text_board import listing

BEGUN = {
    "lay": N_("You have begun to lay a double tile."),
    "islet": N_("You have begun to lay an islet."),
    "single": N_("You have begun to lay a single tile."),
    "trade": N_("You have begun to trade."),
    "use": N_("You have begun to use a card."),
    "feed": N_("You have begun to feed your workers."),
    "ready": N_("You have begun to reactivate lids and cards."),
    "build_boat": N_("You have begun to build a boat."),
    "erect_building": N_("You have begun to erect a building."),
    "ruin_work": N_("You have begun to clear a ruin or erect a statue, or both."),
    "supply_cargo": N_("You have begun to supply a cargo ship."),
}
SPACES = {
    "round": N_("Your worker goes to the round space of {section}."),
    "square": N_("Your worker goes to the square space of {section}."),
}


def in_hand(view: CooperView) -> Iterator[str]:
    """The cards that the player has drawn, and the move that they have begun."""
    parts = view.table.parts
    for card in view.drawn:
        yield card_line(parts, _("Drawn card"), card)
    if view.draft:
        yield sentences(*_draft(parts, view.player, view.draft))


def _draft(parts: CooperParts, player: CooperPlayer, draft: CooperDraft) -> Iterator[str]:
    yield BEGUN[draft.deed]()
    if draft.space:
        section, shape = draft.space
        yield SPACES[shape](section=from_data(parts.sections[section].name))
    if draft.fee in voyages.ANCHOR:
        yield _("Fee: an anchor.")
    elif draft.fee:
        yield _("Fee: {item}.", item=source_aloud(player, draft.fee.subject))
    if draft.deed == "trade":
        yield _("Price: {cost}.", cost=cost_text(parts.trades[draft.subject].cost))
    elif draft.subject:
        yield _("Chosen: {things}.", things=name_of(parts, draft.subject))
    if draft.deed in tiles.VERBS:
        yield listing(_("Hexes"), (spot.upper() for spot in (draft.sea, *draft.hexes) if spot))
        yield listing(_("Landscapes"), map(symbols.landscape, draft.lands))
        yield listing(_("Cubes"), map(symbols.item, draft.cubes))
    elif draft.deed == "ready":
        yield listing(_("So far"), (name_of(parts, piece) for piece in draft.spent))
    else:
        if draft.waived:
            yield _("The discount takes off {items}.", items=items_text(draft.waived))
        spent = (source_aloud(player, source, times) for source, times in Counter(draft.spent).items())
        yield listing(_("Paying") if draft.paid else _("Paying so far"), spent)


def pictured_choices(view: CooperView) -> Iterator[str]:
    """What those buttons do that leave it to a sheet to say."""
    parts, draft = view.table.parts, view.draft
    moves = flow.moves_at(view.table, view.me, draft, view.drawn)
    # A panel may cut the passage short, and then lists the round spaces with their actions.
    for move in sorted(moves, key=lambda move: "square" not in move.args):
        name = move.subject
        if move.verb == "work":
            space = commas([section_label(name), SHAPE_NAMES[str(move.args[1])]])
            yield full_stop(labelled(space, previews.hint(view, move)))
        elif move.verb == "islet" and name in parts.islets:
            yield _(
                "{islet}, with {landscape}: {effects}.",
                islet=name_of(parts, name),
                landscape=symbols.landscape(parts.islets[name].landscape),
                effects=effects_text(parts.islets[name].effects),
            )
        elif (move.verb == "build" and name in parts.boats) or (move.verb == "reward" and len(move.args) > 1):
            yield full_stop(labelled(labels.label(view, move), previews.hint(view, move)))
    if draft and draft.space and not draft.subject and draft.deed != "build_boat":
        for name in prices.subjects(parts, view.player, draft.deed):
            price = previews.price_text(view, draft._replace(subject=name))
            yield full_stop(labelled(capital(name_of(parts, name)), price))

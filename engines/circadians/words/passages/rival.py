"""The Rival's board, in words."""

from collections.abc import Iterator

from engines.circadians.components.goods import Bundle
from engines.circadians.rules import planet, rival, scoring
from engines.circadians.state import Board, Rival
from engines.circadians.words.amounts import goods, out_of, points, points_among
from engines.circadians.words.joining import chained
from engines.circadians.words.names import TRACK_NAMES, card_name, the_place
from engines.circadians.words.passages.planet import whereabouts
from engines.circadians.words.results import RESULTS
from engines.core.i18n import NP_, _, from_data, ngettext, pgettext
from engines.core.words.phrases import sentences
from engines.core.words.text_board import listing, score_line

OR_ELSE = NP_("the places that the Rival tries", "{first}, or else {second}")


def lines(board: Board, it: Rival) -> Iterator[str]:
    yield sentences(
        _("Level: {level}.", level=from_data(board.rival_board.name)),
        _("Gems: {number}.", number=it.gems),
        _("Dice: {active} active, {reserve} in reserve.", active=it.active, reserve=it.reserve),
    )
    yield score_line(scoring.rival_breakdown(board, it), RESULTS)
    yield from _each_round(board, it)
    where = whereabouts(board, it.hex)
    if worths := planet.cache_worths(board, it.hex):
        yield _(
            "Harvester, {where}: on a cache of {points}, for good.", where=where, points=points_among(worths)
        )
    else:
        yield _("Harvester: {where}.", where=where)
    yield from scheme_lines(board, it)
    scored = {
        card: pgettext(
            "a card and its worth",
            "{card} for {points}",
            card=card_name(board.parts, card),
            points=points(worth),
        )
        for card, worth in scoring.rival_cards(board, it).items()
    }
    yield listing(_("Items"), (scored[item] for item in it.items))
    yield listing(_("Upgrades"), (scored[tile] for tile in it.upgrades))


def _each_round(board: Board, it: Rival) -> Iterator[str]:
    figures, (gems, dice) = board.parts.rival, rival.income(board, it)
    yield _("Progress tiles gone: {part}.", part=out_of(it.progress, len(figures.progress)))
    yield ngettext(
        "It plays {count} card a turn, and harvests {goods}.",
        "It plays {count} cards a turn, and harvests {goods}.",
        rival.cards_a_turn(board, it),
        goods=goods(Bundle(gem=gems, die=dice)),
    )
    if dice:
        yield ngettext(
            "It gains no die beyond {count} active one.",
            "It gains no die beyond {count} active ones.",
            figures.dice_limit,
        )
    yield _("Its harvester's hex yields it nothing.")
    yield _("A gem buys it {points} of a Negotiation space.", points=points(board.rival_board.rate))


def scheme_lines(board: Board, it: Rival) -> Iterator[str]:
    """The cards of its last turn."""
    for card in it.schemes:
        scheme = board.parts.schemes[card]
        track = pgettext("a clan track, inside a sentence", "the {track}", track=TRACK_NAMES[scheme.track]())
        places = (
            track if place == "negotiation" else the_place(board.parts, place) for place in scheme.targets
        )
        yield _(
            "Card of round {round}: a {value} for {places}.",
            round=it.round,
            value=scheme.value,
            places=chained(OR_ELSE, places),
        )

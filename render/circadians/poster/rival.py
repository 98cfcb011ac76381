"""The Rival's board."""

from engines.circadians.components.goods import GEM, Bundle
from engines.circadians.rules import rival, scoring
from engines.circadians.state import Board, OwnedDie, Rival
from engines.circadians.words.amounts import goods
from engines.circadians.words.names import COLOURS, card_name, rival_title
from engines.core.i18n import _, ngettext
from render.circadians import art, symbols
from render.circadians.poster import cards, tallies
from render.common import Canvas, Rect, frames, theme
from render.common.pieces import sign, word
from render.common.rows import tag, wrapped
from render.common.theme import BAND


def draw(board: Board, it: Rival) -> Canvas:
    parts, level = board.parts, board.rival_board
    lines = wrapped(BAND - 20, [tallies.chip(*each) for each in scored_cards(board, it)])
    schemes = [_scheme(board, scheme) for scheme in it.schemes]
    played = []
    if schemes:
        heading = word(_("Round {round}:", round=it.round), 24, theme.MUTED, False)
        played = wrapped(BAND - 20, [heading, *schemes])
    band = _frame(board, it, 112 + 56 * len(played) + 40 * len(lines))
    gems, dice = rival.income(board, it)
    facts = [
        ngettext(
            "{gone} of {count} progress tile gone",
            "{gone} of {count} progress tiles gone",
            len(parts.rival.progress),
            gone=it.progress,
        ),
        ngettext("{count} card a turn", "{count} cards a turn", rival.cards_a_turn(board, it)),
        _("harvests {goods}", goods=goods(Bundle(gem=gems, die=dice))),
        ngettext("a gem buys {count} point of a space", "a gem buys {count} points of a space", level.rate),
    ]
    band.text((14, 84), " · ".join(facts), 26, theme.MUTED, room=BAND - 28)
    band.place_lines(played, (12, 134), 56)
    band.place_lines(lines, (10, 128 + 56 * len(played)), 40)
    return band


def _frame(board: Board, it: Rival, height: int) -> Canvas:
    band, name = Canvas.band(height), rival_title(board)
    frames.mat(band, band.bounds, rival.RIVAL, art.ground(), False, 62)
    score = sum(scoring.rival_breakdown(board, it).values())
    frames.name_plate(band, Rect(10, 8, 480, 50), rival.RIVAL, name, score, emblems=symbols.emblems(board))
    counts = [tallies.count(GEM, it.gems), tallies.dice(board, rival.RIVAL, it.active, it.reserve)]
    band.place_from(Canvas.row(counts, 12), (BAND - 12, 33), "right")
    return band


def scored_cards(board: Board, it: Rival) -> list[tuple[str, str, int]]:
    """The name, colour and points of each of its items and upgrades."""
    return [
        (card_name(board.parts, card), cards.colour(board.parts, card), points)
        for card, points in scoring.rival_cards(board, it).items()
    ]


def _scheme(board: Board, name: str) -> Canvas:
    scheme = board.parts.schemes[name]
    marks = [symbols.die(board, OwnedDie(rival.RIVAL, scheme.value), 42)]
    for place in scheme.targets:
        colour = theme.lighter(symbols.TRACKS[scheme.track], 0.3) if place == "negotiation" else theme.TEXT
        marks.append(sign(symbols.PLACES[place][0], 30, colour))
    if "negotiation" in scheme.targets:
        marks.append(word(COLOURS[scheme.track](), theme.SMALL, theme.MUTED, False))
    return tag(Canvas.row(marks, 6), theme.WELL, 52)

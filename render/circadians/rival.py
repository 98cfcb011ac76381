"""The Rival's board."""

from engines.circadians import rival, scoring
from engines.circadians.goods import GEM
from engines.circadians.state import Board, Die, Rival
from engines.circadians.words import rival_recital
from engines.circadians.words.things import goods
from render.circadians import art, cards, symbols, tallies
from render.kit import Canvas, Rect, frames, lettering, theme
from render.kit.pieces import sign, word
from render.kit.rows import fitted, tag, wrapped
from render.kit.theme import BAND


def draw(board: Board, it: Rival) -> Canvas:
    parts, level = board.parts, board.rival_board
    lines = wrapped(BAND - 20, [tallies.chip(*each) for each in _scored(board, it)])
    schemes = [_scheme(board, scheme) for scheme in it.schemes]
    played = (
        wrapped(BAND - 20, [word(f"Round {it.round}:", 24, theme.MUTED, False), *schemes]) if schemes else []
    )
    band = _frame(board, it, 112 + 56 * len(played) + 40 * len(lines))
    gems, dice = rival.income(board, it)
    facts = (
        f"{it.progress} of {len(parts.rival.progress)} progress tiles gone · "
        f"{rival.cards_a_turn(board, it)} cards a turn · harvests {goods((0, 0, 0, gems, dice))} · "
        f"a gem buys {level.rate} points of a space"
    )
    band.text((14, 84), facts, 26, theme.MUTED, room=BAND - 28)
    band.place_lines(played, (12, 134), 56)
    band.place_lines(lines, (10, 128 + 56 * len(played)), 40)
    return band


def strip(board: Board, it: Rival) -> Canvas:
    """Its score, gems and dice, for the player's panel."""
    return _frame(board, it, 68)


def large(board: Board, it: Rival) -> Canvas:
    sources = [
        Canvas.row([word(source, 44, theme.MUTED, False), word(str(points), 52, theme.GOLD)], 10)
        for source, points in scoring.rival_breakdown(board, it).items()
    ]
    facts = [
        line
        for fact in (*rival_recital.habits(board, it), *rival_recital.cards(board, it))
        for line in lettering.wrap(f"{fact}.", BAND - 32, 40)
    ]
    chips = [
        tag(Canvas.row([word(name, 40, bold=False), word(str(points), 44, theme.GOLD)], 10), colour, 60)
        for name, colour, points in _scored(board, it)
    ]
    lines, top = wrapped(BAND - 20, chips), 156 + 52 * len(facts)
    band = _frame(board, it, top + 68 * len(lines) + 8)
    band.place_from(fitted(sources, BAND - 32, 40), (16, 108))
    for at, fact in enumerate(facts):
        band.text((16, 176 + 52 * at), fact, 40)
    band.place_lines(lines, (10, top + 32), 68)
    return band


def absent() -> Canvas:
    band = Canvas.band(120)
    frames.vacancy(band, band.bounds, 44, "Only a solo game has the Rival.")
    return band


def _frame(board: Board, it: Rival, height: int) -> Canvas:
    band, name = Canvas.band(height), f"Rival: {board.rival_board.name}"
    frames.mat(band, band.bounds, rival.RIVAL, art.ground(), False, 62)
    score = sum(scoring.rival_breakdown(board, it).values())
    frames.name_plate(band, Rect(10, 8, 480, 50), rival.RIVAL, name, score, emblems=symbols.emblems(board))
    counts = [tallies.count(GEM, it.gems), tallies.dice(board, rival.RIVAL, it.active, it.reserve)]
    band.place_from(Canvas.row(counts, 12), (BAND - 12, 33), "right")
    return band


def _scored(board: Board, it: Rival) -> list[tuple[str, str, int]]:
    """The name, colour and points of each of its items and upgrades."""
    parts = board.parts
    return [
        *((parts.items[item].name, cards.ITEM, scoring.rival_item_points(board, item)) for item in it.items),
        *((parts.tiles[tile].name, cards.UPGRADE, parts.tiles[tile].vp) for tile in it.upgrades),
    ]


def _scheme(board: Board, name: str) -> Canvas:
    scheme = board.parts.schemes[name]
    marks = [symbols.die(board, Die(rival.RIVAL, scheme.value), 42)]
    for place in scheme.targets:
        colour = theme.lighter(symbols.TRACKS[scheme.track], 0.3) if place == "negotiation" else theme.TEXT
        marks.append(sign(symbols.PLACES[place][0], 30, colour))
    marks += [word(scheme.track, theme.SMALL, theme.MUTED, False)] * ("negotiation" in scheme.targets)
    return tag(Canvas.row(marks, 6), theme.WELL, 52)

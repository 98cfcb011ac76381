"""What each face-up card and tile does, since the sheets show only its symbols."""

from collections.abc import Iterator, Sequence

from engines.circadians.components.parts import TRACKS, CircadiansParts
from engines.circadians.rules import scoring
from engines.circadians.state import Board, Rival
from engines.circadians.view import CircadiansView
from engines.circadians.words import rival_recital
from engines.circadians.words.marking import pictured
from engines.circadians.words.things import card_text, clan_text, power
from engines.core import Passage
from engines.core.words.phrases import capital, count


def cards_in_play(view: CircadiansView, names: Sequence[str]) -> list[Passage]:
    board, parts, screen = view.board, view.board.parts, view.screen
    found = [
        ("Your draft", [_line(parts, card) for card in (*screen.candidates, *screen.pack)]),
        ("Your hand", [_line(parts, card) for card in screen.hand]),
        ("Event", [_line(parts, card) for card in board.events[-1:]]),
        *((names[seat], list(_base(board, seat))) for seat in range(len(board.bases))),
        ("The Rival", list(_rival(board, board.rival)) if board.rival else []),
    ]
    for kind, tiles in board.offer.items():
        # Two stacks may show the same tile.
        lines = dict.fromkeys(_line(parts, tile) for tile in tiles if tile)
        found.append((f"{capital(kind)} tiles on offer", list(lines)))
    clans = (parts.clans[board.clans[track]] for track in TRACKS)
    found.append(
        ("Clans", [f"{each.name} ({each.track}): {capital(clan_text(parts, each))}" for each in clans])
    )
    return [Passage(title, tuple(pictured(f"{line}.") for line in lines)) for title, lines in found if lines]


def _line(parts: CircadiansParts, card: str, role: str = "") -> str:
    name = f"{parts.cards[card].name} ({role})" if role else parts.cards[card].name
    return f"{name}: {card_text(parts, card) or 'No effect'}"


def _base(board: Board, seat: int) -> Iterator[str]:
    base, parts = board.bases[seat], board.parts
    if base.leader:
        yield _line(parts, base.leader, "leader")
    yield from (_line(parts, tile, f"garage {at}") for at, tile in enumerate(base.upgrades, 1) if tile)
    yield from (_line(parts, tile, "farm") for tile in base.farms if tile)
    for item in base.items:
        facts = [count(scoring.item_points(board, seat, item), "point"), power(parts, item)]
        yield f"{parts.items[item].name}: {'. '.join(filter(None, facts))}"


def _rival(board: Board, it: Rival) -> Iterator[str]:
    """It has only the points of its items and upgrades (CF-75, CF-76)."""
    parts = board.parts
    yield from rival_recital.cards(board, it)
    for item in it.items:
        yield f"{parts.items[item].name}: {count(scoring.rival_item_points(board, item), 'point')}"
    yield from (f"{parts.tiles[tile].name}: {count(parts.tiles[tile].vp, 'point')}" for tile in it.upgrades)

"""How things stand, in brief."""

from collections.abc import Sequence

from engines.circadians.components.parts import TRACKS
from engines.circadians.rules import scoring
from engines.circadians.view import CircadiansView
from engines.circadians.words.things import goods, hex_text, numbers, place_name
from engines.core.words.phrases import count, series

PHASES = {"event": "event", "plan": "planning", "action": "actions", "rest": "rest"}


def stage(view: CircadiansView) -> str:
    board = view.board
    if not board.round:
        return "Draft"
    return f"Round {board.round}/{board.parts.figures.rounds}" + (
        f", {PHASES.get(board.phase)}" if board.phase != "over" else ""
    )


def describe(view: CircadiansView, names: Sequence[str]) -> str:
    board, parts, screen = view.board, view.board.parts, view.screen
    result, lines = scoring.standing(board), []
    for title, cards in (
        ("Your pack", screen.pack),
        ("Your leaders", screen.candidates),
        ("Your hand", screen.hand),
    ):
        lines += [f"{title}: {series([parts.cards[card].name for card in cards])}."] * bool(cards)
    lines += [f"Dice to assign: {numbers(screen.roll)}."] * bool(screen.roll)
    lines += [f"Event: {parts.events[event].name}." for event in board.events[-1:]]
    for seat, base in enumerate(board.bases):
        waiting = base.garages[base.gone :]
        lines.append(
            f"{names[seat]}: {count(result.scores[seat], 'point')}; {goods(base.stock)}; "
            f"{count(base.active, 'die', 'dice')}, {count(base.cards, 'item card')}"
            f"{f'; {numbers(waiting)} in garages' if waiting else ''}."
        )
    if board.rival:
        lines.append(
            f"The Rival: {count(result.automata[0].score, 'point')}; {count(board.rival.gems, 'gem')}."
        )
    if full := [place_name(parts, place) for place, spaces in board.placed.items() if all(spaces)]:
        lines.append(f"Full: {series(full)}.")
    for track in TRACKS:
        spaces = parts.spaces[board.size].values()
        free = [space.vp for space in spaces if space.track == track and space.id not in board.negotiated]
        lines.append(
            f"Free {track} spaces: {numbers(free)} points." if free else f"The {track} track is full."
        )
    lines += [
        f"{names[seat]}'s harvester: {hex_text(board, base.hex)}." for seat, base in enumerate(board.bases)
    ]
    return " ".join(lines)

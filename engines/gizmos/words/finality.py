"""Whether a choice can be undone, found by playing it on a state that is made from the view alone."""

from engines.core import Chance, Move
from engines.gizmos.rules import flow, legal
from engines.gizmos.rules.automatic import GizmosAutoChoices, automatic_move
from engines.gizmos.state import GizmosOptions, GizmosPlayer, GizmosState
from engines.gizmos.view import GizmosView, view
from engines.gizmos.words import notation

USUAL = GizmosAutoChoices()  # a prompt does not know the player's own


def is_final(seen: GizmosView, play: str) -> bool:
    """Whether the typed move cannot be undone, or leads to an automatic one, such as a draw, that cannot."""
    state, seat = _imagined(seen), seen.me
    for move in notation.read(seen, legal.moves(state), Move.parse(play)):
        if not flow.apply(state, seat, move).undoable:
            return True
    while made := automatic_move(view(state, seat), legal.moves(state), USUAL):
        if not flow.apply(state, seat, made).undoable:
            return True
    return False


def _imagined(seen: GizmosView) -> GizmosState:
    """A state with this view. Any cards and marbles do for the hidden ones, since showing one is final."""
    parts = seen.parts
    players = [
        GizmosPlayer(
            gizmos=tuple(card.id for card in area.machine.cards),
            archive=tuple(card.id for card in area.archive),
            ring=area.ring,
            tokens=area.tokens,
        )
        for area in seen.areas
    ]
    return GizmosState(
        parts=parts,
        options=GizmosOptions(),
        chance=Chance.seeded(0),
        players=players,
        decks={level: tuple(parts.by_level[level][:size]) for level, size in seen.deck_sizes.items()},
        display={
            level: tuple(card.id if card else None for card in row) for level, row in seen.display.items()
        },
        out=(),
        row=seen.row,
        hopper=parts.marbles,
        turn=seen.turn,
        acted=seen.acted,
        pending=seen.pending,
        used=seen.used,
        running=seen.running,
        research=seen.research,
        draft=seen.draft,
    )

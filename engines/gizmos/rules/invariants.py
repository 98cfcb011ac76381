"""What holds of every state that legal play can reach."""

from engines.core.counts import holds, plus
from engines.core.game import require
from engines.gizmos.components.marbles import counted
from engines.gizmos.rules import legal
from engines.gizmos.state import GizmosState


def check(state: GizmosState) -> None:
    _marbles(state)
    _cards(state)
    _turn(state)
    for player in state.players:
        machine = state.machine_of(player)
        require(min(player.ring) >= 0 and sum(player.ring) <= machine.storage, "a ring is past its limits")
        require(len(player.archive) <= machine.archive, "an archive is past its limit")
        require(player.tokens >= 0, "a player owes tokens")
        # A turn holds at most five Builds, and three of level 3, and the end comes within one turn.
        require(len(player.gizmos) <= state.parts.end.gizmos + 4, "a player has too many gizmos")
        require(machine.level_3 <= state.parts.end.level_3 + 2, "a player has too many level 3 gizmos")


def _marbles(state: GizmosState) -> None:
    total = plus(state.hopper, counted(state.row))
    for player in state.players:
        total = plus(total, player.ring)
    require(total == state.parts.marbles, "marbles were made or lost")
    require(len(state.row) == state.parts.dispenser.row, "the row is not full")
    require(min(state.hopper) >= 0 and sum(state.hopper) >= 2, "the hopper ran out")


def _cards(state: GizmosState) -> None:
    parts = state.parts
    places = [*state.out, *state.on_display(), *parts.by_level[0][len(state.players) :]]
    places += state.research.cards if state.research else ()
    for player in state.players:
        places += (*player.gizmos, *player.archive)
    for level, deck in state.decks.items():
        row = state.display[level]
        places += deck
        own = all(parts.cards[card].level == level for card in (*deck, *row) if card)
        require(own, "a card lies with another level")
        require(len(row) == parts.decks[level].display, "a display row has the wrong length")
        require(all(row) or not deck, "a display slot was not refilled")
    require(sorted(places) == sorted(parts.cards), "a card is not in exactly one place")
    left_out = sum(deck.count - deck.in_play for deck in parts.decks.values())
    require(len(state.out) == left_out, "the cards left out have changed")


def _turn(state: GizmosState) -> None:
    awake = (*state.pending, *state.used)
    require(len(set(awake)) == len(awake), "a gizmo works twice in one turn")
    require(set(awake) <= set(state.player.gizmos), "another player's gizmo is not idle")
    require(state.acted or not (awake or state.running or state.research), "an effect precedes the action")
    if state.research:
        require(state.machine.can_research(), "a forbidden Research is open")
    if state.draft:
        require(holds(state.player.ring, state.draft.marbles), "a payment holds marbles from elsewhere")
    if state.over:
        require(state.turn == len(state.players) - 1 and not state.acted, "the last round was cut short")
    else:
        require(bool(legal.moves(state)), "the player to move has no move")

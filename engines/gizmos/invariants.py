"""What holds of every state that legal play can reach."""

from engines.gizmos import legal
from engines.gizmos.marbles import counted, holds, plus
from engines.gizmos.state import State


def check(state: State) -> None:
    _marbles(state)
    _cards(state)
    _turn(state)
    for player in state.players:
        machine = state.machine_of(player)
        _require(min(player.ring) >= 0 and sum(player.ring) <= machine.storage, "a ring is past its limits")
        _require(len(player.archive) <= machine.archive, "an archive is past its limit")
        _require(player.tokens >= 0, "a player owes tokens")
        # A turn holds at most five Builds, and three of level 3, and the end comes within one turn.
        _require(len(player.gizmos) <= state.parts.end.gizmos + 4, "a player has too many gizmos")
        _require(machine.level_3 <= state.parts.end.level_3 + 2, "a player has too many level 3 gizmos")


def _marbles(state: State) -> None:
    total = plus(state.hopper, counted(state.row))
    for player in state.players:
        total = plus(total, player.ring)
    _require(total == state.parts.marbles, "marbles were made or lost")
    _require(len(state.row) == state.parts.dispenser.row, "the row is not full")
    _require(min(state.hopper) >= 0 and sum(state.hopper) >= 2, "the hopper ran out")


def _cards(state: State) -> None:
    parts = state.parts
    places = [*state.out, *state.on_display(), *parts.by_level[0][len(state.players) :]]
    places += state.research.cards if state.research else ()
    for player in state.players:
        places += (*player.gizmos, *player.archive)
    for level, deck in state.decks.items():
        row = state.display[level]
        places += deck
        own = all(parts.cards[card].level == level for card in (*deck, *row) if card)
        _require(own, "a card lies with another level")
        _require(len(row) == parts.decks[level].display, "a display row has the wrong length")
        _require(all(row) or not deck, "a display slot was not refilled")
    _require(sorted(places) == sorted(parts.cards), "a card is not in exactly one place")
    left_out = sum(deck.count - deck.in_play for deck in parts.decks.values())
    _require(len(state.out) == left_out, "the cards left out have changed")


def _turn(state: State) -> None:
    awake = (*state.pending, *state.used)
    _require(len(set(awake)) == len(awake), "a gizmo works twice in one turn")
    _require(set(awake) <= set(state.player.gizmos), "another player's gizmo is not idle")
    _require(state.acted or not (awake or state.running or state.research), "an effect precedes the action")
    if state.research:
        _require(not state.machine.cannot_research(), "a forbidden Research is open")
    if state.draft:
        _require(holds(state.player.ring, state.draft.marbles), "a payment holds marbles from elsewhere")
    if state.over:
        _require(state.turn == len(state.players) - 1 and not state.acted, "the last round was cut short")
    else:
        _require(bool(legal.moves(state)), "the player to move has no move")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)

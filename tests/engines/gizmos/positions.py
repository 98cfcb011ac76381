"""Legal positions made to order."""

from dataclasses import replace
from functools import partial

from engines import GAMES, Move
from engines.core.counts import minus
from engines.core.words.symbols import shown
from engines.gizmos.components.marbles import INDEX, counted, listed
from tests.engines import playing

GAME = GAMES["gizmos"]

automatic = partial(playing.automatic, GAME)
legal = partial(playing.legal, GAME)
recited = partial(playing.recited, GAME)
typed = partial(playing.typed, GAME)


def position(players=2, *, gizmos=(), archive=(), ring="", tokens=0, **table):
    """Seat 0 is to play and has these things beside its start card."""
    return arrange(
        [{"gizmos": gizmos, "archive": archive, "ring": ring, "tokens": tokens}, *[{}] * (players - 1)],
        **table,
    )


def arrange(seats, display=(), top=(), row="red yellow blue black red yellow", hopper="", empty=()):
    """`display` and `top` are cards to have on display and on top of their decks; `hopper` is what comes
    out next; `empty` are levels whose deck is moved out of the game, which `check` would not accept."""
    state = GAME.setup(len(seats), 0)
    state.row = tuple(row.split())
    state.hopper = minus(state.parts.marbles, counted(state.row))
    placed = {*display, *top}
    for player, things in zip(state.players, seats, strict=True):
        player.gizmos += tuple(things.get("gizmos", ()))
        player.archive = tuple(things.get("archive", ()))
        player.ring = counted(things.get("ring", "").split())
        player.tokens = things.get("tokens", 0)
        state.hopper = minus(state.hopper, player.ring)
        placed.update(player.gizmos, player.archive)
    state.out = ()
    for level, deck in state.parts.decks.items():
        spare = [card for card in reversed(state.parts.by_level[level]) if card not in placed]
        face_up = [card for card in display if card // 100 == level]
        while len(face_up) < deck.display:
            face_up.append(spare.pop(0))
        state.out += tuple(spare.pop() for _ in range(deck.count - deck.in_play))
        state.display[level] = tuple(face_up)
        state.decks[level] = (*(card for card in top if card // 100 == level), *spare)
    state.chance.script("hopper", [INDEX[colour] for colour in hopper.split()])
    GAME.check(state)
    for level in empty:
        state.out += state.decks[level]
        state.decks[level] = ()
    return state


def play(state, *moves):
    """Engine moves, for whoever's turn it is. Returns the last outcome."""
    return [GAME.apply(state, state.turn, Move.parse(move)) for move in moves][-1]


def in_words(asked):
    """A prompt as it reads without emojis."""
    groups = (
        replace(
            group,
            title=shown(group.title),
            note=shown(group.note),
            missing=shown(group.missing),
            choices=tuple(replace(choice, hint=shown(choice.hint)) for choice in group.choices),
        )
        for group in asked.groups
    )
    return replace(asked, question=shown(asked.question), detail=shown(asked.detail), groups=tuple(groups))


def prompt(state, menu="", seat=None):
    return in_words(playing.prompt(GAME, state, menu, seat))


def ring(state, seat=0):
    return " ".join(listed(state.players[seat].ring))


def handfuls(state, card):
    """Every set of marbles that could pay for a card."""
    price = state.machine.price(state.parts.cards[card], state.reachable()[card])
    return [" ".join(listed(marbles)) for marbles in state.purse.handfuls(price)]

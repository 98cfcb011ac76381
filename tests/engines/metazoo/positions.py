"""Made-up positions. Units are written as "ant 1, bat 2 tapped damage=1": card, lane, and what it carries."""

import json
from functools import partial

from engines import GAMES
from engines.core import Box, Move
from engines.metazoo.rules import deal, phases
from engines.metazoo.state import Ask, Terra, Unit
from tests.engines import playing
from tests.engines.metazoo.records import card, caster, creature

GAME = GAMES["metazoo"]
A, B = 0, 1
ROUND = "declare 1; declare 2; declare 3; declare 4"

automatic = partial(playing.automatic, GAME)
prompt = partial(playing.prompt, GAME)
recited = partial(playing.recited, GAME)


# Too dear to play, so that drawing one changes nobody's moves.
FILLERS = [f"f{number:02}" for number in range(1, 18)]
BLANKS = [
    *(creature(name, 1, cost=20) for name in FILLERS),
    caster("mage"),
    card("plain", "terra", starter=True),
    card("heath", "terra", starter=True),
]
DECK = {"name": "Blanks", "caster": "mage", "starters": ["plain", "heath"], "main": dict.fromkeys(FILLERS, 3)}
HOUSE = GAME.decks.with_sets(GAME.box, [json.dumps(BLANKS)])
# Without the house cards, which may be rebalanced and are slow to validate for each test.
BARE = Box.of(
    json.loads(GAME.box.text)
    | {"cards.json": BLANKS, "decks.json": [DECK | {"id": "blanks", "plan": "None.", "ally": None}]}
)


def side(units="", **things):
    return {"units": units, **things}


def position(a="", b="", cards=(), terras=None, box=BARE, round=1, **options):
    """A has priority and is to act. Each is a `side`, or only its units. `terras` are A's, by lane."""
    # A plain box is checked in full, so that no test rests on an illegal card.
    box = Box(GAME.decks.with_sets(box, [json.dumps(list(cards))] if cards else []).text)
    state = GAME.setup(2, 1, GAME.options(**options), [DECK, DECK], box)
    table = state.table
    table.steps, table.ask, table.round, table.priority, table.turn = phases.TURN, Ask(A, "turn"), round, A, A
    named = {1: "plain", 2: "plain", 3: "heath", 4: "heath"} | (terras or {})
    table.terras = tuple(Terra(lane, name, A) if name else None for lane, name in named.items())
    table.uids = 4
    for seat, things in enumerate((a, b)):
        _give(state, seat, **(side(things) if isinstance(things, str) else things))
    GAME.check(state)
    return state


def _give(state, seat, units, hand="", deck=None, discard="", aura="earth water", ready=(5, 0), **things):
    table, mine = state.table, state.table.sides[seat]
    mine.starters, mine.discard, mine.aura, mine.ready = (
        (),
        tuple(discard.split()),
        tuple(aura.split()),
        ready,
    )
    for name, value in things.items():
        setattr(mine, name, value)
    for name, lane, *marks in (each.split() for each in filter(None, units.split(","))):
        table.uids += 1
        carried = {key: int(value) if value else True for key, _, value in (m.partition("=") for m in marks)}
        table.units[table.uids] = Unit(table.uids, name, seat, int(lane) - 1, **carried)
        if table.parts.cards[name].type == "caster":
            mine.caster, mine.caster_at = name, "lane"
    state.secrets[seat].hand = tuple(sorted(hand.split()))
    state.decks[seat] = tuple(FILLERS if deck is None else deck.split())
    mine.hand, mine.deck = len(hand.split()), len(state.decks[seat])
    mine.aura_deck = 10 - mine.ready[0] - mine.tapped[0] - sum(primary for primary, _ in mine.lanes)
    mine.cards = mine.hand + mine.deck + len(deal.on_show(table, seat)) - 2


def _written(state, move):
    """With a card's id in place of its number in play."""
    table = state.table
    names = {each.uid: each.card for each in (*table.units.values(), *filter(None, table.terras))}
    if move.verb in ("target", "use", "soar"):
        move = Move(move.verb, (names.get(move.args[0], move.args[0]), *move.args[1:]))
    return str(move)


def legal(state, start="", seat=None):
    moves = GAME.moves(state, GAME.waiting(state)[0] if seat is None else seat)
    return sorted(text for move in moves if (text := _written(state, move)).startswith(start))


def play(state, text, seat=None, ordering=False):
    """Moves, each by whoever is awaited, with triggers in the default order. Returns the last outcome."""
    for part in (part.strip() for part in text.split(";")):
        mover = GAME.waiting(state)[0] if seat is None else seat
        meant = (move for move in GAME.moves(state, mover) if _written(state, move) == part)
        outcome = GAME.apply(state, mover, next(meant, Move.parse(part)))
        while not ordering and state.table.ask and state.table.ask.kind == "order":
            GAME.apply(state, state.table.ask.seat, Move.parse(automatic(state)))
        GAME.check(state)
    return outcome

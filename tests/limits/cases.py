"""Input made to be slow or big to refuse. Each case prepares its input, and returns the work to measure.

This uses only what releases have in common, so that the benchmark can run it on another checkout.
"""

import asyncio
import json
import string
from collections.abc import Callable
from functools import cache, partial
from itertools import islice, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import NamedTuple

from bot import data, replay
from bot.tables import Refusal
from bot.tables.clocks import pace
from bot.tables.plans import edits, plans
from engines import GAMES
from engines.core import IllegalMove
from engines.core.faults import BadData
from engines.core.notation import shortcuts
from engines.core.strategy.computer import choose
from engines.metazoo.components import sets
from engines.metazoo.deck_lists import lists

METAZOO = GAMES["metazoo"]
RECORDED = Path(__file__).parents[1] / "formats" / "games"
CARD = {"id": "owl", "name": "Owl", "type": "creature", "aura": "air", "cost": 1, "influence": 2}


class Case(NamedTuple):
    prepare: Callable[[], Callable[[], object]]
    error: type[Exception]
    says: str


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def words(number, length=3):
    return ["".join(each) for each in islice(product(string.ascii_letters, repeat=length), number)]


def filled(line, start=""):
    """A deck list at the limit. In `line`, {} stands for letters that differ from line to line."""
    text = start + "".join(line.format(word) + "\n" for word in words(10_000))
    return text.encode()[:20_000].decode(errors="ignore")


def cards(number, **fields):
    return [CARD | {"id": f"c{n}", "name": f"Card {n}"} | fields for n in range(number)]


def doing(*operations):
    return {"abilities": [{"on": "play", "do": list(operations)}]}


def tree(leaf, branch, depth):
    return leaf if depth == 0 else branch(tree(leaf, branch, depth - 1))


def long_names():
    rng = Random(1)
    return [card | {"name": "".join(rng.choices("abcdef", k=60))} for card in cards(2000)]


def nine_sets():
    added = cards(1980, **doing(*[DRAW] * 30))
    return [json.dumps(added[first::9]) for first in range(9)]


def deck_list(text, says, added=list):
    def prepare():
        parts = METAZOO.parts(METAZOO.decks.with_sets(METAZOO.box, [json.dumps(added())]))
        return partial(lists.read, parts, text)

    return Case(prepare, lists.BadList, says)


def card_set(records, says, others=list):
    def prepare():
        METAZOO.parts()
        made = records()
        return partial(sets.read, METAZOO.box, others(), made if isinstance(made, bytes) else compact(made))

    return Case(prepare, BadData, says)


def data_file(game, name, contents, says):
    def prepare():
        folder = TemporaryDirectory()
        (Path(folder.name) / game).mkdir()
        shipped = json.loads(GAMES[game].box.text)[name]
        (Path(folder.name) / game / name).write_bytes(compact(contents(shipped)))
        return lambda: data.read(Path(folder.name))

    return Case(prepare, BadData, says)


def export(changes, error, says, game="gizmos"):
    def prepare():
        fields = json.loads((RECORDED / f"{game}-2-rules-1.json").read_bytes())
        contents = compact(fields | changes(fields))
        return lambda: replay.replay(replay.read(contents), GAMES)

    return Case(prepare, error, says)


@cache
def positions(game_id):
    """Of one game between computers: each state, with the seat to move."""
    game, rng, found = GAMES[game_id], Random(1), []
    state = game.setup(2, 3)
    while waiting := game.waiting(state):
        found.append((game.copy(state), waiting[0]))
        game.apply(state, waiting[0], choose(game, state, waiting[0], "normal", rng))
    return found


def long_turn(game, state, seat):
    """As many moves as are found that reveal nothing and leave the turn going."""
    rng, moves = Random(1), []
    while len(";".join(moves)) < 600:
        legal = game.moves(state, seat)
        for move in rng.sample(legal, len(legal)):
            after = game.copy(state)
            if game.apply(after, seat, move).undoable and seat in game.waiting(after):
                state = after
                moves.append(str(move))
                break
        else:
            break
    return moves


def typed(game_id, text=None):
    """By default the longest turn that is found, and then something that is no move."""

    def prepare():
        game = GAMES[game_id]
        turns = [(long_turn(game, *position), position) for position in positions(game_id)[::20]]
        moves, (state, seat) = max(turns, key=lambda turn: len(turn[0]))
        sent = text or ";".join([*moves, "dance"])

        def work():
            shortcuts.near_matches(game, state, seat, sent)
            shortcuts.play(game, state, seat, sent)

        return work

    return Case(prepare, IllegalMove, "" if text else "“dance” is not a move")


def table(game, state):
    """As much of a table as writing a plan looks at."""

    async def auto_choices(_user_id):
        return game.automatic.choices()

    seats = [SimpleNamespace(user_id=1), SimpleNamespace(user_id=2)]
    stored = SimpleNamespace(waiting=game.waiting(state), seats=seats)
    return SimpleNamespace(game=game, state=state, auto_choices=auto_choices, table=stored)


def plannable(game_id):
    """Tables at which a seat can plan: each with that seat, and the turn that it is shown."""
    for state, mover in positions(game_id):
        session, seat = table(GAMES[game_id], state), 1 - mover
        if seat not in session.table.waiting:
            imagined = asyncio.run(edits.foresee(session, seat, plans.QueuedPlan()))
            if imagined is not None:
                yield session, seat, imagined


def plan(game_id, text=None):
    """By default three alternatives of the longest turn that is found, and then something that is no move."""

    def prepare():
        turns = [
            (long_turn(session.game, imagined, seat), session, seat)
            for session, seat, imagined in list(plannable(game_id))[::10]
        ]
        moves, session, seat = max(turns, key=lambda turn: len(turn[0]))
        sent = text or " else ".join([";".join(moves)] * 3) + ";dance"
        return lambda: asyncio.run(edits.written(session, seat, sent))

    return Case(prepare, Refusal, "cannot be planned")


def length(text):
    return Case(lambda: partial(pace.read, text), Refusal, "I cannot read")


def with_first(change):
    return lambda records: [records[0] | change, *records[1:]]


def with_file(name, contents):
    return lambda fields: {"components": fields["components"] | {name: contents()}}


TOO_BIG = "at most 2,000 values"
FLOOD = "far more values"
DRAW = {"op": "draw", "n": 1}
# Tests run all but the uncapped ones, which cost as much as accepting a file of their size would.
CASES = {
    "deck: 65 counts on each line": deck_list(filled("a " + "(1)" * 65), "is not a card"),
    "deck: 64 counts on unlike lines": deck_list(filled("é{} " + "(1)" * 64), "is not a card"),
    "deck: commas before notes": deck_list(filled("{}" + "," * 100 + "z" + "()" * 48), "is not a card"),
    "deck: ligatures before notes": deck_list(filled("{}" + "\ufdfa" * 35 + "(1)" * 33), "is not a card"),
    "deck: notes after a header": deck_list(filled("Deck: {} " + "(1)" * 62), "names no card"),
    "deck: a comment of digits": deck_list("#" + "1" * 19_990 + "a", "names no card"),
    "deck: a character number of 19,000 digits": deck_list("a&#" + "1" * 19_000, "is not a card"),
    "deck: 10,000 accents": deck_list("a" + "\u0301" * 5000 + "\u0316" * 4990, "is not a card"),
    "deck: 10,000 lines": deck_list(filled("a"), "stopped reading at line 201"),
    "deck: a sideboard of 5,000 lines": deck_list(filled("{}", "Sideboard\n"), "names no card"),
    "deck: 2,800 Casters": deck_list(filled("Aeolia"), "one Caster"),
    "deck: 120,000 Starter Terras": deck_list(filled("99 Wishing Well", "Starters\n"), "2 Starter Terras"),
    "deck: near misses among 2,000 cards": deck_list(
        filled("{}" + "fedcab" * 6), "is not a card", long_names
    ),
    "deck: a card and 60 notes on unlike lines": deck_list(
        filled("Undertow {} " + "(1)" * 60), "is not a card"
    ),
    "deck: a card and 45 unlike tags": deck_list(
        filled("Undertow, {}," + ",".join(words(45))), "needs a Caster"
    ),
    "deck: 1,000 cards with remarks": deck_list(filled("1 Undertow [{}]"), "far more than a deck"),
    "deck: 1,800 Casters with doubts": deck_list(filled("Ash,1,{}"), "one Caster"),
    "deck: 4,000 comments": deck_list(filled("#{}"), "names no card"),
    "deck: 2,000 cards in comments": deck_list(filled("#Ash {}"), "names no card"),
    "deck: 6,000 headers": deck_list(filled("SB"), "names no card"),
    "deck: 2,000 rows of headers": deck_list(filled('Name,"{}"'), "needs a Caster"),
    "deck: 1,800 rows": deck_list(filled("1,Ash,{}", "Count,Name,Tags\n"), "one Caster"),
    "deck: 2,500 rows of a sideboard": deck_list(filled("{},SB", "Name,Board\n"), "needs a Caster"),
    "deck: 3,000 rows of unknown cards aside": deck_list(filled("x,{}", "SB\nQty,Name\n"), "names no card"),
    "deck: 4,000 columns": deck_list("Name," * 2000 + "Qty\n" + ",".join(words(2400)), "is not a count"),
    "deck: rows that never close a quote": deck_list(filled('{}","', "Count,Name\n"), "stopped reading"),
    "deck: names that begin alike": deck_list(
        filled("a " * 60 + "{} " + "a " * 35),
        "names both",
        lambda: [card | {"name": "a" * (at + 1)} for at, card in enumerate(cards(60))],
    ),
    "deck: XML with entities": deck_list(
        '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "' + "b" * 9000 + '">]><a>' + "&b;" * 3000, "XML"
    ),
    "deck: XML nested 6,000 deep": deck_list("<cockatrice_deck>" + "<a>" * 6000, "XML"),
    "set: 490,000 abilities": card_set(
        lambda: [CARD | {"abilities": [0] * 490_000}], f"owl, abilities: .*{TOO_BIG}"
    ),
    "set: 490,000 traits": card_set(lambda: [CARD | {"traits": [0] * 490_000}], TOO_BIG),
    "set: 330,000 empty operations": card_set(lambda: [CARD | doing(*[{}] * 330_000)], TOO_BIG),
    "set: 330,000 empty modes": card_set(
        lambda: [CARD | doing({"op": "choose", "modes": [[]] * 330_000})], TOO_BIG
    ),
    "set: 310,000 empty modes, after 400 good cards": card_set(
        lambda: [*cards(400), CARD | doing({"op": "choose", "modes": [[]] * 310_000})],
        f"owl, abilities: .*{TOO_BIG}",
    ),
    "set: 120,000 unknown fields": card_set(lambda: [CARD | dict.fromkeys(words(120_000), 0)], TOO_BIG),
    "set: 110,000 keywords": card_set(
        lambda: [CARD | {"keywords": dict.fromkeys(words(110_000), "")}], TOO_BIG
    ),
    "set: 20,000 fields given twice": card_set(
        lambda: ("{" + ",".join(f'"{word}":0' for word in words(20_000) * 2) + "}").encode(),
        "is used 2 times",
    ),
    "set: a tree of wrong conditions": card_set(
        lambda: [CARD | doing({"op": "if", "if": tree(0, lambda inner: {"all": [inner] * 6}, 6)})], TOO_BIG
    ),
    "set: 2,000 cards of 190 wrong abilities": card_set(
        lambda: cards(2000, abilities=[0] * 190), "c0, abilities"
    ),
    "set: 1,900 wrong operations nested 12 deep": card_set(
        lambda: cards(
            200, **doing(tree({"op": "if", "then": [0] * 1900}, lambda op: {"op": "if", "then": [op]}, 12))
        ),
        "c0, abilities",
    ),
    "set: an operation named by 990,000 letters": card_set(
        lambda: [CARD | doing({"op": "a" * 990_000})], "owl, abilities"
    ),
    "set: numbers of 4,000 digits": card_set(lambda: cards(240, cost=10**4000), "c0, cost"),
    "set: 1 MB of good cards, then a bad one": card_set(
        lambda: [*cards(1999, **doing(*[DRAW] * 18)), CARD | {"starter": True}], "owl, starter"
    ),
    "data: 330,000 empty cards": data_file("gizmos", "cards.json", lambda _: [{}] * 330_000, TOO_BIG),
    "data: 490,000 cards": data_file("gizmos", "cards.json", lambda _: [0] * 490_000, "5,000 records"),
    "data: 5,000 empty tiles": data_file("galaxy", "tiles.json", lambda _: [{}] * 5000, "Field required"),
    "data: 480,000 effects": data_file(
        "circadians", "items.json", with_first({"effects": [0] * 480_000}), TOO_BIG
    ),
    "data: 250 crates of 1,900 effects": data_file(
        "cooper", "crates.json", lambda crates: [crates[0] | {"effects": [0] * 1900}] * 250, "effects"
    ),
    "data: 120,000 figures": data_file(
        "metazoo", "figures.json", lambda _: dict.fromkeys(words(120_000), 0), TOO_BIG
    ),
    "export: 5 million moves": export(lambda _: {"moves": [0] * 5_000_000}, ValueError, FLOOD),
    "export: 200,000 empty moves": export(lambda _: {"moves": [{}] * 200_000}, ValueError, "moves.0"),
    "export: 400,000 players": export(lambda _: {"players": [0] * 400_000}, ValueError, "players.0"),
    "export: 140,000 options": export(
        lambda _: {"options": dict.fromkeys(words(140_000), 0)}, ValueError, "options: .* at most 100"
    ),
    "export: a move of 3 million ligatures": export(
        lambda _: {"moves": [{"seat": 0, "move": "\ufdfa" * 3_000_000}]},
        ValueError,
        "moves.0: .* at most 2000",
    ),
    "export: a deck of 300,000 Starter Terras": export(
        lambda _: {"brought": [json.dumps({"starters": [0] * 300_000}), None]},
        ValueError,
        "brought.0",
        "metazoo",
    ),
    "export: 3 million cards": export(with_file("cards.json", lambda: [[]] * 3_000_000), ValueError, FLOOD),
    "export: 90,000 empty cards": export(
        with_file("cards.json", lambda: [{}] * 90_000), replay.ReplayError, "5,000 records"
    ),
    "export: 140,000 files": export(
        lambda _: {"components": dict.fromkeys(words(140_000), 0)}, replay.ReplayError, "no such file"
    ),
    **{f"move: a long turn of {game}": typed(game) for game in GAMES},
    **{
        f"move: 1,990 ligatures in {game.id}": typed(
            game.id, f"{game.words.verbs[1].name} " + "\ufdfa" * 1990
        )
        for game in GAMES.values()
    },
    **{f"plan: three long turns of {game.id}": plan(game.id) for game in GAMES.values() if game.planning},
    "plan: 2,000 spaces": plan("gizmos", "a" + " " * 1998 + "a"),
    "length: 39 characters that almost read": length("a a" * 12 + "aa!"),
    "length: 6,000 digits": length("1" * 6000),
    "uncapped: an export of 3 million cards, after 4,000 ids": export(
        with_file("cards.json", lambda: [*["id"] * 4000, *[[]] * 3_000_000]),
        replay.ReplayError,
        "5,000 records",
    ),
    "uncapped: a bad card beside nine sets of 220 full cards": card_set(
        lambda: [CARD | {"starter": True}], "owl, starter", nine_sets
    ),
}

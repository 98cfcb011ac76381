"""Seeded damage to good input, for each parser. Each may only accept it, or refuse it with its own error.

python -m tests.limits.fuzz PARSER INPUTS [SEED]
"""

import asyncio
import json
import sys
import traceback
from copy import deepcopy
from functools import partial
from itertools import islice
from random import Random

from bot import replay
from bot.tables import Refusal
from bot.tables.clocks import pace
from bot.tables.plans import edits
from engines import GAMES
from engines.core import Box, IllegalMove
from engines.core.faults import BadData
from engines.core.notation import shortcuts
from engines.metazoo.components import sets
from engines.metazoo.deck_lists import lists
from tests.limits import caps
from tests.limits.cases import METAZOO, RECORDED, plannable, positions

SECONDS, MEGABYTES = 2, 100  # for one input; for all of them
LONGEST_REFUSAL = 50_000  # characters
SCRAPS = [
    *" \t\n\r,;:.#()[]\"'`*-/x×&_\0",
    *("0", "1", "2", "3", "99", "-1", "9" * 30, "²", "\u0663", "\uff13", "½", "㉟"),
    *("é", "\u0301", "\u0345", "\ufdfa", "ß", "\u0130", "\u200b", "\ufeff", "\u00a0", "\u02bc", "🎲"),
    *("(1)", "(x2)", " [foil]", " #12", " MZ1 7/9", " x3", "3x ", "&#", "&#51;", "&amp;", "//", "```", "•"),
    *("Sideboard", "Starter Terras", "Deck:", "Name:", "Total", "cards"),
    *(f" {word} " for word in ("and", "for", "with", "to", "as", "all", "way", "pay", "else", "regardless")),
]
VALUES = [None, True, 0, 1, 2, 9, -1, 99, 1.5, 10**30, float("nan"), "", "a", "self", "\ud800", "\n", [], {}]


def damaged_text(text, rng, longest, words=()):
    for _ in range(rng.choice([1, 1, 2, 3, 8])):
        at = rng.choice([rng.randint(0, len(text)), (text + "\n").find("\n", rng.randint(0, len(text)))])
        scrap = f" {rng.choice(words)} " if words and rng.random() < 0.5 else rng.choice(SCRAPS)
        scrap = rng.choice([scrap, scrap, scrap + rng.choice(SCRAPS), text[at : at + 20], ""])
        text = (
            text[:at] + scrap * rng.choice([1] * 12 + [2, 60, 5000]) + text[at + rng.choice([0, 0, 1, 9]) :]
        )
    return text[:longest]


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def damaged_json(value, rng):
    holder = [json.loads(json.dumps(value))]
    found = list(places(holder))
    for node, key in rng.sample(found, min(len(found), rng.choice([1, 1, 1, 2, 6]))):
        other, other_key = rng.choice(found)
        old = deepcopy(node[key])  # or a later change inside it would be repeated with it
        node[key] = rng.choice([*VALUES, *[json.loads(json.dumps(other[other_key]))] * 8])
        if rng.random() < 0.15 and len(json.dumps(old)) < 400:
            many = rng.choice([2, 30, 2000])
            deep = json.loads("[" * min(many, 300) + "]" * min(many, 300))
            node[key] = rng.choice([[old] * many, dict.fromkeys(map(str, range(many)), old), deep])
        elif rng.random() < 0.15 and isinstance(old, list) and len(json.dumps(old)) < 4000:
            node[key] = rng.choice([[], old[:1], old[:-1], old * 2, old * 100])
        elif rng.random() < 0.3 and isinstance(old, dict) and old:
            gone = rng.choice(list(old))
            node[key] = {name: each for name, each in old.items() if name != gone}
    return holder[0]


def json_file(value, rng):
    """Mostly still JSON."""
    if rng.random() < 0.1:
        return damaged_text(json.dumps(value), rng, 10**6).encode(rng.choice(["utf-8", "utf-16"]))
    return json.dumps(damaged_json(value, rng)).encode()


def deck_lists(rng):
    parts = METAZOO.parts()
    texts = [lists.export(parts, deck) for deck in parts.decks.values()]
    while True:
        text = rng.choice(texts).replace("\n", rng.choice(["\n", "\n", "\n", ";"]))
        text = damaged_text(text, rng, 20_000).encode(rng.choice(["utf-8", "utf-8", "utf-16"]))
        yield text, lambda text=text: lists.read(parts, lists.text_of(text))


def card_sets(rng):
    house = [card for card in json.loads(METAZOO.box.text)["cards.json"] if "abilities" in card]
    while True:
        cards = [card | {"id": f"c{n}", "name": f"C{n}"} for n, card in enumerate(rng.sample(house, 2))]
        text = json_file(cards, rng)
        yield text, partial(sets.read, METAZOO.box, [], text)


def data_files(rng):
    while True:
        game = rng.choice(list(GAMES.values()))
        contents = json.loads(game.box.text)
        name = rng.choice(list(contents))
        contents[name] = damaged_json(contents[name], rng)
        yield (game.id, name, contents[name]), partial(game.parts, Box.of(contents))


def exports(rng):
    recorded = [json.loads(path.read_bytes()) for path in sorted(RECORDED.glob("*-rules-1.json"))]
    while True:
        fields = rng.choice(recorded)
        fields = fields | {"moves": fields["moves"][:30]}
        name = rng.choice(list(fields))
        if name == "moves" and rng.random() < 0.7:
            move = fields["moves"][-1]
            fields["moves"][-1] = move | {"move": damaged_text(move["move"], rng, 10**6)}
            text = json.dumps(fields).encode()
        else:
            text = b"%s, %s: %s}" % (
                json.dumps(fields).encode()[:-1],
                json.dumps(name).encode(),
                json_file(fields[name], rng),
            )
        yield text[-2000:], partial(replayed, text)


def replayed(text):
    try:
        export = replay.read(text)
    except ValueError as error:
        raise replay.ReplayError(str(error)) from error
    return replay.replay(export, GAMES)


def typed_text(game, state, seat, rng):
    offers = game.words.offers(game.view(state, seat), game.moves(state, seat))
    offers = rng.sample(offers, min(len(offers), 8))
    words = [word for offer in offers for word in f"{offer.notation} {offer.label}".split()]
    verbs = [*(verb.name for verb in game.words.verbs), *game.words.synonyms]
    text = rng.choice([offers[0].notation, offers[0].notation.split()[0], rng.choice(verbs)])
    text = rng.choice([text, text, ";".join(offer.notation for offer in offers)])
    return damaged_text(text, rng, shortcuts.MAX_LENGTH, words)


def typed_moves(game, rng):
    def play(state, seat, text):
        shortcuts.near_matches(game, state, seat, text)
        return [str(move) for move, _ in shortcuts.play(game, state, seat, text).steps]

    while True:
        state, seat = rng.choice(positions(game.id))
        text = typed_text(game, state, seat, rng)
        yield text, partial(play, state, seat, text)


def plans(rng):
    def write(session, seat, text):
        return asyncio.run(edits.written(session, seat, text))

    tables = [list(plannable(game.id)) for game in GAMES.values() if game.planning]
    while True:
        session, seat, imagined = rng.choice(rng.choice(tables))
        lines = (typed_text(session.game, imagined, seat, rng) for _ in range(rng.choice([1, 1, 2, 4])))
        text = ", else ".join(lines)
        yield text, partial(write, session, seat, text)


def lengths(rng):
    while True:
        text = damaged_text(
            rng.choice(["48h", "1,5 days", "a week and 6 hrs"]), rng, 6000, ["an", "d", "1e9"]
        )
        yield text, partial(pace.read, text)


PARSERS = {
    "decks": (deck_lists, lists.BadList),
    "sets": (card_sets, BadData),
    "data": (data_files, BadData),
    "exports": (exports, replay.ReplayError),
    **{f"{game.id}-moves": (partial(typed_moves, game), IllegalMove) for game in GAMES.values()},
    "plans": (plans, Refusal),
    "lengths": (lengths, Refusal),
}


def is_readable(message):
    """It can be sent, which half of a surrogate pair cannot."""
    return 0 < len(message) < LONGEST_REFUSAL and message.encode(errors="replace").decode() == message


def main(parser, inputs, seed=1):
    trials, own_error = PARSERS[parser]
    caps.limit_memory(MEGABYTES)
    refused, failed, slowest = 0, 0, (0.0, "")
    for number, (given, work) in enumerate(islice(trials(Random(seed)), inputs), 1):
        error, milliseconds = caps.attempt(work, SECONDS)
        slowest = max(slowest, (milliseconds, f"{given!a:.100}"))
        if isinstance(error, own_error) and is_readable(str(error)):
            refused += 1
        elif error:
            failed += 1
            print(f"Input {number}: {given!a:.300}\n{error!a:.300}", file=sys.stderr)
            traceback.print_tb(error.__traceback__, -2)
    print(
        f"{parser}: {refused} of {inputs} refused, {failed} failed; slowest {slowest[0]:.0f} ms, {slowest[1]}"
    )
    return 1 if failed or not refused else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], *map(int, sys.argv[2:])))

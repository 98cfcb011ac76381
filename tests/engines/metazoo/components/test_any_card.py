"""No card that validation lets in can hang or crash a game. The cards are made up from the schema."""

import json
from random import Random
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from engines import GAMES
from engines.core.strategy import computer
from engines.core.words import rulebook
from engines.metazoo.components import cards, checks, limits, sets
from engines.metazoo.components.decks import MetaZooDeck
from engines.metazoo.rules import resolution
from engines.metazoo.state import MetaZooOptions
from render import PAINTERS, Scene
from render.metazoo.sheets.decks import card_sheet, deck_sheets
from tests.conformance.limits import check_sheets
from tests.conformance.playouts import menus

GAME, PAINTER = GAMES["metazoo"], PAINTERS["metazoo"]
SCHEMA = json.loads(sets.schema())["$defs"]
ONE_OF = {
    "Formula": [["count"], ["influence"], ["stat"]],
    "Condition": [["n", "ge"], ["n", "le"], ["n", "eq"], ["terra"], ["is"], ["all"], ["any"], ["not"]],
}
KINDS = ["caster", "token", "token", "starter", "starter", "terra", "strategy", "strategy", "equipment"]
KINDS += ["creature"] * 13


def made_up(shape, rng, depth=0):
    if "$ref" in shape:
        return made_up(SCHEMA[shape["$ref"].rpartition("/")[2]], rng, depth + 1)
    if options := shape.get("anyOf") or shape.get("oneOf"):
        return made_up(rng.choice([each for each in options if each.get("type") != "null"]), rng, depth)
    if "const" in shape or "enum" in shape:
        return rng.choice(shape.get("enum") or [shape["const"]])
    if depth > 6:
        return None  # which validation refuses
    match shape["type"]:
        case "boolean":
            return rng.random() < 0.7
        case "integer":
            return rng.choice([shape["minimum"], shape["maximum"], 1, 1, 2, 3])
        case "string":
            return rng.choice(["c1", "c2"])
        case "array":
            return [made_up(shape["items"], rng, depth) for _ in range(rng.randint(1, 2))]
    if "properties" not in shape:
        return {made_up(shape["propertyNames"], rng): rng.randint(0, 2)}
    fields, exclusive = shape["properties"], ONE_OF.get(shape["title"], [[]])
    rare = (name for name in fields if all(name not in names for names in exclusive))
    names = [*shape.get("required", []), *rng.choice(exclusive)]
    names += [name for name in rare if rng.random() < min(0.5, 1.5 / len(fields))]
    return {name: made_up(fields[name], rng, depth) for name in names}


def is_valid(record):
    try:
        return not list(checks.faults(cards.MetaZooCard.model_validate(record)))
    except ValidationError:
        return False


def plain_card(number, rng):
    kind = KINDS[number]
    record = {"id": f"c{number}", "name": f"C{number}", "aura": "air", "cost": rng.randint(0, 2)}
    record["type"] = {"token": "creature", "starter": "terra"}.get(kind, kind)
    if record["type"] in cards.UNITS:
        keywords = {word: 1 for word in ("soar", "gigantic", "destruction") if rng.random() < 0.15}
        record |= {"influence": rng.choice([0, 1, 3, 30]), "keywords": keywords, "symbol": rng.random() < 0.5}
        record |= {"unique": rng.random() < 0.1}
    draw = [{"on": "play", "do": [{"op": "draw", "n": 1}]}] * (kind == "strategy")
    return record | {"token": kind == "token", "starter": kind == "starter", "abilities": draw}


def wild_card(number, rng):
    record = plain_card(number, rng)
    for _ in range(12):
        ability = made_up(SCHEMA["Card"]["properties"]["abilities"]["items"], rng)
        if on := ability.get("on"):
            ability |= {"watch": made_up(SCHEMA["Match"], rng)} if on.startswith("unit_") else {}
            ability |= {"by": 1} if on == "overwhelm" else {}
        abilities = [*record["abilities"], ability]
        if record["type"] == "strategy":
            abilities = [{"on": "play", "do": ability.get("do")}]
        if len(abilities) <= 3 and is_valid(record | {"abilities": abilities}):
            record["abilities"] = abilities
    return record


def check_panels(state, seat):
    view, scene = GAME.view(state, seat), Scene.of(["A", "B"], GAME.waiting(state))
    for focus in {prompt.focus for _, prompt in menus(GAME, view, GAME.moves(state, seat), 3)}:
        check_sheets(PAINTER.panel(view, scene, focus))


def check_table(state, before):
    view, scene = GAME.view(state, None), Scene.of(["A", "B"], GAME.waiting(state))
    assert PAINTER.board(view, scene).labels
    check_sheets(PAINTER.post(view, scene, before, 0))
    check_sheets(PAINTER.players(view, scene))
    for area in [*PAINTER.areas(), 0]:
        check_sheets(PAINTER.zoom(view, scene, area))


def play(records, rng, most):
    """Every move is checked and worded, and each kind of question drawn; `most` is moves."""
    box = GAME.decks.with_sets(GAME.box, [sets.read(GAME.box, [], json.dumps(records).encode())])
    deck = MetaZooDeck(
        name="Any", caster="c0", starters=("c3", "c4"), main={f"c{n}": 3 for n in range(5, 22)}
    )
    timing = rng.choice(["after_scoring", "before_scoring"])
    state = GAME.setup(2, rng.getrandbits(32), MetaZooOptions(declaration_timing=timing), [deck, deck], box)
    assert len(rulebook.topics(GAME, box)) > len(rulebook.topics(GAME))
    first, drawn = GAME.view(state, None), set()
    for _ in range(most):
        if not (waiting := GAME.waiting(state)):
            break
        seat, view = waiting[0], GAME.view(state, waiting[0])
        assert GAME.words.prompt(view, GAME.moves(state, seat), "").groups
        if (kind := state.table.ask.kind) not in drawn:
            drawn.add(kind)
            check_panels(state, seat)
        move = computer.choose(GAME, state, seat, "normal" if rng.random() < 0.05 else "random", rng)
        events = [event for event in GAME.apply(state, seat, move).events if event.visible_to(seat)]
        assert all(GAME.words.story(GAME.view(state, seat), events, ["A", "B"]))
        GAME.check(state)
        assert state.table.work < 3 * limits.WORK
    assert GAME.load(GAME.dump(state), box) == state
    check_panels(state, next(iter(GAME.waiting(state)), 0))
    check_table(state, first)
    parts = state.table.parts
    check_sheets(deck_sheets(parts, deck))
    for card in deck.main:
        check_sheets([card_sheet(parts, parts.cards[card])])
    return state


@settings(max_examples=12, deadline=None)
@given(st.integers(0, 2**32))
def test_made_up_cards(seed):
    rng = Random(seed)
    records = [wild_card(number, rng) for number in range(len(KINDS))]
    assert sum(len(record["abilities"]) for record in records) > len(KINDS), "validation lets too few in"
    play(records, rng, 200)


ALL = {"lane": "any", "pick": "all"}
SPAWN = {"op": "create", "token": "c1", "n": 99, "dest": "each"}


@pytest.mark.parametrize(
    "abilities",
    [
        [{"on": "unit_entered", "watch": ALL, "do": [SPAWN]}],
        [{"on": "unit_dispelled", "watch": ALL, "do": [SPAWN, {"op": "destroy", "to": ALL}]}],
        [{"on": "unit_moved", "watch": ALL, "do": [{"op": "move", "to": ALL, "dest": "here"}]}],
        [{"static": "instead", "to": ALL, "do": [{"op": "damage", "to": ALL, "n": 99}]}],
        [{"static": "influence", "to": ALL, "n": {"count": ALL}, "if": {"n": {"count": ALL}, "ge": 1}}] * 2,
    ],
    ids=["multiplying", "dying", "moving", "never dying", "counting"],
)
def test_cards_written_to_go_on_for_ever(abilities, monkeypatch):
    monkeypatch.setattr(resolution, "make_move", tried := Mock(wraps=resolution.make_move))
    rng = Random(1)
    start = {"on": "play", "do": [SPAWN, *({"op": op, "to": ALL} for op in ("move", "destroy"))]}
    start["do"][1]["dest"] = "here"
    records = [plain_card(number, rng) for number in range(len(KINDS))]
    for record in records:
        record["abilities"] = [start] if record["type"] == "strategy" else [start, *abilities]
    assert play(records, rng, 14).table.uids > limits.TOKENS
    assert 0 < tried.call_count < 10_000, "the prompts try too many moves"

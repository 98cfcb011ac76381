"""Made-up positions. Land is written as "b2 forest 3 wood, c3 mountain 2": hex, landscape, level, cube."""

import json
from functools import partial
from pathlib import Path

from engines.cooper.game import Cooper
from engines.cooper.rules import flow, holdings, supply, upkeep, workers
from engines.cooper.state import Islet
from engines.core import Box, Move
from engines.core.planning.steps import move_text
from engines.core.words.symbols import shown
from tests.engines import playing

GAME = Cooper()
# Made-up positions keep these components, so that tuning the game's own changes no test of a rule.
_KEPT = {path.name: json.loads(path.read_bytes()) for path in (Path(__file__).parent / "examples").iterdir()}
GAME.box = Box.of(json.loads(GAME.box.text) | _KEPT)
PARTS = GAME.parts()
PLENTY = "a2 meadow 9 food, a1 forest 9 wood, a3 settlement 9 cloth, b2 mountain 9 stone, b3 mountain 9 gold"

automatic = partial(playing.automatic, GAME)
corrected = partial(playing.corrected, GAME)
legal = partial(playing.legal, GAME)
recited = partial(playing.recited, GAME)
typed = partial(playing.typed, GAME)


def prompt(state, menu="", seat=None):
    return playing.spelt(playing.prompt(GAME, state, menu, seat))


def choices(state, menu="", seat=None):
    return {each.label: each for group in prompt(state, menu, seat).groups for each in group.choices}


def play(state, text, seat=None):
    return shown(playing.play(GAME, state, text, seat))


def agreed(state, notation):
    """Seat 0's move, as a plan tells it."""
    return move_text(GAME, state.table.parts, state, 0, Move.parse(notation))


def working(land="", players=2, round=1, box=None, **mine):
    """Seat 0 is to place a worker. Nobody has a tile or an item unless it is named."""
    state = GAME.setup(players, 1, box=box)
    table = state.table
    table.phase, table.round, table.bag = "workers", round, table.parts.bag
    table.orders = dict.fromkeys(["ro1", "ro2", "ro3"])
    for player in table.players:
        player.tasks, player.hand, player.stored, player.round = (), (), (), round
        player.share = None
    table.players[0].tasks = workers.TURN
    return give(state, 0, land, **mine)


def cleaning(land="", **mine):
    state = working(land, **mine)
    state.table.phase = "upkeep"
    for player in state.table.players[1:]:
        player.stored = ("food", "food")
    flow.begin_upkeep(state, upkeep.CLEAN_UP, [])
    return state


def income(land="", **mine):
    state = working(land, **mine)
    state.table.phase, state.table.round = "upkeep", state.table.round - 1
    flow.begin_upkeep(state, upkeep.INCOME, [])
    return state


def give(state, seat, land="", islets=None, **things):
    table, player = state.table, state.table.players[seat]
    if land:
        player.levels, player.lands, player.cubes = {"a2": 1}, {"a2": "meadow"}, {}
    for spot, landscape, level, *on in (each.split() for each in filter(None, land.split(","))):
        player.levels[spot], player.lands[spot] = int(level), landscape
        if on:
            (player.cubes if on[0] in ("wood", "food", "stone", "cloth", "gold") else player.built)[spot] = (
                on[0]
            )
    for name, value in things.items():
        words = isinstance(value, str)
        setattr(
            player,
            name,
            tuple((sorted if name in ("stored", "market") else list)(value.split())) if words else value,
        )
    player.islets = {**player.islets, **{sea: Islet(name, "a1", 1) for sea, name in (islets or {}).items()}}
    player.lids = len(player.supplied)
    gone = player.workshop + player.statues
    player.ruins = tuple(spot for spot in PARTS.marked["ruin"] if spot not in player.levels)[: 5 - gone]
    table.bag = {
        kind: total - sum(p.hand.count(kind) for p in table.players) for kind, total in PARTS.bag.items()
    }
    if table.phase == "upkeep":
        supply.share_out(table)
    state.decks = {
        deck: tuple(c for c in cards if c not in player.cards) for deck, cards in state.decks.items()
    }
    return state


def leave_in_bag(state, tiles):
    state.table.bag = {kind: tiles.count(kind) for kind in PARTS.bag}
    if state.table.phase == "upkeep":
        supply.share_out(state.table)
    return state


def doing(effects, land="", **mine):
    """With these effects of a data file pending in a worker turn."""
    state = working(land, box=corrected("sections.json", "survey", round=effects), **mine)
    play(state, "work survey round")
    return state


def laying(land, **mine):
    state = working(land, **mine)
    play(state, "work cultivate")
    return state


def occupied(state, space, *seats):
    state.table.stacks = {**state.table.stacks, space: seats}
    for seat in seats:
        state.table.players[seat].placed = (state.table.players[seat].placed[0] + 1, 0)
    return state


def asked(state, seat=0):
    return state.table.players[seat].tasks[0].op


def me(state):
    return state.table.players[0]


def worth(state, kind):
    return holdings.worth(me(state), kind)

"""Made-up positions, in which no leader, tile, item or event applies unless it is named."""

from functools import partial

from engines import GAMES
from engines.circadians.components.goods import CircadiansPrice
from engines.circadians.rules import deal, supply
from engines.circadians.state import CircadiansOptions, OwnedDie, Screen
from engines.circadians.view import CircadiansView
from engines.circadians.words.names import place_name
from engines.core.words.symbols import shown
from tests.engines import playing

GAME = GAMES["circadians"]
PARTS = GAME.parts()
CALM = ["e03", "e04", "e08", "e11", "e12", "e13", "e14"]  # the events of earlier rounds

automatic = partial(playing.automatic, GAME)
corrected = partial(playing.corrected, GAME)
legal = partial(playing.legal, GAME)
recited = partial(playing.recited, GAME)
typed = partial(playing.typed, GAME)


def prompt(state, menu="", seat=None):
    return playing.spelt(playing.prompt(GAME, state, menu, seat))


def choices(state, menu="", seat=None):
    return {choice.label: choice for group in prompt(state, menu, seat).groups for choice in group.choices}


def _own_line(state, seat, start):
    lines = recited(state, seat)["Your things"].splitlines()
    return next((line.removeprefix(start).removesuffix(".") for line in lines if line.startswith(start)), "")


def gist(state, place, seat=0):
    """What the text form says that a place offers the die that is up."""
    return _own_line(state, seat, f"{place_name(PARTS, place)}: ")


def use(state, value, seat=0):
    """What it says that a rolled die could do."""
    return _own_line(state, seat, f"From the next garage, a {value} ")


def acting(*garages, players=2, round=1, event="", clans="", level="normal", box=None, **mine):
    """Seat 0 is up, with these garage dice. The next seat waits with a 1, so that the round goes on."""
    board = GAME.setup(players, 1, CircadiansOptions(rival=level), box=box).board
    board.phase = "action"
    board.events = (*CALM[: round - 1], event or ("e16" if round == 8 else "e01"))
    board.clans = {"green": "green-b", "yellow": "yellow-a", "red": "red-a"}
    board.clans |= {clan.split("-")[0]: clan for clan in clans.split()}
    for base in board.bases:
        base.farm_dice = (0,) * len(PARTS.plots)
    board.bases[0].garages = garages
    if players > 1:
        board.bases[1].garages = (1,)
    else:
        board.rival.round = round
    state = deal.imagine(CircadiansView(board, 0, 0, 0, Screen()), 1)
    return give(state, 0, **mine)


def give(state, seat, hand="", items="", farms="", upgrades=None, active=None, farm_dice=(), **rest):
    board, base = state.board, state.board.bases[seat]
    if stock := {kind: rest.pop(kind) for kind in CircadiansPrice._fields if kind in rest}:
        base.stock = tuple(CircadiansPrice(**stock))
    for item in (*hand.split(), *items.split()):
        state.deck = tuple(each for each in state.deck if each != item)
    supply.set_hand(state, seat, state.screens[seat].hand + tuple(hand.split()))
    base.items += tuple(items.split())
    tiles = farms.split()
    base.farms = ("",) * 4 + (*tiles, *[""] * (4 - len(tiles))) if tiles else base.farms
    base.upgrades = tuple((upgrades or {}).get(at + 1, old) for at, old in enumerate(base.upgrades))
    for kind, owned in ("farm", tiles), ("upgrade", list((upgrades or {}).values())):
        for tile in owned:
            stack = board.offer[kind].index(tile) if tile in board.offer[kind] else None
            if stack is None:
                heights = board.heights[kind]
                tallest = heights.index(max(heights))
                lower = tuple(height - (at == tallest) for at, height in enumerate(heights))
                board.heights = {**board.heights, kind: lower}
            else:
                supply.take_top(state, kind, stack, [])
    if active is not None:
        base.active, base.reserve = active, base.reserve + base.active - active
    if farm_dice:
        base.farm_dice = (*farm_dice, *[0] * (8 - len(farm_dice)))
    for name, value in rest.items():
        setattr(base, name, value)
    board.bonuses = tuple(spot for spot in board.bonuses if spot != base.hex)
    return state


def offering(state, kind, *tiles):
    state.board.offer = {**state.board.offer, kind: tiles}
    return state


def negotiated(state, markers=None, **spaces):
    """Each space has (owner, value). The dice come from the reserve."""
    board = state.board
    for space, (owner, value) in spaces.items():
        board.negotiated = {**board.negotiated, space: OwnedDie(owner, value)}
        (board.bases[owner] if owner < len(board.bases) else board.rival).reserve -= 1
    board.markers = {**board.markers, **(markers or {})}
    return state


def occupy(state, place, *dice):
    state.board.placed = {**state.board.placed, place: tuple(die and OwnedDie(*die) for die in dice)}
    return state


def play(state, text, seat=None):
    """Typed moves, in place and checked. Returns the story that they tell."""
    told = playing.play(GAME, state, text, seat)
    GAME.check(state)
    return shown(told)


def stock(state, seat=0):
    return {
        kind: amount
        for kind, amount in zip(CircadiansPrice._fields, state.board.bases[seat].stock, strict=True)
        if amount
    }


def finish_round(state, event=0):
    """Everyone stops. The next event is the first that has not come, or the one with this index."""
    state.chance.script("events", [event])
    told = ""
    while state.board.phase == "action":
        told += play(state, legal(state)[-1])
    return told


def assigning(*roll, **mine):
    state = acting(1, active=len(roll), **mine)
    state.chance.script("dice 0", [value - 1 for value in roll])
    finish_round(state)
    return state

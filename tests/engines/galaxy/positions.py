"""Positions made to order. Dice are written as letters: W, R, P, B, N (brown), G, Y."""

from functools import partial

from engines import GAMES, Move
from engines.galaxy.components.dice import ASSIGN, EXPLORE, FACE, FACES, PHASES, counted, listed, total
from engines.galaxy.rules import flow
from engines.galaxy.rules.empire import Empire, Good
from engines.galaxy.state import DicePlan, GalaxyPlayer
from tests.engines import playing

GAME = GAMES["galaxy"]
PARTS = GAME.parts()
LETTERS = "WRPBNGY"
# An opponent who has yet to decide something in Explore holds the frontier at Reveal.
SLOW = {"explore": "W"}
# With the Doomed World that every made-up player has.
ELEVEN = (
    "gem_world spice_world space_port new_vinland comet_zone mining_world fifth_column outlaw_world "
    "plague_world pirate_world"
)
SHIPPING = {
    "tableau": "gem_world earths_lost_colony",
    "goods": [("gem_world", "W"), ("earths_lost_colony", "B")],
    "ship": "WB",
}

choices = partial(playing.choices, GAME)
prompt = partial(playing.prompt, GAME)
recited = partial(playing.recited, GAME)
typed = partial(playing.typed, GAME)


def dice(letters):
    return counted(LETTERS.index(letter) for letter in letters)


def letters(counts):
    return "".join(LETTERS[colour] for colour in listed(counts))


def empire(
    tableau="",
    cup="W",
    citizens="",
    devs="",
    worlds="",
    piles=("", ""),
    goods=(),
    credits=1,
    chips=0,
    **columns,
):
    return Empire(
        PARTS,
        ("doomed_world", *tableau.split()),
        dice(cup),
        dice(citizens),
        [dice(columns.get(phase, "")) for phase in PHASES],
        [tuple(devs.split()), tuple(worlds.split())],
        [dice(pile) for pile in piles],
        goods=tuple(sorted(Good(world, LETTERS.index(letter)) for world, letter in goods)),
        credits=credits,
        chips=chips,
    )


def _table(empires, step, draws=(), options=None):
    state = GAME.setup(len(empires), 0, options)
    state.players = [
        GalaxyPlayer(each, (each.public(),) * (step + 1), len(each.tableau), step) for each in empires
    ]
    held = {PARTS.tile_of[tile] for each in empires for tile in each.tiles}
    state.bag, state.round = tuple(sorted(set(PARTS.tiles) - held)), 1
    state.chance.script("tiles 0", [PARTS.tiles.index(PARTS.tile_of[tile]) for tile in draws])
    return state


def revealed(phases, *others, draws=(), options=None, **mine):
    """Just after a Reveal of these phases, with all run on to their first decision."""
    seats = [
        mine,
        *(others or [{"piles": ("W", "W"), "devs": "free_trade_zone", "worlds": "alien_sentinels"}]),
    ]
    state = _table([empire(**things) for things in seats], EXPLORE, draws, options)
    state.selected = tuple(FACE[phase] for phase in phases.split())
    news = flow.RoundNews(state)
    flow._catch_up(state, news)
    news.gather()
    return state


def rolled(*seats):
    """Everyone in Assign. A seat is its roll by face, with its other things."""
    rolls = [tuple(dice(things.get(face, "")) for face in FACES) for things in seats]
    others = [{key: value for key, value in things.items() if key not in FACES} for things in seats]
    state = _table(
        [empire(cup=letters(total(roll)), **things) for roll, things in zip(rolls, others, strict=True)],
        ASSIGN,
    )
    for player, roll in zip(state.players, rolls, strict=True):
        player.plan = DicePlan(roll, roll)
    flow._catch_up(state, flow.RoundNews(state))
    return state


def play(state, *moves, seat=0):
    return [GAME.apply(state, seat, Move.parse(move)) for move in moves][-1]


def legal(state, verb="", seat=0):
    return [str(move) for move in GAME.moves(state, seat) if not verb or move.verb == verb]


def after(state, phase, seat=0):
    """The seat's things as it finished that phase."""
    return state.players[seat].shown[FACE[phase] + 1]


def mine(state):
    return state.players[0].empire


def fullest(players=5):
    """Seventeen tiles each, and more dice than there are."""
    many, seats = "WWWWWRRRRPPBBNNGGYY", []
    for seat in range(players):
        tiles = PARTS.tiles[11 * seat : 11 * seat + 11]
        tableau = [*tiles[:7], *(PARTS.reverse[tile] for tile in tiles[:9])]
        columns = dict.fromkeys(PHASES, "WRPB")
        things = {"devs": tiles[9], "worlds": PARTS.reverse[tiles[10]], "piles": ("WRPBN", "GYWWR")}
        means = {"cup": many, "citizens": many, "credits": 10, "chips": 11}
        goods = [(world, "Y") for world in tableau if PARTS.squares[world].holds_goods]
        seats.append({"tableau": " ".join(tableau), "goods": goods, **means, **columns, **things})
    state = revealed(" ".join(PHASES), *seats[1:], **seats[0])
    state.selected = state.selected[:players]
    return state

"""Cards made for testing the rules, one at a time."""

from tests.engines.metazoo.positions import BARE, DECK, GAME, legal, position
from tests.engines.metazoo.records import card, creature, equipment, op, strategy

FOE, FOES = {"side": "theirs"}, {"side": "theirs", "pick": "all"}
POINT = op("mp", n=1)
CARDS = [
    creature("ant", 2, symbol=True),
    creature("bat", 3, cost=3),
    creature("bear", 5),
    creature("husk", 0),
    creature("eel", 2, aura="water", cost=2),
    creature("mite", 1, cost=0),
    creature("king", 4, unique=True, keywords={"soar": 1}),
    creature("owl", 3, keywords={"soar": 1}),
    creature("ogre", 9, keywords={"destruction": 1}),
    creature("whale", 6, keywords={"gigantic": 1, "soar": 1, "destruction": 1}),
    creature("chip", 1, token=True),
    equipment("axe", 3),
    card("moor", "terra"),
    strategy("rally", POINT),
    strategy("blast", op("damage", FOES, 3)),
    strategy("curse", op("hex", FOES, 1)),
    strategy("storm", op("damage", FOES | {"lane": "any"}, 1)),
]


def table(a="", b="", *cards, **more):
    return position(a, b, [*CARDS, *cards], **more)


def begun(seed=1, **options):
    return GAME.setup(2, seed, GAME.options(**options), [DECK, DECK], BARE)


def lanes(state, start):
    return "".join(move[-1] for move in legal(state, f"{start} "))

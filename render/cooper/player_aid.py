"""Cooper Island on three sheets: a round, a player's land, and their works and the sea."""

from engines.cooper.components.parts import SHAPES, CooperParts
from engines.core.words.phrases import capital, count
from render.common import Canvas, pieces, theme
from render.common import player_aid as aid
from render.common.callouts import Callout
from render.common.pieces import sign, word
from render.common.player_aid import Aid, Entry, Leaf, Part, Step
from render.common.rows import tag
from render.cooper import art, symbols
from render.cooper.sheets import tokens
from render.cooper.sheets.peninsula import dashed_outline, hex_colour, hex_outline, named_hex, terrain
from render.cooper.sheets.sea import ship_marker, stop_marker


def player_aid(parts: CooperParts) -> Aid:
    return aid.assemble(art.sea(), [_round(parts), _peninsula(parts), _works_and_sea(parts)])


def _round(parts: CooperParts) -> Leaf:
    rounds = count(parts.constants.rounds, "round")
    cubes = Canvas.row([symbols.item(kind, 60) for kind in ("wood", "stone", "cloth")], 6)
    works = Canvas.row([sign(icon, 68, symbols.SAND) for icon in (symbols.BOAT, "home", "ferry")], 4)
    way = [
        Entry(cubes, "Spend cubes"),
        Entry(works, "on works"),
        Entry(symbols.helm(1, 68), "for helm points,"),
        Entry(Canvas.row([ship_marker(0, 0, rightwards=True), pieces.points(76, "1")], 10), "sail and score"),
    ]
    return Leaf(
        "Each round",
        [
            aid.banner("Cooper Island", "Each round", art.heading()),
            aid.steps(_steps(parts), 386),
            aid.strip(way, 172, chained=True),
            aid.goal(["Most", pieces.points(56, ""), "wins"], [f"Ends after {rounds}"]),
        ],
        f"Have the most points after {rounds}. Spend cubes to earn helm points: each sails a ship one "
        f"stop, and scores 1. So does every {parts.constants.leftovers_per_point} of leftover goods. "
        "Whenever you are asked something, you may first store, trade or lay a single tile.",
    )


def _hex(
    parts: CooperParts, name: str, landscape: str = "", level: int = 0, mark: Canvas | None = None
) -> Canvas:
    cube = parts.landscapes[landscape].resource if level else ""
    layers = [
        terrain(hex_colour(landscape, level, False), level),
        named_hex(name, landscape, level, cube, "", False, False),
    ]
    if mark:
        layers.insert(1, mark)
    piece = Canvas(*(mark or layers[0]).image.size)
    for layer in layers:
        piece.place_at(layer, piece.bounds.centre)
    return piece


def _steps(parts: CooperParts) -> list[Step]:
    food = parts.constants.food_per_worker
    crew = [symbols.worker(seat, shape, 116, numbered=False) for seat, shape in enumerate(SHAPES)]
    meal = [symbols.item("food", 100), aid.arrow(60), symbols.worker(0, SHAPES[0], 100, numbered=False)]
    return [
        Step(
            Canvas.row([_hex(parts, "b1", "forest", 1), _hex(parts, "b2", "meadow", 1)], 0),
            "Income",
            "Lay islet and tile,\nthen collect income",
            "All at once: lay an islet and a double tile, then collect from your boats and cards.",
            symbols.LANDSCAPES["forest"][1],
        ),
        Step(
            Canvas.row(crew, 24),
            "Workers",
            "In turn, put one on\na space of its shape",
            "In turn, put a worker on a space of its shape. On top of another, "
            "pay a coin or cube, or take an anchor.",
            "#8a5a2b",
        ),
        Step(
            Canvas.row(meal, 10),
            "Clean-up",
            f"Pay {food} food a worker,\nor take anchors",
            f"Pay {food} food for each worker, and take an anchor for each "
            "food short. Statues then earn helm points.",
            symbols.SHALLOWS,
        ),
    ]


def _peninsula(parts: CooperParts) -> Leaf:
    anatomy = aid.sample(
        _hex(parts, "b2", "forest", 3),
        [
            Callout(
                (4, 36), "Landscape", "stack like on like", "stack like on like, or a settlement on anything."
            ),
            Callout(
                (4, 98),
                "Level",
                "tiles stacked here",
                "the number of tiles stacked here. Higher hexes are paler.",
            ),
        ],
        [
            Callout((142, 36), "Name", "as on the buttons"),
            Callout(
                (142, 98),
                "Cube",
                "worth its hex's level",
                "each hex that you cover gets one, worth the hex's level.",
            ),
        ],
        236,
    )
    marks = [
        Entry(
            _hex(parts, "c1", mark=hex_outline(theme.TEXT)),
            "White",
            "choose it",
            "outlines a hex that you can choose.",
        ),
        Entry(
            _hex(parts, "c2", "meadow", 1, dashed_outline()),
            "Dashes",
            "a preview",
            "a tile that is not laid yet.",
        ),
        Entry(
            _hex(parts, "c3", "meadow", 2, hex_outline(theme.FRESH)),
            "Cyan",
            "changed",
            "marks what has just changed.",
        ),
    ]
    constants = parts.constants
    things = [
        Entry(
            sign(symbols.TILE, 60),
            "Double tiles",
            "in your hand",
            "each covers two hexes of equal level. Its letter is its kind.",
        ),
        Entry(
            sign(symbols.STEP, 60),
            "Cartographer",
            "steps to spend",
            "steps buy a single tile, or raise a hex for a double.",
        ),
        Entry(
            sign("flag-variant", 60, tokens.SHORT),
            "Landmarks",
            "cover both",
            f"cover both for {count(constants.landmark_helm, 'helm point')} each round.",
        ),
    ]
    return Leaf(
        "Your land",
        [anatomy, _yields(parts), aid.key(marks, 3, 170), aid.key(things, 3, 120)],
        "Storage is in the top bar, and “In all” adds up all that you can pay with. "
        "A cube in the way can be stored, but is then worth 1. What storage "
        "cannot hold waits in your market: you cannot pay from there.",
    )


def _yields(parts: CooperParts) -> Part:
    entries = []
    for name, tile in parts.landscapes.items():
        for cube, level in (tile.resource, 0), (tile.alt_resource, tile.alt_min_level):
            if cube:
                row = Canvas.row([tokens.ground(name, 76), symbols.item(cube, 64)], 4)
                where = f"level {level}+" if level else name
                meaning = f"comes on {name} at level {level} or more." if level else f"comes on {name}."
                entries.append(Entry(row, capital(cube), where, meaning))
    coin = Entry(symbols.item("coin", 68), "Coin", "storage", "is kept in storage.")
    # A corrected table may have more yields than there is room to draw.
    return Part(aid.strip([*entries[:5], coin], 204).picture, aid.told([*entries, coin]))


def _works_and_sea(parts: CooperParts) -> Leaf:
    return Leaf(
        "Workers, works and the sea",
        [
            aid.key(_workers(), 3, 118, theme.darker(art.TIMBER, 0.35)),
            aid.key(_works(parts), 3, 118),
            aid.key(_sea(parts), 3, 118, theme.darker(symbols.SEA, 0.4)),
        ],
        "A space shows its top worker: to go on top, pay them a coin or cube, or take an anchor. Beside it "
        "is your nearest price there: green if you can pay, with a red number for what you lack.",
        ["Lids: those ready, of those owned. Put one on a crate for its gift."],
    )


def _workers() -> list[Entry]:
    shape = SHAPES[0]
    return [
        Entry(tokens.worker(0, shape, False), "Faint worker", "already placed"),
        Entry(tokens.space(shape, (0, 1)), "Taken space", "costs a fee"),
        Entry(
            sign("paw", 60, symbols.SAND),
            "Paw",
            "start player",
            "the start player. The first on its section starts next round.",
        ),
    ]


def _works(parts: CooperParts) -> list[Entry]:
    discount = parts.constants.harbour_master_discount
    least = next((each.at_least for each in parts.milestones.values()), 2)

    def mark(icon: str, colour: str = symbols.SAND) -> Canvas:
        return sign(icon, 64, colour)

    return [
        Entry(mark(symbols.BOAT), "Boat", "pays each round", "gives its income now and in every round."),
        Entry(mark("home"), "Building", "brings a card", "takes your highest free hex, and brings a card."),
        Entry(mark("ferry"), "Cargo ship", "supply it once", "supply each once, for helm points and a lid."),
        Entry(
            mark(symbols.RUIN),
            "Ruin",
            "holds a statue",
            "clear it to your workshop, then erect it as a statue.",
        ),
        Entry(
            mark(symbols.BUILT["statue"]), "Statue", "helm each round", "earns helm points in every clean-up."
        ),
        Entry(
            mark("account-tie-hat", theme.GOLD),
            "Harbour master",
            f"first pays {discount} less",
            f"the first to supply his ship pays {discount} less.",
        ),
        Entry(
            word(f"1/{least}", 44, theme.MUTED),
            "Milestone",
            "earns a worker",
            "reach it for a worker or another reward.",
        ),
        Entry(
            mark("crown", theme.GOLD),
            "Royal order",
            "scores at the end",
            "a milestone can send a worker here, to score.",
        ),
        Entry(
            mark(symbols.HELM, theme.GOLD),
            "Helm point",
            "sails one stop",
            "earned by boats, buildings, statues and cargo.",
        ),
    ]


def _sea(parts: CooperParts) -> list[Entry]:
    penalty = parts.constants.anchor_penalty
    islet = min(parts.islets.values(), key=lambda each: tokens.gift(each.effects, 52).bounds.width)
    return [
        Entry(
            ship_marker(0, 0, rightwards=True),
            "One-master",
            "clockwise",
            "a ship with its seat's number. It goes clockwise.",
        ),
        Entry(
            tokens.gift(islet.effects, 52),
            "Islet",
            "cross for its gift",
            "any ship that crosses it takes the gift shown.",
        ),
        Entry(stop_marker("bay", None, 68), "Bay", "draw a logbook", "draw a logbook, and take its reward."),
        Entry(
            ship_marker(0, 1, rightwards=False),
            "Two-master",
            "anticlockwise",
            "your other ship, which goes anticlockwise.",
        ),
        Entry(
            tag(sign("anchor", 52), theme.ALERT, 64),
            "Anchor",
            "cancels a helm",
            f"cancels a helm point. At the end, each costs {penalty}.",
        ),
        Entry(
            stop_marker("harbour", 1, 68),
            "Harbour",
            "logbook, fee",
            "a logbook too, but pay a fee at another player's.",
        ),
    ]

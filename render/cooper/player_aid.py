"""Cooper Island on one page."""

from engines.cooper.components import SHAPES, CooperParts
from engines.core.phrases import capital, count
from render.cooper import art, peninsula, ring, symbols
from render.cooper.players import METRIC_ICONS, lids
from render.kit import Canvas, theme
from render.kit.callouts import Callout
from render.kit.pieces import sign, word
from render.kit.player_aid import Aid, Entry, Sheet, Step


def player_aid(parts: CooperParts) -> Aid:
    goal = (
        f"Have the most points after {count(parts.figures.rounds, 'round')}. Spend cubes to earn helm "
        "points: each sails a ship one stop, and scores 1. "
        f"So does every {parts.figures.leftovers_per_point} of leftover goods."
    )
    sheet = Sheet("Cooper Island", symbols.SHALLOWS, symbols.SAND, art.heading(), goal)
    sheet.steps(
        "Each round",
        _round(parts),
        note="Whenever you are asked something, you may first store, trade or lay a single tile.",
    )
    _hex(sheet, parts)
    sheet.strip(
        "", _yields(parts), "What storage cannot hold waits in your market: you cannot pay from there."
    )
    sheet.legend("Symbols", _works(parts))
    sheet.legend("At sea", _sea(parts))
    return sheet.finished()


def _round(parts: CooperParts) -> list[Step]:
    crew = Canvas.row([symbols.worker(0, shape, 44, numbered=False) for shape in SHAPES])
    return [
        Step(
            sign("island", 46),
            "Income",
            "All at once: lay an islet and a double tile, then collect from your boats and cards.",
            symbols.LANDSCAPES["forest"][1],
        ),
        Step(
            crew,
            "Workers",
            "In turn, put a worker on a space of its shape. On top of another, "
            "pay a coin or cube, or take an anchor.",
            "#8a5a2b",
        ),
        Step(
            symbols.item("food", 44),
            "Clean-up",
            f"Pay {parts.figures.food_per_worker} food for each worker, and take an anchor for each "
            "food short. Statues then earn helm points.",
            symbols.SHALLOWS,
        ),
    ]


def _hex(sheet: Sheet, parts: CooperParts) -> None:
    piece = peninsula.land_hex("b2", 170, "forest", 3, parts.landscapes["forest"].resource, "", False, False)
    sheet.sample(
        "Your land",
        piece,
        [
            Callout((22, 98), "Level", "the number of tiles stacked here. Higher hexes are paler."),
            Callout((56, 160), "Landscape", "stack like on like, or a settlement on anything."),
        ],
        [
            Callout((158, 82), "Cube", "each hex that you cover gets one, worth the hex's level."),
            Callout((150, 136), "Storage", "a cube in the way can be stored, but is then worth 1."),
        ],
    )


def _yields(parts: CooperParts) -> list[Entry]:
    entries = []
    for name, tile in parts.landscapes.items():
        ground = Canvas(50, 58)
        ground.place(symbols.face((name, name), 50), 0, 0)
        for cube, level in (tile.resource, 0), (tile.alt_resource, tile.alt_min_level):
            if cube:
                row = Canvas.row([ground, sign("arrow-right-thick", 26, theme.GOLD), symbols.item(cube, 50)])
                where = f"at level {level}+" if level else f"on {name}"
                spoken = f"{capital(cube)} comes on {name}" + f" at level {level} or more" * bool(level) + "."
                entries.append(Entry(row, capital(cube), where, spoken))
    return [*entries, Entry(symbols.item("coin", 50), "Coin", "in storage", "Coins are kept in storage.")]


def _works(parts: CooperParts) -> list[Entry]:
    figures = parts.figures
    built = Canvas.row(
        [sign(symbols.BUILT[size], 34, theme.GOLD) for size in ("small", "large", "fortress")], 0
    )
    ruin = Canvas.row(
        [sign(symbols.RUIN, 44, symbols.SAND), sign(symbols.BUILT["statue"], 44, theme.GOLD)], 0
    )
    milestones = [
        Entry(
            Canvas.row(
                [
                    sign(METRIC_ICONS.get(each.metric, "flag"), 34, theme.MUTED),
                    word(f"0/{each.at_least}", 32, theme.MUTED),
                ],
                1,
            ),
            "Milestone",
            "reach it for a worker or another reward.",
        )
        for each in list(parts.milestones.values())[:1]
    ]
    return [
        Entry(
            sign(symbols.TILE, 48), "Double tile", "covers two hexes of equal level. Its letter is its kind."
        ),
        Entry(
            sign(symbols.STEP, 48), "Cartographer", "steps buy a single tile, or raise a hex for a double."
        ),
        Entry(sign(METRIC_ICONS["boats"], 48), "Boat", "gives its income now and in every round."),
        Entry(built, "Building", "takes your highest free hex, and brings a card."),
        Entry(ruin, "Ruin", "clear it to your workshop, then erect it as a statue."),
        Entry(
            sign(METRIC_ICONS["cargo"], 48, symbols.SAND),
            "Cargo ship",
            "supply each once, for helm points and a lid.",
        ),
        Entry(lids(1, 2, 24), "Lids", "ready, of those owned. Put one on a crate for its gift."),
        *milestones,
        Entry(sign("crown", 48, theme.GOLD), "Royal order", "a milestone can send a worker here, to score."),
        Entry(
            sign("flag-variant", 48, theme.GOLD),
            "Landmarks",
            f"cover both for {count(figures.landmark_helm, 'helm point')} each round.",
        ),
        Entry(
            sign("account-tie-hat", 48, theme.GOLD),
            "Harbour master",
            f"the first to supply his ship pays {figures.harbour_master_discount} less.",
        ),
        Entry(
            sign("paw", 44, symbols.SAND),
            "Paw",
            "the start player. The first on its section starts next round.",
        ),
    ]


def _sea(parts: CooperParts) -> list[Entry]:
    def stop(kind: str) -> Canvas:
        piece = Canvas(44, 44)
        ring.draw_stop(piece, piece.bounds.centre, parts.rings[2][0].model_copy(update={"kind": kind}))
        return piece

    islet = Canvas(58, 58)
    islet.disc(islet.bounds.centre, 58, symbols.SAND)
    islet.place_at(symbols.emblem(next(iter(parts.islets.values())).effects, 34), islet.bounds.centre)
    ships = Canvas.column([ring.ship_marker(0, ship, 0, not ship) for ship in range(2)], 3)
    return [
        Entry(symbols.helm(1, 44), "Helm point", "earned by boats, buildings, statues and cargo."),
        Entry(ships, "Ships", "one goes clockwise, and the two-master anticlockwise."),
        Entry(islet, "Islet", "any ship that crosses it takes the gift shown."),
        Entry(
            sign("anchor", 48, theme.ALERT),
            "Anchor",
            f"cancels a helm point. At the end, each costs {parts.figures.anchor_penalty}.",
        ),
        Entry(stop("bay"), "Bay", "draw a logbook, and take its reward."),
        Entry(stop("harbour"), "Harbour", "a logbook too, but pay a fee at another player's."),
    ]

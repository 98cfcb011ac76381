"""Circadians on three sheets: a round, the places, and the marks on a base and on the planet."""

from engines.circadians.components.effects import Adjust, OnVisit
from engines.circadians.components.parts import CircadiansParts
from engines.circadians.components.records import Hex
from engines.circadians.rules import deal
from engines.circadians.rules.goods import ALGAE, CARD, DIE, ENERGY, GEM, WATER, Bundle
from engines.circadians.rules.rival import RIVAL
from engines.circadians.state import Board, CircadiansOptions, Die
from engines.circadians.words.things import goods, place_name
from engines.core.words.phrases import capital, count
from render.circadians import art, cards, symbols
from render.circadians.sheets import bases, clans, marks
from render.circadians.sheets.planet import fill_hex, land_of, lying_on
from render.circadians.sheets.standings import farm_die
from render.common import Canvas, Rect, pieces, sheets, theme
from render.common import player_aid as aid
from render.common.callouts import Callout
from render.common.pieces import sign
from render.common.player_aid import Aid, Entry, Leaf, Part, Step
from render.common.rows import tag

GOODS = {
    WATER: ("Water", "a drop"),
    ALGAE: ("Algae", "a sprout"),
    ENERGY: ("Energy", "a bolt"),
    GEM: ("Gem", "a red jewel"),
    CARD: ("Item", "cards"),
}
PLACES = {
    "negotiation": ("buy points", "pay a space's price for its points. The die stays for good."),
    "depository": ("play an item", "pay to play an item from hand. The die stays for good."),
    "foundry": ("buy an upgrade", "buy an upgrade for one of your garages."),
    "laboratory": ("buy a farm tile", "buy a farm tile, with two equal dice side by side."),
    "academy": ("buy more dice", "buy more dice, to roll next round."),
    "mining": ("buy gems", "buy gems, at the price for the die's value."),
    "market": ("make trades", "make trades, up to the die's value."),
    "control": ("move harvester", "move your harvester a step in the die's direction."),
    "hq": ("take a reward", "take a reward. The die acts first next round."),
}
INCIDENTS = {
    "advancement": ("for the first die of a value", "a reward for the first die of its value to negotiate."),
    "setback": ("first pair, or over the limit", "for a clan track's first pair, or going over its limit."),
}


def player_aid(parts: CircadiansParts) -> Aid:
    board = deal.setup(parts, [None] * 1, 0, CircadiansOptions()).board
    rival = marks.die(board, Die(RIVAL, 3), 72)
    board.rival = None  # a harvester is drawn in full only when it is alone on its hex
    ground = Canvas(theme.WIDTH, theme.SHEET_HEIGHT, art.NIGHT)
    return aid.assemble(ground, [_round(board), _places(board), _marks(board, rival)])


def _round(board: Board) -> Leaf:
    figures = board.parts.figures
    rounds = count(figures.rounds, "round")
    things = [Entry(marks.good(kind, 76), name, meaning=look) for kind, (name, look) in GOODS.items()]
    things += [
        Entry(sign(symbols.UPGRADE, 76), "Upgrade", meaning="a rocket"),
        Entry(sign(symbols.FARM, 76), "Farm", meaning="a greenhouse"),
    ]
    return Leaf(
        "Each round",
        [
            aid.banner("Circadians: First Light", "Each round", art.horizon()),
            aid.steps(_steps(board), 386),
            aid.strip(things, 170),
            aid.goal(["Most", pieces.points(56, ""), "wins"], [f"Ends after {rounds}"]),
        ],
        f"Have the most points after {rounds}. Negotiations and played items score most. Tiles and caches "
        f"score too, and each gem is worth {figures.gem_vp}.",
        ["The game opens with a draft of items and a choice of leader. Each round brings an event."],
    )


def _steps(board: Board) -> list[Step]:
    figures = board.parts.figures
    dice = [pieces.die(76, theme.SEATS[0], value) for value in (4, 2)]
    homes = [sign(marks.GARAGE, 84), sign(symbols.FARM, 84, theme.lighter(cards.FARM, 0.45))]
    plan = [Canvas.column([die, home], 6) for die, home in zip(dice, homes, strict=True)]
    crops = Canvas.row([marks.good(kind, 68) for kind in (WATER, ALGAE, ENERGY)], 12)
    limits = [marks.amount(str(figures.dice_limit), DIE, 64), marks.amount(str(figures.hand_limit), CARD, 64)]
    return [
        Step(
            Canvas.row(plan, 32),
            "Plan",
            "Dice to garages\nand farms",
            "Roll in secret. Put each die in a garage, from the left, or on a farm.",
            cards.LEADER,
        ),
        Step(
            Canvas.row([dice[0], aid.arrow(), marks.place_seal("foundry", 100)], 6),
            "Act",
            "In turn, launch\na garage's die",
            "In turn, pay your leftmost garage's fee and launch its die to a free space.",
            cards.UPGRADE,
        ),
        Step(
            Canvas.column([sign(symbols.HARVESTER, 100), crops], 0),
            "Harvest",
            "From farms\nand harvester",
            "Collect from your farm dice, your income and your harvester's hex.",
            cards.FARM,
        ),
        Step(
            Canvas.column(limits, 0),
            "Rest",
            "The most that\nyou may keep",
            f"Dice come home. Keep at most {count(figures.dice_limit, 'die', 'dice')} "
            f"and {count(figures.hand_limit, 'item')} in hand.",
            cards.ITEM,
        ),
    ]


def _places(board: Board) -> Leaf:
    parts = board.parts
    places = [
        Entry(marks.place_seal(place, 76), place_name(parts, place), *words)
        for place, words in PLACES.items()
    ]
    spaces = [
        Entry(marks.socket(72, "1–3"), "Space", "for these dice", "for a die; here, only a 1, 2 or 3."),
        Entry(
            marks.die(board, Die(0, 4), 76),
            "Placed die",
            "with an emblem",
            "its emblem is its owner's, as beside their name.",
        ),
        Entry(pieces.seal(76, theme.ALERT, "lock"), "Lock", "place is closed", "that place is closed."),
    ]
    return Leaf(
        "Where a die can go",
        [aid.key([*places, *spaces], 3, 100), _track(board), aid.key(_incidents(parts), 2, 100)],
        "A die stays for good in Negotiation or the Depository. A garage die that you do not launch goes to "
        f"the Cantina, and earns {goods(parts.figures.cantina)}. A white ring marks what you can choose, "
        "and a gold triangle leads from a price to what it buys. An item's price on red is raised.",
    )


def _track(board: Board) -> Part:
    """The first of the Negotiation board's three."""
    height = 88
    track = clans.overview(board, board).canvas.cut(Rect(0, 0, aid.WIDTH, height))
    callouts = [
        Callout((40, height - 6), "Clan track", "to negotiate on", "a row of spaces at which to negotiate."),
        Callout(
            (aid.WIDTH * 2 // 5, height),
            "Space",
            "price and points",
            "on a track, it has a price and points.",
        ),
    ]
    if any("/" in label.text for label in track.labels):  # a very long track has no room for its sum
        callouts.append(
            Callout(
                (aid.WIDTH - 58, height - 6),
                "Sum of its dice",
                "and the limit",
                "at a track's end, before its limit.",
            )
        )
    return aid.wide_sample(track, [], callouts)


def _incidents(parts: CircadiansParts) -> list[Entry]:
    entries = []
    for kind, slot in sorted({str(slot.kind): slot for slot in reversed(parts.incidents.values())}.items()):
        patch = tag(marks.gifts([slot.effect], 110), theme.mix(theme.WELL, clans.PAINTS[kind], 0.3), 64)
        entries.append(Entry(patch, capital(kind), *INCIDENTS[kind]))
    return entries


def _marks(board: Board, rival: Canvas) -> Leaf:
    visit = OnVisit(op="on_visit", at="academy", get=Bundle(water=1))
    signs = [
        Entry(
            marks.glyph(Adjust(op="adjust", mode="step1")),
            "Adjust",
            "a launched die",
            "change a die at launch.",
        ),
        Entry(
            marks.glyph(visit), "Visit", "gain it there", "+ is a gain at that place, and “off” a discount."
        ),
        Entry(
            sign(symbols.EACH_HARVEST, 60, theme.MUTED), "Income", "every harvest", "gained in every harvest."
        ),
        Entry(farm_die(5), "Green disc", "a farm's die", "beside a name, a die on one of their farms."),
        Entry(rival, "Rival", "in solo play", "the solo opponent. Its cards say where its dice go."),
        Entry(sheets.change(2), "Cyan", "just changed"),
    ]
    return Leaf(
        "Your base and the planet",
        [aid.strip(_base(board), 262), aid.strip(_planet(board), 250), aid.key(signs, 3, 112)],
        "A garage shows its fee, and any upgrade below. The dice in the corner of the zoomed planet show "
        "where each value moves a harvester. A flag marks the start player.",
        ["Stack: how many tiles are left."],
    )


def _base(board: Board) -> list[Entry]:
    parts, dice = board.parts, (3,) * len(board.parts.fees)
    band = bases.garages(board, 0, dice).canvas
    garage = band.cut(band.bounds.columns(len(parts.fees), 6)[parts.fees.index(max(parts.fees))])
    entries = [Entry(garage, "Garage", "a fee to launch", "its fee and its die, with any upgrade below.")]
    if tables := [at for at, plot in enumerate(parts.plots) if plot.table and not plot.boost]:
        entries.append(
            Entry(
                _farm(board, tables[0]),
                "Farm",
                "yields by die value",
                "what a die there yields, by its value.",
            )
        )
    if boosts := [at for at, plot in enumerate(parts.plots) if plot.boost]:
        entries.append(
            Entry(
                _farm(board, boosts[0]),
                "Booster",
                "raises farm dice",
                "a die here raises your other farm dice.",
            )
        )
    return entries


def _farm(board: Board, at: int) -> Canvas:
    face = bases.farm_yields(board, 0, at, 0)
    piece = Canvas(max(230, face.bounds.width + 24), 156)
    piece.place(bases.floor_of(*piece.image.size, cards.FARM, tiled=False), 0, 0)
    piece.place_at(face, piece.bounds.centre)
    return piece


def _planet(board: Board) -> list[Entry]:
    hexes = board.parts.hexes
    entries = [
        Entry(
            _hex(board, hexes[board.bases[0].hex]),
            "Harvester",
            "gets its hex's yield",
            "its hex yields for you in every harvest.",
        )
    ]
    if bonus := next((spot for spot in hexes.values() if any(spot.bonus) and not spot.cache), None):
        entries.append(
            Entry(
                _hex(board, bonus),
                "Bonus",
                "for the first to enter",
                "in a dark label, for the first harvester to enter.",
            )
        )
    if cache := next((spot for spot in hexes.values() if spot.cache), None):
        entries.append(
            Entry(
                _hex(board, cache),
                "Cache",
                "hidden points",
                "hidden points, for the one harvester that stops here.",
            )
        )
    return entries


def _hex(board: Board, spot: Hex) -> Canvas:
    piece = Canvas(220, 120)
    piece.place_at(land_of(spot), piece.bounds.centre)
    fill_hex(piece, piece.bounds.centre, lying_on(board, spot), spot.get)
    return piece

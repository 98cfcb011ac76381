"""Roll for the Galaxy on three sheets: a round, tiles and dice, and the marks on a player's mat."""

from engines.core.words.phrases import capital, count, series
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.components.squares import Square
from engines.galaxy.rules import deal
from engines.galaxy.rules.dice import COLOUR, COLOURS, FACE, FACES, PHASES, WHITE, WILD, counted
from render.common import Canvas, pieces, scenery, sheets, theme
from render.common import player_aid as aid
from render.common.callouts import Callout
from render.common.pieces import sign, word
from render.common.player_aid import Aid, Entry, Leaf, Part, Step
from render.common.rows import fitted
from render.common.theme import READABLE
from render.galaxy import art
from render.galaxy.dice import FACE_ICONS, LETTERS, PAINT, PHASE_COLOURS
from render.galaxy.sheets import dice, figures, phases, tiles

STEP = "#3a4f9c"
TILE = 420  # a sample's width


def player_aid(parts: GalaxyParts) -> Aid:
    return aid.assemble(scenery.night(art.SPACE), [_round(parts), _tiles_and_dice(parts), _marks(parts)])


def _round(parts: GalaxyParts) -> Leaf:
    last = count(parts.figures.squares_to_end, "tile")
    ending: list[Canvas | str] = ["Ends at", sign(figures.TILES.icon, 48, theme.INK), f"{last}, or no"]
    return Leaf(
        "Each round, all at once",
        [
            aid.banner("Roll for the Galaxy", "All play at once", art.heading()),
            aid.steps(_steps(), 324),
            _phases(parts),
            aid.goal(
                ["Most", pieces.points(56, ""), "wins"],
                [*ending, sign(figures.CHIPS.icon, 48, theme.INK), "chips left"],
            ),
        ],
        "Each die does one task in its phase. Score the most points, from built tiles and chips. The game "
        f"ends with the round in which someone has {last} built, or the pool of chips runs out.",
    )


def _figure(figure: figures.Figure, size: int = 60) -> Canvas:
    return sign(figure.icon, size, figure.colour)


def _steps() -> list[Step]:
    settle, ship = FACE["settle"], FACE["ship"]
    rolled = [dice.rolled(WHITE, settle, 104), dice.rolled(COLOUR["red"], ship, 104)]
    revealed = [phases.label(settle, 220, 60, True), phases.label(ship, 220, 60, False)]
    hired = [_figure(figures.CITIZENS, 84), aid.arrow(), _figure(figures.CUP, 84)]
    return [
        Step(
            Canvas.row(rolled, 14),
            "Roll",
            "In secret. Faces\nshow phases",
            "Roll your cup in secret. Each die goes to the phase that it shows.",
            STEP,
        ),
        Step(
            dice.ringed(rolled[0]),
            "Select",
            "One phase,\nwith any die",
            "Choose one phase, with any one die. That die works there.",
            STEP,
        ),
        Step(
            Canvas.column(revealed, 8),
            "Reveal",
            "Selected ones\nhappen for all",
            "Selected phases happen for all. Dice in the others go back to the cup.",
            STEP,
        ),
        Step(
            Canvas.row(hired, 6),
            "Manage",
            "Buy spent dice\nback, $1 each",
            "Spent dice are in your Citizenry. Pay $1 each to return them to your cup.",
            STEP,
        ),
    ]


def _phases(parts: GalaxyParts) -> Part:
    stock = parts.figures.stock
    tasks = (
        (f"Gain ${stock}, or\ndraw a tile", f"Gain ${stock}, or draw a tile for one of your two stacks."),
        ("Build a tile\nwith a power", "Add the die to your top development, to build it."),
        ("Build\na world", "Add the die to your top world, to build it."),
        ("Put a good\non a world", "The die becomes a good on a coloured world of yours."),
        ("Sell a good:\n$ or chips", "Trade a good for credits, or consume it for chips."),
    )
    found = [
        Step(sign(icon, 60, theme.lighter(colour, 0.6)), capital(phase), *task, colour)
        for phase, icon, colour, task in zip(PHASES, FACE_ICONS, PHASE_COLOURS, tasks, strict=False)
    ]
    return aid.steps(found, 236, numbered=False)


def _tiles_and_dice(parts: GalaxyParts) -> Leaf:
    prices = sorted(parts.figures.trade.items(), key=lambda price: price[1])
    trade = series([f"{colour} ${price}" for colour, price in prices])
    priced = [Canvas.row([_world(colour), word(f"${price}", 44, theme.GOOD)], 6) for colour, price in prices]
    chip, match = _figure(figures.CHIPS, 52), word("+1 for each matching die", READABLE, bold=False)
    shipping = [
        Entry(
            fitted(priced, 560, 18, READABLE),
            "Trade, by the world's colour",
            meaning=f"{trade}. You can hold ${parts.figures.most_credits}.",
        ),
        Entry(
            Canvas.row([word("1", 48), chip, match], 8),
            "Consume, for chips",
            meaning="1 chip, 1 more if the good matches the world, and 1 more if the shipping die does.",
        ),
    ]
    return Leaf(
        "Tiles, shipping, and the faces of each die",
        [_tiles(parts), aid.strip(shipping, 140), _faces(parts)],
        "A die matches a world of its own colour. Purple matches them all. When you consume, the good and "
        "the shipping die can each match.",
    )


def _world(colour: str) -> Canvas:
    piece = Canvas(56, 56)
    piece.disc(piece.bounds.centre, 56, PAINT[colour])
    letter = LETTERS.get(colour, "")
    sheets.write(piece, piece.bounds.centre, letter, colour=theme.ink_on(PAINT[colour]), align="centre")
    return piece


def _samples(parts: GalaxyParts) -> tuple[Square, Square]:
    """A development and a world, with short names."""
    found = sorted(parts.squares.values(), key=lambda each: len(each.name))
    return (
        max(found, key=lambda each: (each.kind == "dev", each.cost == 3)),
        max(found, key=lambda each: (each.holds_goods, each.color == "green")),
    )


def _tiles(parts: GalaxyParts) -> Part:
    """A development being built, above a world that holds a good."""
    (development, world), empire = _samples(parts), deal.found(parts, [])
    empire.stacks[0], empire.piles[0] = (development.id,) * 2, counted([WHITE] * min(1, development.cost))
    both = [tiles.site(empire, 0, TILE), tiles.ending(world, TILE, dice.die(COLOUR["green"], 52))]
    lower = tiles.BRICK + 16
    return aid.sample(
        Canvas.column(both, 16),
        [
            Callout(
                (-6, 76),
                "Development",
                "cost = points",
                "gives a power. Its cost in dice is also its points.",
            ),
            Callout((-6, lower + 76), "World", "cost and colour", "costs and scores in the same way."),
        ],
        [
            Callout(
                (TILE + 6, 28),
                "Being built",
                "dice piled / cost",
                "pile dice on a stack's top tile until they meet the cost.",
            ),
            Callout(
                (TILE + 6, lower + 48), "Good", "a die on a world", "a world holds one, unless it is gray."
            ),
        ],
        250,
    )


def _faces(parts: GalaxyParts) -> Part:
    entries = []
    for colour, die in enumerate(parts.dice):
        faces = sorted(FACE[face] for face in die.faces)
        drawn = [pieces.die(52, PAINT[die.color], FACE_ICONS[face]) for face in faces]
        name = f"{capital(COLOURS[colour])} ({LETTERS[die.color]})"
        entries.append(
            Entry(
                fitted(drawn, 340, 4, READABLE),
                name,
                meaning=series([capital(FACES[face]) for face in faces]),
            )
        )
    wild = Canvas.row([sign(FACE_ICONS[WILD], 52), word("is wild, and fits", READABLE, bold=False)], 10)
    entries.append(Entry(wild, "any phase", meaning="a wild die may work wherever you like."))
    return aid.key(entries, 2, 80)


def _marks(parts: GalaxyParts) -> Leaf:
    development, world = _samples(parts)
    settle, produce = FACE["settle"], FACE["produce"]
    present = Canvas(220, 60)
    present.place(phases.label(produce, 220, 60, True), 0, 0)
    present.box(present.bounds, theme.GOLD, 14, stroke=6)
    holdings = [
        Entry(_figure(figures.CUP, 72), "Cup", "dice to roll"),
        Entry(_figure(figures.CITIZENS, 72), "Citizenry", "spent dice"),
        Entry(_figure(figures.GOODS, 72), "Goods", "to ship"),
        Entry(_figure(figures.CHIPS, 72), "Chips", "1 point each"),
        Entry(_figure(figures.TILES, 72), "Tiles", "built so far"),
    ]
    strip = [
        Entry(phases.label(produce, 220, 60, True), "Happens", meaning="a phase that is lit."),
        Entry(phases.label(produce, 220, 60, False), "Not selected"),
        Entry(present, "You are here", meaning="a phase edged with gold."),
        Entry(
            phases.label(settle, 220, 60, True, True),
            "Neutral die",
            meaning="with two players, it selects a phase too.",
        ),
    ]
    marks = [
        Entry(
            tiles.token(development, 72, 60), "Development", "and its cost", "its cost is in a pale lozenge."
        ),
        Entry(
            tiles.token(world, 72, 60),
            "World",
            "cost and colour",
            "its cost is followed by its colour's letter.",
        ),
        Entry(sign("layers-triple", 60, theme.MUTED), "Stack", "tiles in it"),
        Entry(
            dice.ringed(dice.die(WHITE, 56)),
            "Gold ring",
            "chosen die",
            "the die that selects your phase, or one that is chosen.",
        ),
        Entry(
            dice.die(WHITE, 64, True), "Hollow die", "extra worker", "an extra worker, for this phase only."
        ),
        Entry(
            pieces.seal(64, PHASE_COLOURS[settle], FACE_ICONS[settle]),
            "By a name",
            "their selection",
            "a round seal shows the phase that they selected.",
        ),
        Entry(word("$3", 56, theme.GOOD), "Credits", f"at most ${parts.figures.most_credits}"),
        Entry(pieces.points(64, ""), "Score", "tiles and chips"),
        Entry(sheets.change(2), "Cyan", "just changed"),
    ]
    return Leaf(
        "The marks on the table",
        [aid.strip(holdings, 200), aid.strip(strip, 150), aid.key(marks, 3, 116)],
        "To Dictate, once a round: put one die back in your cup, and move another to any phase. "
        "A red cross marks a tile that is being abandoned.",
    )

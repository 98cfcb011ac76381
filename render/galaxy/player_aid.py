"""Roll for the Galaxy on one page."""

from engines.core.phrases import capital, count, series
from engines.galaxy import deal
from engines.galaxy.components import GalaxyParts
from engines.galaxy.dice import COLOUR, COLOURS, FACE, FACES, PHASES, WHITE, WILD, counted
from engines.galaxy.empire import Good
from engines.galaxy.squares import Square
from engines.galaxy.words.squares import effects_text
from render.galaxy import art, dice, tableau
from render.kit import Canvas, pieces, theme
from render.kit.callouts import Callout
from render.kit.pieces import ringed, sign, word
from render.kit.player_aid import Aid, Entry, Sheet, Step

TILE, TEXT = 390, 26  # a sample's width and lettering


def player_aid(parts: GalaxyParts) -> Aid:
    goal = (
        "Score the most points, from built tiles and chips. The game ends with the round in which someone "
        f"has {count(parts.figures.squares_to_end, 'tile')} built, or the pool of chips runs out."
    )
    sheet = Sheet("Roll for the Galaxy", "#2b3f9e", "#8fd4ff", art.heading(), goal)
    sheet.steps(
        "Each round, all at once",
        _round(),
        note="To Dictate, once a round: put one die back in your cup, and move another to any phase.",
    )
    sheet.legend("The phases: one task for each die", _phases(parts))
    _tiles(sheet, parts)
    sheet.legend("Shipping, and other marks", _marks(parts))
    sheet.legend(
        "The dice and their faces",
        _dice(parts),
        3,
        "A die matches a world of its own colour. Purple matches them all.",
    )
    return sheet.finished()


def _round() -> list[Step]:
    steps = [
        ("dice-multiple", "Roll", "Roll your cup in secret. Each die goes to the phase that it shows."),
        ("gesture-tap", "Select", "Choose one phase, with any one die. That die works there."),
        ("eye", "Reveal", "Selected phases happen for all. Dice in the others go back to the cup."),
        ("cup", "Manage", "Spent dice are in your Citizenry. Pay $1 each to return them to your cup."),
    ]
    return [Step(sign(icon, 46), name, meaning, "#3a4f9c") for icon, name, meaning in steps]


def _phases(parts: GalaxyParts) -> list[Entry]:
    meanings = (
        f"gain ${parts.figures.stock}, or draw a tile for one of your two stacks.",
        "add the die to your top development, to build it.",
        "add the die to your top world, to build it.",
        "the die becomes a good on a coloured world of yours.",
        "trade a good for credits, or consume it for chips.",
    )
    entries = [
        Entry(pieces.seal(64, colour, icon), capital(phase), meaning)
        for phase, icon, colour, meaning in zip(
            PHASES, dice.FACE_ICONS, dice.PHASE_COLOURS, meanings, strict=False
        )
    ]
    wild = pieces.seal(64, theme.LINE, dice.FACE_ICONS[WILD])
    return [*entries, Entry(wild, "Wild", "the die may work in any phase that you like.")]


def _tiles(sheet: Sheet, parts: GalaxyParts) -> None:
    """A development being built, above a world that holds a good."""
    found: list[Square] = sorted(parts.squares.values(), key=lambda each: len(each.name + effects_text(each)))
    development = max(found, key=lambda each: (each.kind == "dev", each.cost == 3, not each.now))
    world = max(found, key=lambda each: (each.holds_goods, each.color == "green"))
    empire = deal.found(parts, [])
    empire.stacks[0], empire.piles[0] = (development.id,) * 2, counted([WHITE] * (development.cost > 1))
    empire.tableau, empire.goods = (world.id,), (Good(world.id, COLOUR["green"]),)
    site = Canvas(TILE, tableau.site_height(empire, TILE, TEXT, worded=True))
    tableau.draw_site(site, site.bounds, empire, 0, TEXT, worded=True)
    built = Canvas(TILE, tableau.rows(empire, TILE, 1, TEXT, 70)[0][0])
    tableau.draw_row(built, [built.bounds], empire, [world], TEXT, ())
    y = site.bounds.height + 12
    sheet.sample(
        "Your tiles",
        Canvas.column([site, built], 12),
        [
            Callout((-5, 40), "Development", "gives a power. Its cost in dice is also its points."),
            Callout((-5, y + 33), "World", "costs and scores in the same way."),
        ],
        [
            Callout((TILE + 4, y - 66), "Stack", "pile dice on its top tile until they meet the cost."),
            Callout((TILE + 4, y + 28), "Good", "a world holds one, unless it is gray."),
        ],
    )


def _marks(parts: GalaxyParts) -> list[Entry]:
    prices = sorted(parts.figures.trade.items(), key=lambda price: price[1])
    trade = series([f"{colour} ${price}" for colour, price in prices])
    selector = ringed(theme.GOLD, 72)
    selector.place_at(dice.rolled(WHITE, 0, 62), selector.bounds.centre)
    neutral = pieces.die(52, dice.PAINT["white"], dice.FACE_ICONS[FACE["settle"]])
    return [
        Entry(
            word("$", 56, theme.GOOD),
            "Trade",
            f"a good pays by its world: {trade}. You can hold ${parts.figures.most_credits}.",
        ),
        Entry(
            pieces.points(56, "1"),
            "Consume",
            "1 chip, 1 more if the good matches the world, and 1 more if the shipping die does.",
        ),
        Entry(selector, "Gold ring", "the die that selects your phase."),
        Entry(dice.plain(WHITE, 52, hollow=True), "Hollow die", "an extra worker, for this phase only."),
        Entry(neutral, "Neutral die", "with two players, it selects a phase too."),
        Entry(ringed(theme.FRESH, 52), "Blue rim", "a tile that has just been built."),
    ]


def _dice(parts: GalaxyParts) -> list[Entry]:
    entries = []
    for colour, die in enumerate(parts.dice):
        faces = sorted(FACE[face] for face in die.faces)
        drawn = [pieces.die(34, dice.PAINT[die.color], dice.FACE_ICONS[face]) for face in faces]
        name = f"{capital(COLOURS[colour])} ({dice.LETTERS[die.color]})"
        spoken = f"{name}: {series([capital(FACES[face]) for face in faces])}."
        entries.append(Entry(Canvas.row(drawn, 2), name, spoken=spoken))
    return entries

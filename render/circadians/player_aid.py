"""Circadians on one page."""

from engines.circadians import deal
from engines.circadians.components import CircadiansParts
from engines.circadians.effects import Adjust, OnVisit
from engines.circadians.goods import Bundle
from engines.circadians.records import Hex
from engines.circadians.rival import RIVAL
from engines.circadians.state import Board, Die, Options
from engines.circadians.words.things import goods, place_name
from engines.core.phrases import capital, count
from render.circadians import art, bases, cards, planet, symbols
from render.kit import Canvas, Rect, pieces, shapes, theme
from render.kit.pieces import ringed, sign
from render.kit.player_aid import Aid, Entry, Sheet, Step
from render.kit.rows import fitted, tag

GOODS = {
    "Water": "a drop",
    "Algae": "a sprout",
    "Energy": "a bolt",
    "Gem": "a red jewel",
    "Die": "a white die",
    "Item": "cards",
    "Upgrade": "a rocket",
    "Farm tile": "a greenhouse",
}
PLACES = {
    "negotiation": "pay a space's price for its points. The die stays for good.",
    "depository": "pay to play an item from hand. The die stays for good.",
    "foundry": "buy an upgrade for one of your garages.",
    "laboratory": "buy a farm tile, with two equal dice side by side.",
    "academy": "buy more dice, to roll next round.",
    "mining": "buy gems, at the price for the die's value.",
    "market": "make trades, up to the die's value.",
    "control": "move your harvester a step in the die's direction.",
    "hq": "take a reward. The die acts first next round.",
}
INCIDENTS = {
    "advancement": (theme.GOOD, "a reward for the first die of its value to negotiate."),
    "setback": (theme.ALERT, "for a clan track's first pair, or going over its limit."),
}
RADIUS = 52


def player_aid(parts: CircadiansParts) -> Aid:
    figures, board = parts.figures, deal.setup(parts, [None] * 1, 0, Options()).board
    board.rival = None  # a harvester is drawn in full only when it is alone on its hex
    goal = (
        f"Have the most points after {count(figures.rounds, 'round')}. Negotiations and played items "
        f"score most. Tiles and caches score too, and each gem is worth {figures.gem_vp}."
    )
    sheet = Sheet("Circadians: First Light", "#5c2c8c", "#9af0b4", art.heading(), goal)
    sheet.steps(
        "Each round",
        _round(parts),
        note="The game opens with a draft of items and a choice of leader. Each round brings an event.",
    )
    sheet.legend("Where a die can go", _places(parts))
    marks = [sign(icon, 48, colour) for icon, colour in symbols.GOODS]
    marks += [sign(symbols.UPGRADE, 48), sign(symbols.FARM, 48)]
    sheet.strip(
        "Symbols",
        [
            Entry(mark, name, spoken=f"{name}: {look}.")
            for mark, (name, look) in zip(marks, GOODS.items(), strict=True)
        ],
    )
    sheet.legend("", _signs(board), 3)
    sheet.legend("", [*_base(board), *_planet(board), *_incidents(parts)])
    return sheet.finished()


def _round(parts: CircadiansParts) -> list[Step]:
    figures = parts.figures
    return [
        Step(
            sign("dice-multiple", 46),
            "Plan",
            "Roll in secret. Put each die in a garage, from the left, or on a farm.",
            cards.LEADER,
        ),
        Step(
            sign("garage-variant", 46),
            "Act",
            "In turn, pay your leftmost garage's fee and launch its die to a free space.",
            cards.UPGRADE,
        ),
        Step(
            sign(symbols.HARVESTER, 46),
            "Harvest",
            "Collect from your farm dice, your income and your harvester's hex.",
            cards.FARM,
        ),
        Step(
            sign("weather-night", 46),
            "Rest",
            f"Dice come home. Keep at most {count(figures.dice_limit, 'die', 'dice')} "
            f"and {count(figures.hand_limit, 'item')} in hand.",
            cards.ITEM,
        ),
    ]


def _places(parts: CircadiansParts) -> list[Entry]:
    entries = [
        Entry(_seal(*symbols.PLACES[place]), place_name(parts, place), meaning)
        for place, meaning in PLACES.items()
    ]
    cantina = f"a garage die that you do not launch earns {goods(parts.figures.cantina)}."
    return [*entries, Entry(sign("glass-mug-variant", 48, theme.MUTED), "Cantina", cantina)]


def _seal(icon: str, colour: str) -> Canvas:
    return pieces.seal(58, theme.lighter(colour, 0.6), icon)


def _signs(board: Board) -> list[Entry]:
    space = Canvas(54, 54)
    symbols.space(space, space.bounds, board, None, "1–3")
    return [
        Entry(symbols.die(board, Die(0, 4), 54), "Emblem", "its owner's, as beside their name."),
        Entry(space, "Space", "for a die; here, only a 1, 2 or 3."),
        Entry(symbols.glyph(Adjust(op="adjust", mode="step1"), 30), "Adjust", "change a die at launch."),
        Entry(sign(symbols.EACH_HARVEST, 48, theme.MUTED), "Income", "gained in every harvest."),
        Entry(sign("layers", 44, theme.MUTED), "Stack", "how many tiles are left."),
        Entry(
            symbols.glyph(OnVisit(op="on_visit", at="academy", get=Bundle(water=1)), 30),
            "Visit",
            "+ is a gain there, − a discount.",
        ),
        Entry(sign("flag", 44, theme.MUTED), "Start player", spoken="A flag marks the start player."),
        Entry(ringed(theme.FRESH, 44), "The last move", spoken="A blue rim marks the last move."),
        Entry(sign("lock", 44), "Closed", spoken="A lock marks a closed place."),
    ]


def _base(board: Board) -> list[Entry]:
    parts, plan = board.parts, bases.Plan((3,) * len(board.parts.fees), ())
    garage, booster = Canvas(104, 86), Canvas(104, 86)
    bases.draw_garage(garage, garage.bounds, board, 0, parts.fees.index(max(parts.fees)), plan, 20)
    entries = [Entry(garage, "Garage", "its fee and its die, with any upgrade below.")]
    if table := next((plot.table for plot in parts.plots if plot.table), None):
        rows = Canvas.column(cards.table_rows(table, 22, 116)[:3], -6)
        entries.append(Entry(rows, "Farm", "what a die there yields, by its value."))
    if at := [at for at, plot in enumerate(parts.plots) if plot.boost]:
        bases.draw_plot(booster, booster.bounds.inset(24, 0), board, 0, at[0], plan)
        entries.append(Entry(booster, "Booster", "a die here raises your other farm dice."))
    rival = symbols.die(board, Die(RIVAL, 3), 54)
    return [*entries, Entry(rival, "Rival", "the solo opponent. Its cards say where its dice go.")]


def _planet(board: Board) -> list[Entry]:
    parts, world = board.parts, planet.draw(board, RADIUS)
    entries = [
        Entry(
            _hex(world, parts.hexes[parts.centre]), "Harvester", "its hex yields for you in every harvest."
        ),
        Entry(_compass(world), "Compass", "the direction in which each die moves a harvester."),
    ]
    if bonus := next((spot for spot in parts.hexes.values() if any(spot.bonus) and not spot.cache), None):
        entries.append(
            Entry(_hex(world, bonus), "Bonus", "in a dark label, for the first harvester to enter.")
        )
    if cache := next((spot for spot in parts.hexes.values() if spot.cache), None):
        entries.append(
            Entry(_hex(world, cache), "Cache", "hidden points, for the one harvester that stops here.")
        )
    return entries


def _incidents(parts: CircadiansParts) -> list[Entry]:
    entries = []
    for kind, slot in sorted({str(slot.kind): slot for slot in reversed(parts.incidents.values())}.items()):
        colour, meaning = INCIDENTS[kind]
        glyph = fitted([symbols.glyph(slot.effect, 30)], 110)
        entries.append(Entry(tag(glyph, theme.mix(theme.WELL, colour, 0.22), 52), capital(kind), meaning))
    return entries


def _compass(world: Canvas) -> Canvas:
    side = 2 * RADIUS + 8
    return world.cut(Rect(0, 4, side, side)).cut_out(shapes.disc(side))


def _hex(world: Canvas, spot: Hex) -> Canvas:
    (x, y), height = planet.centre_of(spot.q, spot.r, RADIUS), RADIUS * 7 // 4
    piece = world.cut(Rect(x - RADIUS, y - height // 2, 2 * RADIUS, height))
    return piece.cut_out(shapes.polygon(planet.HEX, 2 * RADIUS, height))

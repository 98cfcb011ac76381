"""Circadians on three sheets: a round, the places, and the marks on a base and on the planet."""

from engines.circadians.components.effects import Adjust, OnVisit
from engines.circadians.components.goods import ALGAE, CARD, DIE, ENERGY, GEM, WATER, Bundle
from engines.circadians.components.parts import TRACKS, CircadiansParts
from engines.circadians.components.records import PlanetHex
from engines.circadians.rules import deal
from engines.circadians.rules.rival import RIVAL
from engines.circadians.state import Board, CircadiansOptions, OwnedDie
from engines.circadians.words.amounts import amount_of, goods
from engines.circadians.words.names import place_name
from engines.core.i18n import N_, NP_, _, ngettext, pgettext
from engines.core.words.phrases import sentences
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
    WATER: (NP_("a symbol on the player aid", "Water"), N_("a drop")),
    ALGAE: (NP_("a symbol on the player aid", "Algae"), N_("a sprout")),
    ENERGY: (NP_("a symbol on the player aid", "Energy"), N_("a bolt")),
    GEM: (NP_("a symbol on the player aid", "Gem"), N_("a red jewel")),
    CARD: (NP_("a kind of card", "Item"), NP_("a symbol on the player aid", "cards")),
}
PLACES = {
    "negotiation": (N_("buy points"), N_("pay a space's price for its points. The die stays for good.")),
    "depository": (N_("play an item"), N_("pay to play an item from hand. The die stays for good.")),
    "foundry": (N_("buy an upgrade"), N_("buy an upgrade for one of your garages.")),
    "laboratory": (N_("buy a farm tile"), N_("buy a farm tile, with two equal dice side by side.")),
    "academy": (N_("buy more dice"), N_("buy more dice, to roll next round.")),
    "mining": (N_("buy gems"), N_("buy gems, at the price for the die's value.")),
    "market": (N_("make trades"), N_("make trades, up to the die's value.")),
    "control": (N_("move harvester"), N_("move your harvester a step in the die's direction.")),
    "hq": (N_("take a reward"), N_("take a reward. The die acts first next round.")),
}
INCIDENTS = {
    "advancement": (
        N_("Advancement"),
        N_("for the first die of a value"),
        N_("a reward for the first die of its value to negotiate."),
    ),
    "setback": (
        N_("Setback"),
        N_("first pair, or over the limit"),
        N_("for a clan track's first pair, or going over its limit."),
    ),
}


def player_aid(parts: CircadiansParts) -> Aid:
    board = deal.setup(parts, [None], 0, CircadiansOptions()).board
    rival = marks.die(board, OwnedDie(RIVAL, 3), 72)
    board.rival = None  # a harvester is drawn in full only when it is alone on its hex
    ground = Canvas(theme.WIDTH, theme.SHEET_HEIGHT, art.NIGHT)
    return aid.assemble(ground, [_round(board), _places(board), _marks(board, rival)])


def _round(board: Board) -> Leaf:
    figures = board.parts.figures
    things = [Entry(marks.good(kind, 76), name(), meaning=look()) for kind, (name, look) in GOODS.items()]
    things += [
        Entry(
            sign(symbols.UPGRADE, 76), pgettext("a name on the player aid", "Upgrade"), meaning=_("a rocket")
        ),
        Entry(
            sign(symbols.FARM, 76), pgettext("a name on the player aid", "Farm"), meaning=_("a greenhouse")
        ),
    ]
    return Leaf(
        _("Each round"),
        [
            aid.banner(_("Circadians: First Light"), _("Each round"), art.horizon()),
            aid.steps(_steps(board), 386),
            aid.strip(things, 170),
            aid.goal(
                [
                    pgettext("Most <points> wins: before the symbol", "Most"),
                    pieces.points(56, ""),
                    pgettext("Most <points> wins: after the symbol", "wins"),
                ],
                [ngettext("Ends after {count} round", "Ends after {count} rounds", figures.rounds)],
            ),
        ],
        sentences(
            ngettext(
                "Have the most points after {count} round.",
                "Have the most points after {count} rounds.",
                figures.rounds,
            ),
            _(
                "Negotiations and played items score most. Tiles and caches score too, and each gem is "
                "worth {points}.",
                points=figures.gem_vp,
            ),
        ),
        [_("The game opens with a draft of items and a choice of leader. Each round brings an event.")],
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
            pgettext("a step of a round", "Plan"),
            _("Dice to garages\nand farms"),
            _("Roll in secret. Put each die in a garage, from the left, or on a farm."),
            cards.LEADER,
        ),
        Step(
            Canvas.row([dice[0], aid.arrow(), marks.place_seal("foundry", 100)], 6),
            pgettext("a step of a round", "Act"),
            _("In turn, launch\na garage's die"),
            _("In turn, pay your leftmost garage's fee and launch its die to a free space."),
            cards.UPGRADE,
        ),
        Step(
            Canvas.column([sign(symbols.HARVESTER, 100), crops], 0),
            pgettext("a step of a round", "Harvest"),
            _("From farms\nand harvester"),
            _("Collect from your farm dice, your income and your harvester's hex."),
            cards.FARM,
        ),
        Step(
            Canvas.column(limits, 0),
            pgettext("a step of a round", "Rest"),
            _("The most that\nyou may keep"),
            ngettext(
                "Dice come home. Keep at most {dice} and {count} item in hand.",
                "Dice come home. Keep at most {dice} and {count} items in hand.",
                figures.hand_limit,
                dice=amount_of(DIE, figures.dice_limit),
            ),
            cards.ITEM,
        ),
    ]


def _places(board: Board) -> Leaf:
    parts = board.parts
    places = [
        Entry(marks.place_seal(place, 76), place_name(parts, place), gloss(), meaning())
        for place, (gloss, meaning) in PLACES.items()
    ]
    spaces = [
        Entry(
            marks.socket(72, "1–3"),
            pgettext("a name on the player aid", "Space"),
            _("for these dice"),
            _("for a die; here, only a 1, 2 or 3."),
        ),
        Entry(
            marks.die(board, OwnedDie(0, 4), 76),
            _("Placed die"),
            _("with an emblem"),
            _("its emblem is its owner's, as beside their name."),
        ),
        Entry(
            pieces.seal(76, theme.ALERT, "lock"),
            pgettext("a name on the player aid", "Lock"),
            _("place is closed"),
            _("that place is closed."),
        ),
    ]
    return Leaf(
        _("Where a die can go"),
        [aid.key([*places, *spaces], 3, 100), _track(board), aid.key(_incidents(parts), 2, 100)],
        _(
            "A die stays for good in Negotiation or the Depository. A garage die that you do not launch goes "
            "to the Cantina, and earns {goods}. A white ring marks what you can choose, and a gold triangle "
            "leads from a price to what it buys. An item's price on red is raised.",
            goods=goods(parts.figures.cantina),
        ),
    )


def _track(board: Board) -> Part:
    """A sample of the Negotiation board: the first of its three tracks."""
    height = 88
    track = clans.overview(board, board).canvas.cut(Rect(0, 0, aid.WIDTH, height))
    callouts = [
        Callout(
            (40, height - 6),
            _("Clan track"),
            _("to negotiate on"),
            _("a row of spaces at which to negotiate."),
        ),
        Callout(
            (aid.WIDTH * 2 // 5, height),
            pgettext("a name on the player aid", "Space"),
            _("price and points"),
            _("on a track, it has a price and points."),
        ),
    ]
    if clans.has_room_for_sum(board, TRACKS[0]):
        callouts.append(
            Callout(
                (aid.WIDTH - 58, height - 6),
                _("Sum of its dice"),
                _("and the limit"),
                _("at a track's end, before its limit."),
            )
        )
    return aid.wide_sample(track, [], callouts)


def _incidents(parts: CircadiansParts) -> list[Entry]:
    entries = []
    for kind in INCIDENTS:
        slot = next(slot for slot in parts.incidents.values() if slot.kind == kind)
        patch = tag(marks.gifts([slot.effect], 110), theme.mix(theme.WELL, clans.PAINTS[kind], 0.3), 64)
        name, gloss, meaning = INCIDENTS[kind]
        entries.append(Entry(patch, name(), gloss(), meaning()))
    return entries


def _marks(board: Board, rival: Canvas) -> Leaf:
    visit = OnVisit(op="on_visit", at="academy", get=Bundle(water=1))
    signs = [
        Entry(
            marks.glyph(Adjust(op="adjust", mode="step1")),
            pgettext("a name on the player aid", "Adjust"),
            _("a launched die"),
            _("change a die at launch."),
        ),
        Entry(
            marks.glyph(visit),
            pgettext("a name on the player aid", "Visit"),
            _("gain it there"),
            _("+ is a gain at that place, and “off” a discount."),
        ),
        Entry(
            sign(symbols.EACH_HARVEST, 60, theme.MUTED),
            pgettext("a name on the player aid", "Income"),
            _("every harvest"),
            _("gained in every harvest."),
        ),
        Entry(
            farm_die(5), _("Green disc"), _("a farm's die"), _("beside a name, a die on one of their farms.")
        ),
        Entry(
            rival,
            pgettext("a name on the player aid", "Rival"),
            _("in solo play"),
            _("the solo opponent. Its cards say where its dice go."),
        ),
        Entry(sheets.change(2), pgettext("a name on the player aid", "Cyan"), _("just changed")),
    ]
    return Leaf(
        _("Your base and the planet"),
        [aid.strip(_base(board), 262), aid.strip(_planet(board), 250), aid.key(signs, 3, 112)],
        _(
            "A garage shows its fee, and any upgrade below. The dice in the corner of the zoomed planet show "
            "where each value moves a harvester. A flag marks the start player."
        ),
        [_("Stack: how many tiles are left.")],
    )


def _base(board: Board) -> list[Entry]:
    parts, dice = board.parts, (3,) * len(board.parts.fees)
    band = bases.garages(board, 0, dice).canvas
    garage = band.cut(band.bounds.columns(len(parts.fees), 6)[parts.fees.index(max(parts.fees))])
    entries = [
        Entry(
            garage,
            pgettext("a name on the player aid", "Garage"),
            _("a fee to launch"),
            _("its fee and its die, with any upgrade below."),
        )
    ]
    if tables := [at for at, plot in enumerate(parts.plots) if plot.table and not plot.boost]:
        entries.append(
            Entry(
                _farm(board, tables[0]),
                pgettext("a name on the player aid", "Farm"),
                _("yields by die value"),
                _("what a die there yields, by its value."),
            )
        )
    if boosts := [at for at, plot in enumerate(parts.plots) if plot.boost]:
        entries.append(
            Entry(
                _farm(board, boosts[0]),
                pgettext("a name on the player aid", "Booster"),
                _("raises farm dice"),
                _("a die here raises your other farm dice."),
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
            pgettext("a name on the player aid", "Harvester"),
            _("gets its hex's yield"),
            _("its hex yields for you in every harvest."),
        )
    ]
    if bonus := next((spot for spot in hexes.values() if any(spot.bonus) and not spot.cache), None):
        entries.append(
            Entry(
                _hex(board, bonus),
                pgettext("a name on the player aid", "Bonus"),
                _("for the first to enter"),
                _("in a dark label, for the first harvester to enter."),
            )
        )
    if cache := next((spot for spot in hexes.values() if spot.cache), None):
        entries.append(
            Entry(
                _hex(board, cache),
                pgettext("a name on the player aid", "Cache"),
                _("hidden points"),
                _("hidden points, for the one harvester that stops here."),
            )
        )
    return entries


def _hex(board: Board, spot: PlanetHex) -> Canvas:
    piece = Canvas(220, 120)
    piece.place_at(land_of(spot), piece.bounds.centre)
    fill_hex(piece, piece.bounds.centre, lying_on(board, spot), spot.get)
    return piece

"""Cooper Island on three sheets: a round, a player's land, and their works and the sea."""

from engines.cooper.components.parts import SHAPES, CooperParts
from engines.cooper.words.info import INFO
from engines.cooper.words.symbols import ITEM_NAMES, LANDSCAPE_NAMES
from engines.core.i18n import N_, Translatable, _, ngettext, pgettext
from engines.core.words.phrases import at_least, capital, sentences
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

PICTURE = "\N{OBJECT REPLACEMENT CHARACTER}"


def player_aid(parts: CooperParts) -> Aid:
    return aid.assemble(art.sea(), [_round(parts), _peninsula(parts), _works_and_sea(parts)])


def _round(parts: CooperParts) -> Leaf:
    rounds = parts.constants.rounds
    cubes = Canvas.row([symbols.item(kind, 60) for kind in ("wood", "stone", "cloth")], 6)
    works = Canvas.row([sign(icon, 68, symbols.SAND) for icon in (symbols.BOAT, "home", "ferry")], 4)
    sailing = Canvas.row([ship_marker(0, 0, rightwards=True), pieces.points(76, "1")], 10)
    way = [
        Entry(cubes, pgettext("caption 1 of 4 in a chain", "Spend cubes")),
        Entry(works, pgettext("caption 2 of 4 in a chain", "on works")),
        Entry(symbols.helm(1, 68), pgettext("caption 3 of 4 in a chain", "for helm points,")),
        Entry(sailing, pgettext("caption 4 of 4 in a chain", "sail and score")),
    ]
    subject = pgettext("the player aid", "Each round")
    ending = ngettext("Ends after {count} round", "Ends after {count} rounds", rounds)
    return Leaf(
        subject,
        [
            aid.banner(INFO.title(), subject, art.heading()),
            aid.steps(_steps(parts), 386),
            aid.strip(way, 172, chained=True),
            aid.goal(_around(N_("Most {points} wins"), pieces.points(56, "")), [ending]),
        ],
        sentences(
            ngettext(
                "Have the most points after {count} round.",
                "Have the most points after {count} rounds.",
                rounds,
            ),
            _(
                "Spend cubes to earn helm points: each sails a ship one stop, and scores 1. "
                "So does every {number} of leftover goods.",
                number=parts.constants.leftovers_per_point,
            ),
            _("Whenever you are asked something, you may first store, trade or lay a single tile."),
        ),
    )


def _around(message: Translatable, points: Canvas) -> list[Canvas | str]:
    """A message's words, with the picture wherever it has its field."""
    before, after = (words.strip() for words in message(points=PICTURE).split(PICTURE))
    return [part for part in (before, points, after) if part]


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
            pgettext("the player aid", "Income"),
            _("Lay islet and tile,\nthen collect income"),
            _("All at once: lay an islet and a double tile, then collect from your boats and cards."),
            symbols.LANDSCAPES["forest"][1],
        ),
        Step(
            Canvas.row(crew, 24),
            pgettext("the player aid", "Workers"),
            _("In turn, put one on\na space of its shape"),
            _(
                "In turn, put a worker on a space of its shape. On top of another, "
                "pay a coin or cube, or take an anchor."
            ),
            "#8a5a2b",
        ),
        Step(
            Canvas.row(meal, 10),
            pgettext("the player aid", "Clean-up"),
            _("Pay {number} food a worker,\nor take anchors", number=food),
            _(
                "Pay {number} food for each worker, and take an anchor for each food short. "
                "Statues then earn helm points.",
                number=food,
            ),
            symbols.SHALLOWS,
        ),
    ]


def _peninsula(parts: CooperParts) -> Leaf:
    anatomy = aid.sample(
        _hex(parts, "b2", "forest", 3),
        [
            Callout(
                (4, 36),
                pgettext("the player aid", "Landscape"),
                _("stack like on like"),
                _("stack like on like, or a settlement on anything."),
            ),
            Callout(
                (4, 98),
                pgettext("the player aid", "Level"),
                pgettext("the player aid", "tiles stacked here"),
                _("the number of tiles stacked here. Higher hexes are paler."),
            ),
        ],
        [
            Callout((142, 36), pgettext("the player aid", "Name"), _("as on the buttons")),
            Callout(
                (142, 98),
                pgettext("the player aid", "Cube"),
                _("worth its hex's level"),
                _("each hex that you cover gets one, worth the hex's level."),
            ),
        ],
        236,
    )
    marks = [
        Entry(
            _hex(parts, "c1", mark=hex_outline(theme.TEXT)),
            pgettext("the player aid", "White"),
            pgettext("the player aid", "choose it"),
            _("outlines a hex that you can choose."),
        ),
        Entry(
            _hex(parts, "c2", "meadow", 1, dashed_outline()),
            pgettext("the player aid", "Dashes"),
            pgettext("the player aid", "a preview"),
            _("a tile that is not laid yet."),
        ),
        Entry(
            _hex(parts, "c3", "meadow", 2, hex_outline(theme.FRESH)),
            pgettext("the player aid", "Cyan"),
            pgettext("the player aid", "changed"),
            _("marks what has just changed."),
        ),
    ]
    constants = parts.constants
    things = [
        Entry(
            sign(symbols.TILE, 60),
            pgettext("the player aid", "Double tiles"),
            pgettext("the player aid", "in your hand"),
            _("each covers two hexes of equal level. Its letter is its kind."),
        ),
        Entry(
            sign(symbols.STEP, 60),
            pgettext("the player aid", "Cartographer"),
            pgettext("the player aid", "steps to spend"),
            _("steps buy a single tile, or raise a hex for a double."),
        ),
        Entry(
            sign("flag-variant", 60, tokens.SHORT),
            pgettext("the player aid", "Landmarks"),
            pgettext("the player aid", "cover both"),
            ngettext(
                "cover both for {count} helm point each round.",
                "cover both for {count} helm points each round.",
                constants.landmark_helm,
            ),
        ),
    ]
    return Leaf(
        pgettext("the player aid", "Your land"),
        [anatomy, _yields(parts), aid.key(marks, 3, 170), aid.key(things, 3, 120)],
        _(
            "Storage is in the top bar, and “In all” adds up all that you can pay with. "
            "A cube in the way can be stored, but is then worth 1. What storage "
            "cannot hold waits in your market: you cannot pay from there."
        ),
    )


def _yields(parts: CooperParts) -> Part:
    entries = []
    for name, tile in parts.landscapes.items():
        for cube, level in (tile.resource, 0), (tile.alt_resource, tile.alt_min_level):
            if cube:
                row = Canvas.row([tokens.ground(name, 76), symbols.item(cube, 64)], 4)
                landscape = LANDSCAPE_NAMES[name]()
                if level:
                    where = _("level {level}", level=at_least(level))
                    meaning = _(
                        "comes on {landscape} at level {level} or more.", landscape=landscape, level=level
                    )
                else:
                    where, meaning = landscape, _("comes on {landscape}.", landscape=landscape)
                entries.append(Entry(row, capital(ITEM_NAMES[cube]()), where, meaning))
    coin = Entry(
        symbols.item("coin", 68),
        pgettext("the player aid", "Coin"),
        pgettext("the player aid", "storage"),
        _("is kept in storage."),
    )
    # A corrected table may have more yields than there is room to draw.
    return Part(aid.strip([*entries[:5], coin], 204).picture, aid.told([*entries, coin]))


def _works_and_sea(parts: CooperParts) -> Leaf:
    return Leaf(
        _("Workers, works and the sea"),
        [
            aid.key(_workers(), 3, 118, theme.darker(art.TIMBER, 0.35)),
            aid.key(_works(parts), 3, 118),
            aid.key(_sea(parts), 3, 118, theme.darker(symbols.SEA, 0.4)),
        ],
        _(
            "A space shows its top worker: to go on top, pay them a coin or cube, or take an anchor. Beside "
            "it is your nearest price there: green if you can pay, with a red number for what you lack."
        ),
        [_("Lids: those ready, of those owned. Put one on a crate for its gift.")],
    )


def _workers() -> list[Entry]:
    shape = SHAPES[0]
    return [
        Entry(
            tokens.worker(0, shape, False),
            pgettext("the player aid", "Faint worker"),
            pgettext("the player aid", "already placed"),
        ),
        Entry(
            tokens.space(shape, (0, 1)),
            pgettext("the player aid", "Taken space"),
            pgettext("the player aid", "costs a fee"),
        ),
        Entry(
            sign("paw", 60, symbols.SAND),
            pgettext("the player aid", "Paw"),
            pgettext("the player aid", "start player"),
            _("the start player. The first on its section starts next round."),
        ),
    ]


def _works(parts: CooperParts) -> list[Entry]:
    discount = parts.constants.harbour_master_discount
    least = next((each.at_least for each in parts.milestones.values()), 2)

    def mark(icon: str, colour: str = symbols.SAND) -> Canvas:
        return sign(icon, 64, colour)

    return [
        Entry(
            mark(symbols.BOAT),
            pgettext("the player aid", "Boat"),
            pgettext("the player aid", "pays each round"),
            _("gives its income now and in every round."),
        ),
        Entry(
            mark("home"),
            pgettext("the player aid", "Building"),
            pgettext("the player aid", "brings a card"),
            _("takes your highest free hex, and brings a card."),
        ),
        Entry(
            mark("ferry"),
            pgettext("the player aid", "Cargo ship"),
            pgettext("the player aid", "supply it once"),
            _("supply each once, for helm points and a lid."),
        ),
        Entry(
            mark(symbols.RUIN),
            pgettext("the player aid", "Ruin"),
            pgettext("the player aid", "holds a statue"),
            _("clear it to your workshop, then erect it as a statue."),
        ),
        Entry(
            mark(symbols.BUILT["statue"]),
            pgettext("the player aid", "Statue"),
            pgettext("the player aid", "helm each round"),
            _("earns helm points in every clean-up."),
        ),
        Entry(
            mark("account-tie-hat", theme.GOLD),
            pgettext("the player aid", "Harbour master"),
            _("first pays {discount} less", discount=discount),
            _("the first to supply his ship pays {discount} less.", discount=discount),
        ),
        Entry(
            word(f"1/{least}", 44, theme.MUTED),
            pgettext("the player aid", "Milestone"),
            pgettext("the player aid", "earns a worker"),
            _("reach it for a worker or another reward."),
        ),
        Entry(
            mark("crown", theme.GOLD),
            pgettext("the player aid", "Royal order"),
            _("scores at the end"),
            _("a milestone can send a worker here, to score."),
        ),
        Entry(
            mark(symbols.HELM, theme.GOLD),
            pgettext("the player aid", "Helm point"),
            pgettext("the player aid", "sails one stop"),
            _("earned by boats, buildings, statues and cargo."),
        ),
    ]


def _sea(parts: CooperParts) -> list[Entry]:
    penalty = parts.constants.anchor_penalty
    islet = min(parts.islets.values(), key=lambda each: tokens.gift(each.effects, 52).bounds.width)
    return [
        Entry(
            ship_marker(0, 0, rightwards=True),
            pgettext("the player aid", "One-master"),
            pgettext("the player aid", "clockwise"),
            _("a ship with its seat's number. It goes clockwise."),
        ),
        Entry(
            tokens.gift(islet.effects, 52),
            pgettext("the player aid", "Islet"),
            _("cross for its gift"),
            _("any ship that crosses it takes the gift shown."),
        ),
        Entry(
            stop_marker("bay", None, 68),
            pgettext("the player aid", "Bay"),
            pgettext("the player aid", "draw a logbook"),
            _("draw a logbook, and take its reward."),
        ),
        Entry(
            ship_marker(0, 1, rightwards=False),
            pgettext("the player aid", "Two-master"),
            pgettext("the player aid", "anticlockwise"),
            _("your other ship, which goes anticlockwise."),
        ),
        Entry(
            tag(sign("anchor", 52), theme.ALERT, 64),
            pgettext("the player aid", "Anchor"),
            pgettext("the player aid", "cancels a helm"),
            _("cancels a helm point. At the end, each costs {penalty}.", penalty=penalty),
        ),
        Entry(
            stop_marker("harbour", 1, 68),
            pgettext("the player aid", "Harbour"),
            pgettext("the player aid", "logbook, fee"),
            _("a logbook too, but pay a fee at another player's."),
        ),
    ]

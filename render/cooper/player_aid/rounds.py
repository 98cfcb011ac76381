"""The aid's first sheet: the phases of a round, and how the game is won."""

from engines.cooper.components.parts import SHAPES, CooperParts
from engines.cooper.rules.scoring import even_seats_win_ties
from engines.cooper.words.info import INFO
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import sentences
from engines.core.words.symbols import symbol
from render.common import Canvas, pieces
from render.common import player_aid as aid
from render.common.pieces import sign
from render.common.player_aid import AidEntry, AidStep, Leaf
from render.cooper import art, symbols
from render.cooper.player_aid.land import sample_hex
from render.cooper.sheets.sea import ship_marker


def leaf(parts: CooperParts) -> Leaf:
    rounds = parts.constants.rounds
    cubes = Canvas.row([symbols.item(kind, 60) for kind in ("wood", "stone", "cloth")], 6)
    works = Canvas.row([sign(icon, 68, symbols.SAND) for icon in (symbols.BOAT, "home", "ferry")], 4)
    sailing = Canvas.row([ship_marker(0, 0, rightwards=True), pieces.points(76, "1")], 10)
    way = [
        AidEntry(cubes, pgettext("caption 1 of 4 in a chain", "Spend cubes")),
        AidEntry(works, pgettext("caption 2 of 4 in a chain", "on works")),
        AidEntry(symbols.helm(1, 68), pgettext("caption 3 of 4 in a chain", "for helm points,")),
        AidEntry(sailing, pgettext("caption 4 of 4 in a chain", "sail and score")),
    ]
    subject = pgettext("the player aid", "Each round")
    ending = ngettext("Ends after {count} round", "Ends after {count} rounds", rounds)
    return Leaf(
        subject,
        [
            aid.banner(INFO.title(), subject, art.heading()),
            aid.steps(_steps(parts), 386),
            aid.strip(way, 172, chained=True),
            aid.goal(
                aid.with_icons(
                    _("Most {points_icon} wins", points_icon=symbol("star", "")),
                    {"star": pieces.points(56, "")},
                ),
                [ending],
            ),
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
            _("With four players, the second and fourth seats win ties.")
            if even_seats_win_ties(parts, 4)
            else "",
            _("Whenever you are asked something, you may first store, trade or lay a single tile."),
        ),
    )


def _steps(parts: CooperParts) -> list[AidStep]:
    food = parts.constants.food_per_worker
    crew = [symbols.worker(seat, shape, 116, numbered=False) for seat, shape in enumerate(SHAPES)]
    meal = [symbols.item("food", 100), aid.arrow(60), symbols.worker(0, SHAPES[0], 100, numbered=False)]
    return [
        AidStep(
            Canvas.row([sample_hex(parts, "b1", "forest", 1), sample_hex(parts, "b2", "meadow", 1)], 0),
            pgettext("the player aid", "Income"),
            _("Lay islet and tile,\nthen collect income"),
            _("All at once: lay an islet and a double tile, then collect from your boats and cards."),
            symbols.LANDSCAPES["forest"][1],
        ),
        AidStep(
            Canvas.row(crew, 24),
            pgettext("the player aid", "Workers"),
            _("In turn, put one on\na space of its shape"),
            _(
                "In turn, put a worker on a space of its shape. On top of another, "
                "pay a coin or cube, or take an anchor."
            ),
            "#8a5a2b",
        ),
        AidStep(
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

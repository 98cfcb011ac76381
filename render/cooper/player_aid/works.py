"""The aid's third sheet: the symbols for workers, works and the sea."""

from engines.cooper.components.parts import SHAPES, CooperParts
from engines.core.i18n import _, pgettext
from render.common import Canvas, theme
from render.common import player_aid as aid
from render.common.pieces import sign, word
from render.common.player_aid import AidEntry, Leaf
from render.common.rows import tag
from render.cooper import art, symbols
from render.cooper.sheets import tokens
from render.cooper.sheets.sea import ship_marker, stop_marker


def leaf(parts: CooperParts) -> Leaf:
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


def _workers() -> list[AidEntry]:
    shape = SHAPES[0]
    return [
        AidEntry(
            tokens.worker(0, shape, False),
            pgettext("the player aid", "Faint worker"),
            pgettext("the player aid", "already placed"),
        ),
        AidEntry(
            tokens.space(shape, (0, 1)),
            pgettext("the player aid", "Taken space"),
            pgettext("the player aid", "costs a fee"),
        ),
        AidEntry(
            sign("paw", 60, symbols.SAND),
            pgettext("the player aid", "Paw"),
            pgettext("the player aid", "start player"),
            _("the start player. The first on its section starts next round."),
        ),
    ]


def _works(parts: CooperParts) -> list[AidEntry]:
    discount = parts.constants.harbour_master_discount
    least = next((each.at_least for each in parts.milestones.values()), 2)

    def mark(icon: str, colour: str = symbols.SAND) -> Canvas:
        return sign(icon, 64, colour)

    return [
        AidEntry(
            mark(symbols.BOAT),
            pgettext("the player aid", "Boat"),
            pgettext("the player aid", "pays each round"),
            _("gives its income now and in every round."),
        ),
        AidEntry(
            mark("home"),
            pgettext("the player aid", "Building"),
            pgettext("the player aid", "brings a card"),
            _("takes your highest free hex, and brings a card."),
        ),
        AidEntry(
            mark("ferry"),
            pgettext("the player aid", "Cargo ship"),
            pgettext("the player aid", "supply it once"),
            _("supply each once, for helm points and a lid."),
        ),
        AidEntry(
            mark(symbols.RUIN),
            pgettext("the player aid", "Ruin"),
            pgettext("the player aid", "holds a statue"),
            _("clear it to your workshop, then erect it as a statue."),
        ),
        AidEntry(
            mark(symbols.BUILT["statue"]),
            pgettext("the player aid", "Statue"),
            pgettext("the player aid", "helm each round"),
            _("earns helm points in every clean-up."),
        ),
        AidEntry(
            mark("account-tie-hat", theme.GOLD),
            pgettext("the player aid", "Harbour master"),
            _("first pays {discount} less", discount=discount),
            _("the first to supply his ship pays {discount} less.", discount=discount),
        ),
        AidEntry(
            word(f"1/{least}", 44, theme.MUTED),
            pgettext("the player aid", "Milestone"),
            pgettext("the player aid", "earns a worker"),
            _("reach it for a worker or another reward."),
        ),
        AidEntry(
            mark("crown", theme.GOLD),
            pgettext("the player aid", "Royal order"),
            _("scores at the end"),
            _("a milestone can send a worker here, to score."),
        ),
        AidEntry(
            mark(symbols.HELM, theme.GOLD),
            pgettext("the player aid", "Helm point"),
            pgettext("the player aid", "sails one stop"),
            _("earned by boats, buildings, statues and cargo."),
        ),
    ]


def _sea(parts: CooperParts) -> list[AidEntry]:
    penalty = parts.constants.anchor_penalty
    islet = min(parts.islets.values(), key=lambda each: tokens.gift(each.effects, 52).bounds.width)
    return [
        AidEntry(
            ship_marker(0, 0, rightwards=True),
            pgettext("the player aid", "One-master"),
            pgettext("the player aid", "clockwise"),
            _("a ship with its seat's number. It goes clockwise."),
        ),
        AidEntry(
            tokens.gift(islet.effects, 52),
            pgettext("the player aid", "Islet"),
            _("cross for its gift"),
            _("any ship that crosses it takes the gift shown."),
        ),
        AidEntry(
            stop_marker("bay", None, 68),
            pgettext("the player aid", "Bay"),
            pgettext("the player aid", "draw a logbook"),
            _("draw a logbook, and take its reward."),
        ),
        AidEntry(
            ship_marker(0, 1, rightwards=False),
            pgettext("the player aid", "Two-master"),
            pgettext("the player aid", "anticlockwise"),
            _("your other ship, which goes anticlockwise."),
        ),
        AidEntry(
            tag(sign("anchor", 52), theme.ALERT, 64),
            pgettext("the player aid", "Anchor"),
            pgettext("the player aid", "cancels a helm"),
            _("cancels a helm point. At the end, each costs {penalty}.", penalty=penalty),
        ),
        AidEntry(
            stop_marker("harbour", 1, 68),
            pgettext("the player aid", "Harbour"),
            pgettext("the player aid", "logbook, fee"),
            _("a logbook too, but pay a fee at another player's."),
        ),
    ]

"""The player aid's second sheet: where a die can go."""

from engines.circadians.components.parts import TRACKS, CircadiansParts
from engines.circadians.state import Board, OwnedDie
from engines.circadians.words.amounts import goods
from engines.circadians.words.names import place_name
from engines.core.i18n import N_, _, pgettext
from render.circadians.sheets import clans, marks
from render.common import Rect, pieces, theme
from render.common import player_aid as aid
from render.common.callouts import Callout
from render.common.player_aid import AidEntry, Leaf, Part
from render.common.rows import tag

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


def places_leaf(board: Board) -> Leaf:
    parts = board.parts
    places = [
        AidEntry(marks.place_seal(place, 76), place_name(parts, place), gloss(), meaning())
        for place, (gloss, meaning) in PLACES.items()
    ]
    spaces = [
        AidEntry(
            marks.socket(72, "1–3"),
            pgettext("a name on the player aid", "Space"),
            _("for these dice"),
            _("for a die; here, only a 1, 2 or 3."),
        ),
        AidEntry(
            marks.die(board, OwnedDie(0, 4), 76),
            _("Placed die"),
            _("with an emblem"),
            _("its emblem is its owner's, as beside their name."),
        ),
        AidEntry(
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


def _incidents(parts: CircadiansParts) -> list[AidEntry]:
    entries = []
    for kind in INCIDENTS:
        slot = next(slot for slot in parts.incidents.values() if slot.kind == kind)
        patch = tag(marks.gifts([slot.effect], 110), theme.mix(theme.WELL, clans.PAINTS[kind], 0.3), 64)
        name, gloss, meaning = INCIDENTS[kind]
        entries.append(AidEntry(patch, name(), gloss(), meaning()))
    return entries

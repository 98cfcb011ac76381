"""What milestones, royal orders and cards count, in words."""

from engines.cooper.components.parts import CooperParts
from engines.cooper.components.records import Order
from engines.core.i18n import NP_, _, ngettext
from engines.core.words.phrases import at_least, slashes

SINGULARS = {
    "boats": NP_("what is counted", "boat"),
    "buildings": NP_("what is counted", "building"),
    "statues": NP_("what is counted", "statue"),
    "cargo": NP_("what is counted", "cargo ship supplied"),
    "charted": NP_("what is counted", "charted hex"),
    "high_hexes": NP_("what is counted", "hex at level {levels}"),
    "built_levels": NP_("what is counted", "level built upon"),
    "shorter_voyage": NP_("what is counted", "stop sailed by each ship"),
}
PLURALS = {
    "boats": NP_("what is counted", "boats"),
    "buildings": NP_("what is counted", "buildings"),
    "statues": NP_("what is counted", "statues"),
    "cargo": NP_("what is counted", "cargo ships supplied"),
    "charted": NP_("what is counted", "charted hexes"),
    "high_hexes": NP_("what is counted", "hexes at level {levels}"),
    "built_levels": NP_("what is counted", "levels built upon"),
    "shorter_voyage": NP_("what is counted", "stops sailed by each ship"),
}


def singular(parts: CooperParts, metric: str) -> str:
    return SINGULARS[metric](levels=at_least(parts.constants.high_level))


def plural(parts: CooperParts, metric: str) -> str:
    return PLURALS[metric](levels=at_least(parts.constants.high_level))


def counted(parts: CooperParts, metric: str, number: int) -> str:
    """As in "2 boats"."""
    match metric:
        case "boats":
            return ngettext("{count} boat", "{count} boats", number)
        case "buildings":
            return ngettext("{count} building", "{count} buildings", number)
        case "statues":
            return ngettext("{count} statue", "{count} statues", number)
        case "cargo":
            return ngettext("{count} cargo ship supplied", "{count} cargo ships supplied", number)
        case "charted":
            return ngettext("{count} charted hex", "{count} charted hexes", number)
        case "high_hexes":
            levels = at_least(parts.constants.high_level)
            return ngettext(
                "{count} hex at level {levels}", "{count} hexes at level {levels}", number, levels=levels
            )
        case "built_levels":
            return ngettext("{count} level built upon", "{count} levels built upon", number)
    return ngettext("{count} stop sailed by each ship", "{count} stops sailed by each ship", number)


def milestone_text(parts: CooperParts, name: str) -> str:
    milestone = parts.milestones[name]
    return counted(parts, milestone.metric, milestone.at_least)


def order_text(parts: CooperParts, order: Order) -> str:
    """As in "2/3/4 boats score 2/4/6"."""
    return _(
        "{thresholds} {things} score {points}",
        thresholds=slashes(order.thresholds),
        things=plural(parts, order.metric),
        points=slashes(order.points),
    )

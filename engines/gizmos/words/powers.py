"""What a card does, in words: its trigger and its effect."""

from engines.core.i18n import N_, NP_, _, is_aloud, ngettext, pgettext
from engines.core.words.phrases import all_of, any_of, capital, commas
from engines.gizmos.components.cards import Convert, GizmosCard, GizmosTrigger, Limits
from engines.gizmos.words.marbles import amount_text
from engines.gizmos.words.symbols import colour_name, points_text

ROMAN = ("0", "I", "II", "III")
ACTION_NAMES = {
    "pick": NP_("the name of an action", "Pick"),
    "build": NP_("the name of an action", "Build"),
    "file": NP_("the name of an action", "File"),
    "research": NP_("the name of an action", "Research"),
}
FORBIDDEN = {"file": N_("You can never File again"), "research": N_("You can never Research again")}


def level_numeral(level: int) -> str:
    """Roman, as on the cards. Screen readers would spell that out as letters, so they get a figure."""
    return str(level) if is_aloud() else ROMAN[level]


def power_text(card: GizmosCard, *, pictured: bool = False) -> str:
    """All that a card does: "Pick red → draw 1"."""
    effect = effect_text(card, pictured=pictured)
    return f"{_trigger_text(card.trigger, pictured)} → {effect}" if card.trigger else effect


def trigger_colours(trigger: GizmosTrigger, *, pictured: bool = False) -> str:
    """As in "red or blue"."""
    return any_of(colour_name(colour, pictured=pictured) for colour in trigger.colours)


def _trigger_text(trigger: GizmosTrigger, pictured: bool) -> str:
    match trigger.on:
        case "file":
            return pgettext("a gizmo's trigger", "File")
        case "pick":
            colours = trigger_colours(trigger, pictured=pictured)
            return pgettext("a gizmo's trigger", "Pick {colours}", colours=colours)
        case "build":
            colours = trigger_colours(trigger, pictured=pictured)
            return pgettext("a gizmo's trigger", "Build {colours}", colours=colours)
        case "build_from_archive":
            return pgettext("a gizmo's trigger", "Build from archive")
        case "build_level":
            level = level_numeral(trigger.level or 0)
            return pgettext("a gizmo's trigger", "Build level {level}", level=level)


def effect_text(card: GizmosCard, *, pictured: bool = False) -> str:
    """What follows the arrow on a card, or the whole text of a card that has no trigger."""
    effect = card.effect
    match effect.op:
        case "draw":
            return pgettext("a gizmo's effect", "draw {number}", number=effect.n)
        case "pick":
            return pgettext("a gizmo's effect", "pick {number}", number=effect.n)
        case "vp":
            return points_text(effect.n, pictured=pictured)
        case "file":
            return pgettext("a gizmo's effect", "file a card")
        case "research":
            return pgettext("a gizmo's effect", "research")
        case "free_build":
            level = level_numeral(effect.level)
            return pgettext("a gizmo's effect", "build a level {level} card free", level=level)
        case "convert":
            return _convert_text(effect, pictured)
        case "double":
            marbles = all_of(amount_text(1, colour, pictured=pictured) for colour in effect.colours)
            return _("Double {marbles}", marbles=marbles)
        case "limits":
            return _limits_text(effect)
        case "discount":
            return _discount_text(effect.when)
        case "forbid":
            return FORBIDDEN[effect.action]()
        case "end_score":
            if effect.per == "tokens":
                return _("Point tokens score again at the end")
            return _("{points} per marble left at the end", points=points_text(1, pictured=pictured))


def _convert_text(effect: Convert, pictured: bool) -> str:
    if effect.source == "any":
        marbles = ngettext("{count} marble", "{count} marbles", effect.n)
    else:
        marbles = amount_text(effect.n, effect.source, pictured=pictured)
    if effect.n == 1:
        return _("Convert {marbles} to any colour", marbles=marbles)
    return _("Convert up to {marbles} to any colour", marbles=marbles)


def _limits_text(effect: Limits) -> str:
    raised = []
    if effect.storage:
        raised.append(pgettext("a raised limit", "ring +{number}", number=effect.storage))
    if effect.archive:
        raised.append(pgettext("a raised limit", "archive +{number}", number=effect.archive))
    if effect.research:
        raised.append(pgettext("a raised limit", "research +{number}", number=effect.research))
    return capital(commas(raised)) if raised else _("No effect")


def _discount_text(when: str) -> str:
    if when == "archive":
        return _("Archived cards cost 1 less")
    if when == "research":
        return _("Researched cards cost 1 less")
    return _("Level {level} cards cost 1 less", level=level_numeral(2))

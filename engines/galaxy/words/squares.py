"""What a square does, generated from its effects. Each phrase is short enough for a picture.

Aloud, the few signs and abbreviations are spelt out.
"""

from collections.abc import Callable

from engines.core.i18n import N_, _, is_aloud, ngettext
from engines.core.words.phrases import commas, labelled, semicolons
from engines.galaxy.components.squares import EndBonus, Now, PhaseIncome, Square
from engines.galaxy.words.names import colour_name, die_name, face_name
from engines.galaxy.words.powers import income_text, power_text

# By whether only reassign developments count, or only the others, or all.
PER_DEVELOPMENT = {
    True: N_("{points} per reassign development"),
    False: N_("{points} per non-reassign development"),
    None: N_("{points} per development"),
}
SHARE_OF_DEVELOPMENTS = {
    True: N_("{share} of your reassign developments' cost"),
    False: N_("{share} of your non-reassign developments' cost"),
    None: N_("{share} of your developments' cost"),
}


def effects_text(square: Square) -> str:
    """All that a square does."""
    parts = []
    if square.now:
        parts.append(_("When built: {effects}", effects=commas(map(now_text, square.now))))
    if square.powers:
        parts.append(powers_text(square))
    if square.end:
        parts.append(end_text(square.end))
    return semicolons(parts)


def now_text(effect: Now, name: Callable[[str], str] = die_name) -> str:
    """One thing that happens when a square is built. `name` words a die's colour."""
    match effect.op:
        case "credits":
            return _("gain ${credits}", credits=effect.n)
        case "start_credits":
            return _("start with ${credits}", credits=effect.n)
        case "gain_die" if effect.to == "cup":
            return _("+{number} {colour} to cup", number=effect.n, colour=name(effect.color))
        case "gain_die":
            return _("+{number} {colour} to Citizenry", number=effect.n, colour=name(effect.color))
        case "gain_good":
            return _("a {colour} good", colour=name(effect.color))
        case "remove_die":
            return _("lose a die")


def powers_text(square: Square) -> str:
    """The powers of a square, which still matter once it is built. Two like incomes are told as one."""
    match square.powers:
        case (PhaseIncome() as first, PhaseIncome() as second) if first.phase == second.phase:
            both = _("{income}, and {other}", income=income_text(first), other=income_text(second))
            return labelled(face_name(first.phase), both)
        case (PhaseIncome() as first, PhaseIncome() as second) if _pay_alike(first, second):
            return labelled(commas([face_name(first.phase), face_name(second.phase)]), income_text(first))
    return semicolons(map(power_text, square.powers))


def _pay_alike(first: PhaseIncome, second: PhaseIncome) -> bool:
    return first.model_dump(exclude={"phase"}) == second.model_dump(exclude={"phase"})


def end_text(end: EndBonus) -> str:
    """What a square scores at the end of the game."""
    if is_aloud():
        return _("Points at the end: {bonus}", bonus=_bonus_text(end))
    return _("End: {bonus}", bonus=_bonus_text(end))


def _bonus_text(end: EndBonus) -> str:
    colour = colour_name(end.color) if end.color else ""
    share = _("1 per {number}", number=end.div) if is_aloud() else f"1/{end.div}"
    match end.op:
        case "per_dev":
            return PER_DEVELOPMENT[end.reassign](points=end.n)
        case "dev_cost_share":
            return SHARE_OF_DEVELOPMENTS[end.reassign](share=share)
        case "per_world":
            return _("{points} per {colour} world", points=end.n, colour=colour)
        case "world_cost_share":
            return _("{share} of your {colour} worlds' cost", share=share, colour=colour)
        case "per_die_color":
            return _("{points} per colour of die", points=end.n)
        case "per_dice_set":
            return ngettext(
                "{points} per {count} {colour} die",
                "{points} per {count} {colour} dice",
                end.size,
                points=end.n,
                colour=colour,
            )
        case "per_good":
            return _("{points} per good", points=end.n)
        case "chip_triangle" if is_aloud():
            return _("1, 2, 3 and so on for 1, 3, 6 and so on chips")
        case "chip_triangle":
            return _("1, 2, 3… for 1, 3, 6… chips")

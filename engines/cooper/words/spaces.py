"""What a worker space or a crate does, in the few plain words that a sheet or a button has room for."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from engines.cooper.components.effects import CooperDeed, Effect
from engines.cooper.words import symbols
from engines.cooper.words.effects import effect_text, gained_text
from engines.core.i18n import NP_, _, ngettext, npgettext, pgettext
from engines.core.words.phrases import capital, commas

DEEDS = {
    "erect_building": NP_("a worker space, in brief", "erect a building"),
    "ruin_work": NP_("a worker space, in brief", "clear ruin, erect statue"),
    "supply_cargo": NP_("a worker space, in brief", "supply a ship"),
    "build_boat": NP_("a worker space, in brief", "build a boat"),
}


class _Amount(NamedTuple):
    of: Literal["tiles_laid", "incomes", "discount"]
    number: int


# One of the things that are said of a space: an effect, a deed's op, or an amount.
_Clause = Effect | str | _Amount


def action_text(effects: Sequence[Effect | CooperDeed]) -> str:
    return capital(commas(map(_worded, _clauses(effects))))


def brief_text(effects: Sequence[Effect | CooperDeed]) -> str:
    """As `action_text`, but a gain is only named: "2 food"."""
    return capital(commas(map(_named, _clauses(effects))))


def terse_text(effects: Sequence[Effect | CooperDeed]) -> str:
    """As `brief_text`, in words that a language may clip, since the lines around them give the sense."""
    return capital(commas(map(_terse, _clauses(effects))))


def extra_text(weaker: Sequence[Effect | CooperDeed], stronger: Sequence[Effect | CooperDeed]) -> str:
    """What the square space adds to the round one, or all that it does if they are not so alike."""
    extra = _clauses(stronger)
    for clause in _clauses(weaker):
        if clause not in extra:
            return action_text(stronger)
        extra.remove(clause)
    if not extra:
        return pgettext("what a square space does, beside the round one", "The same")
    return f"+ {commas(map(_terse, extra))}"


def _clauses(effects: Sequence[Effect | CooperDeed]) -> list[_Clause]:
    found: list[_Clause] = []
    for effect, run in groupby(effects):
        times = len(list(run))
        if effect.op == "place_double":
            found.append(_Amount("tiles_laid", times))
        elif isinstance(effect, CooperDeed):
            found.append(effect.op)
            if effect.incomes > 1:
                found.append(_Amount("incomes", effect.incomes))
            if effect.discount:
                found.append(_Amount("discount", effect.discount))
        else:
            found += [effect] * times
    return found


def _gained(clause: _Clause) -> str:
    if isinstance(clause, str | _Amount):
        return ""
    return symbols.plain(symbols.steps(clause.n) if clause.op == "steps" else gained_text(clause))


def _named(clause: _Clause) -> str:
    return _gained(clause) or _worded(clause)


def _terse(clause: _Clause) -> str:
    match clause:
        case _Amount("tiles_laid", number):
            return npgettext("with very little room", "lay {count} tile", "lay {count} tiles", number)
        case _Amount("incomes", number):
            return npgettext("with very little room", "{count} income now", "{count} incomes now", number)
        case str() | _Amount():
            return _named(clause)
    if clause.op == "draw":
        return npgettext("with very little room", "draw {count} tile", "draw {count} tiles", clause.n)
    if clause.op == "helm":
        return npgettext("with very little room", "{count} helm point", "{count} helm points", clause.n)
    if clause.op == "place_islet":
        return pgettext("with very little room", "lay an islet")
    return _named(clause)


def _worded(clause: _Clause) -> str:
    if isinstance(clause, str):
        return DEEDS[clause]()
    if isinstance(clause, _Amount):
        if clause.of == "tiles_laid":
            return ngettext("lay {count} tile", "lay {count} tiles", clause.number)
        if clause.of == "incomes":
            return ngettext("{count} income now", "{count} incomes now", clause.number)
        return _("pay {discount} less", discount=clause.number)
    if clause.op == "draw":
        return ngettext("draw {count} tile", "draw {count} tiles", clause.n)
    if gained := _gained(clause):
        return _("gain {things}", things=gained)
    return symbols.plain(effect_text(clause))

"""What each face-up tile does, in the order in which the sheets show them."""

from collections.abc import Sequence

from engines.core import Passage
from engines.core.i18n import _
from engines.core.words.phrases import capital, full_stop, labelled, sentences
from engines.core.words.symbols import symbol
from engines.core.words.text_board import title
from engines.galaxy.components.squares import Square
from engines.galaxy.rules import scoring
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps.ship import trade_price
from engines.galaxy.view import GalaxyView
from engines.galaxy.words import symbols
from engines.galaxy.words.names import kind_name, square_label
from engines.galaxy.words.squares import effects_text, end_text, powers_text


def cards_in_play(view: GalaxyView, names: Sequence[str]) -> list[Passage]:
    found = [
        Passage(title(names, seat), (*_tableau(empire), *_being_built(empire)), seat)
        for seat, empire in enumerate(view.empires)
    ]
    if view.me:
        squares, empire = view.parts.squares, view.me.empire
        drawn = [side for tile in empire.hand for side in (tile, view.parts.reverse[tile])]
        lower = [tile for stack in empire.stacks for tile in stack[1:]]
        for heading, tiles in (_("Your new tiles"), drawn), (_("Lower in your stacks"), lower):
            if tiles:
                lines = (_line(squares[tile], _effects(squares[tile])) for tile in tiles)
                found.append(Passage(heading, tuple(lines), view.seat))
    return found


def _line(square: Square, *facts: str) -> str:
    """A square's label, and then whole sentences about it."""
    label = square_label(square, symbol(symbols.kind_key(square.color), kind_name(square)))
    return labelled(label, sentences(*facts)) if any(facts) else full_stop(label)


def _effects(square: Square) -> str:
    text = effects_text(square)
    return full_stop(capital(text)) if text else ""


def _tableau(empire: Empire) -> list[str]:
    lines = []
    for square in empire.squares:
        facts = []
        if square.powers:
            facts.append(full_stop(powers_text(square)))
        if square.end:
            points = symbols.points(scoring.bonus(empire, square.end))
            facts.append(_("{bonus}, now {points}.", bonus=end_text(square.end), points=points))
        if square.holds_goods:
            facts.append(_("Trades for ${credits}.", credits=trade_price(empire, square.id)))
        elif square.color:
            facts.append(_("Holds no goods."))
        lines.append(_line(square, *facts) if facts else _line(square, _effects(square)))
    return lines


def _being_built(empire: Empire) -> list[str]:
    tops = filter(None, map(empire.top, (0, 1)))
    return [_line(top, _("Being built."), _effects(top)) for top in tops]

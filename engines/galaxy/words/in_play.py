"""What each face-up tile does, in the order in which the sheets show them."""

from collections.abc import Sequence

from engines.core import Passage
from engines.core.words.phrases import capital
from engines.core.words.symbols import symbol
from engines.core.words.text_board import title
from engines.galaxy.components.squares import Square
from engines.galaxy.rules import scoring
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps.ship import trade_price
from engines.galaxy.view import GalaxyView
from engines.galaxy.words import marks
from engines.galaxy.words.squares import effects_text, end_text, kind_text, powers_text


def cards_in_play(view: GalaxyView, names: Sequence[str]) -> list[Passage]:
    found = [
        Passage(title(names, seat), (*_tableau(empire), *_sites(empire)))
        for seat, empire in enumerate(view.empires)
    ]
    if view.me:
        squares, empire = view.parts.squares, view.me.empire
        drawn = [side for tile in empire.hand for side in (tile, view.parts.reverse[tile])]
        lower = [tile for stack in empire.stacks for tile in stack[1:]]
        for heading, tiles in ("Your new tiles", drawn), ("Lower in your stacks", lower):
            if tiles:
                lines = (_line(squares[tile], effects_text(squares[tile])) for tile in tiles)
                found.append(Passage(heading, tuple(lines)))
    return found


def _line(square: Square, *facts: str) -> str:
    kind = symbol(marks.kind_key(square.color), kind_text(square))
    text = ". ".join(capital(fact) for fact in facts if fact)
    return f"{square.name} ({kind}, {square.cost})" + (f": {text}." if text else ".")


def _tableau(empire: Empire) -> list[str]:
    lines = []
    for square in empire.squares:
        facts = [powers_text(square)]
        if square.end:
            points = scoring.bonus(empire, square.end)
            unit = symbol(marks.POINT, "point" if points == 1 else "points")
            facts.append(f"{end_text(square.end)}, now {points} {unit}")
        if square.holds_goods:
            facts.append(f"trades for ${trade_price(empire, square.id)}")
        elif square.color:
            facts.append("holds no goods")
        lines.append(_line(square, *facts) if any(facts) else _line(square, effects_text(square)))
    return lines


def _sites(empire: Empire) -> list[str]:
    tops = filter(None, map(empire.top, (0, 1)))
    return [_line(top, "being built", effects_text(top)) for top in tops]

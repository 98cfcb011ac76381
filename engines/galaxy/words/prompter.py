"""What the prompts of every step are made with."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core import Choice, Move
from engines.core.words import prompts
from engines.galaxy.components.dice import ASSIGN, COLOURS, PHASES
from engines.galaxy.components.squares import Square
from engines.galaxy.view import GalaxyView
from engines.galaxy.words import labels, symbols
from engines.galaxy.words.squares import effects_text
from engines.galaxy.words.symbols import COLOUR_EMOJI, PHASE_EMOJI


class GalaxyPrompter(prompts.Prompter[GalaxyView]):
    """A seat's view, its legal moves, and the words of the menu that is open."""

    def __init__(self, view: GalaxyView, moves: Sequence[Move], menu: str) -> None:
        super().__init__(view, moves)
        self.menu = menu.split()
        self.player, self.empire, self.squares = view.player, view.player.empire, view.parts.squares

    def opened(self, verb: str) -> bool:
        """Whether the menu named after this verb is open, and still has something in it."""
        return self.menu[:1] == [verb] and bool(self.of(verb))

    def choice(
        self, move: Move, label: str = "", hint: str = "", then: str = "", suggested: bool = False
    ) -> Choice:
        """The choice for a move, with the emoji of its first die or square. A square also gives the hint."""
        first = move.subject
        square = self.squares.get(first)
        if square and move.verb in ("place", "abandon", "arrange"):
            hint = hint or effects_text(square)
        final = self.player.step != ASSIGN and self.view.preview([move])[1]
        choice = Choice(
            label or labels.short_label(self.view, move),
            str(move),
            then,
            hint,
            final=final,
            suggested=suggested,
        )
        return with_tile(choice, square) if square else with_die(choice, first)

    def choices(self, moves: Sequence[Move], then: str = "") -> tuple[Choice, ...]:
        return tuple(self.choice(move, then=then) for move in moves)


def with_tile(choice: Choice, square: Square) -> Choice:
    return replace(choice, emoji=COLOUR_EMOJI[square.color], symbol=symbols.kind_key(square.color))


def with_die(choice: Choice, colour: object) -> Choice:
    """The choice with a die's emoji, or unchanged if that is not a die's colour."""
    return (
        replace(choice, emoji=COLOUR_EMOJI[str(colour)], symbol=str(colour)) if colour in COLOURS else choice
    )


def with_phase(choice: Choice, phase: int) -> Choice:
    return replace(choice, emoji=PHASE_EMOJI[phase], symbol=PHASES[phase])

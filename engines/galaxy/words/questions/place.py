"""The prompts that put a tile in a stack: one just drawn, or one that a power rearranges."""

from dataclasses import replace

from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import N_, NP_, _, pgettext
from engines.galaxy.words.focus import MOST_WORDED
from engines.galaxy.words.names import square_label, square_name
from engines.galaxy.words.prompter import GalaxyPrompter, with_tile

SAME_SIDE = {"top": NP_("an end of a stack", "Top"), "bottom": NP_("an end of a stack", "Bottom")}
OTHER_SIDE = {"top": N_("Turn over, top"), "bottom": N_("Turn over, bottom")}


def prompt(ask: GalaxyPrompter) -> Prompt:
    moves = ask.of("place")
    if len(ask.empire.hand) > 1:
        question = _("Place your new tiles one by one: which side goes up?")
    else:
        question = _("Which side of your new tile goes up?")
    if any("top" in move.args for move in moves):
        detail = _("It goes to the bottom of that side's stack, unless you put it on top.")
    else:
        detail = _("It goes to the bottom of that side's stack.")
    group = Group.answering(_("Tile and side"), ask.choices(moves), 2 * MOST_WORDED)
    if not group.listed:  # the sheet has their costs and text
        buttons = (
            replace(choice, label=_button_label(ask, move), hint="")
            for choice, move in zip(group.choices, moves, strict=True)
        )
        group = replace(group, choices=tuple(buttons))
    return Prompt(question, (group,), detail)


def _button_label(ask: GalaxyPrompter, move: Move) -> str:
    name = square_name(ask.squares[move.subject])
    return _("{tile}, on top", tile=name) if "top" in move.args else name


def arrange(ask: GalaxyPrompter) -> Prompt:
    """First which tile, and then, with that in the menu's name, where it goes."""
    parts, moves = ask.view.parts, ask.of("arrange")
    tile = ask.menu[1] if len(ask.menu) > 1 else ""
    if chosen := [move for move in moves if tile in (move.subject, parts.reverse[move.subject])]:
        return _where(ask, tile, chosen)
    movable = {parts.tile_of[move.subject] for move in moves}
    squares = [
        ask.squares[tile] for stack in ask.empire.stacks for tile in stack if parts.tile_of[tile] in movable
    ]
    tiles = tuple(
        with_tile(Choice(square_label(square), menu=f"arrange {square.id}"), square) for square in squares
    )
    group = Group(pgettext("the title of a list to choose from", "Tile"), tiles, listed=True)
    return Prompt(_("Which tile do you move or turn over?"), (group,), back="")


def _where(ask: GalaxyPrompter, tile: str, moves: list[Move]) -> Prompt:
    choices = []
    for move in moves:
        labels = SAME_SIDE if move.subject == tile else OTHER_SIDE
        choices.append(ask.choice(move, labels[str(move.args[1])](), then="arrange"))
    return Prompt(
        _("Where does {tile} go?", tile=square_name(ask.squares[tile])),
        (Group("", tuple(choices)),),
        _("Its other side is {tile}.", tile=square_label(ask.squares[ask.view.parts.reverse[tile]])),
        back="arrange",
    )

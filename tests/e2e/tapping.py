"""Finding a move among a panel's controls."""

from bot.ui.choices import PanelStep
from engines import Move
from engines.core.strategy import computer
from tests.conformance.test_games import menus


def route(game, state, seat, rng):
    """The taps that lead from the first prompt to the move that a computer would make, if any do."""
    view, moves = game.view(state, seat), game.moves(state, seat)
    wanted, ways = computer.choose(game, state, seat, "normal", rng), {"": []}
    for menu, prompt in menus(game, view, moves):
        for choice in (choice for group in prompt.groups for choice in group.choices):
            way = [*ways[menu], str(PanelStep(choice.play, choice.menu))]
            if not choice.play:
                ways.setdefault(choice.menu, way)
            elif game.words.read(view, moves, Move.parse(choice.play.split(";")[0]))[0] == wanted:
                return way
    return []


def taps_on(panel):
    """By the step that each takes: the control's id, and the value to select if any."""
    found = {}
    for control in panel.controls:
        _, action, *arguments = control["custom_id"].split(":")
        if action in ("do", "undo", "queue"):
            found[arguments[-1]] = (control["custom_id"],)
        values = [each["value"] for each in control.get("options", [])]
        for at, value in enumerate(values):
            found[value] = (control["custom_id"], *(values * 2)[at : at + control.get("min_values", 1)])
    return found

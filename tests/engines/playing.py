"""What tests do alike in every game. Each game's `positions` binds these to its own.

Where no seat is given, it is the first that is awaited.
"""

import json
from dataclasses import replace

from engines.core import Box
from engines.core.notation import shortcuts
from engines.core.words.symbols import shown


def _seat(game, state, seat=None):
    return game.waiting(state)[0] if seat is None else seat


def legal(game, state, start="", seat=None):
    """The moves whose notation starts so."""
    moves = map(str, game.moves(state, _seat(game, state, seat)))
    return [move for move in moves if move.startswith(start)]


def typed(game, state, text):
    """The moves that a text stands for. The state is left as it was."""
    return [str(move) for move, _ in shortcuts.play(game, state, _seat(game, state), text).steps]


def play(game, state, text, seat=None):
    """Typed moves, in place. Returns the story that they tell."""
    seat = _seat(game, state, seat)
    played = shortcuts.play(game, state, seat, text)
    assert not played.stopped, played.stopped
    events = [event for move, _ in played.steps for event in game.apply(state, seat, move).events]
    return " ".join(game.words.story(game.view(state, seat), events, ["A", "B", "C", "D"]))


def automatic(game, state, **choices):
    """The notation of the move that would be made for the player, or an empty string."""
    seat = _seat(game, state)
    return str(
        game.automatic.move(
            game.view(state, seat), game.moves(state, seat), game.automatic.choices(**choices)
        )
        or ""
    )


def prompt(game, state, menu="", seat=None):
    seat = _seat(game, state, seat)
    return game.words.prompt(game.view(state, seat), game.moves(state, seat), menu)


def choices(game, state, menu="", seat=None):
    """A prompt's choices, by label."""
    groups = prompt(game, state, menu, seat).groups
    return {choice.label: choice for group in groups for choice in group.choices}


def recited(game, state, seat=0):
    """Each passage's lines, by title. The players are Ann, Bob and so on."""
    names = ["Ann", "Bob", "Cy", "Di", "Ed"][: len(game.standing(state).scores)]
    passages = game.words.text_board(game.view(state, seat), names)
    return {passage.title: "\n".join(passage.lines) for passage in passages}


def corrected(game, file, record, **fields):
    """The component data with new fields for the record of that id, or for the whole file if it is None."""
    contents = json.loads(game.box.text)
    found = contents[file]
    if record is not None:
        found = next(each for each in found if each["id"] == record)
    found.update(fields)
    return Box.of(contents)


def spelt(asked):
    """A prompt as those who play in words read it."""
    groups = tuple(
        replace(
            group,
            title=shown(group.title),
            note=shown(group.note),
            missing=shown(group.missing),
            choices=tuple(replace(choice, hint=shown(choice.hint)) for choice in group.choices),
        )
        for group in asked.groups
    )
    return replace(asked, question=shown(asked.question), detail=shown(asked.detail), groups=groups)

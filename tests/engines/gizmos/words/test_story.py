"""What players are told has happened."""

from engines.core.words.symbols import shown
from tests.engines.gizmos.positions import GAME, play, position


def test_the_story_of_a_turn():
    state = position(gizmos=[126, 229, 222, 118], ring="yellow", display=[209], top=[204])
    events = [*play(state, "build 209").events, *play(state, "use 118").events]
    story = GAME.words.story(GAME.view(state, None), events, ["North", "South"])
    assert list(map(shown, story)) == [
        "North built 209 (Build red or yellow → pick 1) for 1 yellow.",
        "Converted: yellow → red, red doubled, red → blue twice.",
        "New on display: 204.",
        "North gained 1 point.",
    ]


def test_marbles_and_points_are_pictured_but_a_name_that_reads_like_them_is_not():
    state = position(gizmos=[118], ring="blue blue", display=[209])
    events = [*play(state, "build 209").events, *play(state, "use 118").events]
    story = GAME.words.story(GAME.view(state, None), events, ["red 2 points", "South"])
    pictures = {key: f"<{key}>" for key in ("red", "yellow", "blue", "points")}
    assert [shown(line, pictures) for line in story[::2]] == [
        "red 2 points built 209 (Build <red> or <yellow> → pick 1) for 2 <blue>.",
        "red 2 points gained 1 <points>.",
    ]

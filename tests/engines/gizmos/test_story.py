"""What players are told has happened."""

from tests.engines.gizmos.positions import GAME, play, position


def test_the_story_of_a_turn():
    state = position(gizmos=[126, 229, 222, 118], ring="yellow", display=[209], top=[204])
    events = [*play(state, "build 209").events, *play(state, "use 118").events]
    assert GAME.words.story(GAME.view(state, None), events, ["North", "South"]) == [
        "North built 209 (Build red or yellow → pick 1) for 1 yellow.",
        "Converters: yellow → red, red doubled, red → blue, red → blue (by 126, 222, 229).",
        "New on display: 204 (Pick red or yellow → draw 1).",
        "North gained 1 point.",
    ]

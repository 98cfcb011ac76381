from io import BytesIO

from PIL import Image

from render.common import Sheet, animation
from render.common.charts import rating_chart

MOMENTS = [
    [rating_chart("Gizmos", "Ada", [1000 + game * 37 % 90 for game in range(count)])]
    for count in range(2, 22)
]


def frames(data):
    gif = Image.open(BytesIO(data))
    return [gif.seek(nth) or gif.convert("RGB").tobytes() for nth in range(gif.n_frames)]


def test_a_replay_that_would_be_too_large_loses_moments_but_neither_end():
    whole = animation.gif(MOMENTS, 2**23)
    short = animation.gif(MOMENTS, len(whole) // 2)
    every, some = frames(whole), frames(short)
    assert len(short) <= len(whole) // 2
    assert 2 < len(some) < len(every) == len(MOMENTS)
    assert (some[0], some[-1]) == (every[0], every[-1])


def test_a_lower_sheet_stays_unless_the_one_above_has_grown():
    short, tall, lower = Sheet("board", 200), Sheet("board and players", 300), Sheet("players", 400)
    lower.fill(lower.bounds, "#ff0000")

    def has_red(second):
        last = frames(animation.gif([[short, lower], [second]], 2**23))[-1]
        red, green = last[-30 * animation.WIDTH :][:2]  # ten rows above the bottom
        return red > 200 > green

    assert (has_red(short), has_red(tall)) == (True, False)

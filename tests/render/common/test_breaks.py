"""Where Japanese lettering breaks."""

import pytest

from render.common import lettering

SIZE = 40


@pytest.mark.parametrize(
    ("lines", "characters"),
    [
        (["惑星改造", "ロボット"], 6),
        (["ワームホール", "基地"], 7),
        (["デベロップ", "建設ごとに$1"], 8),
        (["イプシロン・", "エリダニ"], 8),
        (["ベヒモス・", "原初の獣"], 6),
        (["並べ替え・", "裏返し可"], 7),
        (["建設後\uff1a", "茶ワールド", "建設ごとに"], 6),
        (["カップに戻せる\uff0f", "終了時+3点"], 8),
        (["クレジット", "+10"], 5),
    ],
)
def test_a_phrase_too_long_for_a_line_breaks_between_its_words(lines, characters):
    assert lettering.wrap("".join(lines), characters * SIZE, SIZE) == lines


@pytest.mark.parametrize("characters", range(3, 14))
def test_every_line_fits_and_none_begins_with_a_closing_mark(characters):
    text = "ワールド建設後\uff1a2個をカップに戻せる\uff0f終了時、「茶」のダイス\uff081色\uff09ごとに1点。"
    lines = lettering.wrap(text, characters * SIZE, SIZE)
    assert "".join(lines) == text
    assert all(lettering.width(line, SIZE) <= characters * SIZE for line in lines)
    assert not [line for line in lines if line[0] in "、。」ー\uff09\uff0f\uff1a"]

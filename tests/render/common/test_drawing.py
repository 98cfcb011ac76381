from io import BytesIO
from math import pi

import pytest
from PIL import Image, ImageColor, ImageDraw

from render import Scene
from render.common import Canvas, Rect, cache, fonts, frames, lettering, pieces, shapes, theme
from tests.conformance.limits import LONGEST_NAMES, check_lettering


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Żółw Việt", "Żółw Việt"),
        ("Ωμέγα Кириллица", "Ωμέγα Кириллица"),
        ("龙のテーブル 한글", "龙のテーブル 한글"),
        ("e\u0301clair", "éclair"),
        ("\U0001d4dd\U0001d4f8\U0001d4fb\U0001d4fd\U0001d4f1", "North"),
        ("ゆうき\uff08初心者\uff09\uff01", "ゆうき\uff08初心者\uff09\uff01"),
        ("\uff2b\uff45\uff4e\uff12 ｶﾞｲ", "Ken2 ガイ"),
        ("🎲 Dice 🎲", "Dice"),
        ("two\nlines\u202e", "twolines"),
        ("مرحبا 7", "Player 1"),
        ("🎲🎲", "Player 1"),
        ("\u200b", "Player 1"),
    ],
)
def test_names_keep_what_the_fonts_have(name, drawn):
    assert Scene.of([name], []).names == (drawn,)


def test_each_script_is_drawn_in_a_face_that_has_it():
    assert [fonts.face_for(character, bold=True) for character in "Aλж龙한"] == ["bold"] * 3 + [
        "cjk bold"
    ] * 2
    assert [fonts.face_for(character, bold=False) for character in "A龙"] == ["regular", "cjk"]
    missing = lettering.lettering("\u0645", 40, False).mask
    assert all(lettering.lettering(character, 40, False).mask != missing for character in "Aλж龙한")


@pytest.mark.parametrize("size", [20, 29, 42])
@pytest.mark.parametrize("text", ["AVATAR, Wolf office", "Żółw jȷ ỖẨ_gy 1–3 ×2…", "龙のテーブル"])
def test_text_set_letter_by_letter_is_as_pillow_sets_it(text, size):
    font, sheet = fonts.font(fonts.face_for(text[0], True), size), Image.new("L", (900, 200))
    ImageDraw.Draw(sheet).text((50, 100), text, 255, font, "ls")
    mask, left, top = lettering.lettering(text, size, True)
    assert (50 + left, 100 + top) == sheet.getbbox()[:2]
    assert mask == sheet.crop(sheet.getbbox())
    assert lettering.width(text, size, True) == font.getlength(text)


@pytest.mark.parametrize("background", [None, theme.PANEL])
@pytest.mark.parametrize("at", [(20, 10), (-7, -5), (70, 60)])
@pytest.mark.parametrize("holed", [False, True])
def test_a_card_is_placed_as_pillow_would_blend_it(background, at, holed):
    card, canvas = pieces.card(60, 80, theme.PAPER, theme.GOLD, 30), Canvas(100, 100, background)
    if holed:
        card.erase(card.bounds.inset(20), shapes.hexagon(pointy=True))
    canvas.disc((30, 30), 70, theme.ALERT)
    expected = canvas.image.convert("RGBA")
    expected.alpha_composite(card.image, at)
    canvas.place(card, *at)
    assert canvas.image.convert("RGBA").tobytes() == pytest.approx(expected.tobytes(), abs=1)


@pytest.mark.parametrize("text", ["short", "somewhat longer", "W" * 32, "龍" * 32])
def test_text_is_fitted_by_its_width_in_pixels(text):
    canvas = Canvas(400, 80, theme.TABLE)
    canvas.text((0, 40), text, 40, room=240)
    (label,) = canvas.labels
    assert label.ink.right <= 240
    assert (label.text == text) == (len(text) < 32)
    assert (label.size == 40) == (text == "short")


def test_a_paragraph_stays_in_its_box():
    canvas, box = Canvas(300, 200, theme.TABLE), Rect(50, 50, 200, 50)
    canvas.paragraph(box, "many words " * 20, 20, theme.TEXT)
    assert [box.contains(label.ink) for label in canvas.labels] == [True, True]
    assert canvas.labels[-1].text.endswith("…")


@pytest.mark.parametrize("pips", range(1, 7))
def test_a_die_has_its_pips(pips):
    image = pieces.die(80, "#ffffff", pips).image
    spots = [
        image.getpixel((40 + 20 * across, 37 + 20 * down))[:3] for across in (-1, 0, 1) for down in (-1, 0, 1)
    ]
    assert spots.count(ImageColor.getrgb(theme.INK)) == pips


def test_a_die_can_show_an_icon_and_a_letter():
    die = pieces.die(56, "#2b86f0", "rocket", "B")
    assert [(label.text, die.bounds.contains(label.ink)) for label in die.labels] == [("B", True)]
    assert die.image != pieces.die(56, "#2b86f0", "earth", "B").image


@pytest.mark.parametrize("waiting", [(), (1,), (0, 1, 2, 3, 4)])
def test_the_banner_fits_whoever_is_awaited(waiting):
    check_lettering(Canvas.stack([frames.banner("Gizmos", "Round 28, the last", LONGEST_NAMES, waiting)]))


def test_a_word_is_as_large_as_its_ink():
    check_lettering(Canvas.stack([pieces.word(text, 42) for text in ("Skiff", "jȷ", "ỖẨ_gy", "龍")]))


def test_encoding_keeps_close_colours_apart():
    canvas = Canvas(theme.WIDTH, 100, "#202830")
    canvas.fill(Rect(0, 0, 600, 100), "#2c2c3c")
    assert Image.open(BytesIO(canvas.png())).convert("RGB").tobytes() == canvas.image.tobytes()


def test_encoding_keeps_the_colours():
    canvas = Canvas.stack([frames.banner("Gizmos", "Round 1", ["North"], [0])])
    decoded = Image.open(BytesIO(canvas.png())).convert("RGB")
    assert decoded.size == canvas.image.size
    assert decoded.getpixel((2, 2)) == pytest.approx(ImageColor.getrgb(theme.TABLE), abs=3)


@pytest.mark.parametrize("diameter", [1, 7, 46, 301])
def test_a_disc_is_round(diameter):
    area = sum(level * count for level, count in enumerate(shapes.disc(diameter).histogram())) / 255
    assert area == pytest.approx(pi * diameter**2 / 4, abs=diameter / 2)


def test_kept_pieces_are_drawn_once_and_stay_within_their_bytes():
    drawn = []

    @cache.cached_piece
    def piece(number):
        drawn.append(number)
        return Canvas(1, 1)

    fit = cache.STORE.pieces.most_bytes // cache.ENTRY_BYTES
    assert piece(0) is piece(0)
    for number in (*range(1, fit + 1), fit, 0):
        piece(number)
    assert drawn == [*range(fit + 1), 0]


def test_kept_pixels_stay_within_their_bytes():
    for number in range(cache.MOST_BYTES // 2**20):
        canvas = Canvas(1, 1, theme.TABLE)
        canvas.tile(canvas.bounds, Canvas(512, 512, f"#0000{number:02x}"))
        assert canvas.image.getpixel((0, 0)) == (0, 0, number)
    assert 2**20 < cache.STORE.large_images.used_bytes < cache.MOST_BYTES

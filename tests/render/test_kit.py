from io import BytesIO

import pytest
from PIL import Image, ImageColor

from render import Scene
from render.kit import Canvas, Rect, fonts, frames, keeping, lettering, pieces, theme
from tests.conformance.limits import LONGEST_NAMES, check_lettering


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Żółw Việt", "Żółw Việt"),
        ("Ωμέγα Кириллица", "Ωμέγα Кириллица"),
        ("龙のテーブル 한글", "龙のテーブル 한글"),
        ("e\u0301clair", "éclair"),
        ("\U0001d4dd\U0001d4f8\U0001d4fb\U0001d4fd\U0001d4f1", "North"),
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
    assert fonts.runs("Aλж龙한", bold=True) == [("bold", "Aλж"), ("cjk", "龙한")]
    missing = lettering.lettering("\u0645", 40, False).mask
    assert all(lettering.lettering(character, 40, False).mask != missing for character in "Aλж龙한")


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


def test_kept_pieces_are_drawn_once_and_stay_within_their_bytes():
    drawn = []

    @keeping.kept
    def sheet(number):
        drawn.append(number)
        return Canvas(1024, 1024)

    fit = keeping.MOST_BYTES // 2**22
    assert sheet(0) is sheet(0)
    for number in (*range(1, fit + 1), fit, 0):
        sheet(number)
    assert drawn == [*range(fit + 1), 0]

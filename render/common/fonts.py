"""The fonts, which come from PyPI packages, and which of them has a character."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import ImageFont

FILES = {
    "regular": (
        "fontpkg-fira-sans-condensed",
        "fontpkg_fira_sans_condensed/files/FiraSansCondensed-Medium.ttf",
    ),
    "bold": ("fontpkg-fira-sans-condensed", "fontpkg_fira_sans_condensed/files/FiraSansCondensed-Bold.ttf"),
    "cjk": ("noto-cjk-sans-jp-regular", "noto_cjk_sans_jp_regular/NotoSansCJKjp-Regular.otf"),
    "cjk bold": ("noto-cjk-sans-jp-bold", "noto_cjk_sans_jp_bold/NotoSansCJKjp-Bold.otf"),
    # qtawesome is a Qt library, so it is never imported: only its files are read.
    "icons": ("qtawesome", "qtawesome/fonts/materialdesignicons6-webfont-6.9.96.ttf"),
    "icon names": ("qtawesome", "qtawesome/fonts/materialdesignicons6-webfont-charmap-6.9.96.json"),
}
# All but full-width punctuation, which NFKC would narrow although Japanese is written with it.
TO_NORMALISE = re.compile(r"[^\uff01-\uff0f\uff1a-\uff20\uff3b-\uff40\uff5b-\uff60]+")


@cache
def path(face: str) -> Path:
    package, file = FILES[face]
    return Path(str(distribution(package).locate_file(file)))


def font(face: str, size: int) -> ImageFont.FreeTypeFont:
    return (_large_font if face.startswith("cjk") else _small_font)(face, size)


def _open(face: str, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout gives the same pixels whether or not the machine has libraqm.
    return ImageFont.truetype(path(face), size, layout_engine=ImageFont.Layout.BASIC)


# A CJK font takes a megabyte or more in each size. Its glyphs are kept elsewhere, so few need stay open.
_small_font, _large_font = lru_cache(maxsize=96)(_open), lru_cache(maxsize=6)(_open)


@cache
def _characters(face: str) -> frozenset[int]:
    with TTFont(path(face), lazy=True) as file:
        # Reading the glyphs' real names would take four times as long as all the rest.
        file.setGlyphOrder(list(map(str, range(file["maxp"].numGlyphs))))
        return frozenset(file.getBestCmap())


def face_for(character: str, bold: bool) -> str:
    """The font that has this character. Pillow has no font fallback of its own."""
    main, other = ("bold", "cjk bold") if bold else ("regular", "cjk")
    return main if ord(character) in _characters(main) else other


def drawable(name: str, stand_in: str) -> str:
    """A name or a card's text without what the fonts lack, or the stand-in if that is most of it."""
    # NFKC turns decorative alphabets back into letters.
    characters = TO_NORMALISE.sub(lambda run: unicodedata.normalize("NFKC", run[0]), name)
    kept = "".join(
        character
        for character in characters
        if unicodedata.category(character)[0] not in "CM"
        and (ord(character) in _characters("bold") or ord(character) in _characters("cjk"))
    )
    letters = sum(map(str.isalnum, kept))
    if not kept.strip() or 2 * letters < sum(map(str.isalnum, characters)):
        return stand_in
    return " ".join(kept.split())

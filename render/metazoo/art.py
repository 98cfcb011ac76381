"""Illustrations: each aura has a country, and each card a figure that stands in it."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from engines.metazoo.components.cards import MetaZooCard
from render.common import Canvas, Rect, frames, scenery, theme
from render.common.cache import cached_piece
from render.metazoo import symbols


class Country(NamedTuple):
    """The colours and icons of one aura's landscape."""

    zenith: str
    horizon: str
    land: str
    rugged: bool
    above: tuple[str, ...]
    below: tuple[str, ...]


COUNTRIES = {
    "air": Country("#3f8fb8", "#bfeaf0", "#4a8f9c", True, ("cloud", "weather-windy"), ("grass", "feather")),
    "earth": Country("#5f9a6a", "#e4e8a0", "#4f7030", False, ("cloud",), ("pine-tree", "tree", "mushroom")),
    "fire": Country("#7a2030", "#ffb04a", "#7a2e20", True, ("flare",), ("fire", "volcano")),
    "lightning": Country("#4a4468", "#f5dc6a", "#6e6028", True, ("weather-lightning",), ("flash", "grass")),
    "water": Country("#2a54a8", "#a5d8ff", "#1f56a8", False, ("cloud",), ("waves", "fish", "waves")),
    "dark": Country("#241848", "#b48ae8", "#3c2868", False, ("bat",), ("grave-stone", "pine-tree")),
    "": Country("#33407c", "#d8a890", "#35594c", True, ("cloud",), ("grass", "paw")),  # a lane with no Terra
}
# Each figure, and the words in a card's name that call for it.
FIGURES = {
    "bird": "raven fledgling firebird roc",
    "owl": "simurgh",
    "turkey": "rooster",
    "butterfly": "moth sylph",
    "horse-variant": "kelpie uisge hippogriff",
    "horse-human": "coachman nightrider hunt",
    "unicorn-variant": "kirin",
    "pig-variant": "boar",
    "cat": "lion chimera kit nue",
    "dog-side": "grim",
    "rodent": "badger",
    "sheep": "ram",
    "elephant": "behemoth",
    "cow": "minotaur",
    "turtle": "turtle kappa",
    "jellyfish": "hafgufa grindylow",
    "dolphin": "selkie",
    "snake": "salamander",
    "emoticon-devil": "imp gremlin boggart",
    "human-female-dance": "dancer siren nixie",
    "fencing": "fencer",
    "weight-lifter": "giant jötunn troll",
    "eye": "cyclops eye",
    "mushroom": "gnome",
    "tree": "leshy hollow",
    "pickaxe": "knocker",
    "fire": "wisp ifrit fire wildfire",
    "flash": "spark bolt sprite overcharge thunderstone",
    "weather-lightning": "storm thunderhead",
    "weather-tornado": "squall tailwind windswept",
    "weather-hurricane": "maelstrom undertow",
    "waves": "tide",
    "shoe-formal": "boots",
    "sack": "bag hoarder",
    "carrot": "mandrake",
    "shield": "mail",
    "bottle-tonic": "jar bottle",
    "treasure-chest": "treasure locker",
    "hand-back-left": "hand",
    "pin": "pins",
    "arm-flex": "strength",
    "anvil": "smithy melt",
    "volcano": "caldera",
    "castle": "castle",
    "home-group": "village",
    "water-well": "well",
    "magnet": "lodestone",
    "grave-stone": "gallows haunted",
    "pot-steam": "sabbath yaga",
    "pillar": "stones causeway cairn",
}
# Failing that, by the first of its traits that has one.
TRAITS = {
    "aerial": "bird",
    "aquatic": "fish",
    "dragon": "snake",
    "machina": "robot",
    "spectral": "ghost",
    "nocturnal": "bat",
    "trickster": "drama-masks",
    "elemental": "atom-variant",
    "terror": "skull",
    "myth": "pillar",
    "beast": "paw",
}
GROUND = "#1d2a33"
SKYLINE = 96  # its height in a lane


@lru_cache(maxsize=512)
def figure(card: MetaZooCard) -> str:
    """The icon that stands for a card, chosen by its record's own name, then its traits, then its type."""
    words = set() if card.type == "caster" else set(re.findall(r"\w+", card.name.lower()))
    named = [icon for icon, calls in FIGURES.items() if words & set(calls.split())]
    by_trait = [TRAITS[trait] for trait in card.traits if trait in TRAITS]
    return [*named, *by_trait, symbols.TYPES[card.type]][0]


@cache
def heading() -> Canvas:
    sheet = Canvas(theme.BAND, frames.BANNER, theme.TABLE)
    scenery.sky(sheet, sheet.bounds, "#1c1846", "#6a3f8f")
    scenery.glow(sheet, (620, 46), 130, "#45306f", "#fff2c0")
    sheet.disc((620, 46), 72, "#fff2c0")
    sheet.icon((620, 46), "unicorn", 58, "#1c1846")
    scenery.mountains(sheet, Rect(0, 48, theme.BAND, 44), "#2d2458", "heading")
    scenery.strew(sheet, Rect(0, 56, theme.BAND, 44), ("pine-tree",), 44, "#141a30", "heading", 34)
    return sheet


def mat() -> Canvas:
    return scenery.cloth(GROUND, ("paw", "leaf", "feather"), 34, 70)


@cached_piece
def portrait(card: MetaZooCard, width: int, height: int) -> Canvas:
    country, sheet = COUNTRIES[card.aura], Canvas(width, height, theme.TABLE)
    (x, y), size = sheet.bounds.centre, min(height * 4 // 5, width * 4 // 5)
    scenery.sky(sheet, sheet.bounds, country.zenith, theme.mix(country.zenith, country.horizon, 0.8))
    if width > 2 * height:
        ink = theme.mix(country.zenith, country.horizon, 0.55)
        scenery.strew(sheet, Rect(0, 2, width, height // 2), country.above, height // 3, ink, card.id, height)
    sheet.disc((x, y), size * 9 // 8, theme.lighter(country.horizon, 0.45))
    _skyline(sheet, Rect(0, height * 3 // 5, width, height - height * 3 // 5), country, card.id)
    sheet.icon((x, y), figure(card), size, theme.darker(country.land, 0.68))
    return sheet


def lane(aura: str, number: int, width: int, horizon: int, height: int, dusk: bool) -> Canvas:
    """A lane's sky down to the horizon, and its ground. It is not kept, as its heights change often."""
    country, seed = _dimmed(aura, 0.68 if dusk else 0.3), f"lane {number}"
    zenith, low = country.zenith, country.horizon
    sheet = Canvas(width, height, country.land)
    scenery.sky(sheet, Rect(0, 0, width, horizon), zenith, theme.mix(zenith, low, 0.8), 5)
    sheet.disc((width * (1 + number % 3) // 4, horizon - 86), 84, theme.lighter(low, 0.15))
    clouds = Rect(6, 6, width - 12, max(60, horizon - 120))
    scenery.strew(sheet, clouds, country.above, 52, theme.mix(zenith, low, 0.5), seed, 110)
    sheet.place(_lane_skyline(country, seed, width), 0, horizon - SKYLINE)
    sheet.tile(Rect(0, horizon, width, height - horizon), _lane_ground(country, width))
    return sheet


@cached_piece
def vista(aura: str, number: int, width: int, height: int, dusk: bool) -> Canvas:
    """A lane that lies across a sheet."""
    country, seed = _dimmed(aura, 0.82 if dusk else 0.4), f"lane {number}"
    zenith, low = country.zenith, country.horizon
    sheet = Canvas(width, height, country.land)
    scenery.sky(sheet, sheet.bounds, zenith, theme.mix(zenith, low, 0.8), 5)
    scenery.strew(
        sheet, Rect(6, 4, width - 12, 50), country.above, 40, theme.mix(zenith, low, 0.4), seed, 150
    )
    _skyline(sheet, Rect(0, height * 2 // 5, width, height - height * 2 // 5), country, seed)
    return sheet


def _dimmed(aura: str, share: float) -> Country:
    """An aura's country, dimmed enough for cards to stand out."""
    bright = COUNTRIES[aura]
    zenith, low, land = (theme.mix(colour, theme.TABLE, share) for colour in bright[:3])
    return bright._replace(zenith=zenith, horizon=low, land=land)


@cached_piece
def _lane_skyline(country: Country, seed: str, width: int) -> Canvas:
    piece = Canvas(width, SKYLINE)
    _skyline(piece, piece.bounds, country, seed)
    return piece


@cached_piece
def _lane_ground(country: Country, width: int) -> Canvas:
    sheet, tone = Canvas(width, 264, country.land), theme.mix(country.land, country.horizon, 0.22)
    scenery.strew(sheet, sheet.bounds.inset(6, 0), country.below, 46, tone, country.land, 66)
    return sheet


def _skyline(sheet: Canvas, rect: Rect, country: Country, seed: str) -> None:
    far = scenery.mountains if country.rugged else scenery.hills
    far(sheet, rect, theme.mix(country.land, country.horizon, 0.35), seed)
    near = Rect(rect.x, rect.bottom - rect.height // 2, rect.width, rect.height // 2)
    scenery.hills(sheet, near, country.land, seed + " near", 1.2)

"""The sample lists keep decks of their own, so that tuning the game's changes no test of reading."""

import json
from pathlib import Path

from engines import GAMES
from engines.core import Box

SAMPLES = Path(__file__).parent / "lists"
_FILES = json.loads(GAMES["metazoo"].box.text) | {
    "decks.json": json.loads((SAMPLES / "decks.json").read_bytes())
}
BOX = Box.of(_FILES)
PARTS = GAMES["metazoo"].parts(BOX)

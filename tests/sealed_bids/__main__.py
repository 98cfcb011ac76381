"""`python -m tests.sealed_bids demo` is the `longtable` command with a sixth game."""

from bot.cli import app
from engines import GAMES
from render import PAINTERS
from tests.sealed_bids import BidPainter, SealedBids

GAMES["bids"], PAINTERS["bids"] = SealedBids(), BidPainter()
app()

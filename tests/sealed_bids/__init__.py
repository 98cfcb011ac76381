"""A tiny game from outside the package: the example in docs/adding-a-game.md."""

from tests.sealed_bids.game import SealedBids
from tests.sealed_bids.painter import BidPainter

__all__ = ["BidPainter", "SealedBids"]

"""The games that the shared suites run on: the registered ones, and one from outside."""

from engines import GAMES
from tests.sealed_bids import SealedBids

EVERY_GAME = {**GAMES, "bids": SealedBids()}

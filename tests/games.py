"""The games that the shared suites run on: the registered ones, and one from outside."""

from engines import GAMES
from tests.sealed_bids import SealedBids

EVERY_GAME = {**GAMES, "bids": SealedBids()}
PASS = "research 1; take none"  # a whole turn of Gizmos that is always possible, and changes little

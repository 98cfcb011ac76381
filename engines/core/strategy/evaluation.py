"""Forecasting final scores from a position's features, with weights that were fitted to self-play."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

STAGES = 4  # each feature has a weight at this many even stages of a game, and a blend of two between them


class Features(NamedTuple):
    progress: float  # of the game, from 0 to 1
    seats: list[dict[str, float]]  # what bears on each one's final score


def blend(progress: float) -> tuple[int, float]:
    """The stage before, and how far it is to the next, for a progress from 0 to 1."""
    at = min(max(progress, 0.0), 0.999) * (STAGES - 1)
    return int(at), at - int(at)


@cache
def weights(package: str) -> dict[str, Sequence[float]]:
    """By feature, as fitted to games between `normal` players."""
    fitted: dict[str, Sequence[float]] = json.loads(
        (files(package) / "strategy" / "weights.json").read_bytes()
    )
    return fitted


def forecast(package: str, features: dict[str, float], progress: float) -> float:
    stage, share = blend(progress)
    fitted = weights(package)
    return sum(
        value * (fitted[name][stage] * (1 - share) + fitted[name][stage + 1] * share)
        for name, value in features.items()
    )

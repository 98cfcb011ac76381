"""Forecasting final scores from a position's features, with weights that were fitted to self-play."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

STAGES = 4  # each feature has a weight at this many even stages of a game, and a blend of two between them


class Features(NamedTuple):
    """The facts about a position from which final scores are forecast."""

    progress: float  # of the game, from 0 to 1
    seats: list[dict[str, float]]  # what bears on each one's final score


def blend(progress: float) -> tuple[int, float]:
    """For a progress from 0 to 1, the stage before it and the share of the way to the next."""
    at = min(max(progress, 0.0), 0.999) * (STAGES - 1)
    return int(at), at - int(at)


@cache
def weights(package: str) -> dict[str, Sequence[float]]:
    """Each feature's weight at each stage, as fitted to games between `normal` players."""
    fitted: dict[str, Sequence[float]] = json.loads(
        (files(package) / "strategy" / "weights.json").read_bytes()
    )
    return fitted


def forecast(package: str, features: dict[str, float], progress: float) -> float:
    """A seat's expected final score: the weighted sum of its features."""
    stage, share = blend(progress)
    fitted = weights(package)
    return sum(
        value * (fitted[name][stage] * (1 - share) + fitted[name][stage + 1] * share)
        for name, value in features.items()
    )

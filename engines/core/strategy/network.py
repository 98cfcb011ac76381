"""A small neural network that values a position from its features. `make train` learns it from self-play."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engines.core.strategy.contract import Features

Array = NDArray[np.float32]
PROGRESS, STANDING = 0, 1  # their places among the features
FARTHEST = 8  # spreads from the mean. A server's own cards can give figures far beyond any seen in training.


class Weights(NamedTuple):
    """The learnt part. The first layer is gated, since most things are worth a rate times the time left."""

    direct: Array
    first: Array
    first_bias: Array
    gate: Array
    gate_bias: Array
    second: Array
    second_bias: Array
    last: Array
    last_bias: Array


class Network(NamedTuple):
    """A game's evaluation."""

    names: NDArray[np.str_]  # of the features
    mean: Array
    spread: Array
    weights: Weights
    sharpness_weights: Array
    games: int = 0  # that it has learnt from

    def values(self, positions: Sequence[Features]) -> list[float]:
        rows = np.array([list(features.values()) for features in positions], np.float32)
        found: list[float] = (rows[:, STANDING] + to_come(self.weights, self.inputs(rows))).tolist()
        return found

    def inputs(self, rows: Array) -> Array:
        return ((rows - self.mean) / self.spread).clip(-FARTHEST, FARTHEST)

    def sharpness(self, progress: float, players: int) -> float:
        """By how much a point of value raises the logarithm of a seat's odds."""
        return float(np.exp(sharpness_terms(progress, players) @ self.sharpness_weights))


def to_come(weights: Weights, inputs: Any) -> Any:
    """What each position is worth beyond its standing. Operators alone, so that it can be differentiated."""
    gate = inputs @ weights.gate + weights.gate_bias
    hidden = (inputs @ weights.first + weights.first_bias) * _rectified(gate)
    hidden = hidden @ weights.second + weights.second_bias
    return inputs @ weights.direct + _rectified(hidden) @ weights.last + weights.last_bias


def _rectified(values: Any) -> Any:
    return (values + abs(values)) / 2


def sharpness_terms(progress: float, players: int) -> Array:
    progress = min(max(progress, 0), 1)
    return np.array([1, progress, progress**2, progress**8, players > 2, players == 1], np.float32)


@cache
def trained(package: str) -> Network:
    with (files(package) / "strategy" / "network.npz").open("rb") as file:
        arrays = dict(np.load(file))
    return Network(weights=Weights(*map(arrays.pop, Weights._fields)), **arrays)

"""Fitting a network to the TD(λ) returns of trails, which are far less noisy than final scores."""

import numpy as np
from autograd import grad
from autograd.misc.optimizers import adam

from engines.core.strategy.network import STANDING, Network, Weights, to_come

FIRST, SECOND = 64, 32  # units in the hidden layers
BATCH = 1024
# Large weights are penalised by this, times the returns' variance, over their number. It matters more than
# any other setting: without it the network learns the luck of its games.
DECAY, MOST_DECAY = 7000, 0.1


def untrained(names, rng):
    def normal(*shape, scale=1.0):
        return (rng.standard_normal(shape) * scale / shape[0] ** 0.5).astype(np.float32)

    def zeros(size):
        return np.zeros(size, np.float32)

    size = len(names)
    weights = Weights(
        direct=zeros(size),
        first=normal(size, FIRST, scale=0.5),
        first_bias=zeros(FIRST) + 0.5,
        gate=normal(size, FIRST, scale=0.5),
        gate_bias=zeros(FIRST) + 0.3,
        second=normal(FIRST, SECOND),
        second_bias=zeros(SECOND),
        last=zeros(SECOND),
        last_bias=zeros(1),
    )
    return Network(
        np.array(names), zeros(size), zeros(size) + 1, weights, np.array([-2, 1, 0, 0, 0, 0], np.float32)
    )


def scaled_to(network, trails):
    """The network with its inputs centred on these trails, and its output on their mean."""
    rows = np.concatenate([trail.rows for trail in trails])
    to_gain = np.mean([trail.final - trail.rows[:, STANDING].mean() for trail in trails])
    weights = network.weights._replace(last_bias=np.array([to_gain], np.float32))
    return network._replace(mean=rows.mean(0), spread=np.sqrt(rows.var(0) + 0.1), weights=weights)


class Lessons:
    """Trails as arrays. They are lined up by their ends, so that all returns are worked out in step."""

    def __init__(self, network, trails):
        rows = np.concatenate([trail.rows for trail in trails])
        self.inputs, self.standing = network.inputs(rows), rows[:, STANDING]
        lengths = np.array([len(trail.rows) for trail in trails])
        self.filled = np.arange(lengths.max()) >= lengths.max() - lengths[:, None]
        self.given_up = self._lined_up(np.concatenate([trail.given_up[1:] for trail in trails]))
        self.finals = np.array([trail.final for trail in trails], np.float32)

    def _lined_up(self, figures):
        found = np.zeros(self.filled.shape, np.float32)
        found[self.filled] = figures
        return found

    def forecasts(self, weights):
        parts = np.array_split(self.inputs, 1 + len(self.inputs) // 2000)  # which fit the processor's cache
        return np.concatenate([to_come(weights, part) for part in parts])

    def targets(self, forecasts, fade):
        """What is still to come after each position. `fade` is λ."""
        values = self._lined_up(self.standing + forecasts)
        returns, later = np.zeros_like(values), self.finals
        for step in reversed(range(values.shape[1])):
            returns[:, step] = later + self.given_up[:, step]
            later = fade * returns[:, step] + (1 - fade) * values[:, step]
        return returns[self.filled] - self.standing

    def error(self, weights, fade):
        forecasts = self.forecasts(weights)
        return float(np.std(self.targets(forecasts, fade) - forecasts))


def fitted(weights, lessons, fade, steps, step_size, rng):
    """The weights after so many steps of Adam, averaged over the later ones."""
    forecasts, total = lessons.forecasts(weights), [np.zeros_like(each) for each in weights]
    targets = lessons.targets(forecasts, fade)
    decay = min(MOST_DECAY, DECAY * float(np.var(targets - forecasts)) / len(targets))

    def loss(parts, _):
        batch = rng.integers(len(targets), size=BATCH)
        misses = to_come(Weights(*parts), lessons.inputs[batch]) - targets[batch]
        return misses @ misses / BATCH + decay * sum((each * each).sum() for each in parts if each.ndim > 1)

    def add_up(parts, step, _):
        if step >= steps // 2:
            for each, part in zip(total, parts, strict=True):
                each += part

    def gradient(parts, step):
        return grad(loss)([each.astype(np.float32) for each in parts], step)

    adam(gradient, list(weights), add_up, steps, step_size)
    return Weights(*(each / np.float32(steps - steps // 2) for each in total))

"""Writing a network where its game reads it."""

from pathlib import Path

import numpy as np


def save(name, network):
    arrays = network._asdict()
    arrays |= arrays.pop("weights")._asdict()
    path = Path(__file__).parents[2] / "engines" / name / "strategy" / "network.npz"
    np.savez(draft := path.with_suffix(".new.npz"), **arrays)
    draft.replace(path)

"""Circadians: First Light."""

from engines.circadians.game import Circadians

__all__ = ["Circadians"]

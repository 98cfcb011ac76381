"""Cooper Island."""

from engines.cooper.game import Cooper

__all__ = ["Cooper"]

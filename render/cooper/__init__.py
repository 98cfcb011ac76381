"""Pictures of Cooper Island."""

from render.cooper.painter import CooperPainter

__all__ = ["CooperPainter"]

"""Pictures of Circadians: First Light."""

from render.circadians.painter import CircadiansPainter

__all__ = ["CircadiansPainter"]

"""Pictures of Roll for the Galaxy."""

from render.galaxy.painter import GalaxyPainter

__all__ = ["GalaxyPainter"]

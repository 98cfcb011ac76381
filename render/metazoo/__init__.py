"""Pictures of MetaZoo."""

from render.metazoo.painter import MetaZooPainter

__all__ = ["MetaZooPainter"]

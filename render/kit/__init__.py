"""What every game's pictures are made with."""

from render.kit.canvas import Canvas
from render.kit.layout import Rect
from render.kit.painter import Painter, Picture, Scene

__all__ = ["Canvas", "Painter", "Picture", "Rect", "Scene"]

"""What every game's pictures are made with."""

from render.kit.canvas import Canvas
from render.kit.layout import Rect
from render.kit.painter import EMOJI, Painter, Picture
from render.kit.scene import Scene
from render.kit.sheets import Sheet

__all__ = ["EMOJI", "Canvas", "Painter", "Picture", "Rect", "Scene", "Sheet"]

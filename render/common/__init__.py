"""What every game's pictures are made with."""

from render.common.canvas import Canvas
from render.common.layout import Rect
from render.common.painter import EMOJI, Painter, Picture
from render.common.scene import Scene
from render.common.sheets import Sheet

__all__ = ["EMOJI", "Canvas", "Painter", "Picture", "Rect", "Scene", "Sheet"]

from render.kit import Canvas, Painter, Rect, frames
from tests.sealed_bids.state import View


class BidPainter(Painter[View]):
    def board(self, view, scene):
        plates = [Canvas.band(60) for _ in scene.names]
        for seat, plate in enumerate(plates):
            frames.name_plate(plate, Rect(0, 0, 600, 60), seat, scene.names[seat], view.scores[seat])
        banner = frames.banner("Sealed Bids", f"Round {view.round}", scene.names, scene.waiting)
        return Canvas.stack([banner, *plates])

    def panel(self, view, scene, focus=None):
        return self.board(view, scene)

    def areas(self):
        return ()

    def zoom(self, view, scene, area):
        return self.board(view, scene)

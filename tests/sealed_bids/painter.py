from engines.core.i18n import _
from render.common import Canvas, Painter, Sheet, sheets
from tests.sealed_bids.state import View


class BidPainter(Painter[View]):
    def board(self, view, scene):
        return Canvas.stack(self.post(view, scene))

    def post(self, view, scene, before=None, mover=None):
        sheet = Sheet(_("The scores"), 120 + 82 * len(scene.names))
        sheets.heading(sheet, _("Round {number}", number=view.round), scene)
        for seat, (name, score) in enumerate(zip(scene.names, view.scores, strict=True)):
            gained = score - before.scores[seat] if before else 0
            sheets.name_plate(sheet, sheet.take(70), seat, name, score, gained)
        return [sheet]

    def panel(self, view, scene, focus=None):
        return self.post(view, scene)

    def players(self, view, scene):
        return self.post(view, scene)

    def zoom(self, view, scene, area):
        return self.post(view, scene)

"""All that the pictures show, in words for a screen reader."""

from collections.abc import Sequence

from engines.core import Passage
from engines.core.i18n import _, aloud, pgettext
from engines.core.words.text_board import passage, title
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.passages import empire, own, table, tiles


def text_board(view: GalaxyView, names: Sequence[str]) -> list[Passage]:
    passages = []
    with aloud():
        if view.seat is not None:
            passages += [
                passage(_("Your things"), own.things(view), view.seat),
                passage(_("Your stacks"), tiles.stacks(view.player.empire), view.seat),
                passage(_("Your tableau"), tiles.tableau(view, view.seat), view.seat),
            ]
        passages += [
            passage(_("The table"), table.overview(view, names)),
            passage(_("Phases"), table.phases(view, names), "phases"),
        ]
        tableau = pgettext("a player's built tiles", "tableau")
        for seat, other in enumerate(view.empires):
            if seat != view.seat:
                passages += [
                    passage(title(names, seat), empire.public_things(other), seat),
                    passage(title(names, seat, tableau), tiles.tableau(view, seat), seat),
                ]
    return passages

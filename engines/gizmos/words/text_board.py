"""All that the pictures show, in words for a screen reader."""

from collections.abc import Sequence

from engines.core import Passage, i18n
from engines.core.i18n import NP_, _
from engines.core.words.text_board import passage, title
from engines.gizmos.view import GizmosView
from engines.gizmos.words.passages import players, table

# The parts of the table that can be shown by themselves, in words or in a picture.
AREA_TITLES = {
    "display": NP_("the face-up cards", "Display"),
    "marbles": NP_("a part of the table", "Marbles"),
    "all_players": NP_("a part of the table", "All players"),
}


def text_board(view: GizmosView, names: Sequence[str]) -> list[Passage]:
    with i18n.aloud():
        passages = []
        if view.seat is not None:
            passages.append(passage(_("Your things"), players.own_things(view), view.seat))
            passages.append(passage(_("Your gizmos"), players.gizmos(view, view.seat), view.seat))
        passages.append(passage(_("The table"), table.overview(view, names)))
        areas = {
            "display": table.display(view),
            "marbles": table.marbles(view, names),
            "all_players": table.all_players(view, names),
        }
        passages += [passage(AREA_TITLES[area](), lines, area) for area, lines in areas.items()]
        for seat in range(len(view.areas)):
            if seat != view.seat:
                passages.append(passage(title(names, seat), players.other_player(view, seat), seat))
        return passages

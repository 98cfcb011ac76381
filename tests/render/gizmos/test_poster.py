"""Gizmos' poster: what it shows, and that the fullest still reads."""

from gettext import NullTranslations

import pytest

from engines.core.i18n import ENGLISH, Language, speaking
from engines.gizmos.state import GizmosChanges
from render import PAINTERS, Scene
from render.common import Canvas
from render.gizmos.poster import cards
from render.gizmos.poster.market import market
from render.gizmos.powers import EndBonusWorth
from tests.conformance.limits import LONGEST_NAMES, check_lettering, check_sheets
from tests.engines.gizmos.positions import GAME, arrange, play, position

PAINTER = PAINTERS["gizmos"]
CARDS = GAME.parts().cards.values()
ROOMY = [*range(129, 137), *range(233, 237)]


def scene(state):
    return Scene.of(LONGEST_NAMES[: len(state.players)], GAME.waiting(state))


def lettering(canvas):
    return {label.text: label.size for label in canvas.labels}


def crowded():
    """More than any real game holds."""
    archive = [201, 202, 203, 204, 221, 222, 311, 305]
    seats = [
        {
            "gizmos": [*ROOMY, 321, 322, 101, 102, 105],
            "archive": archive,
            "ring": "red " * 11 + "blue " * 12,
        },
        {"gizmos": [*range(113, 121), *range(205, 213), 313, 314, 315], "tokens": 120},
        {"gizmos": [*range(121, 124), *range(225, 230), 319, 323, 325], "ring": "black " * 5},
        {"gizmos": [*range(213, 221), 327, 333, 335], "archive": [316]},
    ]
    return arrange(seats, display=[103])


@pytest.mark.parametrize("moves", [["file 103", "use 101", "pick yellow"], ["research 1"]])
def test_the_fullest_table_is_tidy(moves):
    state = crowded()
    play(state, *moves)
    check_lettering(PAINTER.board(GAME.view(state, None), scene(state)))
    for seat in range(4):
        check_sheets(PAINTER.panel(GAME.view(state, seat), scene(state)))


def test_every_card_is_drawn_whole_in_every_shape():
    for card in CARDS:
        strips = [cards.strip(card, 106, 34, status) for status in ("idle", "ready", "stuck", "used")]
        shapes = [cards.whole(card, 222, 184), cards.slip(card, 271, 44)] if card.level else []
        for piece in strips + shapes:
            assert all(
                piece.bounds.contains(label.ink) and "…" not in label.text for label in piece.labels
            ), card
        assert len({piece.image.tobytes() for piece in strips}) == 4


def test_the_marks_on_the_display_hide_nothing_on_any_card():
    levels = [[card.id for card in CARDS if card.level == level] for level in (1, 2, 3)]
    for first in range(0, len(levels[0]), 2):
        state = arrange([{}, {}], display=[card for level in levels for card in level[first : first + 2]])
        state.changes = GizmosChanges(0, tuple(state.on_display()))
        check_lettering(Canvas.stack([market(GAME.view(state, None))]))


def test_an_end_bonus_shows_what_it_is_worth_now_and_to_whom():
    per = {per: [c.id for c in CARDS if getattr(c.effect, "per", "") == per] for per in ("energy", "tokens")}
    seats = [
        {"gizmos": per["energy"][:1], "ring": "red red blue", "tokens": 7},
        {"gizmos": per["tokens"][:1], "archive": per["energy"][1:2], "ring": "red", "tokens": 120},
    ]
    state = arrange(seats, display=per["tokens"][1:2])
    assert [parts["end_bonus"] for parts in GAME.standing(state).breakdown] == [3, 120]

    def worths(*pictures):
        for picture in pictures:
            check_lettering(picture)
        labels = [label for picture in pictures for label in picture.labels]
        return [int(label.text[5:]) for label in labels if label.text.startswith(" now ")]

    public = GAME.view(state, None)
    assert worths(PAINTER.board(public, scene(state))) == [7, 3, 120, 1]
    assert worths(*PAINTER.panel(GAME.view(state, 1), scene(state))) == [120, 1, 120]
    assert worths(*PAINTER.zoom(public, scene(state), 1)) == [120, 1]


def test_different_powers_look_different():
    looks = {(card.type, cards.strip(card, 106, 34, "idle").image.tobytes()) for card in CARDS}
    assert len(looks) >= len({(card.trigger, card.effect) for card in CARDS})


def test_round_turn_and_scores_are_large_enough_for_a_phone():
    state = position(4, tokens=77)
    sizes = lettering(PAINTER.board(GAME.view(state, None), Scene.of(["N", "E", "S", "W"], [0])))
    assert min(sizes["Round 1"], sizes["to play"], sizes["N"]) >= 40
    board = PAINTER.board(GAME.view(state, None), scene(state))
    assert max(label.size for label in board.labels if label.text == "77") >= 40


def test_researched_cards_are_only_in_the_researchers_picture():
    state = position(gizmos=[331], ring="red", top=[201, 202, 203])
    play(state, "research 2")
    (own,) = PAINTER.panel(GAME.view(state, 0), scene(state))
    assert {"201", "202", "203"} <= lettering(own).keys()
    for picture in (
        *PAINTER.panel(GAME.view(state, 1), scene(state)),
        *PAINTER.post(GAME.view(state, None), scene(state), None, 0),
        PAINTER.board(GAME.view(state, None), scene(state)),
    ):
        assert not {"201", "202", "203"} & lettering(picture).keys()


def test_the_final_picture_has_the_breakdown_and_the_tie_break():
    state = arrange([{"gizmos": [335, 301], "tokens": 13}, {"tokens": 30}])
    final = PAINTER.board(GAME.view(state, None), Scene.of(["N", "S"], [], GAME.standing(state)))
    assert {"Cards", "Tokens", "End bonus", "Total", "13", "30"} <= lettering(final).keys()
    assert any("more gizmos" in text for text in lettering(final))


def test_a_translation_that_fits_at_no_size_is_cut_short():
    class Wordy(NullTranslations):
        def pgettext(self, context, message):
            return f"{message} and much more"

    bonus = next(card for card in CARDS if card.effect.op == "end_score")
    with speaking(Language("wordy", ENGLISH.locale, Wordy())):
        piece = cards.strip(bonus, 106, 34, "idle", EndBonusWorth(120))
    assert [(label.text, label.cropped) for label in piece.labels] == [("…", False)]

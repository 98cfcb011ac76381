"""No lettering is cropped, covered or cut short, in positions from the first move to the last."""

from random import Random

import pytest

from engines import GAMES
from render import PAINTERS, Scene
from render.kit import Canvas, Rect, pieces, rows, theme
from tests.conformance.limits import LONGEST_NAMES, check_lettering, cut_short
from tests.conformance.playouts import menus, positions

ORDINARY_NAMES = ["Ada", "Bartholomew", "Chidi", "Dagny", "Emeka"]
TABLES = [
    pytest.param(game, players, id=f"{game.id}-{players}")
    for game in GAMES.values()
    for players in game.players
]
POSITIONS = 3  # of each game, besides its end


def pictures(game, state, seat, scene, rng):
    painter, public = PAINTERS[game.id], game.view(state, None)
    yield "board", painter.board(public, scene)
    view, moves = game.view(state, seat), game.moves(state, seat)
    foci = list(dict.fromkeys(prompt.focus for _, prompt in menus(game, view, moves, 12)))
    for focus in foci[0], *rng.sample(foci[1:], min(2, len(foci) - 1)):
        yield f"panel of seat {seat} for {focus}", painter.panel(view, scene, focus)
    area = rng.choice([*painter.areas(), *range(len(scene.names))])
    yield f"zoom on {area}", painter.zoom(public, scene, area)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_all_lettering_is_whole(game, players, request):
    for seed in range(request.config.getoption("--games")):
        rng = Random(seed)
        for at, (state, mover, _) in enumerate(positions(game, players, seed, POSITIONS)):
            longest = (at + seed // 2) % 2
            names = rng.sample(LONGEST_NAMES if longest else ORDINARY_NAMES, players)
            scene = Scene.of(names, game.waiting(state), game.result(state))
            seat = rng.randrange(players) if mover is None else mover
            for name, picture in pictures(game, state, seat, scene, rng):
                try:
                    check_lettering(picture)
                    assert not cut_short(picture, scene.names if longest else ())
                except AssertionError as fault:
                    raise AssertionError(f"seed {seed}, position {at}, {name}: {fault}") from fault


@pytest.fixture
def canvas():
    return Canvas(theme.WIDTH, 100, theme.TABLE)


def test_the_check_passes_lettering_on_a_piece_on_a_box(canvas):
    canvas.box(Rect(0, 0, 300, 100), theme.PANEL)
    canvas.place(rows.tag(pieces.word("whole", 30), theme.ALERT, 50), 10, 10)
    check_lettering(canvas)


@pytest.mark.parametrize(
    ("at", "size", "fault"),
    [((200, 50), 19, "small"), ((1190, 50), 30, "cropped"), ((30, 50), 30, "overlaps")],
)
def test_the_check_sees_small_stray_and_colliding_lettering(canvas, at, size, fault):
    canvas.text((10, 50), "one", 30)
    canvas.text(at, "two", size)
    with pytest.raises(AssertionError, match=fault):
        check_lettering(canvas)


@pytest.mark.parametrize("nested", [False, True])
def test_the_check_sees_lettering_leave_its_piece(canvas, nested):
    piece = Canvas(60, 40)
    if nested:
        piece.place(pieces.word("too wide", 30), 0, 0)
    else:
        piece.text((0, 20), "too wide", 30)
    canvas.place(piece, 100, 20)
    with pytest.raises(AssertionError, match="cropped"):
        check_lettering(canvas)


@pytest.mark.parametrize(
    "hide",
    [
        lambda canvas: canvas.fill(canvas.bounds, theme.PANEL),
        lambda canvas: canvas.place_at(pieces.die(20, theme.GOLD, 3), (12, 42)),
        lambda canvas: canvas.icon((40, 50), "star", 20, theme.GOLD),
    ],
)
def test_the_check_sees_lettering_covered(canvas, hide):
    canvas.text((10, 50), "Hidden", 30)
    hide(canvas)
    with pytest.raises(AssertionError, match="covered"):
        check_lettering(canvas)


def test_only_the_names_given_may_be_cut_short(canvas):
    canvas.text((10, 20), "W" * 32, 20, room=100)
    canvas.text((10, 50), "Wood for the winter", 20, room=100)
    canvas.place(rows.fitted([pieces.word("kept", 20), pieces.word("dropped", 20)], 80), 10, 70)
    assert [text[:4] for text in cut_short(canvas, ["W" * 32])] == ["Wood", "…"]

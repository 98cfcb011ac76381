"""No lettering is cropped, covered or cut short, in positions from the first move to the last."""

from random import Random

import pytest

from bot.simulate import position
from engines import GAMES
from render import PAINTERS, Scene
from render.common import Canvas, Rect, Sheet, pieces, rows, theme
from render.common.sheets import scores
from tests.conformance.limits import LONGEST_NAMES, check_lettering, check_sheets, cut_short
from tests.conformance.playouts import menus, positions

ORDINARY_NAMES = ["Ada", "Bartholomew", "Chidi", "Dagny", "Emeka"]
TABLES = [
    pytest.param(game, players, id=f"{game.id}-{players}")
    for game in GAMES.values()
    for players in game.players
]
POSITIONS = 3  # of each game, besides its end


def messages(game, state, before, seat, scene, rng):
    """The sheets of each kind of message."""
    painter, public = PAINTERS[game.id], game.view(state, None)
    yield "post", painter.post(public, scene, before, seat)
    yield "players", painter.players(public, scene)
    view, moves = game.view(state, seat), game.moves(state, seat)
    foci = list(dict.fromkeys(prompt.focus for _, prompt in menus(game, view, moves, 12)))
    for focus in foci[0], *rng.sample(foci[1:], min(2, len(foci) - 1)):
        yield f"panel of seat {seat} for {focus}", painter.panel(view, scene, focus)
    area = rng.choice([*painter.areas_in(public), *range(len(scene.names))])
    yield f"zoom on {area}", painter.zoom(public, scene, area)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_all_lettering_is_whole_and_every_sheet_reads_on_a_phone(game, players, request):
    painter = PAINTERS[game.id]
    for seed in range(request.config.getoption("--games")):
        rng, before = Random(seed), None
        for at, (state, mover, _) in enumerate(positions(game, players, seed, POSITIONS)):
            longest = (at + seed // 2) % 2
            names = rng.sample(LONGEST_NAMES if longest else ORDINARY_NAMES, players)
            scene = Scene.of(names, game.waiting(state), game.result(state))
            seat, public = rng.randrange(players) if mover is None else mover, game.view(state, None)
            may_be_cut, name = scene.names if longest else (), "poster"
            try:
                poster = painter.board(public, scene)
                check_lettering(poster)
                assert not cut_short(poster, may_be_cut)
                name = "post with no mover"
                check_sheets(painter.post(public, scene), most=2)
                for name, sheets in messages(game, state, before, seat, scene, rng):  # noqa: B007
                    check_sheets(sheets)
                    assert not [text for sheet in sheets for text in cut_short(sheet, may_be_cut)]
            except AssertionError as fault:
                raise AssertionError(f"seed {seed}, position {at}, {name}: {fault}") from fault
            before = game.view(game.copy(state), None)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_fullest_table_with_the_longest_names_reads_on_a_phone(game):
    players, painter = game.players[-1], PAINTERS[game.id]
    first = game.view(game.setup(players, 3), None)
    for fraction in 0.9, 0.98, 1:
        state = position(game, players, 3, fraction)
        scene = Scene.of(LONGEST_NAMES[:players], game.waiting(state), game.result(state))
        public = game.view(state, None)
        check_sheets(painter.players(public, scene))
        for seat in range(players):
            check_sheets(painter.post(public, scene, first, seat))
            view = game.view(state, seat)
            for focus in {prompt.focus for _, prompt in menus(game, view, game.moves(state, seat), 12)}:
                check_sheets(painter.panel(view, scene, focus))
        for area in [*painter.areas_in(public), *range(players)]:
            check_sheets(painter.zoom(public, scene, area))
    check_sheets([scores(scene.result, scene.names, game.words.results, painter.emblems(public))])


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda sheet: sheet.text((10, 50), "small", 39), "too small"),
        (lambda sheet: sheet.icon((50, 50), "star", 43, theme.GOLD), "too small"),
        (lambda sheet: sheet.place(Canvas.row([pieces.ball(43, theme.GOLD, "star")]), 9, 9), "too small"),
        (lambda sheet: sheet.place(pieces.ball(44, theme.GOLD, "star"), 1180, 9), "cropped"),
    ],
)
def test_the_check_of_a_sheet_sees_what_a_phone_would_not(draw, fault):
    sheet = Sheet("A test", 100)
    sheet.place(pieces.ball(44, theme.GOLD, "star"), 600, 9)
    check_sheets([sheet])
    draw(sheet)
    with pytest.raises(AssertionError, match=fault):
        check_sheets([sheet])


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

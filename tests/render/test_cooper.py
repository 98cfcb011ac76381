import pytest
from PIL import Image, ImageChops, ImageFilter

from engines.cooper.words.asking import Focus
from render import PAINTERS, Scene
from render.cooper import boards, peninsula, symbols
from render.kit import Canvas, theme
from tests.conformance.limits import LONGEST_NAMES, check_lettering
from tests.engines.cooper.positions import GAME, PARTS, cleaning, give, income, play, prompt, working

PAINTER = PAINTERS["cooper"]


def scene(state):
    return Scene.of(LONGEST_NAMES[: len(state.drafts)], GAME.waiting(state))


def words(canvas):
    check_lettering(canvas)
    return [label.text for label in canvas.labels]


def assert_worded_in_full(canvas):
    """Only a player's name may be cut short."""
    cut = [text[:-1] for text in words(canvas) if text.endswith("…")]
    assert not [text for text in cut if not text or not any(name.startswith(text) for name in LONGEST_NAMES)]


def fullest(orders):
    state, cards = working(players=4, round=5), list(PARTS.cards)
    land = ", ".join(f"{spot} mountain {at % 12 + 1} gold" for at, spot in enumerate(PARTS.land))
    for seat in range(4):
        islets = dict(zip(["l1", "l2", "l5", "r5", "r2", "r1"], PARTS.islets, strict=True))
        give(
            state, seat, land, islets, boats=tuple(PARTS.boats), supplied=tuple(PARTS.ships), hand="X X Y Z Z"
        )
        give(
            state,
            seat,
            cards=("sb06", *cards[8 + seat :: 5][:4]),
            stored="wood " * 10,
            anchors=(12, 3),
            workshop=5,
        )
        give(
            state,
            seat,
            market="wood food stone cloth gold coin",
            distances=(20 - 10 * seat + 40, 20 + 10 * seat),
        )
    state.table.stacks = {" ".join(space): (0, 1, 2, 3) for space in PARTS.actions}
    state.table.orders = dict.fromkeys(orders, 2)
    return state


@pytest.mark.parametrize("orders", [list(PARTS.orders)[:5], list(PARTS.orders)[3:]])
def test_the_fullest_table_fits_with_all_ships_at_one_stop(orders):
    state = fullest(orders)
    view = GAME.view(state, 0)
    pictures = [
        PAINTER.board(view, scene(state)),
        *(PAINTER.zoom(view, scene(state), a) for a in [*PAINTER.areas(), 3]),
    ]
    pictures += [
        PAINTER.panel(view, scene(state), Focus(area))
        for area in ("sections", "cargo", "orders", "prices", "ring", "islets", "hand")
    ]
    for picture in pictures:
        assert_worded_in_full(picture)


@pytest.mark.parametrize("width", [70, 142])
def test_an_outline_hides_nothing_on_its_hex_or_the_next(width):
    table = fullest([]).table
    check_lettering(Canvas.stack([peninsula.draw(table, 0, width, Focus(lit=tuple(PARTS.map)))]))


def pixels_of(image, colour):
    difference = ImageChops.difference(image, Image.new("RGB", image.size, colour))
    return difference.convert("L").point([255] + [0] * 255)


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("stack", [(), (0,), (0, 1), (0, 1, 2, 3)])
def test_no_action_runs_into_its_sections_emblem(stack, large):
    table = working(players=4).table
    table.stacks = {" ".join(space): stack for space in PARTS.actions}
    image = boards.sections(table, large).image
    near_ink = pixels_of(image, symbols.SEPIA).filter(ImageFilter.MaxFilter(7))
    for colour in {colour for _, colour in boards.TRADES}:
        # Less stray pixels, which the edges of other things may share with it.
        emblems = pixels_of(image, theme.mix(symbols.PARCHMENT, colour, 0.25)).filter(
            ImageFilter.MinFilter(3)
        )
        assert emblems.getbbox()
        assert not ImageChops.darker(emblems, near_ink).getbbox()


def test_the_aid_explains_each_caption_on_a_players_board():
    state = fullest([])
    state.table.players[0].lids = 2
    shown, aid = words(PAINTER.zoom(GAME.view(state, 0), scene(state), 0)), PAINTER.player_aid(PARTS, None)
    assert {"Storage ", "Market", "Workshop", "Lids"} <= set(shown)
    assert all(caption in aid.text.lower() for caption in ("storage", "market", "workshop", "lids:"))


def test_every_card_is_worded_in_full():
    state = working()
    state.drawn = tuple(PARTS.cards)
    assert_worded_in_full(PAINTER.panel(GAME.view(state, 0), scene(state), Focus("cards")))


def test_the_preview_draws_the_tile_in_and_levels_are_legible_on_a_phone():
    state = working("b2 forest 6, c3 mountain 6", hand="Y")
    play(state, "work cultivate")
    suggested, chosen = (prompt(state, menu).focus for menu in ("", "b2 forest c3 gold"))
    for focus, level in (None, "6"), (suggested, "7"), (chosen, "7"):
        picture = PAINTER.panel(GAME.view(state, 0), scene(state), focus)
        assert sum(label.text == level and label.size > 60 for label in picture.labels) == 2


def test_a_tile_that_is_not_laid_yet_is_marked_and_has_cost_nothing():
    def marks(state, menu=""):
        picture = PAINTER.panel(GAME.view(state, 0), scene(state), prompt(state, menu).focus)
        dashes = pixels_of(picture.image, peninsula.TRIAL).histogram()[255] > 2000
        return dashes, "Preview: this tile is not laid yet" in words(picture), words(picture).count("1×Y")

    state = working("b2 forest 6, c3 mountain 6", hand="Y", anchors=(2, 2))
    play(state, "work cultivate")
    assert marks(state) == marks(state, "b2 forest c3 gold") == (True, True, 2)
    play(state, "lay b2 forest c3 gold")
    assert marks(state) == (False, False, 0)
    assert marks(income(), "is1 l1 a1") == (True, True, 0)


def test_the_board_says_who_is_in_which_phase_while_they_differ():
    state = cleaning(stored="food food")
    assert "In clean-up" not in words(PAINTER.board(GAME.view(state, None), scene(state)))
    play(state, "accept")
    shown = words(PAINTER.board(GAME.view(state, None), scene(state)))
    assert {"Round 2/5, income", "In income", "In clean-up"} <= set(shown)
    play(state, "islet wreck cay l1 a1; done", 0)
    shown = words(PAINTER.board(GAME.view(state, None), scene(state)))
    assert {"Round 1/5, clean-up", "Done with income", "In clean-up"} <= set(shown)
    assert "Round 2/5, income" in words(PAINTER.panel(GAME.view(state, 0), scene(state)))

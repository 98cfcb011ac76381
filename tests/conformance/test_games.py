"""What every game must do. `pytest tests/conformance --games 200` is the long run."""

from importlib.resources import files
from random import Random

import pytest

from engines import IllegalMove, Move
from engines.core.notation import shortcuts
from engines.core.strategy import computer
from engines.core.words import rulebook
from render import PAINTERS, Scene
from tests.conformance.limits import LONGEST_NAMES, check_lettering, check_prompt_fits, check_sheets
from tests.conformance.playouts import TABLES, menus, positions
from tests.games import EVERY_GAME

pytestmark = pytest.mark.usefixtures("sixth_game")


@pytest.fixture
def seeds(request):
    return range(request.config.getoption("--games"))


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_games_end_and_keep_their_invariants(game, players, seeds):
    verbs = {verb.name for verb in game.words.verbs}
    for seed in seeds:
        for state, _, _ in positions(game, players, seed):
            game.check(state)
            waiting = game.waiting(state)
            assert (game.result(state) is None) == bool(waiting)
            for seat in range(players):
                moves = game.moves(state, seat)
                assert bool(moves) == (seat in waiting)
                assert len(set(moves)) == len({str(move) for move in moves}) == len(moves)
                assert all(Move.parse(str(move)) == move and move.verb in verbs for move in moves)
        result = game.result(state)
        assert len(result.scores) == len(result.ranks) == players
        assert [sum(parts.values()) for parts in result.breakdown] == list(result.scores)
        ranks = [*result.ranks, *(automaton.rank for automaton in result.automata)]
        assert all(rank == 1 + sum(other < rank for other in ranks) for rank in ranks)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_an_illegal_move_changes_nothing(game, players, seeds):
    for seed in seeds:
        rng = Random(seed)
        known = [Move(verb.name, args) for verb in game.words.verbs for args in [(), (-1,), ("x",), (1, "y")]]
        for state, _, _ in positions(game, players, seed, 60):
            before = game.dump(state)
            for seat in range(players):
                legal = game.moves(state, seat)
                known += legal
                for move in {*rng.sample(known, 6), Move("dance")} - set(legal):
                    with pytest.raises(IllegalMove, match=r"\w.+\.$") as refusal:
                        game.apply(state, seat, move)
                    if legal:
                        with pytest.raises(IllegalMove) as blind:
                            game.apply(game.redeal(state, seat, 1), seat, move)
                        assert str(blind.value) == str(refusal.value)
            assert game.dump(state) == before


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_same_seed_and_moves_give_the_same_game_through_saves_and_copies(game, players, seeds):
    for seed in seeds:
        twin = game.setup(players, seed)
        for state, seat, move in positions(game, players, seed):
            saved = game.dump(state)
            assert twin == state
            assert game.dump(twin) == saved
            if move:
                twin = game.load(saved)
                assert twin == state
                assert game.apply(twin, seat, move) == game.apply(game.copy(state), seat, move)
                assert game.dump(state) == saved


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_redeal_keeps_all_that_a_seat_sees_and_nothing_else(game, players, seeds):
    names = LONGEST_NAMES[:players]
    for seed in seeds:
        for state, _, _ in positions(game, players, seed, 30):
            before = game.dump(state)
            for seat in [None, *range(players)]:
                one, two = game.redeal(state, seat, 1), game.redeal(state, seat, 2)
                game.check(one)
                view = game.view(state, seat)
                assert game.view(one, seat) == view
                assert game.words.describe(game.view(one, seat), names) == game.words.describe(view, names)
                assert one != two
                assert game.redeal(one, seat, 2) == two
                if seat is not None:
                    moves = game.moves(state, seat)
                    assert game.moves(one, seat) == moves
                    assert game.words.prompt(game.view(one, seat), moves) == game.words.prompt(view, moves)
            assert game.dump(state) == before


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_move_that_can_be_undone_reveals_nothing(game, players, seeds):
    undoable = 0
    for seed in seeds:
        for state, seat, move in positions(game, players, seed, 150):
            if move:
                real, guess = game.copy(state), game.redeal(state, seat, 1)
                if game.apply(real, seat, move).undoable:
                    undoable += 1
                    game.apply(guess, seat, move)
                    assert game.view(guess, seat) == game.view(real, seat)
    assert undoable


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_prompt_fits_and_every_choice_and_suggestion_plays(game, players, seeds):
    names, topics = LONGEST_NAMES[:players], rulebook.topics(game)
    for seed in seeds:
        for state, mover, move in positions(game, players, seed, 40):
            for seat in range(players):
                view, moves = game.view(state, seat), game.moves(state, seat)
                plays = {offer.notation for offer in game.words.offers(view, moves)}
                assert plays >= {str(move) for move in moves}
                for menu, prompt in menus(game, view, moves):
                    check_prompt_fits(game, seat, view, moves, prompt, menu)
                    choices = [choice for group in prompt.groups for choice in group.choices]
                    assert bool(choices) == bool(moves)
                    assert (prompt.lesson in rulebook.lessons(game)) == bool(moves), (
                        prompt.question,
                        prompt.lesson,
                    )
                    assert len(rulebook.cited(topics, prompt.about)) == len(set(prompt.about)), prompt.about
                    for choice in (choice for choice in choices if choice.play):
                        played = shortcuts.play(game, state, seat, choice.play)
                        assert not played.stopped, choice
                        assert choice.final or all(outcome.undoable for _, outcome in played.steps), choice
                for notation in plays:
                    assert len(notation) <= 100
                    assert not shortcuts.play(game, state, seat, f"  {notation.upper()} ").stopped
            if move:
                after = game.copy(state)
                events = game.apply(after, mover, move).events
                assert all(
                    line.endswith(".") for line in game.words.story(game.view(after, mover), events, names)
                )


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_pictures_are_tidy_and_show_no_secret(game, players, seeds):
    painter = PAINTERS[game.id]
    for seed in seeds:
        for state, seat, _ in positions(game, players, seed, 3):
            scene = Scene.of(LONGEST_NAMES[:players], game.waiting(state), game.result(state))
            public = game.view(state, None)
            check_lettering(painter.board(public, scene))
            redealt = game.view(game.redeal(state, None, 1), None)
            assert painter.board(redealt, scene).image == painter.board(public, scene).image
            for viewer, paint in [(None, painter.post), (None, painter.players), (seat or 0, painter.panel)]:
                sheets = paint(game.view(state, viewer), scene)
                check_sheets(sheets)
                again = paint(game.view(game.redeal(state, viewer, 1), viewer), scene)
                assert [(each.subject, each.image) for each in again] == [
                    (each.subject, each.image) for each in sheets
                ]
            view, moves = game.view(state, seat or 0), game.moves(state, seat or 0)
            for focus in {prompt.focus for _, prompt in menus(game, view, moves, 4)}:
                check_sheets(painter.panel(view, scene, focus))
            for area in [*painter.areas_in(public), players - 1]:
                check_sheets(painter.zoom(public, scene, area))


@pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)
def test_normal_beats_random_nine_times_in_ten(game):
    wins = 0
    for seed in range(40):
        state, levels = game.setup(2, seed), ["normal", "random"][:: 1 if seed % 2 else -1]
        for _ in computer.play_out(game, state, levels, Random(seed)):
            pass
        wins += game.result(state).ranks[levels.index("random")] > 1
    assert wins >= 36


@pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)
def test_setup_takes_any_seed_and_only_its_player_counts(game):
    states = [game.dump(game.setup(game.players[0], seed)) for seed in (0, 1, -1, 2**128, 10**5000)]
    assert len(set(states)) == 5
    for players in (game.players[0] - 1, game.players[-1] + 1):
        with pytest.raises(ValueError, match="players"):
            game.setup(players, 0)


@pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)
def test_lessons_are_short_and_cite_rules_that_exist(game):
    book = (files(type(game).__module__.rpartition(".")[0]) / "lessons.md").read_text(encoding="utf-8")
    assert len(rulebook.lessons(game)) == book.count("\n- ") > 0
    for lesson in rulebook.lessons(game).values():
        assert len(lesson.text) <= 280
        assert [topic.key for topic in rulebook.cited(rulebook.topics(game), lesson.rules)] == list(
            lesson.rules
        )

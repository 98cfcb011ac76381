"""What people type in German and Japanese."""

import pytest

from bot.search import find
from bot.tables.clocks import pace
from bot.ui.autocomplete import suggestions, unlabelled
from engines import GAMES
from engines.core.i18n import ENGLISH, LANGUAGES, from_data, speaking
from engines.core.notation import shortcuts
from render.common import lettering
from tests.conformance import test_reading
from tests.conformance.playouts import positions

BOXES = {game: game.box for game in GAMES.values()}
EACH_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
EACH_LANGUAGE = pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


@pytest.mark.parametrize(
    ("code", "typed", "seconds"),
    [
        ("de", "3 Tage", 3 * pace.DAY),
        ("de", "1 Tag 12 Std.", 36 * pace.HOUR),
        ("de", "1,5 Stunden", 90 * pace.MINUTE),
        ("de", "3 Tagen", 3 * pace.DAY),
        ("de", "für zwei Tage", 2 * pace.DAY),
        ("de", "eine Woche", 7 * pace.DAY),
        ("de", "Zwölf Stunden", 12 * pace.HOUR),
        ("ja", "十二時間", 12 * pace.HOUR),
        ("ja", "三日", 3 * pace.DAY),
        ("de", "2 days", 2 * pace.DAY),
        ("ja", "\uff13日", 3 * pace.DAY),
        ("ja", "1時間30分", 90 * pace.MINUTE),
        ("ja", "1週間", 7 * pace.DAY),
        ("ja", "3日間", 3 * pace.DAY),
        ("ja", "12h", 12 * pace.HOUR),
    ],
)
def test_a_length_of_time_can_be_in_the_readers_words(code, typed, seconds):
    with speaking(LANGUAGES[code]):
        assert pace.read(typed) == seconds


@EACH_LANGUAGE
def test_each_usual_pace_is_read_as_it_is_shown(code):
    with speaking(LANGUAGES[code]):
        assert [pace.read(pace.spoken(each)) for each in pace.COMMON] == list(pace.COMMON)


@pytest.mark.parametrize(
    "typed", ["Würfel", "wurfel", "ダイス", "だいす", "ﾀﾞｲｽ", "roll".translate(FULL_WIDTH)]
)
def test_a_suggestion_is_found_by_its_explanation_however_that_is_typed(typed):
    choices = [("pass", "Passen / パス"), ("roll", "Würfel werfen / ダイスを振る")]
    assert [each.value for each in suggestions(typed, choices)] == ["roll"]


@EACH_GAME
@EACH_LANGUAGE
def test_a_suggestion_plays_as_its_label_and_in_full_width(game, code):
    with speaking(LANGUAGES[code]):
        for state, seat, move in positions(game, 2, 1, 6):
            offers = game.words.offers(game.view(state, seat), game.moves(state, seat)) if move else []
            for each in suggestions("", offers)[:3]:
                forms = each.value, unlabelled(each.name), each.value.translate(FULL_WIDTH)
                assert len({game.dump(shortcuts.play(game, state, seat, form).state) for form in forms}) == 1


@EACH_GAME
@EACH_LANGUAGE
def test_a_label_typed_as_it_stands_does_what_its_control_does(game, code):
    with speaking(LANGUAGES[code]):
        test_reading.test_a_label_typed_as_it_stands_does_what_its_control_does(game)


@EACH_LANGUAGE
@pytest.mark.parametrize(
    ("game", "name"), [("galaxy", "Alien Sentinels"), ("cooper", "Barge"), ("metazoo", "Tengu Fencer")]
)
def test_a_card_is_found_by_its_english_name_and_by_its_own(game, name, code):
    with speaking(LANGUAGES[code]):
        for typed in name, from_data(name):
            assert find(BOXES, [GAMES[game]], typed)[0].topic.title == from_data(name)


@pytest.mark.parametrize(
    "question", ["Wer gewinnt bei Gleichstand?", "同点のときは誰が勝つ\uff1f", "who wins a tie?"]
)
@pytest.mark.parametrize(("code", "title"), [("en", "Ties"), ("de", "Gleichstand"), ("ja", "同点の場合")])
def test_a_question_in_any_language_is_answered_in_the_readers(question, code, title):
    with speaking(LANGUAGES[code]):
        assert title in [each.topic.title for each in find(BOXES, [GAMES["gizmos"]], question)[:3]]


@pytest.mark.parametrize(
    ("code", "text", "room", "lines"),
    [
        ("ja", "カードを1枚引いて、手札に加えます。", 380, ["カードを1枚引いて、", "手札に加えます。"]),
        ("ja", "スタートプレイヤー。", 200, ["スタートプ", "レイヤー。"]),
        ("de", "Eine Doppellandschaft", 240, ["Eine Doppel-", "landschaft"]),
        (ENGLISH.code, "Incomprehensibly long", 200, ["Incomprehensibly", "long"]),
    ],
)
def test_a_line_breaks_where_its_language_allows(code, text, room, lines):
    with speaking(LANGUAGES[code]):
        assert lettering.wrap(text, room, 40) == lines

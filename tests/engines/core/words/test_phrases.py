from engines.core import i18n
from engines.core.words import phrases


def signs():
    return [
        phrases.handful([1, 2, 0, 1], ["red", "blue", "white", "black"], ""),
        phrases.span(1, 2),
        phrases.slashes(["red", "blue"]),
        phrases.at_least(3),
        phrases.signed(-2),
        phrases.out_of(2, 5),
    ]


def test_signs_become_words_when_read_aloud():
    with i18n.aloud():
        assert signs() == [
            "1 red, 2 blue and 1 black",
            "1 to 2",
            "red or blue",
            "3 or more",
            "minus 2",
            "2 of 5",
        ]
    assert signs() == ["1 red + 2 blue + 1 black", "1–2", "red/blue", "3+", "−2", "2/5"]


def test_a_users_braces_stay_text():
    assert phrases.noted(phrases.labelled("{text}", "{0}"), ["{", ""]) == "{text}: {0} ({)"


def test_a_long_phrase_loses_its_remarks_before_its_words():
    phrase = "Reward: Feast (gain 1 helm point; 1 more in each clean-up)"
    assert [phrases.shortened(phrase, limit) for limit in (80, 40, 10)] == [
        phrase,
        "Reward: Feast",
        "Reward: F…",
    ]
    assert phrases.shortened("報酬「宴」\uff08舵ポイント1を得る\uff09", 10) == "報酬「宴」"

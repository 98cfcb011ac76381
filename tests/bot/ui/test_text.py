import pytest
from markdown_it import MarkdownIt

from bot.ui.text import latest, plain

NAMES = [
    "**bold**",
    "_a_ `b` ~~c~~",
    "# big",
    "> quote",
    "- item",
    "1. first",
    "[x](https://a.example)",
    "back\\",
]


@pytest.mark.parametrize("name", NAMES)
def test_markdown_stays_text(name):
    html = MarkdownIt().enable("strikethrough").render(plain(name))
    assert html.replace("\u200b", "").replace("&gt;", ">") == f"<p>{name}</p>\n"


@pytest.mark.parametrize(
    "name",
    [
        "@everyone",
        "@here",
        "<@123456789012345678>",
        "<@&1>",
        "<#1>",
        "<t:1:R>",
        "||x||",
        "https://a.b",
        "discord.gg/x",
        "-# x",
    ],
)
def test_discords_own_markup_is_broken_up(name):
    assert not plain(name).startswith(name)
    assert plain(name).replace("\u200b", "").replace("\\", "") == name


def test_a_long_story_keeps_its_end():
    text = latest([f"line {number}" for number in range(500)], 200)
    assert len(text) <= 200
    assert text.startswith("…")
    assert text.endswith("line 499")

import pytest

from bot.ui.choices import Chooser, PanelStep
from engines.core import Choice, Group, Prompt


@pytest.mark.parametrize(
    ("hints", "caption"),
    [
        (["costs 1", "costs 2"], "-# **Red** · Costs 1\n-# **Blue** · Costs 2"),
        (["costs 1", ""], "-# **Red** · Costs 1"),
        (["costs 1", "costs 1"], "-# **Each** · Costs 1"),
        (["costs 1"], "-# Costs 1"),
        (["", ""], ""),
    ],
)
def test_hints_stand_over_the_buttons_and_a_shared_one_is_said_once(hints, caption):
    choices = tuple(
        Choice(label, label, hint=hint) for label, hint in zip(["Red", "Blue"], hints, strict=False)
    )
    *text, buttons = Chooser((1, 0, 1), PanelStep()).blocks(Prompt("Which?", groups=(Group("", choices),)))
    assert "".join(text) == caption
    assert len(buttons) == len(hints)

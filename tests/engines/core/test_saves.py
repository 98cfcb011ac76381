import pytest
from pydantic import ValidationError

from engines import GAMES
from engines.core import Box, SaveFormat

GAME = GAMES["gizmos"]


def test_a_game_keeps_the_component_data_that_it_began_with():
    roomy = Box(GAME.box.text.replace('"storage":5', '"storage":7'))
    saved = GAME.dump(GAME.setup(2, 1, box=roomy))
    assert GAME.load(saved, roomy).machine.storage == 7
    with pytest.raises(ValidationError, match="other component data"):
        GAME.load(saved)


@pytest.mark.parametrize(("good", "bad"), [('"format":1', '"format":2'), ('"round":1', '"round":"first"')])
def test_a_newer_or_damaged_save_is_refused(good, bad):
    with pytest.raises(ValidationError):
        GAME.load(GAME.dump(GAME.setup(2, 1)).replace(good, bad))


def test_an_old_save_goes_through_each_upgrade_that_it_has_missed():
    class Later(type(GAME)):
        saves = SaveFormat(
            GAME.saves.state_type,
            (
                lambda state: state.update(round=state["round"] + 1),
                lambda state: state.update(round=state["round"] * 10),
            ),
        )

    game, first = Later(), GAME.dump(GAME.setup(2, 1))
    rounds = [game.load(first.replace('"format":1', f'"format":{number}')).round for number in (1, 2, 3)]
    assert rounds == [20, 10, 1]
    assert game.dump(game.load(first)).startswith('{"format":3,')

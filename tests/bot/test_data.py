import json

import pytest

from bot import data
from engines import GAMES
from engines.core.faults import BadData


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


@pytest.fixture
def folder(tmp_path):
    for game in GAMES.values():
        data.export(game, tmp_path / "mine")
    return tmp_path / "mine"


def test_what_is_exported_reads_back_as_the_shipped_data(folder):
    assert data.read(folder) == {game.id: game.box for game in GAMES.values()}
    assert data.read(folder / "gizmos") == {"gizmos": GAMES["gizmos"].box}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_windows_reads_the_same_and_a_missing_one_is_the_shipped_one(folder, encoding):
    items = folder / "circadians" / "items.json"
    items.write_text(items.read_text(), encoding=encoding, newline="\r\n")
    (folder / "circadians" / "base.json").unlink()
    assert data.read(folder)["circadians"] == GAMES["circadians"].box


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("circadians/items.json", '"water":14', '"watr":14', "items.json: I06, pay.watr: There is no such"),
        ("circadians/items.json", '"vp":11,', "", "items.json: I11, vp: Field required"),
        ("circadians/items.json", '"each":2', '"each":0', "I21, effects[0].each: Input should be greater"),
        ("circadians/items.json", '"vp":4,', '"vp":4,"vp":5,', "items.json: I01: “vp” is used 2 times"),
        ("circadians/items.json", '"I02"', '"I01"', "items.json: id: “i01” is used 2 times"),
        ("circadians/items.json", '"I02"', '"F01"', "items.json: F01, id: farms.json uses this id too"),
        ("circadians/items.json", "}\n]", "},\n]", "items.json: line 3"),
        ("circadians/figures.json", '"rounds":8', '"rounds":20', "figures.json: rounds: The other figures"),
        ("circadians/planet.json", '"ring":1', '"ring":2', "planet.json: H01, ring: Its q and r put it in"),
        ("circadians/events.json", '"final":true', '"final":false', "events.json: final: Exactly one"),
        ("cooper/constants.json", '"value":6', '"value":"six"', "constants.json: max_steps: Input should be"),
        ("cooper/buildings.json", '"after":"small1"', '"after":"small2"', "after: It must lead back"),
        ("cooper/crates.json", '"place_double"', '"place_islet"', "crates.json: CR6, effects: “place_islet”"),
        ("cooper/milestone_rewards.json", '"round_worker"', '"round_workers"', "ROUND_WORKERS, id: Only"),
        ("gizmos/cards.json", '"cost":1', '"cost":-1', "cards.json: 101, cost: Input should be greater"),
        ("gizmos/components.json", '"id":"end"', '"id":"ende"', "components.json: id: A record “end”"),
        ("gizmos/components.json", '"row":6', '"row":60', "dispenser, row: Input should be less"),
        ("galaxy/dice.json", '"count":22', '"count":1', "failed: AssertionError('the dice ran out')"),
        ("circadians/items.json", "[3,4,5]", "[3,4,6]", "items.json: I28, garages: A base has 5"),
        ("circadians/depository.json", "[1,2,", "[1,1,", "depository.json: A, values: “1” is used 2"),
        ("galaxy/dice.json", '"color":"red"', '"color":"blue"', "dice.json: color: One record is needed"),
        ("galaxy/figures.json", '"blue":3,', "", "figures.json: trade: It needs a price for blue"),
        ("cooper/boats.json", '"name":"', '"name":"A\\n', "name: It may not hold line breaks"),
        ("cooper/boats.json", '"name":"', '"name":"\\ud800', "boats.json: "),
        ("gizmos/cards.json", '"cost":1', '"cost":' + "[" * 300 + "]" * 300, "101, cost: Brackets may be"),
        # A trial game would seldom meet these cards.
        ("gizmos/cards.json", '"build_level","level":2', '"build_level","level":7', "311, trigger.level"),
        ("gizmos/cards.json", '"build_level","level":2', '"build_level"', "311, trigger.level: “build_"),
        ("gizmos/cards.json", '"free_build","level":1', '"free_build","level":4', "313, effect.level"),
        ("gizmos/cards.json", '"any","n":1', '"any","n":99', "317, effect.n: Input should be less"),
        ("gizmos/cards.json", '"pick","colours":["red"]', '"pick"', "trigger.colours: “pick” and “build”"),
        ("gizmos/cards.json", '"convert","from":"any"', '"draw"', "317, effect.op: “draw” needs a trigger"),
        (
            "gizmos/cards.json",
            '"op":"file"',
            '"op":"forbid","action":"file"',
            "309, effect.op: “forbid” takes no",
        ),
        ("galaxy/tiles.json", '"Galactic Exchange"', '" "', "T15, dev.name: String should have at least"),
        ("galaxy/tiles.json", '"per_dice_set","color":"red"', '"per_dice_set"', "end: “per_dice_set” needs"),
        ("galaxy/tiles.json", '"world","max":2', '"world"', "galactic_exchange, powers: “keep_builders”"),
        ("galaxy/factions.json", '"good_die","color":"green"', '"good_die"', "powers: “good_die” needs a"),
        ("galaxy/homeworlds.json", '"color":"brown"', '"color":"gray"', "alpha_centauri, now: Only a world"),
        ("galaxy/homeworlds.json", '"n":8', '"n":11', "doomed_world, now: start_credits cannot be more"),
        ("galaxy/homeworlds.json", '"world","cost":0,"color":"gray"', '"dev","cost":0', "H4, kind: A home"),
    ],
)
def test_a_fault_names_its_file_and_field(folder, file, old, new, fault):
    edit(folder / file, old, new)
    with pytest.raises(BadData) as refusal:
        data.read(folder)
    assert [fault in str(each) for each in refusal.value.faults] == [True]


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("circadians/locations.json", "locations.json.*at least 7"),
        ("circadians/solo_boards.json", "circadians.*a trial game for 1 failed"),
        ("cooper/single_tiles.json", "single_tiles.json.*at least 4"),
    ],
)
def test_a_file_without_a_record_that_the_game_needs_is_refused_in_words(folder, file, fault):
    path = folder / file
    path.write_text(json.dumps(json.loads(path.read_text())[:-1]))
    with pytest.raises(BadData, match=fault):
        data.read(folder)


def test_a_misnamed_or_oversized_file_is_not_passed_over(folder):
    (folder / "circadians" / "items.json").rename(folder / "circadians" / "item.json")
    (folder / "gizmos" / "cards.json").write_text(" " * 1_000_001)
    (folder / "galaxy").rename(folder / "roll")
    with pytest.raises(BadData) as refusal:
        data.read(folder)
    assert len(refusal.value.faults) == 3
    assert all(text in str(refusal.value) for text in ("Did you mean items.json?", "at most", "named one of"))


def test_export_check_and_play_from_the_command_line(longtable, tmp_path):
    assert longtable("data export circadians mine").exit_code == 0
    figures = tmp_path / "mine" / "circadians" / "figures.json"
    edit(figures, '"rounds":8', '"rounds":1')
    assert "Changed: figures.json." in longtable("data check mine").stdout
    assert "--overwrite" in longtable("data export circadians", LONGTABLE_DATA="mine").stderr
    line = "simulate circadians --seats random --games 1 --json --option rival=easy"
    short, usual = (json.loads(longtable(line, LONGTABLE_DATA=each).stdout) for each in ("mine", None))
    assert short["decisions"] < 20 < usual["decisions"]
    searching = longtable("simulate circadians --seats hard,hard --games 1 --json", LONGTABLE_DATA="mine")
    assert json.loads(searching.stdout)["finished"] == 1
    edit(figures, '"rounds":1', '"rounds":"many"')
    for command in "data check", "run":
        refusal = longtable(command, LONGTABLE_DATA="mine", DISCORD_TOKEN="x")
        assert (refusal.exit_code, "figures.json: rounds" in refusal.stderr) == (1, True)
    assert longtable("data export circadians mine --overwrite").exit_code == 0
    assert "Changed: nothing." in longtable("data check mine").stdout

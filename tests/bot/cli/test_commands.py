import json

import pytest
from PIL import Image


def test_simulate_reports_each_seat_in_the_order_given(longtable):
    one, two = (
        json.loads(longtable("simulate gizmos --seats random,Normal,easy --games 6 --seed 1 --json").stdout)
        for _ in "12"
    )
    assert list(one) == ["games", "finished", "decisions", "seconds", "seats"]
    assert (one["games"], one["finished"], sum(seat["wins"] for seat in one["seats"])) == (6, 6, 6)
    assert [seat["kind"] for seat in one["seats"]] == ["random", "normal", "easy"]
    assert one["seats"][1]["mean_score"] > one["seats"][0]["mean_score"]
    assert (one["seats"], one["decisions"]) == (two["seats"], two["decisions"])
    assert "2 of 2 finished" in longtable("simulate gizmos --games 2").stdout


@pytest.mark.parametrize("at", [0, 0.8, 1])
def test_render_writes_a_picture_for_everyone(longtable, tmp_path, at):
    assert longtable(f"render gizmos --players 3 --seed 2 --at {at} --out pictures").exit_code == 0
    files = sorted((tmp_path / "pictures").iterdir())
    whole = [file.stem for file in files if "sheet" not in file.name]
    assert whole == ["public", "seat-0", "seat-1", "seat-2"]
    sheets = [file for file in files if "sheet" in file.name]
    assert {f"{name}-sheet-1.png" for name in whole} <= {file.name for file in sheets}
    assert max(Image.open(file).height for file in sheets) <= 790
    assert {Image.open(file).width for file in files} == {1200}


@pytest.mark.parametrize(
    ("line", "env", "reason"),
    [
        ("run", {}, "DISCORD_TOKEN is not set"),
        ("run", {"DISCORD_TOKEN": "two words"}, "DISCORD_TOKEN is not usable"),
        (
            "run",
            {"DISCORD_TOKEN": "x", "LONGTABLE_GATEWAY_URL": "nonsense"},
            "LONGTABLE_GATEWAY_URL is not usable",
        ),
        ("run", {"DISCORD_TOKEN": "x", "LONGTABLE_DB": "."}, "Cannot use the database .: Is a directory"),
        ("run", {"DISCORD_TOKEN": "x", "LONGTABLE_DB": "notes/games.db"}, "Cannot use the database"),
        ("run", {"DISCORD_TOKEN": "x", "LONGTABLE_DB": "notes"}, "not a database"),
        ("simulate chess", {}, "The games are: gizmos, galaxy"),
        ("simulate gizmos --seats normal", {}, "takes 2 to 4 players"),
        ("simulate gizmos --seats normal,genius", {}, "no kind of player “genius”"),
        ("simulate circadians --option rival=kind", {}, "--option rival: Input should be 'easy'"),
        ("data check nowhere", {}, "nowhere: There is no such folder"),
        ("data check .", {}, "It holds no game's data"),
        ("data export gizmos notes", {}, "Cannot write to notes"),
        ("render gizmos --at 80", {}, "from 0 to 1"),
        ("render gizmos --out notes", {}, "Cannot write to notes"),
    ],
)
def test_bad_input_gets_one_clear_line(longtable, tmp_path, line, env, reason):
    (tmp_path / "notes").write_text("These are somebody's notes.")
    result = longtable(line, **env)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert reason in result.stderr

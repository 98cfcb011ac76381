import json
from pathlib import Path
from random import Random

import pytest

from bot.settings import BadLine, Settings

CLEAN = "DISCORD_TOKEN=abc.DEF_1-2\nLONGTABLE_DB=/srv/spiele/größe.db\n"


@pytest.fixture(autouse=True)
def _alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        f"# 🎲\n{CLEAN}".encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("=", " = ").replace("\n", "  \r").encode(),
        f"# mine\nOTHER=1\nLONGTABLE_API_URL=\nexport {CLEAN}".encode(),
        CLEAN.replace("abc.DEF_1-2", '"Bot abc.DEF_1-2"').encode(),
        CLEAN.replace("DISCORD_TOKEN", "discord_token").encode(),
    ],
)
def test_env_files_as_people_save_them(saved):
    Path(".env").write_bytes(saved)
    settings = Settings.read()
    assert settings.discord_token.get_secret_value() == "abc.DEF_1-2"
    assert settings.longtable_db == Path("/srv/spiele/größe.db")


def test_a_legacy_encoding_is_refused_and_not_guessed_at():
    Path(".env").write_bytes(CLEAN.encode("cp1252"))
    with pytest.raises(UnicodeError, match="save it as UTF-8"):
        Settings.read()


def test_the_environment_comes_first(monkeypatch):
    Path(".env").write_text(CLEAN, encoding="utf-8")
    monkeypatch.setenv("LONGTABLE_DB", "~/games.db")
    assert Settings.read().longtable_db == Path.home() / "games.db"
    assert "abc" not in repr(Settings.read())


@pytest.mark.parametrize("form", ["{},{}", '"{}, {},"', "{} {}", "[{}, {}]", "{};{} # ours"])
def test_servers_ids_as_people_list_them(form):
    ids = [123456789012345678, 1234567890123456789]
    Path(".env").write_text(f"LONGTABLE_GUILDS={form.format(*ids)}")
    assert Settings.read().longtable_guilds == set(ids)


@pytest.mark.parametrize("listed", ["My server", "1.2345678901E+17", ","])
def test_a_list_of_servers_that_cannot_be_read_does_not_let_everyone_in(monkeypatch, listed):
    monkeypatch.setenv("LONGTABLE_GUILDS", listed)
    with pytest.raises(ValueError, match="servers' ids"):
        Settings.read()


@pytest.mark.parametrize(
    "line",
    [
        r'LONGTABLE_DB="D:\bots\tables\new.db"',
        r'LONGTABLE_BACKUPS="\\server\share"',
        'LONGTABLE_DATA="D:\\mine\\"',
        'LONGTABLE_DB="/srv/games.db',
        "LONGTABLE_DB: /srv/games.db",
        "LONGTABLE_DB=“/srv/games.db”",
    ],
)
def test_a_line_that_would_be_misread_is_refused_by_name(longtable, line):
    Path(".env").write_text(f"{line}\n", encoding="utf-8")
    run = longtable("health", LONGTABLE_DB=None)
    name = line.replace(":", "=").partition("=")[0]
    assert (run.exit_code, name in run.output, "rite" in run.output) == (1, True, True)


def test_a_path_is_read_as_it_was_written_or_refused():
    rng, outcomes = Random(0), set()
    for _ in range(300):
        path = "D:" + "".join(f"\\{rng.choice('abdfmnrtvx')}ir" for _ in range(rng.randint(1, 3)))
        written = rng.choice([path, f"'{path}'", f'"{path}"', json.dumps(path)])
        Path(".env").write_text(f"LONGTABLE_DB={written}\n", encoding="utf-8")
        try:
            assert str(Settings.read().longtable_db) == path
            outcomes.add("read")
        except BadLine:
            outcomes.add("refused" if written == f'"{path}"' else written)
    assert outcomes == {"read", "refused"}


def test_a_setting_that_does_not_exist_is_pointed_out(caplog):
    Path(".env").write_text("LONGTABLE_DATABASE=games.db\n")
    Settings.read()
    assert "no setting LONGTABLE_DATABASE" in caplog.text


@pytest.mark.parametrize(("typed", "workers"), [("3", 3), (" 2 ", 2), ("Auto", None), ("", None)])
def test_the_number_of_workers(monkeypatch, typed, workers):
    monkeypatch.setenv("LONGTABLE_WORKERS", typed)
    assert Settings.read().longtable_workers == workers


@pytest.mark.parametrize("typed", ["0", "-1", "65", "1.5", "two"])
def test_an_unusable_number_of_workers_is_refused_with_its_cure(longtable, typed):
    run = longtable("health", LONGTABLE_WORKERS=typed)
    assert (run.exit_code, "from 1 to 64, or leave it unset" in run.output) == (1, True)

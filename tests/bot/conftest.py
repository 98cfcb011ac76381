import pytest
from typer.testing import CliRunner

from bot.cli import app


@pytest.fixture
def longtable(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # Nothing listens on the discard port, and nothing may reach the real Discord.
    base = {
        "DISCORD_TOKEN": None,
        "LONGTABLE_DATA": None,
        "LONGTABLE_DB": "games.db",
        "LONGTABLE_API_URL": "http://127.0.0.1:9",
    }
    return lambda line, **env: CliRunner().invoke(app, line.split(), env=base | env, catch_exceptions=False)

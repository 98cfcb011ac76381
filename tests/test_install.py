"""Longtable installed away from its checkout. `pytest -m install` runs these."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.install
ROOT = Path(__file__).parent.parent


def run(*command, cwd):
    done = subprocess.run(
        [str(part) for part in command], cwd=cwd, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def check_installed(venv, elsewhere):
    longtable = venv / "bin" / "longtable"
    assert (
        json.loads(run(longtable, "simulate", "gizmos", "--games", 2, "--json", cwd=elsewhere))["finished"]
        == 2
    )
    run(longtable, "render", "gizmos", "--out", "pictures", cwd=elsewhere)
    assert (elsewhere / "pictures" / "public.png").stat().st_size > 20_000
    script = (
        "import asyncio, pathlib, db, engines; from render.common import fonts; fonts.font('cjk bold', 20)\n"
        "from engines.core.i18n import LANGUAGES; assert {'de', 'ja'} <= set(LANGUAGES)\n"
        "assert pathlib.Path(engines.__path__[0], 'locales/de/search/core.toml').is_file()\n"
        "from engines.core.words import rulebook\n"
        "async def migrate():\n"
        "    async with db.Database.open(pathlib.Path('games.db')): pass\n"
        "asyncio.run(migrate()); game = engines.GAMES['gizmos']\n"
        "print(engines.__file__, rulebook.topics(game)[0].key, rulebook.lessons(game)['action'].rules[0])"
    )
    file, *rules = run(venv / "bin" / "python", "-c", script, cwd=elsewhere).split()
    assert (Path(file).is_relative_to(venv), rules) == (True, ["GZ-1", "GZ-10"])


def test_the_dockerfiles_build_steps_in_a_clean_environment(tmp_path):
    """pip builds a wheel from only the files that .dockerignore lets in, and installs that."""
    source, venv = tmp_path / "src", tmp_path / "venv"
    source.mkdir()
    for name in (
        line[1:] for line in (ROOT / ".dockerignore").read_text().splitlines() if line.startswith("!")
    ):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    for compiled in source.rglob("*.mo"):  # a fresh clone has none
        compiled.unlink()
    build_stage = (ROOT / "Dockerfile").read_text().split("\nFROM")[0].replace("/opt/longtable", str(venv))
    for line in build_stage.splitlines():
        if line.startswith("RUN "):
            program, *arguments = shlex.split(line[4:].replace("--no-cache-dir", ""))
            run(sys.executable if program == "python" else program, *arguments, cwd=source)
    shutil.rmtree(source)
    check_installed(venv, tmp_path)
    refused = subprocess.run(
        [venv / "bin" / "longtable", "demo"], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert "The demo is an extra" in refused.stderr


def test_from_a_git_url_with_the_demo(tmp_path):
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", venv, cwd=tmp_path)
    pins = ROOT / "requirements" / "demo.txt"
    run(
        venv / "bin" / "pip",
        "install",
        "--no-compile",
        "-c",
        pins,
        f"longtable[demo] @ git+file://localhost{ROOT}",
        cwd=tmp_path,
    )
    check_installed(venv, tmp_path)
    command, settings = [venv / "bin" / "longtable", "demo", "--no-browser"], {"LONGTABLE_DB": "games.db"}
    with subprocess.Popen(
        command, cwd=tmp_path, env=os.environ | settings, stdout=subprocess.PIPE, text=True
    ) as demo:
        greeting = demo.stdout.readline()
        demo.terminate()
    assert "The demo is at http://127.0.0.1:" in greeting

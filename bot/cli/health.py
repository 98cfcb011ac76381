"""`health`."""

import json
import time
from typing import Annotated, Any

import typer

from bot.cli.inputs import read_settings, refuse
from bot.cli.maintenance import PATIENCE
from bot.settings import Settings
from bot.workers import backups
from db import Unusable, files
from db.files import Vitals

MOST_LOST = 10  # workers in a row; one table's failing jobs cost fewer


def health(
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the figures as JSON, healthy or not.")
    ] = False,
) -> None:
    """Succeed if the bot is connected to Discord, stores moves, sends its messages and makes its backups."""
    settings, now, vitals = read_settings(), time.time(), None
    try:
        vitals = files.vitals(settings.longtable_db)
        problem = _problem_in(vitals, now)
    except Unusable as error:
        problem = str(error)
    problem = _problem_on_disk(settings) or problem
    if as_json:
        typer.echo(json.dumps(_report(settings, vitals, problem, now), indent=2))
        raise typer.Exit(1 if problem else 0)
    if problem or not vitals:
        refuse(problem)
    typer.echo(f"The bot was up and connected at {time.strftime('%X', time.localtime(vitals.connected_at))}.")


def _problem_on_disk(settings: Settings) -> str:
    path = settings.longtable_db
    if (fault := backups.fault_file(path)).exists():
        return f"The daily backup has failed. {fault.read_text(encoding='utf-8')}"
    if files.damage_mark(path).exists():
        return f"The database {path} is damaged. Restore the newest backup."
    return ""


def _problem_in(vitals: Vitals, now: float) -> str:
    if vitals.connected_at is None:
        return "The bot has never connected."
    if abs(now - vitals.connected_at) > PATIENCE:
        return f"The bot was last connected {time.ctime(vitals.connected_at)}."
    if vitals.load.get("pool", {}).get("lost_in_a_row", 0) >= MOST_LOST:
        return "Worker processes keep dying, or cannot be started. See the log."
    if vitals.oldest_message is not None:
        stalled = max(vitals.oldest_message, vitals.delivered_at or 0)
        if now - stalled > PATIENCE:
            return (
                f"Messages are waiting, and none has been delivered since {time.ctime(stalled)}. See the log."
            )
    return ""


def _report(settings: Settings, vitals: Vitals | None, problem: str, now: float) -> dict[str, Any]:
    """Every key is always there, with null for what is not known."""
    load = vitals.load if vitals else {}
    pool, outbox, backup = load.get("pool"), None, None
    if pool:
        pool["longest_wait_seconds"] = round(pool.pop("longest_wait"), 3)
    if vitals:
        outbox = {"messages": vitals.messages, "oldest_age_seconds": _age(vitals.oldest_message, now) or 0}
    if newest := backups.newest(settings.longtable_db, settings.backups):
        backup = {"file": str(newest), "age_seconds": _age(newest.stat().st_mtime, now)}
    return {
        "healthy": not problem,
        "problem": problem or None,
        "heartbeat_age_seconds": _age(vitals.connected_at if vitals else None, now),
        "loop_lag_seconds": round(load["loop_lag"], 3) if load else None,
        "pool": pool,
        "outbox": outbox,
        "last_backup": backup,
    }


def _age(moment: float | None, now: float) -> float | None:
    return None if moment is None else round(max(0, now - moment), 1)

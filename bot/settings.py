"""Settings, from the environment or else from `.env` in the working folder."""

import logging
import os
import re
import unicodedata
from collections.abc import Collection
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Self

import charset_normalizer
from dotenv import dotenv_values
from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, HttpUrl, NonNegativeInt, SecretStr, WebsocketUrl
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.jobs.capacity import default_workers

log = logging.getLogger(__name__)

MOST_WORKERS = 64
BACKSLASHES = "Inside quotes a backslash is an escape, so write a path without quotes, or with / for \\"


class BadLine(Exception):
    """A line of .env cannot be used. The message names the setting and the cure, but no value."""


def _bare_token(secret: SecretStr) -> SecretStr:
    token = secret.get_secret_value().strip().strip("\"'").removeprefix("Bot ").strip()
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise ValueError("a token is one word of plain letters, digits and dots; copy it again")
    return SecretStr(token)


def _ids(given: object) -> object:
    if not isinstance(given, str):
        return given
    ids = re.findall(r"[^\s,;\[\]\"']+", given)
    if not ids or not all(re.fullmatch(r"[0-9]{15,20}", each) for each in ids):
        raise ValueError("it takes servers' ids, which are long numbers, with commas between them")
    return ids


def _path(path: Path) -> Path:
    if any(unicodedata.category(each) == "Cc" for each in str(path)):
        raise ValueError(f"it holds a control character. {BACKSLASHES}")
    if str(path).startswith(tuple("\"'“”‘’")):
        raise ValueError("it begins with a quotation mark. Write the path without any")
    return path.expanduser()


def _saved(text: str, names: Collection[str]) -> dict[str, str]:
    """The values that .env gives these settings. Raises `BadLine` for one that it would drop or change."""
    for binding in parse_stream(StringIO(text, None)):
        line = binding.original.string.strip()
        name = re.split(r"\W", line.removeprefix("export ").removeprefix("set ").strip())[0].lower()
        if name.startswith("longtable_") and name not in Settings.model_fields:
            log.warning("There is no setting %s, so that line of .env does nothing.", name.upper())
        elif name in names and (binding.error or binding.value is None):
            raise BadLine(f"write {name.upper()}=value, with any quotes in pairs. {BACKSLASHES}")
        elif name in names and binding.value and _lost_a_backslash(line, binding.value):
            raise BadLine(f"{name.upper()} is not usable. {BACKSLASHES}")
    values = dotenv_values(stream=StringIO(text, None))
    return {name.lower(): value for name, value in values.items() if value and name.lower() in names}


def _lost_a_backslash(line: str, value: str) -> bool:
    """Whether parsing took a backslash for an escape. Whoever doubles every one means them so."""
    written = line.partition("=")[2].strip().lstrip("\"'")
    return not written.startswith(value) and "\\" in line.replace("\\\\", "")


def _text_of(file: Path) -> str:
    # Windows tools add a byte-order mark or use UTF-16. Other encodings are not guessed at:
    # from so little text the guess is often wrong, and a misread path would open a new database.
    text = charset_normalizer.from_path(file, cp_isolation=["utf_8", "utf_16"], threshold=1).best()
    if text is None:
        raise UnicodeError("it is not Unicode text; save it as UTF-8")
    return str(text)


def _workers(given: object) -> int | None:
    text = str(given).strip().lower()
    if given is None or text == "auto":
        return None
    if not (text.isdecimal() and 1 <= int(text) <= MOST_WORKERS):
        raise ValueError(f"write a number from 1 to {MOST_WORKERS}, or leave it unset")
    return int(text)


class Settings(BaseSettings):
    """What a host can set. Each field is the environment variable of that name, in capitals."""

    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", hide_input_in_errors=True)

    discord_token: Annotated[SecretStr, AfterValidator(_bare_token)] = SecretStr("")
    longtable_db: Annotated[Path, AfterValidator(_path)] = user_data_path("longtable", False) / "longtable.db"
    longtable_data: Annotated[Path, AfterValidator(_path)] | None = None
    longtable_guilds: Annotated[frozenset[int], NoDecode, BeforeValidator(_ids)] = frozenset()
    longtable_backups: Annotated[Path, AfterValidator(_path)] | None = None
    longtable_backups_kept: NonNegativeInt = 7
    longtable_workers: Annotated[int | None, BeforeValidator(_workers)] = None
    longtable_api_url: HttpUrl | None = None
    longtable_gateway_url: WebsocketUrl | None = None

    @property
    def backups(self) -> Path:
        return self.longtable_backups or self.longtable_db.with_name("backups")

    @property
    def workers(self) -> int:
        return self.longtable_workers or default_workers()

    @classmethod
    def read(cls) -> Self:
        """The settings from the environment, and from .env for those that it lacks."""
        text = _text_of(Path(".env")) if Path(".env").is_file() else ""
        given = {name.lower() for name, value in os.environ.items() if value}
        values: dict[str, Any] = _saved(text, cls.model_fields.keys() - given)
        return cls(**values)

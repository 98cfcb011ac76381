"""Settings, from the environment or else from `.env` in the working folder."""

import os
import re
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Self

import charset_normalizer
from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, HttpUrl, NonNegativeInt, SecretStr, WebsocketUrl
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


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


def _text_of(file: Path) -> str:
    # Windows tools add a byte-order mark or use UTF-16. Other encodings are not guessed at:
    # from so little text the guess is often wrong, and a misread path would open a new database.
    text = charset_normalizer.from_path(file, cp_isolation=["utf_8", "utf_16"], threshold=1).best()
    if text is None:
        raise UnicodeError("it is not Unicode text; save it as UTF-8")
    return str(text)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", hide_input_in_errors=True)

    discord_token: Annotated[SecretStr, AfterValidator(_bare_token)] = SecretStr("")
    longtable_db: Annotated[Path, AfterValidator(Path.expanduser)] = (
        user_data_path("longtable", False) / "longtable.db"
    )
    longtable_data: Annotated[Path, AfterValidator(Path.expanduser)] | None = None
    longtable_guilds: Annotated[frozenset[int], NoDecode, BeforeValidator(_ids)] = frozenset()
    longtable_backups: Annotated[Path, AfterValidator(Path.expanduser)] | None = None
    longtable_backups_kept: NonNegativeInt = 7
    longtable_api_url: HttpUrl | None = None
    longtable_gateway_url: WebsocketUrl | None = None

    @property
    def backups(self) -> Path:
        return self.longtable_backups or self.longtable_db.with_name("backups")

    @classmethod
    def read(cls) -> Self:
        text = _text_of(Path(".env")) if Path(".env").is_file() else ""
        saved = {
            name.lower(): value for name, value in dotenv_values(stream=StringIO(text, None)).items() if value
        }
        given = {name.lower() for name, value in os.environ.items() if value}
        values: dict[str, Any] = {
            name: saved[name] for name in cls.model_fields if name in saved.keys() - given
        }
        return cls(**values)

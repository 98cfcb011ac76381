"""Settings, from the environment or else from `.env` in the working folder."""

import os
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Self

import charset_normalizer
from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import AfterValidator, HttpUrl, SecretStr, WebsocketUrl
from pydantic_settings import BaseSettings, SettingsConfigDict


def _bare_token(secret: SecretStr) -> SecretStr:
    token = secret.get_secret_value().strip().strip("\"'").removeprefix("Bot ").strip()
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise ValueError("a token is one word of plain letters, digits and dots; copy it again")
    return SecretStr(token)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", hide_input_in_errors=True)

    discord_token: Annotated[SecretStr, AfterValidator(_bare_token)] = SecretStr("")
    longtable_db: Annotated[Path, AfterValidator(Path.expanduser)] = (
        user_data_path("longtable", False) / "longtable.db"
    )
    longtable_api_url: HttpUrl | None = None
    longtable_gateway_url: WebsocketUrl | None = None

    @classmethod
    def read(cls) -> Self:
        # Windows tools save with a byte-order mark or as UTF-16, which pydantic's own reader refuses.
        file = Path(".env")
        text = str(charset_normalizer.from_path(file).best() or "") if file.is_file() else ""
        saved = {
            name.lower(): value for name, value in dotenv_values(stream=StringIO(text, None)).items() if value
        }
        given = {name.lower() for name, value in os.environ.items() if value}
        values: dict[str, Any] = {
            name: saved[name] for name in cls.model_fields if name in saved.keys() - given
        }
        return cls(**values)

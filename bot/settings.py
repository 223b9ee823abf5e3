"""What a host may set, read from the environment or a `.env` file."""

import os
import re
from pathlib import Path
from typing import Annotated, Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def data_folder() -> Path:
    return user_data_path("seneschal", appauthor=False)


def _default_database() -> str:
    return f"sqlite:///{data_folder() / 'seneschal.db'}"


def _tidied(written: str) -> str:
    """Without the spaces, line end and quotes that Docker, cmd.exe or an editor can leave on a value."""
    return re.sub(r"""^["'“‘]([^"'“”‘’]*)["'”’]$""", r"\1", written.strip()).strip()


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default_factory=_default_database, repr=False)  # It may hold a password.
    host_contact: str = Field(default="", max_length=200)
    backup_dir: Path | None = None
    backups_kept: int = Field(default=14, ge=1)
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, written: dict[str, object]) -> dict[str, object]:
        tidied = {name: _tidied(value) if isinstance(value, str) else value for name, value in written.items()}
        url = written.get("database_url")
        if isinstance(url, str) and os.path.isfile(url.removeprefix("sqlite:///")):  # noqa: PTH113, as it never raises.
            tidied["database_url"] = url  # Release 0.1 kept a stray space in the file's name, and the games are there.
        return {name: value for name, value in tidied.items() if value != ""}

    @field_validator("backup_dir")
    @classmethod
    def _from_home(cls, folder: Path | None) -> Path | None:
        return folder and Path(os.path.expanduser(folder))  # noqa: PTH111, as it never raises.

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if any(shard not in range(self.shard_count or 0) for shard in self.shard_ids or ()):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be from 0 to one less than that count")
        return self

    def serves(self, guild_id: int) -> bool:
        """Whether Discord sends this server's events to one of this process's shards."""
        if self.shard_count is None or self.shard_ids is None:
            return True
        return (guild_id >> 22) % self.shard_count in self.shard_ids


class BadSettings(Exception):
    """Carries one plain sentence for the host."""


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        wrong = (
            f"{str(each['loc'][0]).upper()}: {each['msg']}"
            if each["loc"]
            else each["msg"].removeprefix("Value error, ")
            for each in error.errors()
        )
        raise BadSettings(f"Mend this in the environment or in .env: {'; '.join(wrong)}.") from None
    except UnicodeDecodeError:
        raise BadSettings("The .env file is not UTF-8 text: save it again as UTF-8.") from None
    except PermissionError:
        raise BadSettings("This user may not read the .env file: run Seneschal as the user who owns it.") from None

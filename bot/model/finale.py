"""The words with which a campaign ended. They are kept beside the game, as an asset."""

from contextlib import suppress

from pydantic import BaseModel, ConfigDict, ValidationError


class Part(BaseModel):
    """Its text carries the marks of `bot.text.markup`."""

    model_config = ConfigDict(extra="forbid")

    heading: str
    text: str


class Finale(BaseModel):
    model_config = ConfigDict(extra="forbid")

    verdict: str = ""
    standings: str = ""
    epilogues: list[Part] = []
    secrets: list[Part] = []  # only once the GM has published them

    def packed(self) -> bytes:
        return self.model_dump_json().encode()


def unpack(data: bytes | None) -> Finale | None:
    with suppress(ValidationError):
        return Finale.model_validate_json(data or b"")
    return None

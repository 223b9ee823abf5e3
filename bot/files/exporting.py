"""A whole game as one JSON file: its state, its rule overrides and its history, but no Discord ids."""

import zlib
from base64 import b64encode
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from bot.files import parts
from bot.model.archive import Archive, sound
from bot.model.assets import keys_in
from bot.model.passage import Passage
from bot.text.card import File
from engine.base.calendar import Date
from engine.state.game import Game

MOST_TICKS = 12_000


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Turn(_Strict):
    began: Date
    ended: Date | None
    chronicle: list[Passage] = []
    journal: list[str] = []  # Its pages as the database has them, in base64: packing them anew would take minutes.


class Export(_Strict):
    seneschal_export: Literal[2]
    game: Game
    history: list[_Turn] = Field(default=[], max_length=MOST_TICKS)
    assets: list[str] = []  # in base64


class Written(NamedTuple):
    date: Date
    files: list[File]  # several, if one would be too large to upload
    damaged: int  # how many pages of the journal it is without


def write(archive: Archive) -> Written:
    turns = [
        _Turn(
            began=began,
            ended=ended,
            chronicle=sound(turn.passages, Passage.model_validate_json),
            journal=[b64encode(page).decode() for page in turn.pages if _unpacks(page)],
        )
        for turn, (began, ended) in zip(archive.turns, archive.dates(), strict=True)
    ]
    named = keys_in("".join([archive.document, *(text for turn in archive.turns for text in turn.passages)]).encode())
    assets = [b64encode(asset).decode() for key, asset in archive.assets.items() if key in named]
    data = Export(seneschal_export=2, game=archive.game, history=turns, assets=assets).model_dump_json(indent=1)
    damaged = len(archive.pages()) - sum(len(turn.journal) for turn in turns)
    return Written(archive.game.date, _files(f"seneschal-{archive.game.date}", data.encode()), damaged)


def _unpacks(page: bytes) -> bool:
    try:
        return bool(zlib.decompress(page))
    except zlib.error:
        return False


def _files(name: str, data: bytes) -> list[File]:
    if len(data) <= parts.LARGEST_UPLOAD:
        return [File(f"{name}.json", data)]
    return [File(f"{name}-part-{part.number}-of-{part.of}.seneschal", bytes(part)) for part in parts.cut(data)]

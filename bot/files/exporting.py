"""A whole game as one JSON file: its state, its rule overrides and its history, but no Discord ids.

The history is copied as it is stored. `exports.Export` gives the file's shape.
"""

import logging
import zlib
from base64 import b64encode
from collections.abc import Iterator
from typing import NamedTuple

from pydantic_core import from_json, to_json

from bot.files import parts
from bot.files.parts import Stretch
from bot.model.assets import keys_in
from bot.model.stored import StoredCampaign, StoredTurn

log = logging.getLogger(__name__)


class Written(NamedTuple):
    date: str
    files: dict[str, bytes]  # by name: several, if one would be too large to upload
    damaged: int  # how many pages of the journal it is without


def write(stored: StoredCampaign) -> Written:
    game = from_json(stored.document)
    turns = [
        StoredTurn(turn.dates, list(filter(_unpacks, turn.pages)), list(filter(_is_json, turn.passages)))
        for turn in stored.turns
    ]
    named = keys_in("".join([stored.document, *stored.passages()]).encode())
    stretches = [
        Stretch(b'{"seneschal_export": %d,\n"game": %b,\n"history": [' % (game["version"], to_json(game, indent=1))),
        *_history(turns, game["date"]),
        Stretch(b'],\n"assets": '),
        _in_base64([asset for key, asset in stored.assets.items() if key in named]),
        Stretch(b"}\n"),
    ]
    damaged = len(stored.pages()) - sum(len(turn.pages) for turn in turns)
    return Written(game["date"], _files(f"seneschal-{game['date']}", stretches), damaged)


def _history(turns: list[StoredTurn], today: str) -> Iterator[Stretch]:
    for turn, (began, ended) in zip(turns, _dates(turns, today), strict=True):
        head = b'\n{"began": %b, "ended": %b,\n"chronicle": [' % (to_json(began), to_json(ended))
        yield Stretch(head + ",\n".join(turn.passages).encode() + b'],\n"journal": ')
        yield _in_base64(turn.pages)
        yield Stretch(b"}," if ended else b"}")


def _dates(turns: list[StoredTurn], today: str) -> list[tuple[str, str | None]]:
    """When each turn began and ended. One whose tick is not on record took no time."""
    found: list[tuple[str, str | None]] = [(today, None)]
    for turn in reversed(turns[:-1]):
        found.append(turn.dates or (found[-1][0], found[-1][0]))
    return found[::-1]


def _in_base64(packed: list[bytes]) -> Stretch:
    return Stretch(b"[%b]" % b",\n".join(b'"%b"' % b64encode(one) for one in packed), has_repeats=False)


def _unpacks(page: bytes) -> bool:
    try:
        return bool(zlib.decompress(page))
    except zlib.error:
        return False


def _is_json(passage: str) -> bool:
    try:
        return isinstance(from_json(passage), dict)
    except ValueError:
        log.warning("A damaged passage of a chronicle is left out of its export")
        return False


def _files(name: str, stretches: list[Stretch]) -> dict[str, bytes]:
    if sum(len(one.data) for one in stretches) <= parts.LARGEST_UPLOAD:
        return {f"{name}.json": b"".join(one.data for one in stretches)}
    return {f"{name}-part-{part.number}-of-{part.of}.seneschal": bytes(part) for part in parts.cut(stretches)}

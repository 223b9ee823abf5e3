"""A world's outlines as an asset, which `Game.outlines` names."""

import logging
import zlib
from base64 import b64decode, b64encode
from functools import lru_cache

from bot.model.assets import key_of
from engine.state.outlines import Outlines
from engine.state.upgrades.chain import Chain, blaming_the_document
from engine.state.upgrades.format_2 import hexes
from engine.state.upgrades.paths import Json

log = logging.getLogger(__name__)

NONE = Outlines()  # A map is then sketched from the provinces' positions.
_LARGEST = 8 * 2**20  # Unpacked.
_LINE = 960


def pack(outlines: Outlines) -> bytes:
    return zlib.compress(outlines.to_json().encode())


@lru_cache(maxsize=8)
def unpack(asset: bytes | None) -> Outlines:
    """No rule needs them, so a game whose outlines are lost or damaged plays on."""
    try:
        return Outlines.from_json(zlib.decompressobj().decompress(asset, _LARGEST)) if asset else NONE
    except (ValueError, zlib.error):
        log.warning("A world's outlines cannot be read, so its map is sketched without them")
        return NONE


def as_lines(outlines: Outlines) -> list[str]:
    """For a scenario, which is text."""
    text = b64encode(pack(outlines)).decode()
    return [text[start : start + _LINE] for start in range(0, len(text), _LINE)]


def from_lines(lines: list[str]) -> Outlines:
    try:
        return unpack(b64decode("".join(lines)))
    except ValueError:
        return NONE


def upgrade_from_format_1(chain: Chain, game: Json) -> bytes:
    """Upgrade a game in place, and return the asset that keeps the look of its map."""
    with blaming_the_document():
        asset = pack(Outlines.from_data(hexes.outlines(game)))
    chain.game(game)
    game["outlines"] = key_of(asset)
    return asset

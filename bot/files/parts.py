"""A file too large for one upload: packed, and cut into parts that each say which they are."""

import hashlib
import re
import zlib
from dataclasses import dataclass
from typing import NamedTuple

from engine.base.refusal import Refusal

LARGEST_UPLOAD = 10 * 2**20 - 2**16  # What Discord takes from a bot, less room for the message.
MOST_PARTS = 40
_MOST_SHRINKAGE = 20  # A real export packs to about half.

_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"  # RFC 1950 and 1951
_HEAD = re.compile(rb"Seneschal export ([0-9a-f]{16}), part (\d{1,3}) of (\d{1,3}), (\d{1,9}) bytes\n")
_DAMAGED = "That part is damaged or cut off, so nothing was changed. Download it again, and send it as it is."


@dataclass(frozen=True)
class Part:
    whole: str  # the checksum of all the parts together
    number: int
    of: int
    data: bytes

    def __bytes__(self) -> bytes:
        head = f"Seneschal export {self.whole}, part {self.number} of {self.of}, {len(self.data)} bytes\n"
        return head.encode() + self.data


class Stretch(NamedTuple):
    """Some of a file."""

    data: bytes
    has_repeats: bool = True  # Seeking them where there are none takes three times as long, and saves nothing.


def _packed(stretches: list[Stretch]) -> bytes:
    """As one zlib stream."""
    blocks, checksum = [], zlib.adler32(b"")
    for data, has_repeats in stretches:
        strategy = zlib.Z_DEFAULT_STRATEGY if has_repeats else zlib.Z_HUFFMAN_ONLY
        packer = zlib.compressobj(1, wbits=-zlib.MAX_WBITS, strategy=strategy)
        blocks += [packer.compress(data), packer.flush(zlib.Z_SYNC_FLUSH)]
        checksum = zlib.adler32(data, checksum)
    return b"".join([_ZLIB_HEADER, *blocks, _LAST_BLOCK, checksum.to_bytes(4)])


def cut(stretches: list[Stretch]) -> list[Part]:
    packed = _packed(stretches)
    starts = range(0, len(packed), LARGEST_UPLOAD)
    if len(starts) > MOST_PARTS:
        raise Refusal(f"This game would take over {MOST_PARTS} uploads. Ask the bot's host for a backup.")
    whole = _checksum(packed)
    return [Part(whole, n, len(starts), packed[start : start + LARGEST_UPLOAD]) for n, start in enumerate(starts, 1)]


def parts_in(data: bytes) -> list[Part]:
    """The parts that stand one after another in a file, which has none if it is of another kind."""
    found: list[Part] = []
    place = 0
    while head := _HEAD.match(data, place):
        number, of, size = map(int, head.groups()[1:])
        place = head.end() + size
        if not (1 <= number <= of <= MOST_PARTS and len(found) < of and place <= len(data)):
            raise Refusal(_DAMAGED)
        found.append(Part(head[1].decode(), number, of, data[head.end() : place]))
    return found


def gathered(earlier: list[Part], new: list[Part]) -> list[Part]:
    """In order, one of each. Those of any other export are dropped."""
    same = {part.number: part for part in (*earlier, *new) if (part.whole, part.of) == (new[0].whole, new[0].of)}
    return [same[number] for number in sorted(same)]


def missing(parts: list[Part]) -> list[int]:
    return sorted(set(range(1, parts[0].of + 1)) - {part.number for part in parts})


def joined(parts: list[Part]) -> bytes:
    packed, unpacker = b"".join(part.data for part in parts), zlib.decompressobj()
    damaged = Refusal("One of the parts is damaged, so nothing was changed. Download them again, and send each anew.")
    if _checksum(packed) != parts[0].whole:
        raise damaged
    try:
        data = unpacker.decompress(packed, _MOST_SHRINKAGE * max(len(packed), LARGEST_UPLOAD))
    except zlib.error:
        raise damaged from None
    if not unpacker.eof:
        raise Refusal(f"That export holds too much: it may unpack to {_MOST_SHRINKAGE} times its size.")
    return data


def _checksum(packed: bytes) -> str:
    return hashlib.sha256(packed).hexdigest()[:16]

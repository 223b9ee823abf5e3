"""An asset is data too large for the game's document, which names it by a key. The key is made from the data, so it
means the same after an undo, in an export and on another server.
"""

import hashlib
import re

_KEY = re.compile(rb'"([0-9a-f]{32})"')


def key_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def keys_in(document: bytes) -> set[str]:
    return {key.decode() for key in _KEY.findall(document)}

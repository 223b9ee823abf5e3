"""Which kind of file has been sent to `/game import`. It goes by what a file holds, since names get changed."""

import json
import re
import zlib
from enum import Enum, auto

from bot.files import spreadsheet
from bot.store.uploads import Upload
from engine.base.refusal import Refusal

LARGEST_UNPACKED = 50 * 2**20
MOST_MAP_VALUES = 5_000_000

_MAP = "In the generator choose Save, then to your machine, and send that .map file."
_WELCOME = (
    "I can import a .map file or Full JSON from Azgaar's Fantasy Map Generator, a scenario in TOML, provinces in CSV, "
    "or a file from /game export."
)
_PICTURE = f"That is a picture, and I cannot read borders from one. {_WELCOME}"
_WRONG = {
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF|%PDF|II\*\x00|MM\x00\*|.{4}ftyp": _PICTURE,
    rb"(?:\xef\xbb\xbf)?\s*(?:<\?xml.{0,400}?)?<svg": _PICTURE,
    rb"\xd0\xcf\x11\xe0|PK\x03\x04.*(?:\[Content_Types\]|xl/|opendocument\.spreadsheet)": (
        "That is a workbook. Save its sheet of provinces as CSV, and send that."
    ),
    rb"PK\x03\x04|Rar!|7z\xbc\xaf": "That is an archive. Unpack it, and send the file inside, plain or gzipped.",
}


class Kind(Enum):
    EXPORT = auto()
    SCENARIO = auto()
    SPREADSHEET = auto()
    MAP = auto()
    FULL_JSON = auto()


def unpacked(upload: Upload) -> Upload:
    if not upload.data.startswith(b"\x1f\x8b"):
        return upload
    unpacker = zlib.decompressobj(16 + zlib.MAX_WBITS)
    try:
        data = unpacker.decompress(upload.data, LARGEST_UNPACKED + 1)
    except zlib.error:
        data = b""
    if len(data) > LARGEST_UNPACKED:
        raise Refusal(f"That file is too large: the limit is {LARGEST_UNPACKED // 2**20} MB once it is unpacked.")
    if not unpacker.eof:
        raise Refusal("That gzipped file is damaged or cut off. Send it again, or send it unpacked.")
    return Upload(upload.name.removesuffix(".gz"), data)


def kind_of(upload: Upload) -> Kind:
    """Refuses any other kind, and says which to send instead."""
    data, name = upload.data, upload.name.lower()
    if advice := next((words for start, words in _WRONG.items() if re.match(start, data[:4000], re.DOTALL)), None):
        raise Refusal(advice)
    encoding = json.detect_encoding(data)
    opening = data[:400].decode(encoding, "ignore").lstrip()
    if re.match(r"\d+(\.\d+)*\w?\|", opening):
        return Kind.MAP
    if opening.startswith("{"):
        return _kind_of_json(data if encoding.startswith("utf-8") else data.decode(encoding, "ignore").encode())
    if name.endswith(".json"):
        return Kind.EXPORT  # whose reader says what is wrong with it
    if name.endswith(".map"):
        raise Refusal(f"That .map file is another tool's, or from a very old generator. {_WELCOME}")
    if "\0" in opening or opening.startswith("<"):
        raise Refusal(f"That file is not one that I can read. {_WELCOME}")
    return Kind.SPREADSHEET if spreadsheet.is_spreadsheet(name, data) else Kind.SCENARIO


def _kind_of_json(data: bytes) -> Kind:
    def has(key: str, value: str = "") -> bool:
        return re.search(rf'"{key}"\s*:\s*{value}'.encode(), data) is not None

    if has("description", '"Azgaar') or (has("pack") and has("burgs")):
        if has("pack") and has("cells", r"\[\s*\{"):
            return Kind.FULL_JSON
        lacking = "Minimal export, which has no borders or shapes" if has("pack") else "export of cells alone"
        raise Refusal(f"That is Azgaar's {lacking}. {_MAP} Its Full JSON will do too.")
    if has("type", '"FeatureCollection"'):
        raise Refusal(f"That is GeoJSON, which I cannot import. {_WELCOME}")
    if not (has("seneschal_export") or has("game")):
        raise Refusal(f"That is another tool's JSON, and not a Seneschal export. {_WELCOME}")
    return Kind.EXPORT

"""A running game's world, as a scenario file that is fit to edit."""

import json
import re
from typing import Any

import tomli_w

from bot.files import handwritten
from bot.model.outlines import NONE, as_lines
from engine.base import own_words
from engine.core.play import Play
from engine.rules import load_rules
from engine.scenario.remarks import Remarks
from engine.scenario.writing import describe
from engine.state.game import Game
from engine.state.outlines import Outlines
from engine.state.upgrades import FORMAT

_PREFACE = """\
# This world as a scenario. It holds secrets, so keep it from the players. Edit it, and send it with /game import.
# `set` is run as /gm set once the rest is built. `saved` is what no sheet shows, as the game keeps it.
# If you rename something, rename it throughout. A province keeps its shape for as long as it keeps its position.
"""
_SHEETS = ("realms", "rivals")


def write(game: Game, outlines: Outlines) -> tuple[bytes, Remarks]:
    remarks = Remarks()
    with handwritten.listing_mistakes():
        written: dict[str, Any] = {"format": FORMAT} | describe(
            Play(game.copied(), load_rules(game.overrides)), remarks
        )
    rules = written.pop("rules", None)
    sheets = [_sheet(key, each) for key in _SHEETS for each in written.pop(key, ())]
    tail = [*sheets, tomli_w.dumps({"rules": rules})] if rules else sheets
    text = "\n".join([_PREFACE, _lines(written), *tail])
    shapes = (
        ""
        if outlines == NONE
        else "# The map's shapes. Leave them as they are.\n" + _lines({"shapes": as_lines(outlines)})
    )
    if len(f"{text}\n{shapes}".encode()) > handwritten.LARGEST_FILE:
        remarks.leave_out("The map's shapes, which would make the file too large")
        return own_words.bare(text).encode(), remarks
    return own_words.bare("\n".join([_PREFACE, _lines(written), shapes, *tail])).encode(), remarks


def _sheet(key: str, written: dict[str, Any]) -> str:
    return f"[[{key}]]\n{_lines(written)}"


def _lines(written: dict[str, Any]) -> str:
    """One province or officer to a line, where tomli_w would give each number of a position its own."""

    def line(key: str, value: Any) -> str:
        if isinstance(value, list) and value and (isinstance(value[0], dict) or key == "shapes"):
            return f"{_key(key)} = [\n{''.join(f'  {_inline(each)},{chr(10)}' for each in value)}]\n"
        if key == "saved":
            return "".join(f"saved.{line(field, each)}" for field, each in value.items())
        return f"{_key(key)} = {_inline(value)}\n"

    return "".join(line(key, value) for key, value in written.items())


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(key)} = {_inline(each)}' for key, each in value.items())} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False)  # TOML writes text, numbers and true as JSON does.


def _key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else _inline(key)

"""A TOML file that a GM has written: read within limits, with each mistake reported at its place."""

import json
import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from bot.files.mistakes import BadFile
from engine.base import names, phrases
from engine.base.refusal import Refusal
from engine.gm.mistakes import Faulty, worded
from engine.state.upgrades import FORMAT, chain_from
from engine.state.upgrades.chain import Chain, Malformed

LARGEST_FILE = 2 * 2**20
DEEPEST = 16

# tomllib's time grows with the square of the parts in a dotted key, so a long one must not reach it.
_LONG_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{2 * DEEPEST}}}""")
_WHERE = re.compile(r"(.*) \(at (line \d+, column \d+|end of document)\)", re.DOTALL)
_TOO_DEEP = f"That file is nested too deeply, so nothing was changed. The limit is {DEEPEST} levels."
_PASTED = {
    "[“”„«»]|[=,\\[]\\s*[‘’]": 'Text goes in straight quotes, "like this".',
    r"[=,\[]\s*[−–—]\s*\d": "That dash is not a minus sign. Type a plain hyphen, as in -5.",
    r"[=,\[]\s*(True|TRUE|False|FALSE|(?i:yes|no))\s*([,}\]#]|$)": "Write true or false, in small letters.",
    r"=\s*[-+]?\d+([, ]\d{3})+\b": "Write a number in digits alone, as in 1000.",
    r"=\s*[-+]?\d+%": "Leave out the % sign.",
    "\xa0": "It holds a no-break space. Type the line again.",
    "\r.": "Save it with Windows or Unix line endings.",
}


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal(f"That file is too large: a TOML file is at most {LARGEST_FILE // 2**20} MB.")


def read(data: bytes) -> dict[str, Any]:
    check_size(len(data))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadFile([(f"Line {line}", "This is not UTF-8 text. Save the file as UTF-8.")]) from None
    if _LONG_KEY.search(text):
        raise Refusal(_TOO_DEEP)
    try:
        written = tomllib.loads(text, parse_float=_number)
    except RecursionError:
        raise Refusal(_TOO_DEEP) from None
    except ValueError as error:
        raise BadFile([_syntax(str(error), text)]) from None
    if not written:
        raise Refusal("That file is empty, so nothing was changed.")
    cleaned: dict[str, Any] = _cleaned(written, ())
    return cleaned


def upgraded(written: dict[str, Any], upgrade: Callable[[Chain, dict[str, Any]], None]) -> dict[str, Any]:
    """What a file says, in today's format. One that has no `format` is in the first."""
    found = written.pop(next((key for key in written if key.lower() == "format"), ""), 1)
    if type(found) is not int or found < 1:
        raise BadFile([("format", f"This is a whole number from 1 to {FORMAT}, with no quotes")])
    if found > FORMAT:
        raise Refusal("That file is from a newer release, so nothing was changed. Ask the bot's host to upgrade.")
    try:
        upgrade(chain_from(found), written)
    except Malformed as error:
        raise BadFile([("", f"It cannot be read as format {found}. {error}")]) from None
    return written


@contextmanager
def listing_mistakes() -> Iterator[None]:
    """Turns what the models and the engine find wrong into a refusal."""
    try:
        yield
    except ValidationError as error:
        raise BadFile(worded(error)) from None
    except Faulty as faulty:
        raise BadFile(faulty.mistakes) from None


def _number(written: str) -> float | str:
    """One that is in doubt stays as it was written, to be reported at its place."""
    return written if phrases.doubt_in(written) else float(written)


def _syntax(message: str, text: str) -> tuple[str, str]:
    found = _WHERE.fullmatch(message)
    if not found:
        return "", "A number in it is far too long."
    if found[2] == "end of document":
        return "At its end", f"{found[1]}. Is the file cut off?"
    line = text.split("\n")[int(found[2].split()[1].rstrip(",")) - 1]
    hints = (hint for marks, hint in _PASTED.items() if re.search(marks, line))
    hint = next(hints, f"The line: {line.strip()}")
    return found[2].capitalize(), f"This is not TOML ({found[1]}). {hint}"


def _cleaned(value: Any, path: tuple[str, ...]) -> Any:
    """The same data, with its text as clean as what is typed into a command."""
    if len(path) > DEEPEST:
        raise Refusal(_TOO_DEEP)
    if isinstance(value, dict):
        return {names.clean(key): _cleaned(member, (*path, f".{key}")) for key, member in value.items()}
    if isinstance(value, list):
        return [_cleaned(member, (*path, f"[{number}]")) for number, member in enumerate(value)]
    if not isinstance(value, str):
        return value
    place = "".join(path).lstrip(".")
    if len(value) > names.TEXT_LIMIT:
        raise BadFile([(place, f"Text is at most {names.TEXT_LIMIT:,} characters")])
    if doubt := phrases.doubt_in(value):
        raise BadFile([(place, doubt)])
    return "\n".join(map(names.clean, value.splitlines())).strip()

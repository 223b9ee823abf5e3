"""Reading an export, of any format."""

import bz2
import io
import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, ValidationError
from pydantic_core import from_json, to_json

from bot.files.importing import Imported, try_a_season
from bot.files.integrity import loose_ends
from bot.files.mistakes import BadFile, mistakes_in
from bot.model.change import TurnRecord
from bot.model.journal import Page, figures_moved, read_events
from bot.model.outlines import upgrade_from_format_1
from bot.model.passage import Passage
from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.gm import homebrew
from engine.rules import load_rules
from engine.state.game import Game
from engine.state.upgrades import FORMAT, chain_from
from engine.state.upgrades.chain import Chain, Malformed
from engine.state.upgrades.paths import each

LARGEST_FILE = 25 * 2**20
MOST_TICKS = 12_000
LARGEST_PAGE = 16 * 2**20  # Unpacked.
# These two hold for each 10 MB of an export, or part of that, so that the work of reading it grows only with its size.
MOST_VALUES = 1_000_000
LARGEST_JOURNAL = 500 * 2**20  # Unpacked.
_ALLOWANCE = 10 * 2**20

_Page = tuple[int, bytes | None, bytes]  # its turn, how it is packed if it can be stored so, and its JSON


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Turn(_Strict):
    began: Date
    ended: Date | None
    chronicle: list[SkipValidation[Passage]] = []  # They are checked one by one.
    journal: list[str] = []  # Its pages as the database has them, in base64: packing them anew would take minutes.


class Export(_Strict):
    model_config = ConfigDict(defer_build=True)  # Its checks take a megabyte, and only the worker needs them.

    seneschal_export: Literal[2]
    game: Game
    history: list[_Turn] = Field(default=[], max_length=MOST_TICKS)
    assets: list[str] = []  # in base64


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal(
            f"That file is too large: the limit is {LARGEST_FILE // 2**20} MB, and it has {size / 2**20:.1f}."
        )


def read(data: bytes) -> Imported:
    """A game that is known to be playable, or a Refusal that lists what is wrong."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise BadFile([(f"Byte {error.start:,}", "This is not UTF-8 text. Save the export as UTF-8.")]) from None
    allowances = 1 + len(data) // _ALLOWANCE
    if text.count(",") > MOST_VALUES * allowances:
        raise Refusal(f"That file holds too much: the limit is {MOST_VALUES:,} values for each 10 MB.")
    upgraded, chain, journal = _upgraded(text)
    try:
        export = Export.model_validate_json(upgraded)
    except ValidationError as error:
        raise _explain(error) from None
    try:
        rules = load_rules(export.game.overrides)
    except ValidationError as error:
        raise BadFile(mistakes_in(error, "game", "overrides")) from None
    mistakes = list(loose_ends(export.game, rules))
    if export.game.overrides:
        mistakes += [(f"game.overrides.{place}", what) for place, what in homebrew.flaws(rules)]
    mistakes += [
        (f"history[{number}].ended", "Only the last turn can be without an end")
        for number, turn in enumerate(export.history[:-1])
        if turn.ended is None
    ]
    try:
        assets = [b64decode(asset) for asset in export.assets]
    except ValueError:
        mistakes.append(("assets", "This packed text is damaged"))
    if mistakes:
        raise BadFile(mistakes)
    pages = _pages(export) if journal is None else _pages_of_format_1(journal, len(export.history))
    imported = replace(_read_history(export, pages, chain, LARGEST_JOURNAL * allowances), assets=assets)
    try_a_season(imported)
    return imported


def _upgraded(text: str) -> tuple[str | bytes, Chain | None, str | None]:
    """An export in today's format, the chain for its pages if it was in an older one, and format 1's journal."""
    try:
        export = from_json(text)
        found, version = export["seneschal_export"], export["game"].get("version", export["seneschal_export"])
    except (ValueError, LookupError, TypeError, AttributeError):
        return text, None, None  # The model will say what is wrong with it.
    if type(found) is not int or found not in range(1, FORMAT) or version != found:
        return text, None, None
    chain, place = chain_from(found), "game"
    try:
        export["assets"] = [b64encode(upgrade_from_format_1(chain, export["game"])).decode()]
        for number, turn in enumerate(each(export, "history.*")):
            place = f"history[{number}].chronicle"
            for passage in each(turn, "chronicle.*"):
                chain.passage(passage)
    except Malformed as error:
        raise BadFile([(place, str(error))]) from None
    journal = export.pop("journal", None)
    return to_json(export | {"seneschal_export": FORMAT}), chain, journal


def _upgraded_page(text: bytes, chain: Chain) -> bytes:
    events = from_json(text)
    for event in each(events, "*"):
        chain.event(event)
    return to_json(events)


def _explain(error: ValidationError) -> Refusal:
    mistakes = mistakes_in(error)
    places = {place for place, what in mistakes if what == "Field required"}
    if {"seneschal_export", "game"} <= places or mistakes == [("", "Input should be an object")]:
        return Refusal("That file is not a Seneschal export, so nothing was changed. Make one with /game export.")
    versions = (one["input"] for one in error.errors() if one["loc"] in (("seneschal_export",), ("game", "version")))
    if any(isinstance(version, int) and version > FORMAT for version in versions):
        return Refusal("That export is from a newer release, so nothing was changed. Ask the bot's host to upgrade.")
    plainer = {"EOF while parsing": "the file is cut off in", "recursion limit exceeded": "it is nested too deeply"}
    for jargon, words in plainer.items():
        mistakes = [(place, what.replace(jargon, words)) for place, what in mistakes]
    return BadFile(mistakes)


def _read_history(export: Export, pages: Iterator[_Page], chain: Chain | None, limit: int) -> Imported:
    """A page or a passage that cannot be read is left out, since it may have been damaged before it was exported."""
    imported = Imported(export.game, [TurnRecord(one.began, one.ended, [], []) for one in export.history])
    for number, turn in enumerate(export.history):
        for place, passage in enumerate(turn.chronicle):
            try:
                imported.history[number].passages.append(Passage.model_validate_json(to_json(passage)))
            except ValidationError as error:
                imported.left_out += mistakes_in(error, "history", number, "chronicle", place)[:1]
    unpacked = 0
    for number, packed, text in pages:
        unpacked += len(text)
        if len(text) == LARGEST_PAGE or unpacked > limit:
            limits = f"{LARGEST_PAGE // 2**20} MB a tick and {limit // 2**20} MB in all"
            raise BadFile([("journal", f"This holds too much. Unpacked, the limits are {limits}")])
        try:
            events = read_events(_upgraded_page(text, chain) if chain else text)
        except ValidationError as error:
            imported.left_out += mistakes_in(error, "history", number, "journal")[:1]
        except ValueError as error:
            imported.left_out.append((f"history[{number}].journal", str(error)))
        else:
            imported.history[number].pages.append(Page(packed, figures_moved(events)) if packed else Page.of(events))
    return imported


def _pages(export: Export) -> Iterator[_Page]:
    for number, turn in enumerate(export.history):
        for page in turn.journal:
            try:
                packed, unpacker = b64decode(page), zlib.decompressobj()
                text = unpacker.decompress(packed, LARGEST_PAGE)
                yield number, packed, text if unpacker.eof or len(text) == LARGEST_PAGE else b""
            except (ValueError, zlib.error):
                yield number, None, b""


def _pages_of_format_1(journal: str, turns: int) -> Iterator[_Page]:
    """There the journal was one text: a line of JSON for each turn, in bzip2 and base64."""
    try:
        with bz2.open(io.BytesIO(b64decode(journal) or bz2.compress(b""))) as lines:
            for number in range(turns):
                yield number, None, lines.readline(LARGEST_PAGE) or b"[]"
    except (ValueError, TypeError, OSError, EOFError):
        damaged = "This packed text is damaged. Empty it to do without the private reports"
        raise BadFile([("journal", damaged)]) from None

"""A whole game as one JSON file: its state, its rule overrides and its history, but no Discord ids."""

import bz2
import io
import json
from base64 import b64decode, b64encode
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json, to_json

from bot.files.importing import Imported, try_a_season
from bot.files.integrity import loose_ends
from bot.files.mistakes import MOST_LISTED, BadFile, mistakes_in
from bot.model.change import TurnRecord
from bot.model.journal import Page, read_events
from bot.model.passage import Passage
from engine.base.calendar import Date
from engine.base.refusal import Refusal
from engine.gm import homebrew
from engine.gm.mistakes import Mistake
from engine.rules import load_rules
from engine.state.game import Game
from engine.state.upgrades import FORMAT, chain_from
from engine.state.upgrades.chain import Chain, Malformed
from engine.state.upgrades.paths import each

LARGEST_FILE = 25 * 2**20
LARGEST_UPLOAD = 10 * 2**20 - 2**16  # What Discord takes from a bot, less room for the message.
MOST_VALUES = 1_000_000
MOST_TICKS = 12_000
LARGEST_JOURNAL, LARGEST_TURN = 500 * 2**20, 16 * 2**20  # Unpacked.


class _Turn(BaseModel):
    model_config = ConfigDict(extra="forbid")

    began: Date
    ended: Date | None
    chronicle: list[Passage] = []


class Export(BaseModel):
    model_config = ConfigDict(extra="forbid")

    seneschal_export: Literal[2]
    game: Game
    history: list[_Turn] = Field(default=[], max_length=MOST_TICKS)
    # A line of JSON for each turn's events, in bzip2 and base64. Unpacked, a long game's would not fit an upload.
    journal: str = ""


def write(game: Game, history: list[TurnRecord]) -> tuple[bytes, int]:
    """The file, and how many of the oldest ticks lost their private reports to make it fit an upload."""
    turns = [_Turn(began=turn.began, ended=turn.ended, chronicle=turn.passages) for turn in history]
    export, trimmed = Export(seneschal_export=2, game=game, history=turns), 0
    while True:
        packer = bz2.BZ2Compressor()
        lines = (turn.page.json if number >= trimmed else b"[]" for number, turn in enumerate(history))
        export.journal = b64encode(b"".join(packer.compress(line + b"\n") for line in lines) + packer.flush()).decode()
        data = export.model_dump_json(indent=1).encode()
        if len(data) <= LARGEST_UPLOAD:
            return data, trimmed
        if trimmed >= len(history) - 1:
            raise Refusal("This game has outgrown what Discord lets me upload. Ask the bot's host for a backup.")
        trimmed += max(1, (len(history) - trimmed) // 3)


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
    if text.count(",") > MOST_VALUES:
        raise Refusal(f"That file holds too much: the limit is {MOST_VALUES:,} values.")
    upgraded, chain = _upgraded(text)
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
    try:
        history = _read_history(export, chain, mistakes)
    except (ValueError, OSError, EOFError):
        mistakes.append(("journal", "This packed text is damaged. Empty it to do without the private reports"))
    if mistakes:
        raise BadFile(mistakes)
    imported = Imported(export.game, history)
    try_a_season(imported)
    return imported


def _upgraded(text: str) -> tuple[str | bytes, Chain | None]:
    """An export in today's format and, if it was in an older one, the chain for its journal."""
    try:
        export = from_json(text)
        found, version = export["seneschal_export"], export["game"].get("version", export["seneschal_export"])
    except (ValueError, LookupError, TypeError, AttributeError):
        return text, None  # The model will say what is wrong with it.
    if type(found) is not int or found not in range(1, FORMAT) or version != found:
        return text, None
    chain, place = chain_from(found), "game"
    try:
        chain.game(export["game"])
        for number, turn in enumerate(each(export, "history.*")):
            place = f"history[{number}].chronicle"
            for passage in each(turn, "chronicle.*"):
                chain.passage(passage)
    except Malformed as error:
        raise BadFile([(place, str(error))]) from None
    return to_json(export | {"seneschal_export": FORMAT}), chain


def _page(line: bytes, chain: Chain | None) -> Page:
    if chain:
        events = from_json(line)
        for event in each(events, "*"):
            chain.event(event)
        line = to_json(events)
    return Page.of(read_events(line))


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


def _read_history(export: Export, chain: Chain | None, mistakes: list[Mistake]) -> list[TurnRecord]:
    history = []
    with bz2.open(io.BytesIO(b64decode(export.journal) or bz2.compress(b""))) as journal:
        for number, turn in enumerate(export.history):
            if turn.ended is None and number != len(export.history) - 1:
                mistakes.append((f"history[{number}].ended", "Only the last turn can be without an end"))
            line = journal.readline(LARGEST_TURN)
            if len(line) == LARGEST_TURN or journal.tell() > LARGEST_JOURNAL:
                limits = f"{LARGEST_TURN // 2**20} MB a tick and {LARGEST_JOURNAL // 2**20} MB in all"
                raise BadFile([*mistakes, ("journal", f"This holds too much. Unpacked, the limits are {limits}")])
            try:
                history.append(TurnRecord(turn.began, turn.ended, _page(line or b"[]", chain), turn.chronicle))
            except ValidationError as error:
                mistakes += mistakes_in(error, "journal", number)
            except Malformed as error:
                mistakes.append((f"journal[{number}]", str(error)))
            if len(mistakes) > MOST_LISTED:
                break
    return history

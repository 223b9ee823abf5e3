"""A whole game as one JSON file: its state, its rule overrides and its history, but no Discord ids."""

import json
import logging
import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot import seats, ticks
from bot.change import Change, Turn
from bot.journal import Page, inflate, read_events, unpack
from bot.mistakes import MOST_LISTED, BadFile, Mistake, mistakes_in
from bot.soundness import loose_ends
from bot.text.passage import Passage
from bot.undo import same_realms
from engine.calendar import Date, Span
from engine.refusal import Refusal
from engine.rules import load_rules
from engine.state.game import Game

log = logging.getLogger(__name__)

LARGEST_FILE = 25 * 2**20
LARGEST_UPLOAD = 10 * 2**20 - 2**16  # What Discord takes from a bot, less room for the message.
MOST_VALUES = 1_000_000
MOST_TICKS = 12_000
LARGEST_JOURNAL = 500 * 2**20  # Unpacked.


class _Turn(BaseModel):
    model_config = ConfigDict(extra="forbid")

    began: Date
    ended: Date | None
    chronicle: list[Passage] = []
    journal: str = ""  # Its events: JSON, packed with zlib and written in base64.


class _Export(BaseModel):
    model_config = ConfigDict(extra="forbid")

    seneschal_export: Literal[1]
    game: Game
    history: list[_Turn] = Field(default=[], max_length=MOST_TICKS)


@dataclass
class Imported:
    game: Game
    history: list[Turn]


def write(game: Game, history: list[Turn]) -> tuple[bytes, int]:
    """The file, and how many of the oldest ticks lost their private reports to make it fit an upload."""
    turns = [
        _Turn(began=each.began, ended=each.ended, chronicle=each.passages, journal=b64encode(each.page.packed).decode())
        for each in history
    ]
    export = _Export(seneschal_export=1, game=game, history=turns)
    data = export.model_dump_json(indent=1).encode()
    excess, trimmed = len(data) - LARGEST_UPLOAD, 0
    for turn in export.history[:-1]:
        if excess > 0:
            excess, turn.journal, trimmed = excess - len(turn.journal), "", trimmed + 1
    return (export.model_dump_json(indent=1).encode() if trimmed else data), trimmed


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
    try:
        export = _Export.model_validate_json(text)
    except ValidationError as error:
        raise _explain(error) from None
    try:
        rules = load_rules(export.game.overrides)
    except ValidationError as error:
        raise BadFile(mistakes_in(error, "game", "overrides")) from None
    mistakes = list(loose_ends(export.game, rules))
    history = _read_history(export.history, mistakes)
    if mistakes:
        raise BadFile(mistakes)
    imported = Imported(export.game, history)
    _try_a_season(imported)
    return imported


def _explain(error: ValidationError) -> Refusal:
    mistakes = mistakes_in(error)
    places = {place for place, what in mistakes if what == "Field required"}
    if {"seneschal_export", "game"} <= places or mistakes == [("", "Input should be an object")]:
        return Refusal("That file is not a Seneschal export, so nothing was changed. Make one with /game export.")
    versions = (each["input"] for each in error.errors() if each["loc"] in (("seneschal_export",), ("game", "version")))
    if any(isinstance(version, int) and version > 1 for version in versions):
        return Refusal("That export is from a newer release, so nothing was changed. Ask the bot's host to upgrade.")
    plainer = {"EOF while parsing": "the file is cut off in", "recursion limit exceeded": "it is nested too deeply"}
    for jargon, words in plainer.items():
        mistakes = [(place, what.replace(jargon, words)) for place, what in mistakes]
    return BadFile(mistakes)


def _read_history(turns: list[_Turn], mistakes: list[Mistake]) -> list[Turn]:
    history, room = [], LARGEST_JOURNAL
    for number, turn in enumerate(turns):
        if turn.ended is None and number != len(turns) - 1:
            mistakes.append((f"history[{number}].ended", "Only the last turn can be without an end"))
        try:
            text = inflate(b64decode(turn.journal)) if turn.journal else b"[]"
            history.append(Turn(turn.began, turn.ended, Page.of(read_events(text)), turn.chronicle))
        except ValidationError as error:
            mistakes += mistakes_in(error, "history", number, "journal")
        except (ValueError, zlib.error):
            mistakes.append((f"history[{number}].journal", "This packed text is damaged. Empty it to do without"))
        else:
            room -= len(text)
        if room < 0:
            raise Refusal(f"That file holds too much: the limit is {LARGEST_JOURNAL // 2**20} MB of unpacked history.")
        if len(mistakes) > MOST_LISTED:
            break
    return history


def _try_a_season(imported: Imported) -> None:
    game, last = imported.game, imported.history[-1:]
    earlier = [event for turn in last if not turn.ended for event in unpack(turn.page.packed)]
    try:
        ticks.resolve(game, load_rules(game.overrides), Span.SEASON, earlier, [], list(game.realms))
    except Exception as error:
        log.warning("An imported game failed its trial season", exc_info=True)
        unknown = f" It names “{error.args[0]}”, which is not in it." if isinstance(error, KeyError) else ""
        raise Refusal(f"That game cannot play its next season, so nothing was changed.{unknown}") from None


def load(change: Change, imported: Imported, *, undoable: bool = True) -> seats.Unseated:
    """Go on with an imported game. Players keep their seats only in realms that it has too."""
    campaign, replaced = change.campaign, change.play.game
    snapshot = change.keep_snapshot() if undoable else None
    change.replace_game(imported.game.copied())
    unseated = seats.keep_only(campaign, same_realms(replaced, imported.game))
    if snapshot:
        snapshot.unseated = unseated.model_dump_json()
    campaign.turn = campaign.first_turn = campaign.turn + 1
    for turn in imported.history:
        change.record(turn)
    return unseated

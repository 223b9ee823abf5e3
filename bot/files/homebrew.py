"""A game's rules as a TOML file, out and in."""

import logging
from typing import Any

import tomli_w
from pydantic import ValidationError

from bot.files import handwritten
from bot.files.mistakes import mistakes_in
from bot.service import faults
from engine import turn
from engine.base.calendar import Span
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import homebrew
from engine.realms import founding
from engine.rules import Rules, load_rules
from engine.state.game import Game, GameSettings
from engine.state.upgrades import FORMAT
from engine.state.upgrades.chain import Chain

log = logging.getLogger(__name__)

_EVERY_MODULE = GameSettings(estates=True, houses=True)
_PREFACE = """\
# This game's rules. Send back all of it, or only the rows and fields that you change, with /game rules.
# Keep the `format` line, so that later releases know how to read the file.
# What a file leaves out stays as it is. To take a row away, or to put one back as it was shipped, start the file with:
#   remove = ["constructions.grand-palace"]
#   reset = ["civics.corvee"]    # or ["all"]
# Names, figures and mechanics adapted from Realm Management (minahaplo.wikidot.com) are CC BY-SA 3.0.

"""


def write(game: Game) -> bytes:
    return (_PREFACE + tomli_w.dumps({"format": FORMAT} | homebrew.whole(game.overrides))).encode()


def tried(game: Game, data: bytes) -> dict[str, Any]:
    """The game's overrides with a file laid over them, or a Refusal with all that is wrong with it."""
    with handwritten.listing_mistakes():
        return laid_over(
            game, handwritten.upgraded(homebrew.in_small_letters(handwritten.read(data)), Chain.rules_file)
        )


def laid_over(game: Game, written: dict[str, Any]) -> dict[str, Any]:
    play, before = (Play(game.copied(), load_rules(game.overrides)) for _ in range(2))
    with handwritten.listing_mistakes():
        overrides = homebrew.revise(game.overrides, written)
        homebrew.adopt(play, overrides)
    _try_out(play, before)
    return overrides


def _try_out(play: Play, before: Play) -> None:
    """Numbers that are each in range may still not make a game, and the table must not be the first to find out."""
    doing = "found a new realm"
    try:
        fresh = Play(founding.new_game(play.game.seed, play.rules, settings=_EVERY_MODULE), play.rules)
        fresh.game.overrides = play.game.overrides
        founding.found(fresh, "A trial")
        fresh.game.copied()
        doing = "play the next year"
        turn.tick(fresh.game, play.rules, Span.YEAR)[0].copied()
        doing = "go on from where it stands"
        # A game that is stuck already may need several files to mend it.
        if (fault := _fault_in_next_tick(play)) and not _fault_in_next_tick(before):
            raise fault
    except Exception as error:
        log.warning("Homebrew rules failed their trial", exc_info=True)
        raise Refusal(
            f"With those rules the game cannot {doing}, so nothing was changed.{_clue(error, play.rules)}"
        ) from None


def _fault_in_next_tick(play: Play) -> Exception | None:
    try:
        turn.tick(play.game, play.rules)[0].copied()
    except Exception as error:
        return error
    return None


def _clue(error: Exception, rules: Rules) -> str:
    rows = faults.in_hand(error, rules).homebrew
    using = f" It fails while using {', '.join(rows)}." if rows else ""
    if isinstance(error, ValidationError):
        return using + "".join(f" {place}: {what}." for place, what in mistakes_in(error)[:3])
    if isinstance(error, KeyError):
        return f"{using} It needs the row “{error.args[0]}”."
    return using or " Send the changes a few at a time to find the one at fault."

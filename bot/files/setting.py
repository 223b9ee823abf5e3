"""A game's setting as a TOML file, out and in."""

from typing import Any, NamedTuple

import tomli_w

from bot.files import handwritten, homebrew
from engine.core.play import Play
from engine.gm.homebrew import adopt, whole
from engine.state.game import Game
from engine.state.setting import Setting
from engine.state.upgrades import FORMAT

_KEPT_WITH_THE_RULES = ("names", "figures")
_PREFACE = """\
# This game's setting. Change it, and send it back with /setting file. A key that you leave out stays as it is.
#   era = "MR"
#   months = [...]   twelve, from month 1, which is in winter
#   seasons = [...]  four, from spring
# Under [words]:       chocobo = "horse"
# A figure of your own: [figures.regency] with name = "Regency" and each_season = -1

"""


class Revision(NamedTuple):
    setting: Setting
    overrides: dict[str, Any] | None  # None if the file has nothing that is kept with the rules


def write(game: Game) -> bytes:
    rules = whole(game.overrides)
    lists = {key: words for key, words in rules["names"].items() if isinstance(words, list)}
    written = game.setting.to_data(mode="json") | {"names": lists, "figures": rules.get("figures", {})}
    return (_PREFACE + tomli_w.dumps({"format": FORMAT} | written)).encode()


def tried(game: Game, data: bytes) -> Revision:
    """What a file makes of the game's setting, or a Refusal with what is wrong with it."""
    with handwritten.listing_mistakes():
        written = handwritten.upgraded(handwritten.read(data), lambda *_: None)
        written = {key.lower(): value for key, value in written.items()}
        rules = {key: rows for key in _KEPT_WITH_THE_RULES if (rows := written.pop(key, None))}
        setting = Setting.from_data(game.setting.to_data() | written)
    return Revision(setting, homebrew.laid_over(game.altered(setting=setting), rules) if rules else None)


def apply(play: Play, revision: Revision) -> None:
    play.game.setting = revision.setting
    if revision.overrides is not None:
        adopt(play, revision.overrides)

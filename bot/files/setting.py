"""A game's setting as a TOML file, out and in."""

import tomli_w

from bot.files import handwritten, homebrew
from engine.core.play import Play
from engine.gm.homebrew import whole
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


def write(game: Game) -> bytes:
    rules = whole(game.overrides)
    lists = {key: words for key, words in rules["names"].items() if isinstance(words, list)}
    written = game.setting.model_dump(mode="json") | {"names": lists, "figures": rules.get("figures", {})}
    return (_PREFACE + tomli_w.dumps({"format": FORMAT} | written)).encode()


def apply(play: Play, data: bytes) -> None:
    """Lay a file over the game's setting, or refuse with what is wrong with it."""
    with handwritten.listing_mistakes():
        written = handwritten.upgraded(handwritten.read(data), lambda *_: None)
        written = {key.lower(): value for key, value in written.items()}
        rules = {key: rows for key in _KEPT_WITH_THE_RULES if (rows := written.pop(key, None))}
        play.game.setting = Setting.model_validate(play.game.setting.model_dump() | written)
    if rules:
        homebrew.lay_over(play, rules)

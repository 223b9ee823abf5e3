"""The rules' own words: which of several tellings to use, and the names to put in it."""

from string import Template
from zlib import crc32

from engine.base.calendar import Date
from engine.core.play import Play
from engine.rules.outcomes import Tellings
from engine.state.decisions import Scene
from engine.state.events import EVERYONE, Audience, only
from engine.state.realm import Realm

STALE_FOR = 4  # seasons
SMALL_TALK_STALE_FOR = 40  # Nothing follows from it, so the table need not hear the same jest twice in a campaign.


def fill(play: Play, realm: Realm, scene: Scene, line: str, began: Date | None = None) -> str:
    """Put in $realm, $ruler, $capital, $province, $officer, $other, $season and $began ("in spring")."""
    game = play.game
    officer = realm.officers.get(scene.officer or "")
    filled = Template(line).safe_substitute(
        realm=realm.name,
        ruler=play.view(realm).polity(realm.id).ruler,
        capital=game.provinces[realm.capital].name,
        province=game.provinces[scene.province or realm.capital].name,
        officer=officer.styled if officer else "an officer",
        other=game.polity(scene.other).name if scene.other else "a neighbour",
        season=play.today.season,
        began=(began or play.today).recalled(play.today),
    )
    # A stand-in such as "the council" may open the line; a name keeps its own spelling.
    stand_in = filled.startswith(("the council", "an officer", "a neighbour"))
    return filled[0].upper() + filled[1:] if stand_in else filled


def news(play: Play, tellings: Tellings) -> str:
    """The telling that the table has gone longest without hearing, which it now hears."""
    line = _stalest(play, tellings)
    play.game.heard[_mark(line)] = play.today.seasons
    return line


def aside(play: Play, realm: Realm, tellings: Tellings) -> str:
    """A telling for one realm's ears. It leaves the table's rotation alone, which would give it away."""
    return play.dice("telling", realm.id).pick(_lines(tellings))


def tell_of(
    play: Play,
    realm: Realm,
    scene: Scene,
    tellings: Tellings,
    began: Date | None = None,
    *,
    public: bool = True,
    stale_for: int = STALE_FOR,
) -> tuple[str, Audience]:
    """Words for lesser news, and who hears them: the realm alone if the table has lately heard every telling."""
    if not tellings:
        return "", only(realm.id)
    heard = play.game.heard.get(_mark(_stalest(play, tellings)))
    if public and (heard is None or play.today.seasons - heard >= stale_for):
        return fill(play, realm, scene, news(play, tellings), began), EVERYONE
    return fill(play, realm, scene, aside(play, realm, tellings), began), only(realm.id)


def _stalest(play: Play, tellings: Tellings) -> str:
    lines = _lines(tellings)
    first = play.today.seasons % len(lines)  # so that games do not all open with the same words
    return min((*lines[first:], *lines[:first]), key=lambda line: play.game.heard.get(_mark(line), -1))


def _lines(tellings: Tellings) -> tuple[str, ...]:
    return (tellings,) if isinstance(tellings, str) else tellings or ("",)


def _mark(line: str) -> str:
    return f"{crc32(line.encode()):x}"

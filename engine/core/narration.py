"""The rules' own words: which of several wordings to use, and the names to put in it."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from string import Template
from zlib import crc32

from msgspec import Struct

from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.base.phrases import capitalised, one_article
from engine.core.known import NO_RULER, ruler_of
from engine.core.play import Play
from engine.rules import Rules
from engine.rules.outcomes import Wordings
from engine.state.decisions import Scene
from engine.state.events import EVERYONE, Audience, only
from engine.state.realm import Realm

STALE_FOR = 4  # seasons
SMALL_TALK_STALE_FOR = 40  # Nothing follows from it, so the table need not hear the same jest twice in a campaign.
_NO_OFFICER, _NO_OTHER, _NO_PERSON = "an officer", "a neighbour", "a stranger"


class _Told(Struct, frozen=True):
    """What a line is told of."""

    play: Play
    realm: Realm
    scene: Scene
    began: Date | None


_NAMES: dict[str, Callable[[_Told], str]] = {
    "realm": lambda of: of.realm.name,
    "ruler": lambda of: ruler_of(of.realm),
    "capital": lambda of: of.play.game.provinces[of.realm.capital].name,
    "province": lambda of: of.play.game.provinces[of.scene.province or of.realm.capital].name,
    "officer": lambda of: one.styled if (one := look_up(of.realm.officers, of.scene.officer)) else _NO_OFFICER,
    "other": lambda of: of.play.game.polity(of.scene.other).name if of.scene.other else _NO_OTHER,
    "work": lambda of: one.name if (one := look_up(of.play.rules.constructions, of.scene.work)) else "great work",
    "person": lambda of: of.scene.person or _NO_PERSON,
    "season": lambda of: of.play.today.season,
    "began": lambda of: (of.began or of.play.today).recalled(of.play.today),
}


def fill(play: Play, realm: Realm, scene: Scene, line: str, began: Date | None = None) -> str:
    """Put in $realm, $ruler, $capital, $province, $officer, $other, $work, $person, $season, $began."""
    filled = one_article(_with_names(line, _Told(play, realm, scene, began)) if "$" in line else line)
    # A stand-in such as "the council" may open the line; a name keeps its own spelling.
    stand_in = filled.startswith((NO_RULER, _NO_OFFICER, _NO_OTHER, _NO_PERSON))
    return capitalised(filled) if stand_in else filled


def _with_names(line: str, of: _Told) -> str:
    blanks, names = _with_blanks(line)
    return blanks % {name: _NAMES[name](of) for name in names}


@lru_cache(maxsize=1024)
def _with_blanks(line: str) -> tuple[str, list[str]]:
    """The line as `%` takes it, and the names that it needs."""
    template = Template(line.replace("%", "%%"))
    names = [name for name in template.get_identifiers() if name in _NAMES]
    return template.safe_substitute({name: f"%({name})s" for name in names}), names


def news(play: Play, wordings: Wordings) -> str:
    """The wording that the table has gone longest without hearing, which it now hears."""
    return _hear(play, _stalest(play, wordings))


def _hear(play: Play, line: str) -> str:
    play.game.heard[_mark(line)] = play.today.seasons
    return line


def last_heard(play: Play, table: str, keys: Iterable[str]) -> dict[str, int]:
    """For each of these rows whose wordings have all been news, the season in which the stalest was."""
    heard, marks = play.game.heard, _marks(play.rules, table)
    told = heard.keys()
    return {key: min(map(heard.__getitem__, marks[key])) for key in keys if marks[key] <= told}


def aside(play: Play, realm: Realm, wordings: Wordings) -> str:
    """A wording for one realm's ears. It leaves the table's rotation alone, which would give it away."""
    return play.dice("telling", realm.id).pick(_lines(wordings))


def tell_of(
    play: Play,
    realm: Realm,
    scene: Scene,
    wordings: Wordings,
    began: Date | None = None,
    *,
    public: bool = True,
    stale_for: int = STALE_FOR,
) -> tuple[str, Audience]:
    """Words for lesser news, and who hears them: the realm alone if the table has lately heard every wording."""
    if not wordings:
        return "", only(realm.id)
    line = _stalest(play, wordings)
    heard = play.game.heard.get(_mark(line))
    if public and (heard is None or play.today.seasons - heard >= stale_for):
        return fill(play, realm, scene, _hear(play, line), began), EVERYONE
    return fill(play, realm, scene, aside(play, realm, wordings), began), only(realm.id)


def _stalest(play: Play, wordings: Wordings) -> str:
    lines, heard = _lines(wordings), play.game.heard
    first = crc32(f"{play.game.seed} {lines[0]}".encode()) % len(lines)  # so that no two games open alike
    return min((*lines[first:], *lines[:first]), key=lambda line: heard.get(_mark(line), -1))


def _lines(wordings: Wordings) -> tuple[str, ...]:
    return (wordings,) if isinstance(wordings, str) else wordings or ("",)


@lru_cache(maxsize=64)
def _marks(rules: Rules, table: str) -> dict[str, set[str]]:
    return {key: set(map(_mark, _lines(row.told))) for key, row in getattr(rules, table).items()}


@lru_cache(maxsize=4096)
def _mark(line: str) -> str:
    return f"{crc32(line.encode()):x}"

"""Every realm by Renown, as anyone may see it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from engine.core import renown
from engine.core.play import Play
from engine.core.view import View
from engine.state.events import EVERYONE, Fact
from engine.state.renown import Feat


class YearReckoned(Fact, weight=6):
    places: list[tuple[str, int, int, str]]  # best first: the name, its Renown, the year's gain, what it is known for
    level: bool  # whether the first two are
    overtaken: str  # who led alone a year ago, and is now behind
    feat: str  # the year's greatest, as a sentence without its stop


@dataclass(frozen=True, slots=True)
class Standing:
    place: int  # those who are level share one
    realm: str
    name: str
    renown: int
    gain: int  # since the last year ended
    known_for: str  # nothing, until it has done something in the open
    feats: tuple[Feat, ...]  # the greatest first


def standings(view: View) -> list[Standing]:
    """The fallen keep their Renown, and their place."""
    known = view.renowns
    return [
        Standing(
            place=1 + sum(other.renown > own.renown for other in known.values()),
            realm=key,
            name=view.names[key],
            renown=own.renown,
            gain=own.renown - own.reckoned,
            known_for=view.rules.spheres[sphere].known_for if (sphere := chief_sphere(own.feats)) else "",
            feats=tuple(sorted(own.feats, key=lambda feat: (feat.renown, feat.date), reverse=True)),
        )
        for key, own in sorted(known.items(), key=lambda one: (-one[1].renown, view.names[one[0]]))
    ]


def chief_sphere(feats: Iterable[Feat]) -> str | None:
    """Where most of the Renown was won. The later feat breaks a tie."""
    won: Counter[str] = Counter()
    for feat in reversed(list(feats)):
        won[feat.sphere] += feat.renown
    return max(won, key=won.__getitem__, default=None)


def reckon(play: Play) -> None:
    """The year's end. Nothing is said of a year in which nobody's Renown moved."""
    renown.count_unsung(play)
    table = standings(play.onlooker())
    if any(one.gain for one in table):
        about = [one.realm for one in table if play.game.realms[one.realm].standing]
        play.tell(_news(play, table), EVERYONE, about)
    for realm in play.game.realms.values():
        realm.reckoned = realm.renown


def _news(play: Play, table: list[Standing]) -> YearReckoned:
    best = max(one.renown - one.gain for one in table)
    led = [one for one in table if one.renown - one.gain == best]
    fresh = [(feat, one.name) for one in table for feat in one.feats if feat.date.game_year == play.date.game_year]
    greatest = max(fresh, key=lambda one: one[0].renown, default=None)
    return YearReckoned(
        places=[(one.name, one.renown, one.gain, one.known_for) for one in table],
        level=sum(one.place == 1 for one in table) > 1,
        overtaken=led[0].name if len(led) == 1 and led[0].place > 1 else "",
        feat=f"{greatest[1]} {greatest[0].what}" if greatest else "",
    )
